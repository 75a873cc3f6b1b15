package play

import (
	"context"
	"errors"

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
	if inSlot(slot).isOpen(actor.Now) {
		slot, err = s.store.SlotBefore(ctx, actor, slot.Number)
	}
	var b board
	if err == nil {
		b, err = s.lastRound(ctx, actor, inSlot(slot))
	}
	switch {
	case err != nil:
		return game.Solution{}, err
	case b.slot == nil:
		return game.Solution{}, refusal.New("game.none_ended")
	}
	return s.reveal(ctx, actor, b)
}

var errSecret = refusal.New("game.secret")

// requireNoSecret refuses anyone but a host if a board's answers would give away an open contest or a hosted game.
func (s *Service) requireNoSecret(ctx context.Context, actor access.Actor, b board) error {
	setup, _ := b.setup()
	if b.slot == nil || setup.Name == "" && setup.ThemeName == "" {
		return nil // no other game can have its board
	}
	secrets, err := s.store.Secrets(ctx, actor.Community, actor.Now)
	if b.contest != nil && b.isOpen(actor.Now) {
		secrets = secrets.Before(b.slot.ID) // a later game cannot take an open contest's hints away
	}
	if err != nil || len(secrets.Covering(b.slot.ID, setup)) == 0 {
		return err
	}
	return actor.Require(ctx, access.Host, errSecret)
}

// mayShowAnswers says whether everyone may see the answers of a shared game that has ended. They may if its board cannot be started again,
// or if this was that board's one ranked game, and no open contest has its words.
func (s *Service) mayShowAnswers(ctx context.Context, actor access.Actor, b board) bool {
	g, nobody := b.game, access.Actor{Community: actor.Community, Now: actor.Now}
	return (g.Name == "" || g.Ranked && g.Turn > 0) && s.requireNoSecret(ctx, nobody, b) == nil
}

// reveal returns a board's solution, and notes that the actor has seen it.
func (s *Service) reveal(ctx context.Context, actor access.Actor, b board) (game.Solution, error) {
	if err := s.requireNoSecret(ctx, actor, b); err != nil {
		return game.Solution{}, err
	}
	solution, err := s.solved(ctx, actor, b)
	if setup, history := b.setup(); err != nil || !setup.CanBeSpoiled(history) {
		return solution, err
	}
	return solution, s.store.Write(ctx, func(tx *store.Tx) error { return b.markSpoiled(tx, actor, 0) })
}

// solved returns a game's solution, or a contest's with who found its words.
func (s *Service) solved(ctx context.Context, actor access.Actor, b board) (solution game.Solution, err error) {
	if b.game != nil {
		return b.game.Solved(), nil
	}
	solution = b.contest.Solved()
	solution.Finders, err = s.store.Finders(ctx, b.contest, actor.Now)
	return solution, err
}

// starter returns whoever started the shared game, or hosts the contest.
func (b board) starter() chat.User {
	if b.contest != nil {
		return b.contest.Host
	}
	return b.game.Starter
}

// Sheet returns the worksheet of the sender's running game, or else of the channel's last.
// It has the answers for the starter and hosts, unless the game is running and ranked.
func (s *Service) Sheet(ctx context.Context, actor access.Actor, target action.Target) (worksheet.Sheet, error) {
	b, err := s.find(ctx, actor, target, toLook)
	if refusal.From(err) != nil && target.Contest == nil {
		if last, _ := s.store.LatestSlot(ctx, actor); last != nil && !inSlot(last).isOpen(actor.Now) {
			b, err = inSlot(last), nil
		}
	}
	if err == nil {
		b, err = s.lastRound(ctx, actor, b)
	}
	if err == nil && b == (board{}) {
		err = errInLobby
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
		notHost := refusal.New("bot.host_only")
		if err := actor.Require(ctx, access.Host, notHost); errors.Is(err, notHost) {
			return sheet, nil
		} else if err != nil {
			return sheet, err
		}
	}
	solution, err := s.reveal(ctx, actor, b)
	if sheet.Answers = solution.Moves; errors.Is(err, errSecret) {
		return sheet, nil
	}
	return sheet, err
}
