package text

import (
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/schedule"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

// eventTitle is {{.Title}}: the command that an event stands for, without any typed words.
func eventTitle(title store.EventTitle) locale.Value {
	return locale.Nested("Title", locale.New(either(title.Words > 0, "event.title_typed", "event.title"),
		locale.String("Command", strings.TrimSpace("start "+title.Text)), phrase.Amount("Words", "unit.words", title.Words)))
}

// eventLine is a message about an event, which may use any of its facts.
func eventLine(id string, e schedule.Upcoming, now time.Time) locale.Text {
	return locale.New(id, locale.Int("Number", e.Number), eventTitle(e.Title), locale.String("When", e.When.String()), zoneValue(e.At.Location()),
		phrase.Channels([]chat.Channel{e.Channel}), phrase.Moment(e.At), phrase.TimeOfDay(e.At), phrase.Wait(max(0, e.At.Sub(now))))
}

// EventSet confirms an event, and says when it comes next.
func EventSet(e schedule.Upcoming, now time.Time) []locale.Text {
	return []locale.Text{
		eventLine("event.set", e, now), eventLine("event.next", e, now),
		locale.New(either(e.HasLobby, "event.lobby_opens", "event.will_remind"), locale.Int("Minutes", int(schedule.Notice.Minutes())), locale.Int("Number", e.Number)),
	}
}

// Calendar lists a community's events, and marks those in a channel where games are no longer played.
func Calendar(events []schedule.Upcoming, reader access.Actor) []locale.Text {
	if len(events) == 0 {
		return []locale.Text{locale.New("event.none")}
	}
	lines := []locale.Text{locale.New("event.heading", zoneValue(events[0].At.Location()))}
	for _, e := range events {
		lines = append(lines, eventLine("event.line", e, reader.Now))
		lines = append(lines, Warnings(when(!reader.Policy.AllowsGames(e.Channel, e.Parent), "event.outside", locale.Int("Number", e.Number))...)...)
	}
	return lines
}

// EventRemoved confirms which event has gone.
func EventRemoved(e store.Event) []locale.Text {
	return []locale.Text{locale.New("event.removed", locale.Int("Number", e.Number), eventTitle(e.Title), locale.String("When", e.When.String()))}
}

// EventReminder tells a channel that an event is near.
func (w Writer) EventReminder(e *schedule.Upcoming, now time.Time) chat.Message {
	return chat.Message{Public: true, Blocks: w.Lines(eventLine("event.reminder", *e, now))}
}

// MissedEvent tells a channel why an event has not started.
func (w Writer) MissedEvent(missed store.MissedEvent) chat.Message {
	headline := locale.New(either(missed.Late, "event.skipped", "event.refused"), eventTitle(missed.Title), locale.Int("Minutes", int(schedule.MostLate.Minutes())))
	return chat.Message{Public: true, Blocks: append(w.Lines(headline), w.Lines(missed.Reason...)...)}
}
