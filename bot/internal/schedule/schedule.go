// Package schedule is a community's calendar: the events that hosts set, and the steps by which each starts by itself.
package schedule

import (
	"context"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

const mostEvents = 20

// Service is safe for concurrent use.
type Service struct {
	store *store.Store
	games *play.Service
}

// New makes the service.
func New(db *store.Store, games *play.Service) *Service { return &Service{db, games} }

// Upcoming is an event with its next occurrence.
type Upcoming struct {
	store.Event
	Day dates.Day
	// At is in the community's zone.
	At time.Time
}

func upcoming(e store.Event, zone *time.Location) Upcoming {
	day, at := e.Next(zone)
	return Upcoming{e, day, at}
}

// Add puts an event in the actor's channel, if its game could be started there. It makes a trial board to find out.
func (s *Service) Add(ctx context.Context, actor access.Actor, asked command.SetEvent) (Upcoming, error) {
	if err := actor.RequireGameChannel(); err != nil {
		return Upcoming{}, err
	}
	others, zone, err := s.read(ctx, actor.Community)
	if err != nil {
		return Upcoming{}, err
	}
	e := upcoming(store.Event{
		Community: actor.Community, ID: store.NewID(actor.Now), Channel: actor.Channel, Parent: actor.Parent, Setter: actor.User,
		When: asked.When(dates.DayAt(actor.Now, zone)), What: asked.What, Title: store.EventTitle{Text: asked.What}, Since: actor.Now,
	}, zone)
	if !e.At.After(actor.Now) {
		return e, refusal.New("event.past", phrase.Moment(actor.Now.In(zone)), locale.String("Zone", zone.String()))
	}
	if _, err := freeNumber(&e.Event, others); err != nil {
		return e, err
	}
	then := actor
	then.Now = e.At // a daily that is open now may be replayed by then
	recipe, err := s.games.TryStart(ctx, then, command.ParseStart(e.What))
	if err != nil {
		return e, err
	}
	if format := contest.Formats[recipe.Contest]; format != nil {
		e.HasLobby = format.Round != nil
	}
	if len(recipe.Entries) > 0 {
		e.Title = store.EventTitle{Text: command.BeforeEntries(e.What), Words: len(recipe.Entries)}
	}
	err = s.store.Commit(ctx, actor, func(tx *store.Tx) error {
		others, err := tx.LockEvents(e.Community)
		if err == nil {
			e.Number, err = freeNumber(&e.Event, others)
		}
		if err == nil {
			err = tx.AddEvent(&e.Event)
		}
		return err
	}, func(tx *store.Tx) error { return tx.AddJob(store.EventTimerJob(e.Community, e.ID, e.noticeAt())) })
	return e, err
}

// freeNumber returns the lowest number that is not in use. It refuses an event for which the calendar, or its channel at that time, has no room.
func freeNumber(e *store.Event, others []store.Event) (int, error) {
	if len(others) >= mostEvents {
		return 0, refusal.New("event.too_many", locale.Int("Most", mostEvents))
	}
	number := 1
	for _, other := range others {
		if other.Channel == e.Channel && other.When.Overlaps(e.When) {
			return 0, refusal.New("event.clash", locale.Int("Number", other.Number))
		}
		if other.Number == number {
			number++
		}
	}
	return number, nil
}

// List returns a community's events, the soonest first.
func (s *Service) List(ctx context.Context, community chat.Community) ([]Upcoming, error) {
	events, zone, err := s.read(ctx, community)
	all := make([]Upcoming, len(events))
	for i, e := range events {
		all[i] = upcoming(e, zone)
	}
	slices.SortStableFunc(all, func(a, b Upcoming) int { return a.At.Compare(b.At) })
	return all, err
}

// Remove deletes the event with a number, and returns it. A game that it has started goes on.
func (s *Service) Remove(ctx context.Context, actor access.Actor, number int) (removed store.Event, err error) {
	err = s.store.Commit(ctx, actor, func(tx *store.Tx) error {
		events, err := tx.LockEvents(actor.Community)
		at := slices.IndexFunc(events, func(e store.Event) bool { return e.Number == number })
		switch {
		case err != nil:
			return err
		case at < 0:
			return refusal.New("event.no_such")
		}
		removed = events[at]
		return tx.RemoveEvent(&removed)
	})
	return removed, err
}

// read returns a community's events, by number, and its zone.
func (s *Service) read(ctx context.Context, community chat.Community) ([]store.Event, *time.Location, error) {
	settings, err := s.store.Settings(ctx, community)
	if err != nil {
		return nil, nil, err
	}
	events, err := s.store.Events(ctx, community)
	return events, dates.Zone(settings.Timezone), err
}
