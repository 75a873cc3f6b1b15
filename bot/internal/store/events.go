package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
)

// Event is an entry in a community's calendar: a game that starts by itself.
type Event struct {
	Community chat.Community
	// Number is how hosts name the event. It is free again once the event is gone, which ID never is.
	Number int
	ID     int64
	// Parent is the channel of which Channel is a thread, or empty.
	Channel, Parent chat.Channel
	// Setter is empty once that player has been forgotten.
	Setter chat.User
	When   dates.Timetable
	// What is as typed after "start", and so may hold answers. Show only the Title.
	What  string
	Title EventTitle
	// HasLobby is whether players gather before the game begins.
	HasLobby bool
	// Its next time is after Since, and on a later date than LastDay.
	Since   time.Time
	LastDay dates.Day
	// Reminded is the time of which the channel was last reminded.
	Reminded time.Time

	version int64
}

// EventTitle is what anyone may know of an event's game.
type EventTitle struct {
	// Text is what follows "start", up to any typed words. Words counts those.
	Text  string `json:"text,omitempty"`
	Words int    `json:"words,omitempty"`
}

// Next returns the date and the time of the first occurrence that has been neither started nor skipped.
func (e *Event) Next(zone *time.Location) (dates.Day, time.Time) {
	return e.When.Next(e.Since, e.LastDay, zone)
}

const (
	eventColumns = `community, number, id, version, channel, parent, setter, weekdays, day, minute, what, title, words, has_lobby, since, last_day, reminded`
	selectEvents = `SELECT ` + eventColumns + ` FROM events WHERE community = $1 ORDER BY number`
	whereEvent   = ` WHERE community = $1 AND id = $2 AND version = $3`
)

func scanEvent(rows row, e *Event) error {
	return rows.Scan(&e.Community, &e.Number, &e.ID, &e.version, &e.Channel, &e.Parent, &e.Setter, &e.When.Weekdays, &e.When.Day, &e.When.Minute,
		&e.What, &e.Title.Text, &e.Title.Words, &e.HasLobby, (*instant)(&e.Since), &e.LastDay, (*instant)(&e.Reminded))
}

// Events reads a community's events, by number.
func (s *Store) Events(ctx context.Context, community chat.Community) ([]Event, error) {
	return list(ctx, s, scanEvent, selectEvents, community)
}

// LockEvents reads a community's events, by number, and keeps other transactions from adding to them.
func (t *Tx) LockEvents(community chat.Community) ([]Event, error) {
	if err := t.lockCommunity(community); err != nil {
		return nil, err
	}
	return collect(t, scanEvent, selectEvents, community)
}

// AddEvent stores a new event.
func (t *Tx) AddEvent(e *Event) error {
	return t.exec(`INSERT INTO events (`+eventColumns+`) VALUES ($1, $2, $3, 0, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 0, 0)`,
		e.Community, e.Number, e.ID, e.Channel, e.Parent, e.Setter, int(e.When.Weekdays), e.When.Day, e.When.Minute,
		e.What, e.Title.Text, e.Title.Words, e.HasLobby, instant(e.Since))
}

// MarkReminded notes of which time the channel has been reminded. It is ErrConflict if the event has changed since it was read.
func (t *Tx) MarkReminded(e *Event, of time.Time) error {
	return t.claim(`UPDATE events SET version = version + 1, reminded = $4`+whereEvent, e.Community, e.ID, e.version, instant(of))
}

// PassEvent notes that a day's occurrence, and any other until a time, has been started or skipped. It deletes an event that does not repeat.
// It is ErrConflict if the event has changed since it was read, so that an occurrence passes only once.
func (t *Tx) PassEvent(e *Event, day dates.Day, until time.Time) error {
	if !e.When.Repeats() {
		return t.claim(`DELETE FROM events`+whereEvent, e.Community, e.ID, e.version)
	}
	return t.claim(`UPDATE events SET version = version + 1, last_day = $4, since = $5`+whereEvent, e.Community, e.ID, e.version, day, instant(until))
}

// RemoveEvent deletes an event with its timer and its reminder.
func (t *Tx) RemoveEvent(e *Event) error {
	if err := t.exec(`DELETE FROM events WHERE community = $1 AND id = $2`, e.Community, e.ID); err != nil {
		return err
	}
	return t.exec(`DELETE FROM jobs WHERE community = $1 AND subject = $2 AND kind IN ($3, $4)`, e.Community, e.ID, EventTimer, EventReminder)
}

// RestartEventTimers has the times of a community's events worked out again.
func (t *Tx) RestartEventTimers(community chat.Community, now time.Time) error {
	return t.exec(`UPDATE jobs SET pending = pending + 1, due_at = $3 WHERE community = $1 AND kind = $2`, community, EventTimer, instant(now))
}
