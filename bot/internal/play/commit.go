package play

import (
	"context"
	"errors"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
)

// write is one step of a transaction.
type write func(*store.Tx) error

// commit stores a change to a game. Every change goes through here.
func (s *Service) commit(ctx context.Context, actor game.Actor, writes ...write) error {
	return s.store.Commit(ctx, actor, func(tx *store.Tx) error {
		for _, write := range writes {
			if err := write(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

// addPrivate stores a player's own game of a board that each may play once. The mark names the player and the board.
// It outlasts "forget me" by a day, so that a second look at the board is not ranked.
func (s *Service) addPrivate(ctx context.Context, actor game.Actor, g *game.Game, mark string, more ...write) error {
	writes := append([]write{func(tx *store.Tx) error { return tx.AddGame(g) }}, more...)
	err := s.commit(ctx, actor, append(writes, func(tx *store.Tx) error { return tx.CountRequest(actor.Community, mark, actor.Now) })...)
	if errors.Is(err, store.ErrDuplicate) {
		g.Ranked = false
		return s.commit(ctx, actor, writes...)
	}
	return err
}

// change has the rules alter a game in memory, and commits that with all that follows from it.
func (s *Service) change(ctx context.Context, actor game.Actor, g *game.Game, apply func() (game.Outcome, error), more ...write) (game.Outcome, error) {
	standings, turn := g.Standings(), g.Turn
	outcome, err := apply()
	if err != nil {
		return outcome, err
	}
	changes := game.StandingChanges(standings, g.Standings())
	writes := []write{
		func(tx *store.Tx) error { return tx.SaveGame(g) },
		func(tx *store.Tx) error { return tx.AddToStandings(g.Community, changes) },
	}
	if turn == 0 && g.Turn > 0 {
		writes = append(writes, func(tx *store.Tx) error { return markPlayed(tx, g) })
	}
	if g.IsCopy() && (g.Turn != turn || g.Ended) {
		writes = append(writes, func(tx *store.Tx) error { return tx.TouchRace(g.Race) })
	}
	writes = append(writes, func(tx *store.Tx) error { return tellChannel(tx, actor, g, outcome.View) })
	return outcome, s.commit(ctx, actor, append(writes, more...)...)
}

// markPlayed goes with a game's first word. A ranked game must be the first on its board: if it loses that race, it is judged again.
func markPlayed(tx *store.Tx, g *game.Game) error {
	switch {
	case g.BoardID == "" || g.BoardPlayed:
		return nil
	case g.Ranked && !g.IsCopy():
		return tx.ClaimFirstPlay(g.Community, g.BoardID)
	}
	return tx.MarkPlayed(g.Community, g.BoardID)
}

// markSpoiled notes that the actor has seen answers of g's board, and so earns no rank on it in any game but inGame.
func markSpoiled(tx *store.Tx, g *game.Game, actor game.Actor, inGame int64) error {
	if !g.CanBeSpoiled() {
		return nil
	}
	return tx.AddSpoiler(g.Community, g.BoardID, actor.User, inGame)
}

// tellChannel has the scheduler show the channel what was done on the touch board, since no reply will.
func tellChannel(tx *store.Tx, actor game.Actor, g *game.Game, view game.View) error {
	switch {
	case !actor.OnPage:
	case !view.Private:
		return tx.TouchMessage(g)
	case len(view.Result) > 0:
		return tx.Announce(actor, g.ID)
	}
	return nil
}
