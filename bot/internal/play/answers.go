package play

import (
	"context"
	"errors"
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/worksheet"
)

// Solution returns the solution of the channel's last ended game. The actor then earns no rank on its board.
func (s *Service) Solution(ctx context.Context, actor access.Actor) (game.Solution, error) {
	slot, err := s.store.LatestSlot(ctx, actor)
	var running board
	if inSlot(slot).isOpen(actor.Now) {
		running = inSlot(slot)
		slot, err = s.store.SlotBefore(ctx, actor, slot.Number)
	}
	switch last := inSlot(slot); {
	case err != nil:
		return game.Solution{}, err
	case slot == nil:
		return game.Solution{}, refusal.New("game.none_ended")
	case running.slot != nil && running.hidesAnswersOf(last):
		return game.Solution{}, refusal.New("game.solution_in_play")
	default:
		return s.reveal(ctx, actor, last)
	}
}

// hidesAnswersOf says whether b is a contest or a hosted game on the same board as other.
func (b board) hidesAnswersOf(other board) bool {
	own, _ := b.setup()
	others, _ := other.setup()
	return (own.Hosted || b.contest != nil) && slices.Equal(own.Puzzle.Board.Lines(), others.Puzzle.Board.Lines())
}

// reveal returns a board's solution, and notes that the actor has seen it.
func (s *Service) reveal(ctx context.Context, actor access.Actor, b board) (game.Solution, error) {
	setup, history := b.setup()
	solution := setup.Solved()
	if b.game != nil {
		solution = b.game.Solved()
	}
	if !setup.CanBeSpoiled(history) {
		return solution, nil
	}
	return solution, s.store.Write(ctx, func(tx *store.Tx) error { return b.markSpoiled(tx, actor, 0) })
}

// starter returns whoever started the shared game, or hosts the contest.
func (b board) starter() chat.User {
	if b.contest != nil {
		return b.contest.Host
	}
	return b.game.Starter
}

// Sheet returns the worksheet of the sender's running game, or else of the channel's last.
// It has the answers for the starter and admins, unless the game is running and ranked.
func (s *Service) Sheet(ctx context.Context, actor access.Actor, target action.Target) (worksheet.Sheet, error) {
	b, err := s.find(ctx, actor, target, toLook)
	if refusal.From(err) != nil && target.Contest == nil {
		if last, _ := s.store.LatestSlot(ctx, actor); last != nil && !inSlot(last).isOpen(actor.Now) {
			b, err = inSlot(last), nil
		}
	}
	if err != nil {
		return worksheet.Sheet{}, err
	}
	setup, _ := b.setup()
	sheet := worksheet.Sheet{Puzzle: setup.Puzzle, Language: actor.Language, Clues: setup.ShowClues}
	if setup.Puzzle.Title == "" {
		sheet.Title = setup.Name
	}
	if b.game != nil && b.contest != nil || setup.Ranked && b.isOpen(actor.Now) {
		return sheet, nil
	}
	if actor.User != b.starter() {
		notAdmin := refusal.New("bot.admin_only")
		if err := actor.RequireAdmin(ctx, notAdmin); errors.Is(err, notAdmin) {
			return sheet, nil
		} else if err != nil {
			return sheet, err
		}
	}
	solution, err := s.reveal(ctx, actor, b)
	sheet.Answers = solution.Moves
	return sheet, err
}
