// Package play is the game service: it loads a game, has the rules judge an action, and commits the result.
// Whatever an Outcome tells of has been committed.
package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/limits"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
)

// Service is safe for concurrent use, and keeps no game in memory.
type Service struct {
	store    *store.Store
	library  *library.Library
	searches *search.Limiter
	limits   *limits.Limits
	// events bounds the making of boards for the calendar.
	events *search.Limiter
	// deadlines has the closing time of each channel's contest that this replica has seen open.
	deadlines *otter.Cache[channelKey, time.Time]
}

// New makes the service.
func New(db *store.Store, lib *library.Library, searches *search.Limiter, members *limits.Limits) *Service {
	deadlines := otter.Must(&otter.Options[channelKey, time.Time]{MaximumSize: maxDeadlines})
	return &Service{store: db, library: lib, searches: searches, limits: members, events: newEventLimiter(), deadlines: deadlines}
}

// Do carries out an action. If another changes the game first, it is judged again.
// refusal.From explains the error if the action is refused. It is store.ErrDuplicate if the request was counted before.
func (s *Service) Do(ctx context.Context, actor access.Actor, a action.Action) (Outcome, error) {
	return store.Retry(func() (Outcome, error) {
		switch a := a.(type) {
		case action.Start:
			return s.start(ctx, actor, a)
		case action.Play:
			return s.play(ctx, actor, a)
		case action.Hint:
			return s.hint(ctx, actor, a)
		case action.Undo:
			return s.undo(ctx, actor, a.Target)
		case action.Quit:
			return s.quit(ctx, actor, a.Target)
		case action.EndContest:
			return s.endContest(ctx, actor, a.Target)
		case action.Join:
			return s.join(ctx, actor, a)
		case action.Leave:
			return s.leave(ctx, actor, a.Target)
		case action.Begin:
			return s.begin(ctx, actor, a.Target)
		case action.Show:
			return s.show(ctx, actor, a)
		}
		return Outcome{}, fmt.Errorf("unknown action %T", a)
	})
}

func (s *Service) play(ctx context.Context, actor access.Actor, a action.Play) (Outcome, error) {
	why := toMove
	if a.Doubtful {
		why = toContinue
	}
	b, err := s.find(ctx, actor, a.Target, why)
	if err == nil && a.Doubtful && !b.game.SkipsMistakes() && !b.game.StartsWithPhrase(a.Entries) {
		err = refusal.New("bot.misuse")
	}
	if err == nil {
		err = s.loadDictionary(ctx, b.game)
	}
	if err != nil {
		return Outcome{}, err
	}
	return s.change(ctx, actor, b, func() ([]game.Event, error) {
		if b.justBegun {
			// Whoever can play a word before being shown the board has seen it elsewhere, so their time runs from the opening.
			b.game.StartedAt = b.contest.OpensAt
		}
		events, err := b.game.Play(actor.User, actor.Arrived(), a.Entries, s.searches.For(ctx, actor))
		if b.game.SkipsMistakes() && !b.justBegun {
			return events, err // mistakes are part of such a game, and not worth its board each time
		}
		return events, b.showing(err, actor)
	})
}

func (s *Service) hint(ctx context.Context, actor access.Actor, a action.Hint) (Outcome, error) {
	b, err := s.findAllowed(ctx, actor, a.Target, toHint, game.Hinting)
	if err == nil && a.Number != 0 && a.Number != b.game.HintsGiven()+1 {
		err = errOutdated
	}
	if err == nil {
		err = s.requireNoSecret(ctx, actor, b)
	}
	if err == nil {
		err = s.loadDictionary(ctx, b.game)
	}
	if err != nil {
		return Outcome{}, err
	}
	return s.change(ctx, actor, b, func() ([]game.Event, error) {
		events, err := b.game.Hint(actor.User, actor.Arrived(), s.searches.For(ctx, actor))
		if err == nil && b.game.RationsHints(actor.User) {
			// This refusal has no board, which would show the hint.
			return events, s.limits.CountHint(ctx, actor, events[0].(game.Hinted).Word)
		}
		return events, b.showing(err, actor)
	}, func(tx *store.Tx) error { return b.markSpoiled(tx, actor, b.game.ID) })
}

func (s *Service) undo(ctx context.Context, actor access.Actor, target action.Target) (Outcome, error) {
	b, err := s.findAllowed(ctx, actor, target, toContinue, game.Undoing)
	if err != nil {
		return Outcome{}, err
	}
	return s.change(ctx, actor, b, func() ([]game.Event, error) { return b.game.Undo(actor.User, actor.Arrived()) })
}

func (s *Service) quit(ctx context.Context, actor access.Actor, target action.Target) (Outcome, error) {
	b, err := s.findAllowed(ctx, actor, target, toContinue, game.Quitting)
	if errors.Is(err, errInLobby) {
		return s.leave(ctx, actor, action.Target{})
	} else if err != nil {
		return Outcome{}, err
	}
	outcome, err := s.change(ctx, actor, b, func() ([]game.Event, error) { return b.game.Quit(actor.User, actor.Arrived()), nil })
	if err == nil && b.contest == nil && b.game.Starter == actor.User && len(b.game.Moves) == 0 {
		s.limits.CountLeft(actor)
	}
	return outcome, err
}

func (s *Service) show(ctx context.Context, actor access.Actor, a action.Show) (Outcome, error) {
	if err := s.requireToday(ctx, actor, a.Day); err != nil {
		return Outcome{}, err
	}
	b, err := s.find(ctx, actor, a.Target, toLook)
	if err != nil {
		return Outcome{}, err
	}
	if b.isMatch() && b.isOpen(actor.Now) {
		return s.join(ctx, actor, action.Join{})
	}
	view, err := s.view(ctx, actor, b)
	return Outcome{View: view, Shown: true}, err
}

// findAllowed is find for an act that not everyone may do.
func (s *Service) findAllowed(ctx context.Context, actor access.Actor, target action.Target, why purpose, act game.Act) (board, error) {
	b, err := s.find(ctx, actor, target, why)
	if err != nil {
		return b, err
	}
	// Asking may have begun an attempt, and so started its clock. Whoever may not quit should see what they can play.
	if err = authorize(ctx, b.game, actor, act); b.contest != nil || act == game.Quitting {
		err = b.showing(err, actor)
	}
	return b, err
}

func authorize(ctx context.Context, g *game.Game, actor access.Actor, act game.Act) error {
	if restricted := g.Restrict(actor.User, act, actor.Now); restricted != nil {
		return actor.Require(ctx, access.Host, restricted)
	}
	return nil
}

func (s *Service) loadDictionary(ctx context.Context, g *game.Game) error {
	if !g.NeedsDictionary() {
		return nil
	}
	dictionary, err := s.library.Dictionary(ctx, g.Community, g.Dictionary)
	g.UseDictionary(dictionary)
	return err
}
