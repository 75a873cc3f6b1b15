package library

import (
	"context"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/refusal"
	"wordhunt/engine"
	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/locale"
)

// versionsTime leaves a third of the 30 s that a request has for laying the pages out.
const versionsTime = 20 * time.Second

// Versions are different boards of one recipe, to hand out on paper.
type Versions struct {
	Puzzles []engine.Puzzle
	// Notes are remarks on the boards, and LeftOut the entries of a whole theme that did not fit, as written.
	Notes   []locale.Text
	LeftOut []string
}

// Versions generates count different boards for a recipe that names a theme. It starts no game and stores nothing.
func (l *Library) Versions(ctx context.Context, actor access.Actor, asked action.Recipe, count int) (Versions, error) {
	c, err := l.Choose(ctx, actor, action.Start{Recipes: []action.Recipe{asked}})
	if err != nil {
		return Versions{}, err
	}
	c.Dictionary = c.words.id
	recipe, err := c.recipe(ctx)
	if err != nil {
		return Versions{}, err
	}
	var made []generate.Generated
	l.searches.Unhurried(ctx, actor.Community).Search(versionsTime, func(ctx context.Context) {
		if made, err = generate.Versions(ctx, asked.Rules, recipe, count); err != nil && refusal.From(err) == nil && ctx.Err() != nil {
			err = game.ErrBusy
		}
	})
	if err != nil {
		return Versions{}, err
	}
	versions := Versions{Notes: append(c.Notes, made[0].Notes...), LeftOut: made[0].LeftOut}
	for _, version := range made {
		versions.Puzzles = append(versions.Puzzles, version.Puzzle)
	}
	return versions, nil
}
