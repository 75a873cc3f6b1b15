package library

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/text/language"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/locale"
)

const (
	// generateTime is longer than the platforms' 3 s, since a generator has no partial answer. The reply is then deferred.
	generateTime = 10 * time.Second
	smallestSide = 3
)

// Make generates or solves the board, and completes the Setup.
func (c *Choice) Make(ctx context.Context) error {
	c.Dictionary = c.words.id
	// Whoever typed the words knows them, and a closed daily's solution is out.
	c.Ranked = len(c.Asked.Entries) == 0 && c.replay == nil
	switch {
	case c.puzzle != nil:
		c.Name = c.puzzle.Name
		puzzle, playable := c.words.newFilter().puzzle(c.puzzle.Puzzle.Puzzle)
		if !playable {
			return refusal.New("start.puzzle_filtered", phrase.Name(c.Name))
		}
		if c.Asked.Rules != "" {
			return c.adapt(ctx, puzzle)
		}
		c.UsePuzzle(puzzle)
		c.solve(ctx)
		return nil
	case c.replay != nil:
		return c.makeReplay(ctx)
	}
	return c.generate(ctx, func(ctx context.Context, recipe generate.Recipe) (generate.Generated, error) {
		return generate.Puzzle(ctx, c.Asked.Rules, recipe)
	})
}

// adapt makes an all-words hunt of a saved hunt's board.
func (c *Choice) adapt(ctx context.Context, saved engine.Puzzle) error {
	if saved.Rules.Straight() {
		return refusal.New("all.needs_hunt", phrase.Name(c.Name))
	}
	return c.generate(ctx, func(ctx context.Context, recipe generate.Recipe) (generate.Generated, error) {
		return generate.AllWordsOn(ctx, saved.Board, recipe)
	})
}

func (c *Choice) solve(ctx context.Context) {
	key := solutionKey{c.BoardID, fmt.Sprint(c.Puzzle.Rules, c.Puzzle.Words, c.Puzzle.Hidden), c.Dictionary}
	solution, known := c.library.solutions.GetIfPresent(key)
	if !known {
		solution = c.Solve(c.words.dictionary, c.library.searches.For(ctx, c.actor))
		if solution.Proven && solution.Clearable != engine.Unknown {
			c.library.solutions.Set(key, solution)
		}
	}
	c.UseSolution(solution)
}

// makeReplay sets up a closed daily's board again. It keeps the daily's own words, unless their lists have been dropped since.
func (c *Choice) makeReplay(ctx context.Context) error {
	c.Name = c.replay.Day.String()
	c.UsePuzzle(c.replay.Puzzle)
	for _, digest := range slices.DeleteFunc([]string{c.replay.Dictionary.Base, c.replay.Dictionary.Rules}, func(d string) bool { return d == "" }) {
		if kept, err := c.library.store.HasWordList(ctx, c.actor.Community, digest); !kept {
			c.solve(ctx)
			return err
		}
	}
	c.Dictionary = c.replay.Dictionary
	c.UseSolution(engine.Solution{Moves: c.replay.Best, Proven: true, Clearable: engine.Yes})
	return nil
}

func (c *Choice) generate(ctx context.Context, generator func(context.Context, generate.Recipe) (generate.Generated, error)) error {
	limit := puzzles.ChatLimits().Side
	recipe, err := c.recipe(ctx)
	if err != nil {
		return err
	}
	var made generate.Generated
	c.library.searches.Unhurried(ctx, c.actor.Community).Search(generateTime, func(ctx context.Context) {
		if made, err = generator(ctx, recipe); err != nil && refusal.From(err) == nil && ctx.Err() != nil {
			err = game.ErrBusy
		}
	})
	switch {
	case err != nil:
		return err
	case max(made.Puzzle.Board.Rows(), made.Puzzle.Board.Cols()) > limit:
		return refusal.New("start.board_too_large", locale.Int("Most", limit))
	}
	c.UsePuzzle(made.Puzzle)
	if len(made.Solution.Moves) == 0 {
		made.Solution = c.Solve(c.words.dictionary, c.library.searches.For(ctx, c.actor))
	}
	c.UseSolution(made.Solution)
	c.Notes, c.LeftOut = append(c.Notes, made.Notes...), made.LeftOut
	return nil
}

