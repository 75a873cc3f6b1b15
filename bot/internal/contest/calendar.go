package contest

import (
	"slices"
	"time"

	"wordhunt/bot/internal/dates"
)

// Grace is how long a daily stays open after its day has ended, so that an attempt from before midnight can be finished.
const Grace = 15 * time.Minute

// Calendar is where a community stands in its run of dailies.
type Calendar struct {
	Zone *time.Location
	Now  time.Time
	// Recent has the last few dailies, newest first. Any before them has closed.
	Recent []Contest
	// Today is the day on which a new attempt begins, and Serial that daily's number.
	Today  dates.Day
	Serial int
}

// NewCalendar works out which day's daily is the present one.
func NewCalendar(zone *time.Location, recent []Contest, now time.Time) Calendar {
	c := Calendar{Zone: zone, Now: now, Recent: recent, Today: dates.DayAt(now, zone), Serial: 1}
	if len(recent) == 0 {
		return c
	}
	// After a change of time zone the local date may be one that has been played: days never go back.
	last := recent[0]
	c.Today = max(c.Today, last.Day+1)
	if now.Before(last.ClosesAt.Add(-Grace)) {
		c.Today = last.Day
	}
	c.Serial = last.Serial + int(c.Today-last.Day)
	return c
}

// Daily returns a day's contest. It is nil if nobody opened that day's board, or if that is long past.
func (c Calendar) Daily(day dates.Day) *Contest {
	if at := slices.IndexFunc(c.Recent, func(daily Contest) bool { return daily.Day == day }); at >= 0 {
		return &c.Recent[at]
	}
	return nil
}

// EndOfToday returns when the next board comes.
func (c Calendar) EndOfToday() time.Time {
	if daily := c.Daily(c.Today); daily != nil {
		return daily.ClosesAt.Add(-Grace)
	}
	return (c.Today + 1).At(0, c.Zone)
}
