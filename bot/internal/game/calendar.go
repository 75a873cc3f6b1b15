package game

import (
	"cmp"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const (
	secondsPerDay = 24 * 60 * 60
	// Grace lets an attempt that began before midnight be finished.
	Grace = 15 * time.Minute
	// EarliestPost is the minute after midnight at which yesterday's attempts have closed.
	EarliestPost = int(Grace / time.Minute)
)

// Day is a date, counted from 1970-01-01.
type Day int

// DayAt is the date that local clocks show at a moment.
func DayAt(moment time.Time, zone *time.Location) Day {
	return Day(wallSeconds(moment.In(zone)) / secondsPerDay)
}

// ParseDay reads a date such as 2026-12-24.
func ParseDay(text string) (Day, bool) {
	moment, err := time.Parse(time.DateOnly, text)
	return DayAt(moment, time.UTC), err == nil
}

func (d Day) String() string { return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly) }

// Date is the day as {{.Date}}.
func (d Day) Date() locale.Value { return locale.String("Date", d.String()) }

// At is when local clocks show a minute of the day. If daylight saving skips that minute, it comes as much later.
func (d Day) At(minute int, zone *time.Location) time.Time {
	moment := time.Date(1970, time.January, 1+int(d), 0, minute, 0, 0, zone)
	if early := int64(d)*secondsPerDay + int64(minute)*60 - wallSeconds(moment); early > 0 {
		return moment.Add(time.Duration(early) * time.Second)
	}
	return moment
}

// wallSeconds reads a local clock as if it showed UTC.
func wallSeconds(moment time.Time) int64 {
	_, offset := moment.Zone()
	return moment.Unix() + int64(offset)
}

// Settings are a community's choices. The zero value is the default of each.
type Settings struct {
	Community                      chat.Community
	Timezone, Dictionary, Language string
	// DailyKind is the daily's kind from the day DailyKindFrom on, and EarlierDailyKind its kind until then.
	DailyKind, EarlierDailyKind string
	DailyKindFrom               Day
	// PostChannel is empty while the daily post is off. PostMinute counts from local midnight.
	PostChannel chat.Channel
	PostMinute  int
	// PostDue is when to look at the post next, and PostedDay the last day that had one.
	PostDue   time.Time
	PostedDay Day
}

// KindOn is the kind of a day's board.
func (s Settings) KindOn(day Day) Kind {
	if day < s.DailyKindFrom {
		return cmp.Or(KindNamed(s.EarlierDailyKind), Hunt)
	}
	return cmp.Or(KindNamed(s.DailyKind), Hunt)
}

// DailyBoard is a community's board for one date.
type DailyBoard struct {
	Setup
	Day Day
	// EndsAt is stored, so that a later change of time zone cannot reopen a board whose solution is out.
	EndsAt time.Time
}

// ClosesAt is when the board's attempts can no longer be played.
func (b *DailyBoard) ClosesAt() time.Time { return b.EndsAt.Add(Grace) }

// Solved shows the board with its solution, under a message that takes its Date and Points.
func (b *DailyBoard) Solved(headline string) Report {
	report := (&Game{Setup: b.Setup}).Solved()
	report.Above = []locale.Text{locale.New(headline, b.Day.Date(), InPoints(Points(report.Moves)))}
	return report
}

// Calendar is where a community stands in its run of dailies.
type Calendar struct {
	Settings
	Zone *time.Location
	Now  time.Time
	// Recent has the last few boards, newest first. Any before them has closed.
	Recent []DailyBoard
	// Today is the day on which a new attempt begins, and Serial that daily's number.
	Today  Day
	Serial int
}

// NewCalendar takes the day of the community's first daily, or 0 if it has had none.
func NewCalendar(settings Settings, recent []DailyBoard, first Day, now time.Time) *Calendar {
	c := &Calendar{Settings: settings, Zone: Zone(settings.Timezone), Now: now, Recent: recent}
	c.Today = DayAt(now, c.Zone)
	// After a change of time zone the local date may be one that has been played: days never go back.
	if len(recent) > 0 {
		c.Today = max(c.Today, recent[0].Day+1)
		if now.Before(recent[0].EndsAt) {
			c.Today = recent[0].Day
		}
	}
	c.Serial = int(c.Today-cmp.Or(first, c.Today)) + 1
	return c
}

// Board is nil if nobody opened that day's board, or if it is long past.
func (c *Calendar) Board(day Day) *DailyBoard {
	for i := range c.Recent {
		if c.Recent[i].Day == day {
			return &c.Recent[i]
		}
	}
	return nil
}

// IsOpen says whether there is such a board, and its attempts can still be played.
func (c *Calendar) IsOpen(board *DailyBoard) bool {
	return board != nil && c.Now.Before(board.ClosesAt())
}

// EndOfToday is when the next board comes.
func (c *Calendar) EndOfToday() time.Time {
	if board := c.Board(c.Today); board != nil {
		return board.EndsAt
	}
	return (c.Today + 1).At(0, c.Zone)
}

// Streaks takes days in order. The current streak lasts until a whole day has been missed.
func Streaks(days []Day, today Day) (current, longest int) {
	for i, day := range days {
		if i == 0 || day != days[i-1]+1 {
			current = 0
		}
		current++
		longest = max(longest, current)
	}
	if len(days) > 0 && days[len(days)-1] < today-1 {
		current = 0
	}
	return current, longest
}
