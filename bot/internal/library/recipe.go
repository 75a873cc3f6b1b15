package library

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read"
)

const (
	usualRace    = 3 * time.Minute
	shortestRace = 10 * time.Second
	longestRace  = time.Hour
	// fewestThemeWords tells typed words from a theme's name.
	fewestThemeWords = 3
)

// Choice is a game that has been asked for. Making it may take a search, so that waits until the channel is known to be free.
type Choice struct {
	// Setup is whole after Make.
	game.Setup
	// Race is how long the race lasts, or 0 for a shared game.
	Race time.Duration
	// Secret is whether the recipe holds answers that the board does not show.
	Secret bool
	// Notes is what the channel should know of the board.
	Notes []locale.Text

	library *Library
	actor   game.Actor
	words   *wordSource
	easy    bool
	// A choice is a named puzzle, a closed daily, or else a board to generate of the Setup's Kind.
	puzzle  *Puzzle
	replay  *game.DailyBoard
	size    size
	theme   *store.Theme
	entries []puzzles.Entry
}

// Choose reads what follows "start".
func (l *Library) Choose(ctx context.Context, actor game.Actor, recipe string) (*Choice, error) {
	c := &Choice{Setup: game.Setup{Recipe: recipe, Ranked: true}, library: l, actor: actor}
	var args []string
	options := map[string]*bool{"+hosted": &c.Hosted, "+clues": &c.ShowClues, "+easy": &c.easy}
	for arg := range strings.FieldsSeq(recipe) {
		if !strings.HasPrefix(arg, "+") {
			args = append(args, arg)
		} else if option := options[strings.ToLower(strings.TrimRight(arg, ",;."))]; option != nil {
			*option = true
		} else {
			return nil, game.Refuse("start.unknown_option", game.Typed(arg))
		}
	}
	if err := c.read(ctx, args); err != nil {
		return nil, err
	}
	if c.easy && c.Kind != game.WordFind {
		return nil, game.Refuse("start.easy_needs_find")
	}
	return c, nil
}

func (c *Choice) read(ctx context.Context, args []string) (err error) {
	if rest, found := cutKeyword(args, "find"); found {
		c.Kind, c.size, rest = game.WordFind, sizeOf(rest), afterSize(rest)
		if c.words, err = c.library.wordSource(ctx, c.actor, ""); err != nil || len(rest) == 0 {
			return err
		}
		return c.readEntries(rest, c.Race > 0)
	}
	if rest := afterSize(args); len(rest) < len(args) || len(args) == 0 {
		c.Kind, c.size = game.Hunt, sizeOf(args)
		c.words, err = c.library.wordSource(ctx, c.actor, strings.Join(rest, " "))
		return err
	}
	// An upload comes before the words below, which could name one before they meant anything.
	if err = c.readName(ctx, args); err == nil && c.puzzle != nil || err != nil && game.AsError(err) == nil {
		return err
	}
	c.puzzle = nil
	day, isDate := game.ParseDay(args[0])
	switch first := strings.ToLower(args[0]); {
	case first == "race" && c.Race == 0:
		return c.readRace(ctx, args[1:])
	case first == "theme":
		return c.readTheme(ctx, args[1:])
	case isDate && len(args) == 1:
		return c.readReplay(ctx, day)
	case err != nil:
		return err
	}
	return c.library.noSuchPuzzle(ctx, c.actor, strings.Join(args, " "))
}

// readName reads "NAME [DICTIONARY]", and leaves c.puzzle nil if there is no such puzzle.
// "My Puzzle.txt" may be one name, or a name and a dictionary.
func (c *Choice) readName(ctx context.Context, args []string) (err error) {
	dictionary := ""
	c.puzzle, err = c.library.findPuzzle(ctx, c.actor, strings.Join(args, " "))
	if last := len(args) - 1; c.puzzle == nil && err == nil && last > 0 {
		c.puzzle, err = c.library.findPuzzle(ctx, c.actor, strings.Join(args[:last], " "))
		dictionary = args[last]
	}
	if c.puzzle == nil {
		return err
	}
	c.words, err = c.library.wordsFor(ctx, c.actor, c.puzzle, dictionary)
	return err
}

var (
	durationFirst = regexp.MustCompile(`^(?i)(-?[\d.]+ ?(?:s|secs?|seconds?|m|mins?|minutes?|h|hours?)|-?\d+[hm]\d+[ms])(?: |$)`)
	unitName      = regexp.MustCompile(` ?([smh])[a-z]*`)
)

