package play

import (
	"context"
	"slices"
	"strconv"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

// The functions here choose which of the contests beside a channel's game an action is for. From there on a challenge is played as any contest is.

// besideSlot loads the channel's challenge with a number. The number 0 stands for the newest that is open, or else the newest of all.
func (s *Service) besideSlot(ctx context.Context, actor access.Actor, number int) (board, error) {
	if number == 0 {
		open, last, err := s.store.ChallengeNumbers(ctx, actor)
		if err != nil {
			return board{}, err
		}
		if number = last; len(open) > 0 {
			number = slices.Max(open)
		}
	}
	slot, err := s.store.SlotBeside(ctx, actor, number)
	if slot == nil && err == nil {
		err = refusal.New("challenge.no_such")
	}
	return inSlot(slot), err
}

// findBeside returns the actor's attempt at one of the channel's challenges, and begins it if need be.
func (s *Service) findBeside(ctx context.Context, actor access.Actor, target action.Target, why purpose) (board, error) {
	switch b, err := s.besideSlot(ctx, actor, target.Number); {
	case err != nil:
		return board{}, err
	case b.isOpen(actor.Arrived()):
		return s.findAttempt(ctx, actor, b, target, why)
	case why == toLook:
		return b, nil
	default:
		return board{}, refusal.New(b.contest.Format.Refusals.Closed)
	}
}

// requireEndable refuses to end a challenge that is closed, or to guess which of several is meant.
func (s *Service) requireEndable(ctx context.Context, actor access.Actor, b board, target action.Target) error {
	switch open, _, err := s.store.ChallengeNumbers(ctx, actor); {
	case err != nil:
		return err
	case !b.isOpen(actor.Now):
		return refusal.New(b.contest.Format.Refusals.Closed)
	case target.Number == 0 && len(open) > 1:
		return refusal.New("challenge.which", numberList(open))
	}
	return nil
}

// numberBeside returns the number of the channel's next challenge, if it has room for one.
func (s *Service) numberBeside(ctx context.Context, actor access.Actor, format contest.Format) (int, error) {
	open, last, err := s.store.ChallengeNumbers(ctx, actor)
	if err == nil && len(open) >= format.Beside {
		err = refusal.New(format.Refusals.Running, numberList(open))
	}
	return last + 1, err
}

func numberList(numbers []int) locale.Value {
	items := make([]string, len(numbers))
	for i, number := range numbers {
		items[i] = strconv.Itoa(number)
	}
	return locale.List("Numbers", items, len(items))
}

// ChallengeView describes one of the channel's challenges, chosen as in action.Target, as everyone may see it.
func (s *Service) ChallengeView(ctx context.Context, actor access.Actor, number int) (View, error) {
	b, err := s.besideSlot(ctx, actor, number)
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, actor, b)
}

// Report tells a host how everyone has done in one of the channel's challenges. It has the answers, so it spoils the board for them.
func (s *Service) Report(ctx context.Context, actor access.Actor, number int) (contest.Report, error) {
	b, err := s.besideSlot(ctx, actor, number)
	if err == nil {
		err = s.store.Write(ctx, func(tx *store.Tx) error { return b.markSpoiled(tx, actor, 0) })
	}
	if err != nil {
		return contest.Report{}, err
	}
	attempts, err := s.store.Attempts(ctx, b.contest)
	return b.contest.NewReport(attempts), err
}
