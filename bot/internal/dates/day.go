// Package dates has calendar days, time zones and streaks.
package dates

import "time"

const secondsPerDay = 24 * 60 * 60

// Day is a date, counted from 1970-01-01.
type Day int

// DayAt returns the date that local clocks show at a moment.
func DayAt(moment time.Time, zone *time.Location) Day {
	return Day(wallSeconds(moment.In(zone)) / secondsPerDay)
}

// ParseDay reads a date such as 2026-12-24.
func ParseDay(text string) (Day, bool) {
	moment, err := time.Parse(time.DateOnly, text)
	return DayAt(moment, time.UTC), err == nil
}

func (d Day) String() string { return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(time.DateOnly) }

// Weekday returns the day of the week.
func (d Day) Weekday() time.Weekday { return d.At(0, time.UTC).Weekday() }

// At returns the moment when local clocks show a minute of the day. If daylight saving skips that minute, it comes as much later.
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

// Streaks measures the runs of consecutive days in a sorted list. The current streak lasts until a whole day has been missed.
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
