package library

import (
	"cmp"
	"context"
	"slices"

	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/refusal"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// turns is the order in which the games take turns in a match that names none.
var turns = []engine.Rules{engine.AllWords, engine.Themed, engine.Hunt, engine.WordFind}

// themeDraws is how often a random theme is drawn, in search of one that a match has not had.
const themeDraws = 10

// inTurn returns the recipe for a round, counted from 0. A level holds for those of the games that have it.
func inTurn(recipe action.Recipe, round int) action.Recipe {
	if recipe.Mixed {
		recipe.Rules = turns[round%len(turns)]
		recipe.AnyTheme = recipe.Rules == engine.Themed
		recipe.Easy, recipe.Hard = recipe.Easy && levels[recipe.Rules].easy, recipe.Hard && levels[recipe.Rules].hard
	}
	return recipe
}

// Rounds returns how many rounds the choice's match has. A saved board makes only one.
func (c *Choice) Rounds() int {
	if c.puzzle != nil || c.replay != nil {
		return 1
	}
	return cmp.Or(c.Asked.Rounds, contest.UsualRounds)
}

// checkRounds refuses numbers of rounds and teams that are out of bounds, or that are not a match's.
func (c *Choice) checkRounds() error {
	recipe := c.Asked
	switch {
	case recipe.Rounds == 0 && recipe.Teams == 0:
	case c.Format().Round == nil:
		return refusal.New("match.option_needs_match")
	case recipe.Rounds < 0 || recipe.Rounds > contest.MostRounds:
		return refusal.New("match.bad_rounds", locale.Int("Most", contest.MostRounds))
	case recipe.Teams < 0 || recipe.Teams == 1 || recipe.Teams > contest.MostTeams:
		return refusal.New("match.bad_teams", locale.Int("Most", contest.MostTeams))
	case recipe.Rounds > c.Rounds():
		return refusal.New("match.needs_new_boards")
	}
	return nil
}

// NextRound chooses the board of the round that follows some others.
func (l *Library) NextRound(ctx context.Context, earlier []*Choice) (next *Choice, err error) {
	recipe := inTurn(earlier[0].series, len(earlier))
	recipe.Mixed = false
	for range themeDraws {
		next, err = l.Choose(ctx, earlier[0].actor, action.Start{Recipes: []action.Recipe{recipe}})
		if err != nil || !recipe.AnyTheme || !slices.ContainsFunc(earlier, func(c *Choice) bool { return c.ThemeName == next.theme.Name }) {
			break
		}
	}
	return next, err
}
