package jobs

import (
	"context"

	"wordhunt/bot/internal/store"
)

func (t *task) advanceEvent(ctx context.Context) error {
	again, err := t.Schedule.Advance(ctx, t.actor(), t.Subject)
	if !again.IsZero() {
		t.afterwards(store.EventTimerJob(t.Community, t.Subject, again))
	}
	return err
}

func (t *task) postEventReminder(ctx context.Context) error {
	event, err := t.Schedule.Reminder(ctx, t.actor(), t.Subject)
	if event == nil {
		return err
	}
	_, err = t.postNews(ctx, t.Writer(ctx, t.Community, t.Channel).EventReminder(event, t.Now()))
	return err
}

func (t *task) postMissedEvent(ctx context.Context) error {
	missed, err := t.MissedEvent()
	if err == nil {
		_, err = t.postNews(ctx, t.Writer(ctx, t.Community, t.Channel).MissedEvent(missed))
	}
	return err
}