func (c *Choice) recipe(ctx context.Context) (recipe generate.Recipe, err error) {
	recipe = generate.Recipe{
		Rows: c.Asked.Size.Rows, Cols: c.Asked.Size.Cols, Seed: rand.Uint64(), Entries: c.Asked.Entries, Easy: c.Asked.Easy, Hard: c.Asked.Hard,
		Dictionary: c.words.dictionary, Language: language.Make(c.Dictionary.Language),
	}
	// An uploaded dictionary's own words keep their accents.
	if c.words.isBuiltIn || c.theme != nil || len(c.Asked.Entries) > 0 {
		recipe.Locale = c.words.language.Code
	}
	if c.theme != nil {
		recipe.Theme, c.ThemeName = new(c.words.newFilter().theme(c.theme.Theme)), c.theme.Name
		recipe.WholeTheme = c.Asked.WholeTheme && !c.theme.BuiltIn
		switch leftOut := len(c.theme.Entries) - len(recipe.Theme.Entries); {
		case len(recipe.Theme.Entries) == 0:
			return recipe, refusal.New("start.puzzle_filtered", phrase.Name(c.ThemeName))
		case leftOut > 0 && c.theme.Author != "":
			c.Notes = append(c.Notes, locale.New("start.entries_filtered", phrase.Name(c.ThemeName)))
		}
		return recipe, nil
	}
	recipe.Vocabulary, err = c.library.vocabulary(ctx, c.actor.Community, c.Dictionary.Base)
	return recipe, err
}

// OtherDictionary names the dictionary, unless the board needs none or it is the channel's language's own.
func (c *Choice) OtherDictionary() string {
	if !c.NeedsDictionary() || c.words.name == puzzles.LanguageOf(c.actor.Language).Name || c.Dictionary != c.words.id {
		return ""
	}
	return c.words.name
}

// Author returns whoever chose the board's words by uploading its theme, if anyone did.
func (c *Choice) Author() chat.User {
	if c.theme == nil {
		return ""
	}
	return c.theme.Author
}

// Writes returns what is stored along with a game of this choice: the word rules as they are now, and what the community has seen.
func (c *Choice) Writes() func(*store.Tx) error {
	var rules *store.WordList
	if c.NeedsDictionary() && len(c.words.rules) > 0 {
		rules = new(store.PackWordList(c.words.id.Rules, c.words.rulesText()))
	}
	return func(tx *store.Tx) (err error) {
		if rules != nil {
			err = tx.AddWordList(c.actor.Community, *rules)
		}
		if c.theme != nil && err == nil {
			err = tx.MarkThemePlayed(c.actor.Community, c.theme.Name, c.actor.Now)
		}
		if c.Author() != "" && err == nil {
			err = tx.AddSpoiler(c.actor.Community, c.BoardID, c.Author(), 0)
		}
		return err
	}
}

// dailyBoards has the recipe of a daily under each of the rules.
var dailyBoards = map[engine.Rules]action.Recipe{
	engine.Hunt:     {Rules: engine.Hunt, Size: action.Size{Rows: 6, Cols: 6}},
	engine.Themed:   {Rules: engine.Themed, Size: action.Size{Rows: 6, Cols: 6}, AnyTheme: true},
	engine.AllWords: {Rules: engine.AllWords},
}

// MakeDaily makes a day's board in the community's language, with its dictionary.
func (l *Library) MakeDaily(ctx context.Context, actor access.Actor, calendar store.Calendar) (*Choice, error) {
	actor.Language = calendar.Language
	recipe := dailyBoards[calendar.DailyKindOn(calendar.Today).RulesOn(calendar.Today)]
	c, err := l.Choose(ctx, actor, action.Start{Recipes: []action.Recipe{recipe}})
	if err != nil {
		return nil, err
	}
	// A player cannot choose the daily's size or dictionary, so the generator's advice would not help.
	if err = c.Make(ctx); refusal.From(err) != nil {
		err = refusal.New("daily.too_few_words", phrase.Name(c.words.name))
	}
	return c, err
}
