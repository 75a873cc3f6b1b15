// Package play is the game service: it loads a game, has the rules judge an action, and commits the result.
// Whatever an Outcome tells of has been committed.
package play

import (
	"context"
	"fmt"
	"time"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
)

// Service is safe for concurrent use, and keeps no game in memory.
type Service struct {
	store    *store.Store
	library  *library.Library
	searches *search.Limiter
	// races has the closing time of each race that this replica has seen running.
	races *otter.Cache[channelKey, time.Time]
}

// New makes the service.
func New(db *store.Store, lib *library.Library, searches *search.Limiter) *Service {
	return &Service{store: db, library: lib, searches: searches, races: otter.Must(&otter.Options[channelKey, time.Time]{MaximumSize: maxRaces})}
}

// Do carries out an action. If another changes the game first, it is judged again.
// The error is a *game.Error if the action is refused, and store.ErrDuplicate if the request was counted before.
func (s *Service) Do(ctx context.Context, actor game.Actor, action game.Action) (game.Outcome, error) {
	return store.Retry(func() (game.Outcome, error) {
		switch action := action.(type) {
		case game.Start:
			return s.start(ctx, actor, action)
		case game.Play:
			return s.play(ctx, actor, action)
		case game.AskHint:
			return s.hint(ctx, actor, action.Target)
		case game.Undo:
			return s.undo(ctx, actor, action.Target)
		case game.Quit:
			return s.quit(ctx, actor, action.Target)
		case game.QuitRace:
			return s.quitRace(ctx, actor)
		case game.Show:
			return s.show(ctx, actor, action.Target)
		case game.OpenDaily:
			return s.openDaily(ctx, actor, action.Day)
		}
		return game.Outcome{}, fmt.Errorf("unknown action %T", action)
	})
}

func (s *Service) play(ctx context.Context, actor game.Actor, action game.Play) (game.Outcome, error) {
	g, err := s.find(ctx, actor, action.Target, toMove)
	if err == nil {
		err = s.loadDictionary(ctx, g)
	}
	if err != nil {
		return game.Outcome{}, err
	}
	return s.change(ctx, actor, g, func() (game.Outcome, error) { return g.Play(actor, action.Entries, s.searches.For(ctx, actor)) })
}

func (s *Service) hint(ctx context.Context, actor game.Actor, target game.Target) (game.Outcome, error) {
	g, err := s.findAllowed(ctx, actor, target, toHint, game.Hinting)
	if err == nil {
		err = s.loadDictionary(ctx, g)
	}
	if err != nil {
		return game.Outcome{}, err
	}
	return s.change(ctx, actor, g, func() (game.Outcome, error) { return g.Hint(actor, s.searches.For(ctx, actor)) },
		func(tx *store.Tx) error { return markSpoiled(tx, g, actor, g.ID) })
}

func (s *Service) undo(ctx context.Context, actor game.Actor, target game.Target) (game.Outcome, error) {
	g, err := s.findAllowed(ctx, actor, target, toContinue, game.Undoing)
	if err != nil {
		return game.Outcome{}, err
	}
	return s.change(ctx, actor, g, func() (game.Outcome, error) { return g.Undo(actor) })
}

func (s *Service) quit(ctx context.Context, actor game.Actor, target game.Target) (game.Outcome, error) {
	g, err := s.findAllowed(ctx, actor, target, toContinue, game.Quitting)
	if err != nil {
		return game.Outcome{}, err
	}
	return s.change(ctx, actor, g, func() (game.Outcome, error) { return g.Quit(actor), nil })
}

func (s *Service) show(ctx context.Context, actor game.Actor, target game.Target) (game.Outcome, error) {
	g, err := s.find(ctx, actor, target, toLook)
	if err != nil {
		return game.Outcome{}, err
	}
	view, err := s.view(ctx, g, actor.Arrived())
	outcome := game.Outcome{View: view, Shown: true}
	if g.IsCopy() && !view.Ended && g.Turn == 0 {
		outcome.Notices = g.Welcome(actor.Now)
	}
	return outcome, err
}

func (s *Service) findAllowed(ctx context.Context, actor game.Actor, target game.Target, why purpose, act game.Act) (*game.Game, error) {
	g, err := s.find(ctx, actor, target, why)
	if err != nil {
		return nil, err
	}
	return g, authorize(ctx, g, actor, act)
}

func authorize(ctx context.Context, g *game.Game, actor game.Actor, act game.Act) error {
	if refusal := g.Mode.Restricts(g, actor, act); refusal != nil {
		return actor.RequireAdmin(ctx, refusal)
	}
	return nil
}

func (s *Service) loadDictionary(ctx context.Context, g *game.Game) error {
	if !g.NeedsDictionary() {
		return nil
	}
	dictionary, err := s.library.Dictionary(ctx, g.Community, g.Lexicon)
	g.UseDictionary(dictionary)
	return err
}

// view reads a race's players too.
func (s *Service) view(ctx context.Context, g *game.Game, now time.Time) (view game.View, err error) {
	if g.HasCopies() {
		g.Racers, err = s.store.Racers(ctx, g.ID)
	}
	return g.View(now), err
}
