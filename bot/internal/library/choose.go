package library

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// Choice is a recipe with all that it names looked up. Making its board may take a search, so that waits until the channel is known to be free.
type Choice struct {
	// Setup is whole after Make.
	game.Setup
	Asked action.Recipe
	// Notes are the generator's remarks on the board.
	Notes []locale.Text
	// LeftOut has the entries of a whole theme that did not fit, as written. They are for the host alone.
	LeftOut []string

	// series is the recipe before the first round took its turn.
	series  action.Recipe
	library *Library
	actor   access.Actor
	words   *wordSource
	puzzle  *Puzzle
	replay  *contest.Contest
	theme   *store.Theme
}

// Choose takes the first of a start's recipes that can be played. If none can, the refusal is the start's own, or else the last recipe's.
func (l *Library) Choose(ctx context.Context, actor access.Actor, start action.Start) (*Choice, error) {
	for i, recipe := range start.Recipes {
		c := &Choice{Setup: game.Setup{Hosted: recipe.Hosted, ShowClues: recipe.Clues}, Asked: inTurn(recipe, 0), series: recipe, library: l, actor: actor}
		c.Asked.WholeTheme = c.Asked.WholeTheme || c.Format().WholeTheme
		found, err := c.lookUp(ctx)
		isLast := i == len(start.Recipes)-1 && start.Otherwise == nil
		switch {
		case found && err == nil:
			stored, err := json.Marshal([]action.Recipe{recipe})
			c.Recipe = string(stored)
			return c, cmp.Or(err, c.check(), c.checkRounds(), c.checkTyped(ctx))
		case err != nil && (isLast || refusal.From(err) == nil):
			return nil, err
		case isLast && recipe.Theme != "":
			return nil, l.noSuchTheme(ctx, actor, c.words.language, recipe.Theme)
		case isLast:
			return nil, l.noSuchPuzzle(ctx, actor, strings.TrimSpace(recipe.Puzzle+" "+recipe.Dictionary), start.Likely)
		}
	}
	return nil, start.Otherwise
}

// lookUp finds the recipe's dictionary, and its puzzle, daily or theme. It says false if there is no puzzle or theme of that name.
func (c *Choice) lookUp(ctx context.Context) (found bool, err error) {
	l, recipe := c.library, c.Asked
	if recipe.Puzzle != "" {
		if c.puzzle, err = l.findPuzzle(ctx, c.actor, recipe.Puzzle); c.puzzle == nil {
			return false, err
		}
		c.words, err = l.wordsFor(ctx, c.actor, c.puzzle, recipe.Dictionary)
		return true, err
	}
	if c.words, err = l.wordSource(ctx, c.actor, recipe.Dictionary); err != nil {
		return false, err
	}
	switch {
	case recipe.Replay != 0:
		err = c.lookUpReplay(ctx)
	case recipe.AnyTheme:
		c.theme, err = l.randomTheme(ctx, c.actor, c.words.language)
	case recipe.Theme != "":
		c.theme, err = l.findTheme(ctx, c.actor, c.words.language, recipe.Theme)
		return c.theme != nil, err
	}
	return true, err
}

func (c *Choice) lookUpReplay(ctx context.Context) (err error) {
	day := c.Asked.Replay
	switch c.replay, err = c.library.store.Daily(ctx, c.actor.Community, day); {
	case err != nil:
		return err
	case c.replay == nil:
		return refusal.New("daily.none_that_day", phrase.Date(day))
	case !c.replay.IsOver(c.actor.Now):
		return refusal.New("daily.still_open", phrase.Date(day), phrase.Wait(c.replay.ClosesAt.Sub(c.actor.Now)))
	}
	return nil
}

// checkTyped refuses typed words that are not the actor's to choose, that the filter refuses, or that may be meant as a theme's name.
// It never repeats a word.
func (c *Choice) checkTyped(ctx context.Context) error {
	entries := c.Asked.Entries
	if len(entries) == 0 {
		return nil
	}
	if c.actor.Policy.TypedByHosts {
		if err := c.actor.Require(ctx, access.Host, refusal.New("start.typed_by_hosts")); err != nil {
			return err
		}
	}
	filter, list := c.words.newFilter(), ""
	for at, entry := range entries {
		if filter.refusesEntry(entry) {
			return refusal.New("start.filtered", locale.Int("Number", at+1))
		}
		list += entry.Word + " "
	}
	if filter.refuses(list) {
		return refusal.New("start.filtered_list")
	}
	uploads, err := c.library.store.ThemeTitles(ctx, c.actor.Community)
	for name := range uploads {
		if strings.HasPrefix(typed.Name(c.Asked.Phrase), name+"-") {
			return refusal.New("start.theme_or_words", phrase.Name(name))
		}
	}
	return err
}

// Format returns the settings of the choice's contest. They are zero for a shared game.
func (c *Choice) Format() (format contest.Format) {
	if known := contest.Formats[c.Asked.Contest]; known != nil {
		format = *known
	}
	return format
}

// IsBuiltIn says whether the board is one of the puzzles that come with the bot, whose answers are no secret.
func (c *Choice) IsBuiltIn() bool { return c.puzzle != nil && c.puzzle.builtIn }

// levels says which games can be generated easy, and which hard.
var levels = map[engine.Rules]struct{ easy, hard bool }{engine.WordFind: {easy: true}, engine.Themed: {hard: true}, engine.AllWords: {true, true}}

// check refuses a recipe that is out of bounds, or whose parts do not go together.
func (c *Choice) check() error {
	recipe, limits := c.Asked, puzzles.ChatLimits()
	format, size := contest.Formats[recipe.Contest], recipe.Size
	switch {
	case format != nil && (recipe.Length < format.Shortest || recipe.Length > format.Longest):
		return refusal.New(format.Refusals.BadLength)
	case len(recipe.Entries) > limits.Words:
		return refusal.New("start.too_many_words", locale.Count(limits.Words))
	case recipe.Easy && recipe.Hard:
		return refusal.New("start.easy_or_hard")
	case recipe.Easy && (c.puzzle != nil || !levels[recipe.Rules].easy):
		return refusal.New("start.easy_needs_find")
	case recipe.Hard && (c.puzzle != nil || !levels[recipe.Rules].hard):
		return refusal.New("start.hard_needs_theme")
	case recipe.Rules == engine.WordFind && size != action.Size{} && (min(size.Rows, size.Cols) < smallestSide || max(size.Rows, size.Cols) > limits.Side):
		return refusal.New("start.find_sides", locale.Int("Most", limits.Side))
	}
	return nil
}
