package play

import (
	"context"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

// quietTime is how long after a channel's game has ended a late move for it is kept out of the sender's daily.
const quietTime = 5 * time.Minute

// board is what an action is for: a shared game, a contest, or an attempt with its contest. It is zero if there is none.
type board struct {
	game    *game.Game
	contest *contest.Contest
	// slot is where a channel plays it, or nil.
	slot *store.Slot
	// justBegun is set for an attempt that the action itself has begun.
	justBegun bool
}

// inSlot returns the board of a slot, which may be nil.
func inSlot(slot *store.Slot) board {
	if slot == nil {
		return board{}
	}
	return board{game: slot.Game, contest: slot.Contest, slot: slot}
}

// isOpen says whether there is something that can still be played.
func (b board) isOpen(now time.Time) bool {
	return b != board{} && (b.game == nil || !b.game.Ended) && (b.contest == nil || !b.contest.IsOver(now))
}

// isMatch says whether it is a match itself, rather than one of its rounds.
func (b board) isMatch() bool { return b.contest != nil && b.contest.Format.Round != nil }

// isQuiet says whether a channel whose last board this is has had none open for quietTime.
func (b board) isQuiet(now time.Time) bool {
	switch {
	case b.contest != nil:
		return now.Sub(b.contest.EndsAt()) >= quietTime
	case b.game != nil:
		return b.game.Ended && now.Sub(b.game.ActiveAt) >= quietTime
	}
	return true
}

// setup returns what is played, and what its community knew of that.
func (b board) setup() (game.Setup, game.History) {
	if b.game != nil {
		return b.game.Setup, b.game.History
	}
	return b.contest.Setup, b.contest.History
}

// purpose is why a game is wanted. It decides what happens if the sender has not begun, or the game is over.
type purpose int

const (
	// toContinue never begins an attempt. The others do.
	toContinue purpose = iota
	toHint
	// toMove may go to the sender's daily, if the channel has no game.
	toMove
	// toLook also takes a contest, or an attempt, that is over.
	toLook
)

var errOutdated = refusal.New("game.outdated_button")

// find loads the game that an action is for. Only toLook may get a contest without a game.
func (s *Service) find(ctx context.Context, actor access.Actor, target action.Target, why purpose) (board, error) {
	if target.IsBeside() {
		return s.findBeside(ctx, actor, target, why)
	} else if target.Contest != nil {
		return s.findDaily(ctx, actor, target, why)
	}
	slot, err := s.store.LatestSlot(ctx, actor)
	switch b := inSlot(slot); {
	case err != nil:
		return board{}, err
	case !b.isOpen(actor.Arrived()):
		return s.findBetweenGames(ctx, actor, b, target, why)
	case b.isMatch():
		s.rememberDeadline(actor, b.contest)
		return s.findRound(ctx, actor, b, target, why)
	case b.contest != nil:
		s.rememberDeadline(actor, b.contest)
		return s.findAttempt(ctx, actor, b, target, why)
	case !target.Matches(b.game):
		return board{}, errOutdated
	default:
		return b, nil
	}
}

// findBetweenGames is find for a channel with nothing open. Last is what it played before.
func (s *Service) findBetweenGames(ctx context.Context, actor access.Actor, last board, target action.Target, why purpose) (board, error) {
	if why == toMove && target.ID == 0 && last.isQuiet(actor.Now) {
		if daily, err := s.lastDailyAttempt(ctx, actor); err != nil || daily.isOpen(actor.Arrived()) {
			return daily, err
		}
	}
	refused := refusal.New("game.not_running")
	switch {
	case last.contest != nil && why == toLook:
		return last, nil
	case last.contest != nil:
		refused = refusal.New(last.contest.Format.Refusals.Closed)
	case target.ID != 0:
		return board{}, errOutdated
	}
	if open, _, _ := s.store.ChallengeNumbers(ctx, actor); len(open) > 0 {
		refused = refused.And(locale.New("challenge.is_open", locale.Int("Number", open[len(open)-1])))
	}
	refused.NoSuchWord = true
	return board{}, refused
}

// latest loads what the actor has last played under a target, running or ended. In a contest that is the actor's attempt, if any.
func (s *Service) latest(ctx context.Context, actor access.Actor, target action.Target) (board, error) {
	if target.Contest != nil && !target.IsBeside() {
		return s.lastDailyAttempt(ctx, actor)
	}
	b, err := s.aimedSlot(ctx, actor, target)
	if err == nil {
		b, err = s.lastRound(ctx, actor, b)
	}
	if b.contest != nil {
		b.game, err = s.store.Attempt(ctx, actor, b.contest.ID)
	}
	return b, err
}

// aimedSlot loads the channel's latest slot, or the challenge that a target names.
func (s *Service) aimedSlot(ctx context.Context, actor access.Actor, target action.Target) (board, error) {
	if target.IsBeside() {
		return s.besideSlot(ctx, actor, target.Number)
	}
	slot, err := s.store.LatestSlot(ctx, actor)
	return inSlot(slot), err
}

// withContest takes the results of reading an attempt, and loads its contest. The board is zero if either is missing.
func (s *Service) withContest(ctx context.Context, actor access.Actor, attempt *game.Game, err error) (board, error) {
	if attempt == nil {
		return board{}, err
	}
	c, err := s.store.Contest(ctx, actor, attempt.Contest)
	if c == nil {
		return board{}, err
	}
	return board{game: attempt, contest: c}, nil
}
