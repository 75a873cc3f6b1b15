// Package bot is Word Hunt in a chat. It wires the packages under internal together, and never asks which platform it is on.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/limits"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/schedule"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/store/backup"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/internal/touchboard"
	"wordhunt/puzzles/locale"
)

const (
	defaultCommand    = "hunt"
	defaultCacheBytes = 128 << 20
)

// Options configures a Bot. Only DatabaseURL is required.
type Options struct {
	// DatabaseURL is a SQLite file's path, or a postgres:// URL.
	DatabaseURL string
	// Command is the slash command's name, "hunt" by default.
	Command string
	// Admins are users who count as admins in every community.
	Admins []string
	// PuzzleDir is a folder of puzzles for every community, read once.
	PuzzleDir string
	// RateLimit is the commands a minute for one player, or 0 for no limit on those, or on starts, hints and public messages.
	RateLimit int
	// CacheBytes bounds the uploaded dictionaries that are kept compiled, 128 MiB by default.
	CacheBytes int
	// PublicURL, without a trailing slash, turns on the links to a touch board that is served there.
	PublicURL string
	Log       *slog.Logger
	// Now is the clock for dates, deadlines and idleness. Searches are timed by the real one.
	Now func() time.Time
	// Observe hears of each request. Command and outcome come from small fixed sets, never from a user.
	Observe func(command, outcome string, took time.Duration)
}

// Bot is safe for concurrent use, and any number may share one database.
type Bot struct {
	options   Options
	store     *store.Store
	library   *library.Library
	games     *play.Service
	community *community.Service
	schedule  *schedule.Service
	touch     *touchboard.Service
	searches  *search.Limiter
	limits    *limits.Limits
	// pictures paces the pictures that nobody asked for.
	pictures *rate.Limiter
	// recording counts the ids of posted messages that are still being stored.
	recording sync.WaitGroup
	// firstResults are kept by their scoreboard's id.
	firstResults *otter.Cache[int64, firstResult]
}

// Open reads the puzzles, and opens and migrates the database.
func Open(ctx context.Context, options Options) (*Bot, error) {
	options.Command = cmp.Or(options.Command, defaultCommand)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Now == nil {
		options.Now = time.Now
	}
	shared, err := library.SharedPuzzles(options.PuzzleDir, options.Log)
	if err != nil {
		return nil, fmt.Errorf("HUNT_PUZZLE_DIR: %w", err)
	}
	db, err := store.Open(ctx, options.DatabaseURL)
	if err != nil {
		return nil, fmt.Errorf("DATABASE_URL: %w", err)
	}
	b := &Bot{
		firstResults: newFirstResults(),
		options:      options, store: db, searches: search.NewSearchLimiter(),
		limits: limits.New(options.RateLimit), pictures: rate.NewLimiter(picturesPerSecond, picturesPerSecond),
	}
	b.library = library.New(db, shared, b.searches, cmp.Or(options.CacheBytes, defaultCacheBytes))
	b.games = play.New(db, b.library, b.searches, b.limits)
	b.community = community.New(db, b.library)
	b.schedule = schedule.New(db, b.games)
	b.touch = touchboard.New(touchboard.Parts{
		Store: db, Games: b.games, Library: b.library, Community: b.community,
		Now: options.Now, Writer: b.writer, Rankings: b.rankings, Attempt: b.attempt,
	})
	db.AfterCommit = b.touch.Committed
	return b, nil
}

// Close closes the database.
func (b *Bot) Close() error {
	b.touch.Close()
	b.recording.Wait()
	return b.store.Close()
}

// Ping says whether the database answers.
func (b *Bot) Ping(ctx context.Context) error { return b.store.Ping(ctx) }

// Language gives the code of the language in which the bot speaks in a channel.
func (b *Bot) Language(ctx context.Context, community chat.Community, channel chat.Channel) string {
	return b.community.Language(ctx, community, channel)
}

// Check gives the report that a puzzle's file, or its board and list, would get as an upload, or else
// its refusal. It stores nothing, and solves with the built-in dictionary.
func Check(ctx context.Context, files ...chat.File) (report []chat.Block, accepted bool) {
	return wordCheck(library.Check(ctx, files))
}

// CheckTheme is Check for a theme's file.
func CheckTheme(ctx context.Context, file chat.File) (report []chat.Block, accepted bool) {
	return wordCheck(library.CheckTheme(ctx, file))
}

// wordCheck words a check's report or refusal in English.
func wordCheck(checked library.Report, err error) (report []chat.Block, accepted bool) {
	w := text.Writer{Language: locale.English, Command: defaultCommand}
	if refused := refusal.From(err); refused != nil {
		return w.Lines(refused.Lines...), false
	} else if err != nil {
		return w.Lines(locale.Verbatim(err.Error())), false
	}
	return w.Report(checked, false).Blocks, true
}

// Backup writes all stored data, as of one moment, to a file. A bot may be running meanwhile.
func Backup(ctx context.Context, databaseURL, path string) error {
	return backup.Save(ctx, databaseURL, path)
}

// Restore reads a backup into an empty database of either kind.
func Restore(ctx context.Context, databaseURL, path string) error {
	return backup.Restore(ctx, databaseURL, path)
}
