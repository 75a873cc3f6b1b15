package store

import (
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// The kinds of job whose subject is an event.
const (
	EventTimer    JobKind = "event_timer"
	EventReminder JobKind = "event_reminder"
	EventMissed   JobKind = "event_missed"
)

// MissedEvent is what an EventMissed job tells. It stands alone, since the event may be gone by the time it is posted.
type MissedEvent struct {
	Title EventTitle `json:"title"`
	// Late is set if the event was skipped. Otherwise it was refused, and Reason says why unless that might name a typed word.
	Late   bool          `json:"late,omitempty"`
	Reason []locale.Text `json:"reason,omitempty"`
}

// EventTimerJob takes an event's next step: its reminder, or its start.
func EventTimerJob(community chat.Community, eventID int64, due time.Time) Job {
	return Job{Community: community, Kind: EventTimer, Subject: eventID, DueAt: due}
}

// EventReminderJob tells a channel that an event is about to start, until it does.
func EventReminderJob(e *Event, now, startsAt time.Time) Job {
	return Job{Community: e.Community, Channel: e.Channel, Kind: EventReminder, Subject: e.ID, DueAt: now, StaleAt: startsAt}
}

// EventMissedJob tells a channel that an event has not started.
func EventMissedJob(e *Event, missed MissedEvent, now time.Time) Job {
	return Job{Community: e.Community, Channel: e.Channel, Kind: EventMissed, Subject: e.ID, DueAt: now, StaleAt: now.Add(newsLife), detail: encodeJSON(missed)}
}

// MissedEvent returns what an EventMissed job tells.
func (j *Job) MissedEvent() (missed MissedEvent, err error) {
	err = intoJSON(&missed)(j.detail)
	return missed, err
}
