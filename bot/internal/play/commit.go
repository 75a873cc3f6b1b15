package play

import (
	"context"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/store"
)

// EditInterval is the least time between two edits of one message that nobody pressed.
const EditInterval = 3 * time.Second

// write is one step of a transaction.
type write = func(*store.Tx) error

// change has the rules alter a game in memory, and commits that with all that follows from it.
func (s *Service) change(ctx context.Context, actor access.Actor, b board, apply func() ([]game.Event, error), more ...write) (Outcome, error) {
	events, writes, err := b.alter(apply)
	if err != nil {
		return Outcome{}, err
	}
	writes = append(writes, func(tx *store.Tx) error { return b.tellChannel(tx, actor) })
	if err := s.store.Commit(ctx, actor, append(writes, more...)...); err != nil {
		return Outcome{}, err
	}
	// The change stands even if the streak that goes with it cannot be read.
	view, _ := s.view(ctx, actor, b)
	return Outcome{View: view, Events: events}, nil
}

// alter has the rules change a game in memory, and returns the writes that store the change and what it earns.
func (b board) alter(apply func() ([]game.Event, error)) ([]game.Event, []write, error) {
	g, standings, turn := b.game, b.standings(), b.game.Turn
	events, err := apply()
	if err != nil {
		return nil, nil, err
	}
	var writes []write
	isFirstWord := turn == 0 && g.Turn > 0
	if b.contest != nil && b.contest.Parent != 0 {
		// The match comes first, as in a join, since PostgreSQL may commit this in one transaction with some.
		writes = append(writes, func(tx *store.Tx) error { return tx.HoldOpen(b.contest.Parent, false) })
	}
	if b.contest != nil {
		writes = append(writes, func(tx *store.Tx) error { return tx.HoldOpen(g.Contest, isFirstWord) })
	}
	if b.contest != nil && b.contest.Parent != 0 && g.Ended {
		writes = append(writes, func(tx *store.Tx) error { return tx.AddJob(store.CheckRoundJob(b.contest, g.ActiveAt)) })
	}
	changes := leaderboard.Changes(standings, b.standings())
	writes = append(writes,
		func(tx *store.Tx) error { return tx.SaveGame(g) },
		func(tx *store.Tx) error { return tx.AddToStandings(g.Community, changes) })
	if isFirstWord {
		writes = append(writes, b.markPlayed)
	}
	return events, writes, nil
}

// standings returns all that the game, as it stands, adds to the leaderboards.
func (b board) standings() []leaderboard.Standing {
	if b.contest != nil {
		return b.contest.Standings(b.game)
	}
	return b.game.SharedStandings()
}

// markPlayed notes that a board has had its first word. A ranked shared game must be the first on its board, or it is judged again.
func (b board) markPlayed(tx *store.Tx) error {
	switch g := b.game; {
	case g.BoardID == "" || g.BoardPlayed:
		return nil
	case g.Ranked && b.contest == nil:
		return tx.ClaimFirstPlay(g.Community, g.BoardID)
	default:
		return tx.MarkPlayed(g.Community, g.BoardID)
	}
}

// markSpoiled notes that the actor has seen answers of the board, and so earns no rank on it in any game but inGame.
func (b board) markSpoiled(tx *store.Tx, actor access.Actor, inGame int64) error {
	if setup, history := b.setup(); setup.CanBeSpoiled(history) {
		return tx.AddSpoiler(actor.Community, setup.BoardID, actor.User, inGame)
	}
	return nil
}

// tellChannel asks for whatever the channel should see of a change, and will not see in the reply.
func (b board) tellChannel(tx *store.Tx, actor access.Actor) error {
	switch {
	case b.slot == nil:
		if !b.game.Ended {
			return nil
		}
		if err := tx.AddFinisher(b.game, actor.Channel, actor.Now); err != nil || actor.Reply != access.NoReply {
			return err
		}
		return tx.AddJob(store.AttemptResultJob(actor.Community, actor.Channel, b.game.ID, actor.Now))
	case b.contest != nil || actor.Reply == access.NoReply:
		return tx.AddJob(store.LiveMessageJob(actor.Community, actor.Channel, b.slot.ID, b.firstEdit(actor.Now)))
	case actor.Reply == access.NewMessage && b.slot.Message != store.Uneditable:
		// The reply will be the channel's newest board, so the one before must not be edited in its place.
		return tx.SetMessage(b.slot.ID, store.Uneditable)
	}
	return nil
}

// firstEdit returns when the slot's message may be edited. The reply that announces a contest gets the time to arrive first.
func (b board) firstEdit(now time.Time) time.Time {
	if b.contest != nil && b.slot.Message == store.Uneditable && now.Sub(b.contest.OpensAt) < EditInterval {
		return b.contest.OpensAt.Add(EditInterval)
	}
	return now
}
