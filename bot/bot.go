// Package bot is Word Hunt in a chat: it parses commands, plays the games, stores them and words the replies.
// It never asks which platform it is on.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/store"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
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
	// RateLimit is the commands a minute for one player, or 0 for no limit.
	RateLimit int
	Log       *slog.Logger
	// Now is the clock for dates and idleness. Searches are timed by the real one.
	Now func() time.Time
	// Observe hears of each request. Command and outcome come from small fixed sets, never from a user.
	Observe func(command, outcome string, took time.Duration)
}

// Bot is safe for concurrent use, and any number may share one database.
type Bot struct {
	options   Options
	store     *store.Store
	shared    map[string]store.Puzzle
	lexicons  *lexicons
	allowance *allowance
	// openings remembers the settled solutions of named puzzles, which are started again and again.
	openings *lru.Cache[openingKey, engine.Solution]
	// searches holds a token for each long search that is running.
	searches chan struct{}
	// pictures paces the pictures that nobody asked for.
	pictures *rate.Limiter
	// rescheduled wakes the daily post's scheduler.
	rescheduled chan struct{}
}

// Open reads the puzzles, and opens and migrates the database.
func Open(ctx context.Context, options Options) (*Bot, error) {
	options.Command = cmp.Or(options.Command, "hunt")
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Now == nil {
		options.Now = time.Now
	}
	shared, err := sharedPuzzles(options.PuzzleDir, options.Log)
	if err != nil {
		return nil, fmt.Errorf("HUNT_PUZZLE_DIR: %w", err)
	}
	db, err := store.Open(ctx, options.DatabaseURL)
	if err != nil {
		return nil, fmt.Errorf("DATABASE_URL: %w", err)
	}
	openings, _ := lru.New[openingKey, engine.Solution](maxOpenings) // fails only for a size under 1
	return &Bot{
		options:     options,
		store:       db,
		shared:      shared,
		lexicons:    newLexicons(db, lexiconCacheBytes),
		openings:    openings,
		allowance:   newAllowance(options.RateLimit),
		searches:    make(chan struct{}, max(2, runtime.GOMAXPROCS(0)-1)),
		pictures:    rate.NewLimiter(picturesPerSecond, picturesPerSecond),
		rescheduled: make(chan struct{}, 1),
	}, nil
}

// Close closes the database.
func (b *Bot) Close() error { return b.store.Close() }

// Ping says whether the database answers.
func (b *Bot) Ping(ctx context.Context) error { return b.store.Ping(ctx) }

// Language gives the code of the language in which the bot speaks in a channel.
func (b *Bot) Language(context.Context, chat.Community, chat.Channel) string { return locale.English }

// Backup writes all stored data, as of one moment, to a file. A bot may be running meanwhile.
func Backup(ctx context.Context, databaseURL, path string) error {
	return store.Backup(ctx, databaseURL, path)
}

// Restore reads a backup into an empty database of either kind.
func Restore(ctx context.Context, databaseURL, path string) error {
	return store.Restore(ctx, databaseURL, path)
}
