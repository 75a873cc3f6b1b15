package play

import (
	"context"
	"errors"
	"strconv"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
)

const (
	// EditInterval is the least time between two edits of one message that nobody pressed.
	EditInterval = 3 * time.Second
	maxRaces     = 10_000
)

type channelKey struct {
	community chat.Community
	channel   chat.Channel
}

// InRace says, without asking the database, whether this replica knows of a race in the channel.
func (s *Service) InRace(community chat.Community, channel chat.Channel, now time.Time) bool {
	closesAt, seen := s.races.GetIfPresent(channelKey{community, channel})
	return seen && now.Before(closesAt)
}

// noteRace takes a channel's present game.
func (s *Service) noteRace(g *game.Game) {
	if key := (channelKey{g.Community, g.Channel}); g.HasCopies() && !g.Ended {
		s.races.Set(key, g.ClosesAt)
	} else {
		s.races.Invalidate(key)
	}
}

// openRace gives the starter's reply the time to arrive before anything is edited. On the touch board there is no such reply.
func openRace(tx *store.Tx, actor game.Actor, race *game.Game) error {
	if actor.OnPage {
		return tx.OpenRace(race, actor.Now)
	}
	return tx.OpenRace(race, actor.Now.Add(EditInterval))
}

// ownCopy is nil if the actor has not joined the race.
func (s *Service) ownCopy(ctx context.Context, actor game.Actor, race *game.Game) (*game.Game, error) {
	own, err := s.store.LatestGame(ctx, actor, race.CopySeat(actor.User))
	if own == nil || own.Race != race.ID {
		return nil, err
	}
	return own, err
}

// findCopy gives the actor's copy of a running race, and joins the race if need be.
func (s *Service) findCopy(ctx context.Context, actor game.Actor, race *game.Game, target game.Target, why purpose) (*game.Game, error) {
	s.noteRace(race)
	own, err := s.ownCopy(ctx, actor, race)
	switch {
	case err != nil:
		return nil, err
	case own == nil && !target.Matches(race), own != nil && !target.Matches(own):
		return nil, game.Outdated(false)
	case own != nil && own.Ended && why != toLook:
		return nil, game.Refuse("race.finished", game.Elapsed(race.ClosesAt.Sub(actor.Arrived())))
	case own != nil:
		return own, nil
	case why == toContinue:
		return nil, game.Refuse("race.not_joined")
	}
	// Joining is committed by itself, since a refused first move shows the board too. It needs no request id, as it can happen only once.
	own, actor.RequestID = race.CopyFor(actor), ""
	own.BoardPlayed = race.BoardPlayed
	mark := game.Digest([]string{strconv.FormatInt(race.ID, 10), string(actor.User)})
	return own, s.addPrivate(ctx, actor, own, mark, func(tx *store.Tx) error { return tx.TouchRace(race.ID) })
}

func (s *Service) quitRace(ctx context.Context, actor game.Actor) (game.Outcome, error) {
	race, err := s.store.LatestGame(ctx, actor, game.ChannelSeat(actor.Channel))
	switch {
	case err != nil:
		return game.Outcome{}, err
	case race == nil || !race.HasCopies() || race.IsOver(actor.Now):
		return game.Outcome{}, game.Refuse("race.not_running")
	}
	if err := authorize(ctx, race, actor, game.Quitting); err != nil {
		return game.Outcome{}, err
	}
	if err := s.closeRace(ctx, actor, race, !actor.OnPage); err != nil {
		return game.Outcome{}, err
	}
	return race.Quit(actor), nil
}

// Settle ends a race that has closed, counts its win, and asks for its results to be posted. It does nothing a second time.
func (s *Service) Settle(ctx context.Context, community chat.Community, id int64, now time.Time) error {
	race, err := s.store.Game(ctx, community, id)
	if race == nil || race.Ended {
		return err
	}
	if err := s.settle(ctx, race, now); !errors.Is(err, store.ErrConflict) {
		return err
	}
	return nil
}

func (s *Service) settle(ctx context.Context, race *game.Game, now time.Time) error {
	return s.closeRace(ctx, game.Actor{Community: race.Community, Channel: race.Channel, Now: now}, race, false)
}

// closeRace reads the racers inside its transaction, after which no copy can change. InReply is whether a reply will give the results.
func (s *Service) closeRace(ctx context.Context, actor game.Actor, race *game.Game, inReply bool) error {
	race.End(actor.Now)
	s.noteRace(race)
	writes := []write{
		func(tx *store.Tx) error { return tx.SaveGame(race) },
		func(tx *store.Tx) error { return tx.CloseRace(race.ID, inReply) },
		func(tx *store.Tx) (err error) {
			race.Racers, err = tx.Racers(race.ID)
			return err
		},
		func(tx *store.Tx) error { return tx.AddToStandings(race.Community, race.Standings()) },
	}
	if !inReply {
		writes = append(writes, func(tx *store.Tx) error { return tx.Announce(actor, race.ID) })
	}
	return s.commit(ctx, actor, writes...)
}

// LastRace gives the channel's running race, or its last. It is nil if the channel has had none.
func (s *Service) LastRace(ctx context.Context, actor game.Actor) (*game.View, error) {
	race, err := s.store.LatestInMode(ctx, actor, game.Race)
	if race == nil {
		return nil, err
	}
	view, err := s.view(ctx, race, actor.Now)
	return &view, err
}

// View gives a game by its ID, or nil if it has been erased.
func (s *Service) View(ctx context.Context, community chat.Community, id int64, now time.Time) (*game.View, error) {
	g, err := s.store.Game(ctx, community, id)
	if g == nil {
		return nil, err
	}
	view, err := s.view(ctx, g, now)
	return &view, err
}
