package play

import (
	"context"
	"time"

	"wordhunt/bot/internal/game"
)

// quietTime is how long after a channel's game has ended a late move for it is kept out of the sender's daily.
const quietTime = 5 * time.Minute

// purpose is why a game is wanted. It decides what happens if the sender has not begun, or the game is over.
type purpose int

const (
	// toContinue never begins a private game. The others do.
	toContinue purpose = iota
	toHint
	// toMove may go to the sender's daily, if the channel has no game.
	toMove
	// toLook also takes a race, or a copy of one, that is over.
	toLook
)

// find loads the game that an action is for.
func (s *Service) find(ctx context.Context, actor game.Actor, target game.Target, why purpose) (*game.Game, error) {
	if target.Daily {
		return s.findAttempt(ctx, actor, target, why)
	}
	g, err := s.store.LatestGame(ctx, actor, game.ChannelSeat(actor.Channel))
	switch {
	case err != nil:
		return nil, err
	case g == nil || g.IsOver(actor.Arrived()):
		return s.findBetweenGames(ctx, actor, g, target, why)
	case g.HasCopies():
		return s.findCopy(ctx, actor, g, target, why)
	case !target.Matches(g):
		return nil, game.Outdated(false)
	}
	return g, nil
}

// findBetweenGames is for a channel with no running game. Last is the game that it had before, or nil.
func (s *Service) findBetweenGames(ctx context.Context, actor game.Actor, last *game.Game, target game.Target, why purpose) (*game.Game, error) {
	if why == toMove && target.Game == 0 && isQuiet(last, actor.Now) {
		attempt, err := s.store.LatestGame(ctx, actor, game.DailySeat(actor.User))
		if err != nil || attempt != nil && !attempt.IsOver(actor.Arrived()) {
			return attempt, err
		}
	}
	switch wasRace := last != nil && last.HasCopies(); {
	case wasRace && why == toLook:
		return last, nil
	case wasRace:
		refusal := game.Refuse("race.closed")
		refusal.NoSuchWord = true
		return nil, refusal
	case target.Game != 0:
		return nil, game.Outdated(false)
	}
	return nil, game.NoGame()
}

// isQuiet says whether a channel has had no game for quietTime. Last is its last game, or nil.
func isQuiet(last *game.Game, now time.Time) bool {
	return last == nil || last.IsOver(now) && now.Sub(last.EndedAt()) >= quietTime
}

// Running gives a running game that the sender can move in. It changes nothing.
func (s *Service) Running(ctx context.Context, actor game.Actor, target game.Target) (game.View, error) {
	g, err := s.find(ctx, actor, target, toContinue)
	if err != nil {
		return game.View{}, err
	}
	return g.View(actor.Arrived()), nil
}

// LatestFor is Latest for the game to which an action went when it was first delivered.
func (s *Service) LatestFor(ctx context.Context, actor game.Actor, action game.Action) (*game.View, error) {
	target := game.TargetOf(action)
	if _, isMove := action.(game.Play); !isMove || target != (game.Target{}) {
		return s.Latest(ctx, actor, target.Daily)
	}
	last, err := s.store.LatestGame(ctx, actor, game.ChannelSeat(actor.Channel))
	if err != nil {
		return nil, err
	}
	attempt, err := s.store.LatestGame(ctx, actor, game.DailySeat(actor.User))
	if err != nil {
		return nil, err
	}
	return s.Latest(ctx, actor, attempt != nil && isQuiet(last, attempt.ActiveAt))
}

// Latest gives the sender's last attempt at the daily, or else what the sender has in the channel: its last game,
// running or ended, or the sender's copy of a race. It is nil if there is none, and changes nothing.
func (s *Service) Latest(ctx context.Context, actor game.Actor, daily bool) (*game.View, error) {
	seat := game.ChannelSeat(actor.Channel)
	if daily {
		seat = game.DailySeat(actor.User)
	}
	g, err := s.store.LatestGame(ctx, actor, seat)
	if g == nil {
		return nil, err
	}
	if g.HasCopies() && !g.IsOver(actor.Now) {
		if own, err := s.ownCopy(ctx, actor, g); err != nil {
			return nil, err
		} else if own != nil {
			g = own
		}
	}
	view, err := s.view(ctx, g, actor.Now)
	return &view, err
}
