package schedule

import (
	"context"
	"errors"
	"slices"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
)

const (
	// Notice is how long before an event its channel is told, and its lobby opens.
	Notice = 10 * time.Minute
	// MostLate is how long after its time an event may still start.
	MostLate = 15 * time.Minute
	// lookAgain is how often an event looks whether its channel has become free.
	lookAgain = 10 * time.Second
	// shortestLobby gives players the time to join a match whose lobby could not open before its time.
	shortestLobby = 30 * time.Second
)

func (e Upcoming) noticeAt() time.Time { return e.At.Add(-Notice) }

// Advance takes the steps of an event that are due. It returns when to call it again, or the zero time if the event is gone.
// Each step is one transaction that checks the event's version, so it is safe to repeat, and to run on two replicas at once.
func (s *Service) Advance(ctx context.Context, bot access.Actor, id int64) (again time.Time, err error) {
	for again.IsZero() {
		all, err := s.List(ctx, bot.Community)
		at := slices.IndexFunc(all, func(e Upcoming) bool { return e.ID == id })
		if at < 0 || err != nil {
			return time.Time{}, err
		}
		if again, err = s.step(ctx, bot, all[at], all[:at]); errors.Is(err, store.ErrConflict) {
			again = time.Time{}
		} else if err != nil {
			return time.Time{}, err
		}
	}
	return again, nil
}

// step takes an event's next step, or else returns when that may be possible. Sooner has the community's events that come before it.
func (s *Service) step(ctx context.Context, bot access.Actor, e Upcoming, sooner []Upcoming) (wait time.Time, err error) {
	switch now := bot.Now; {
	case now.Before(e.noticeAt()):
		return e.noticeAt(), nil
	case now.Before(e.At):
		return s.announce(ctx, bot, e, sooner)
	case now.Sub(e.At) > MostLate:
		return wait, s.skip(ctx, e, now)
	}
	err = s.start(ctx, bot, e)
	if errors.Is(err, play.ErrChannelBusy) {
		return bot.Now.Add(lookAgain), nil
	}
	refused := refusal.From(err)
	if refused == nil {
		return wait, err
	}
	missed := store.MissedEvent{Title: e.Title}
	if e.Title.Words == 0 {
		missed.Reason = refused.Lines
	}
	return wait, s.write(ctx, e.pass(e.At), addJob(store.EventMissedJob(&e.Event, missed, bot.Now)))
}

// announce tells the channel of an event that is near: by opening its lobby, if it has one and nothing is in the way, and otherwise by a reminder.
func (s *Service) announce(ctx context.Context, bot access.Actor, e Upcoming, sooner []Upcoming) (wait time.Time, err error) {
	wait = e.At
	if e.HasLobby {
		err = play.ErrChannelBusy
		if !slices.ContainsFunc(sooner, func(other Upcoming) bool { return other.Channel == e.Channel }) {
			err = s.start(ctx, bot, e)
		}
		// A refusal is final only at the event's time.
		if errors.Is(err, play.ErrChannelBusy) {
			wait = bot.Now.Add(min(lookAgain, e.At.Sub(bot.Now)))
		} else if refusal.From(err) == nil {
			return time.Time{}, err
		}
	}
	if e.Reminded.Equal(e.At) {
		return wait, nil
	}
	remind := func(tx *store.Tx) error { return tx.MarkReminded(&e.Event, e.At) }
	return wait, s.write(ctx, remind, addJob(store.EventReminderJob(&e.Event, bot.Now, e.At)))
}

// start starts an event's game under its setter's name, in one transaction with the note that it has.
func (s *Service) start(ctx context.Context, bot access.Actor, e Upcoming) error {
	profile, err := s.store.Profile(ctx, e.Community)
	if err != nil {
		return err
	}
	setter := bot
	setter.Channel, setter.Parent, setter.User, setter.IsHost = e.Channel, e.Parent, e.Setter, true
	setter.Language, setter.Policy = profile.Language(e.Channel), profile.Policy
	if err := setter.RequireGameChannel(); err != nil {
		return err
	}
	start, isDue := command.ParseStart(e.What), !bot.Now.Before(e.At)
	if e.HasLobby {
		if start.BeginsAt = e.At; isDue {
			start.BeginsAt = bot.Now.Add(shortestLobby)
		}
	}
	return s.games.StartEvent(ctx, setter, play.EventStart{Start: start, EndsGame: isDue, Note: e.pass(e.At)})
}

// skip passes over all that is too late to start. The channel is told if it was expecting the event, or if there will be no other time.
func (s *Service) skip(ctx context.Context, e Upcoming, now time.Time) error {
	steps := []func(*store.Tx) error{e.pass(now.Add(-MostLate - time.Millisecond))}
	if e.Reminded.Equal(e.At) || !e.When.Repeats() {
		steps = append(steps, addJob(store.EventMissedJob(&e.Event, store.MissedEvent{Title: e.Title, Late: true}, now)))
	}
	return s.write(ctx, steps...)
}

// Reminder returns the event of which a channel is to be reminded. It is nil if that has started, gone or moved, or if games are no longer played there.
func (s *Service) Reminder(ctx context.Context, bot access.Actor, id int64) (*Upcoming, error) {
	all, err := s.List(ctx, bot.Community)
	at := slices.IndexFunc(all, func(e Upcoming) bool { return e.ID == id && e.Reminded.Equal(e.At) })
	if at < 0 {
		return nil, err
	}
	profile, err := s.store.Profile(ctx, bot.Community)
	if err != nil || !profile.AllowsGames(all[at].Channel, all[at].Parent) {
		return nil, err
	}
	return &all[at], nil
}

// pass returns the write by which this occurrence, and any other until a time, is over.
func (e Upcoming) pass(until time.Time) func(*store.Tx) error {
	return func(tx *store.Tx) error { return tx.PassEvent(&e.Event, e.Day, until) }
}

func addJob(job store.Job) func(*store.Tx) error {
	return func(tx *store.Tx) error { return tx.AddJob(job) }
}

func (s *Service) write(ctx context.Context, steps ...func(*store.Tx) error) error {
	return s.store.Write(ctx, func(tx *store.Tx) error { return tx.Do(steps...) })
}
