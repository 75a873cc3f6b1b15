package play

import (
	"context"
	"errors"
	"runtime"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
)

// ErrChannelBusy means that an event must wait for what its channel is playing.
var ErrChannelBusy = errors.New("the channel is playing something else")

// EventStart is a start that the calendar asks for.
type EventStart struct {
	action.Start
	// EndsGame is whether a shared game that is in the way is ended. A contest never is.
	EndsGame bool
	// Note is committed with the start.
	Note func(*store.Tx) error
}

// newEventLimiter keeps the making of events' boards to half the processors, however many fall due at once, so that players have the rest.
func newEventLimiter() *search.Limiter { return search.NewLimiter(1, max(1, runtime.GOMAXPROCS(0)/2)) }

// TryStart makes the boards that a start asks for and throws them away, to find whether it would be refused in a free channel.
// It returns the reading that was used.
func (s *Service) TryStart(ctx context.Context, actor access.Actor, a action.Start) (action.Recipe, error) {
	first, err := s.library.Choose(ctx, actor, a)
	if err != nil {
		return action.Recipe{}, err
	}
	boards := 1
	if first.Format().Round != nil {
		boards = first.Rounds()
	}
	err = first.Make(ctx)
	for made := []*library.Choice{first}; err == nil && len(made) < boards; {
		var next *library.Choice
		if next, err = s.library.NextRound(ctx, made); err == nil {
			made, err = append(made, next), next.Make(ctx)
		}
	}
	return first.Asked, err
}

// StartEvent starts a game or a contest that nobody is waiting on a reply for. Jobs then show it to the channel.
// It is ErrChannelBusy if it must wait, and store.ErrConflict if anything has changed meanwhile.
func (s *Service) StartEvent(ctx context.Context, actor access.Actor, e EventStart) error {
	slot, err := s.store.LatestSlot(ctx, actor)
	if err != nil {
		return err
	}
	previous, writes := inSlot(slot), []write{e.Note}
	choice, err := s.library.Choose(ctx, actor, e.Start)
	if err != nil {
		return err
	}
	var ending []write
	switch {
	case choice.Format().Beside > 0:
	case !previous.isOpen(actor.Now):
		_, err = s.makeWay(ctx, actor, previous)
	case previous.contest != nil || !e.EndsGame:
		err = ErrChannelBusy
	default:
		_, ending, err = previous.alter(func() ([]game.Event, error) { return previous.game.Quit(actor.User, actor.Now), nil })
		ending = append(ending, func(tx *store.Tx) error { return previous.tellChannel(tx, actor) })
	}
	if err != nil {
		return err
	}
	var next opening
	err = s.events.Do(ctx, actor.Community, func() (err error) {
		next, err = s.prepare(ctx, actor, actor.User, choice, slot, e.BeginsAt)
		return err
	})
	if err == nil {
		err = s.store.Commit(ctx, actor, append(append(writes, ending...), next.add)...)
	}
	if err == nil {
		s.rememberDeadline(actor, next.contest)
	}
	return err
}