// readRace reads "[DURATION] …".
func (c *Choice) readRace(ctx context.Context, args []string) error {
	c.Race = usualRace
	text := strings.Join(args, " ")
	if match := durationFirst.FindStringSubmatch(text); match != nil {
		var err error
		c.Race, err = time.ParseDuration(unitName.ReplaceAllString(strings.ToLower(match[1]), "$1"))
		if err != nil || c.Race < shortestRace || c.Race > longestRace {
			return game.Refuse("race.bad_duration")
		}
		args = strings.Fields(text[len(match[0]):])
	}
	return c.read(ctx, args)
}

// readTheme reads "[find] [SIZE] [NAME]" or "[find] [SIZE] WORD WORD WORD …".
func (c *Choice) readTheme(ctx context.Context, args []string) (err error) {
	c.Kind, c.size, args = game.Themed, sizeOf(args), afterSize(args)
	if rest, found := cutKeyword(args, "find"); found {
		c.Kind, args = game.WordFind, rest
	}
	if rest := afterSize(args); len(rest) < len(args) {
		c.size, args = sizeOf(args), rest
	} else if last := len(args) - 1; last > 0 && len(afterSize(args[last:])) == 0 {
		c.size, args = sizeOf(args[last:]), args[:last]
	}
	if c.words, err = c.library.wordSource(ctx, c.actor, ""); err != nil {
		return err
	}
	text := strings.Join(args, " ")
	switch {
	case text == "":
		c.theme, err = c.library.randomTheme(ctx, c.actor, c.words.language)
		return err
	case strings.ContainsAny(text, ",;:"):
		return c.readEntries(args, true)
	}
	c.theme, err = c.library.findTheme(ctx, c.actor, c.words.language, text)
	switch {
	case c.theme != nil || err != nil:
		return err
	case len(args) < fewestThemeWords:
		return c.library.noSuchTheme(ctx, c.actor, c.words.language, text)
	}
	return c.readEntries(args, true)
}

func (c *Choice) readEntries(args []string, secret bool) (err error) {
	if c.entries, err = read.Entries(strings.Join(args, " ")); err != nil {
		return err
	}
	if most := puzzles.ChatLimits().Words; len(c.entries) > most {
		return game.Refuse("start.too_many_words", locale.Count(most))
	}
	if at := slices.IndexFunc(c.entries, func(entry puzzles.Entry) bool { return c.words.isBanned(entry.Word) }); at >= 0 {
		return game.Refuse("start.banned", game.Typed(c.entries[at].Word))
	}
	hasClues := slices.ContainsFunc(c.entries, func(entry puzzles.Entry) bool { return entry.Clue != "" })
	c.ShowClues, c.Secret = c.ShowClues || hasClues, secret || hasClues
	c.Ranked, c.Notes = false, append(c.Notes, locale.New("start.typed_words"))
	return nil
}

func (c *Choice) readReplay(ctx context.Context, day game.Day) (err error) {
	switch c.replay, err = c.library.store.Daily(ctx, c.actor.Community, day); {
	case err != nil:
		return err
	case c.replay == nil:
		return game.Refuse("daily.none_that_day", day.Date())
	case c.actor.Now.Before(c.replay.ClosesAt()):
		return game.Refuse("daily.still_open", day.Date(), game.Wait(c.replay.ClosesAt().Sub(c.actor.Now)))
	}
	c.Ranked, c.Notes = false, append(c.Notes, locale.New("daily.replay", day.Date()))
	c.words, err = c.library.wordSource(ctx, c.actor, "")
	return err
}

func cutKeyword(args []string, keyword string) (rest []string, found bool) {
	if len(args) > 0 && strings.EqualFold(args[0], keyword) {
		return args[1:], true
	}
	return args, false
}

// size is zero where none was given.
type size struct{ rows, cols int }

var sizeFirst = regexp.MustCompile(`^(\d+) ?[xX×*] ?(\d+)(?: |$)`)

// sizeOf reads "6x6" or "6 × 6" at the front of args.
func sizeOf(args []string) size {
	match := sizeFirst.FindStringSubmatch(strings.Join(args, " "))
	if match == nil {
		return size{}
	}
	// A number too large comes back clamped, and 0 becomes 1, so that each is refused as out of bounds.
	rows, _ := strconv.ParseInt(match[1], 10, 16)
	cols, _ := strconv.ParseInt(match[2], 10, 16)
	return size{max(1, int(rows)), max(1, int(cols))}
}

func afterSize(args []string) []string {
	return strings.Fields(sizeFirst.ReplaceAllString(strings.Join(args, " "), ""))
}
