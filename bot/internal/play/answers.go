package play

import (
	"context"
	"errors"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/worksheet"
)

// Solution shows the channel's last ended game, solved. The actor then earns no rank on its board.
func (s *Service) Solution(ctx context.Context, actor game.Actor) (game.Report, error) {
	seat := game.ChannelSeat(actor.Channel)
	g, err := s.store.LatestGame(ctx, actor, seat)
	var running *game.Game
	if g != nil && !g.IsOver(actor.Now) {
		running = g
		g, err = s.store.GameBefore(ctx, actor, seat, running.Number)
	}
	switch {
	case err != nil:
		return game.Report{}, err
	case g == nil:
		return game.Report{}, game.Refuse("game.none_ended")
	case running != nil && running.HidesAnswersOf(g):
		return game.Report{}, game.Refuse("game.solution_in_play")
	}
	return g.Solved(), s.spoil(ctx, g, actor)
}

func (s *Service) spoil(ctx context.Context, g *game.Game, actor game.Actor) error {
	if !g.CanBeSpoiled() {
		return nil
	}
	return s.store.Write(ctx, func(tx *store.Tx) error { return markSpoiled(tx, g, actor, 0) })
}

// Sheet gives the worksheet of the sender's running game, or else of the channel's last.
func (s *Service) Sheet(ctx context.Context, actor game.Actor, target game.Target) (worksheet.Sheet, error) {
	g, err := s.find(ctx, actor, target, toLook)
	if game.AsError(err) != nil && !target.Daily {
		if last, lastErr := s.store.LatestGame(ctx, actor, game.ChannelSeat(actor.Channel)); last != nil && last.Ended {
			g, err = last, lastErr
		}
	}
	if err != nil {
		return worksheet.Sheet{}, err
	}
	sheet := worksheet.Sheet{Puzzle: g.Puzzle, Language: actor.Language, Clues: g.ShowClues}
	if g.Puzzle.Title == "" {
		sheet.Title = g.Name
	}
	if g.IsPrivate() || g.Ranked && !g.IsOver(actor.Now) {
		return sheet, nil
	}
	if actor.User != g.Starter {
		notAdmin := game.Refuse("bot.admin_only")
		if err := actor.RequireAdmin(ctx, notAdmin); errors.Is(err, notAdmin) {
			return sheet, nil
		} else if err != nil {
			return sheet, err
		}
	}
	sheet.Answers = g.Answers()
	return sheet, s.spoil(ctx, g, actor)
}
