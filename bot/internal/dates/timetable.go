package dates

import (
	"fmt"
	"strings"
	"time"
)

// Weekdays is a set of days of the week, with Sunday as its lowest bit. It is stored.
type Weekdays int

// The sets that have a name.
const (
	Workdays Weekdays = 0b0111110
	Weekend  Weekdays = 0b1000001
	EveryDay          = Workdays | Weekend
)

// Has says whether a day is in the set.
func (w Weekdays) Has(day time.Weekday) bool { return w&(1<<day) != 0 }

// String writes the set as it can be typed, such as "weekdays" or "mon,wed".
func (w Weekdays) String() string {
	if name := map[Weekdays]string{Workdays: "weekdays", Weekend: "weekends", EveryDay: "daily"}[w]; name != "" {
		return name
	}
	var names []string
	for i := range time.Weekday(7) {
		if day := (time.Monday + i) % 7; w.Has(day) {
			names = append(names, strings.ToLower(day.String()[:3]))
		}
	}
	return strings.Join(names, ",")
}

// Timetable is a time on local clocks: every week on some Weekdays or, if there are none, on one Day.
type Timetable struct {
	Weekdays Weekdays
	Day      Day
	// Minute counts from midnight.
	Minute int
}

// Repeats is false for a timetable of one day.
func (t Timetable) Repeats() bool { return t.Weekdays != 0 }

// String writes the timetable as it can be typed, such as "fri 18:00".
func (t Timetable) String() string {
	days := t.Day.String()
	if t.Repeats() {
		days = t.Weekdays.String()
	}
	return fmt.Sprintf("%s %02d:%02d", days, t.Minute/60, t.Minute%60)
}

// Next returns the first occurrence that is after a moment and on a later date than last. Counting dates keeps
// a change of the clocks, or of the zone, from giving one day two. A timetable of one day always gives that day.
func (t Timetable) Next(after time.Time, last Day, zone *time.Location) (Day, time.Time) {
	day := t.Day
	if t.Repeats() {
		day = max(last+1, DayAt(after, zone)-1) // daylight saving may push yesterday's past midnight
		for !t.Weekdays.Has(day.Weekday()) || !day.At(t.Minute, zone).After(after) {
			day++
		}
	}
	return day, day.At(t.Minute, zone)
}

// Overlaps says whether two timetables ever give the same date and time.
func (t Timetable) Overlaps(other Timetable) bool {
	if !t.Repeats() && !other.Repeats() {
		return t == other
	}
	return t.Minute == other.Minute && t.weekdays()&other.weekdays() != 0
}

func (t Timetable) weekdays() Weekdays {
	if t.Repeats() {
		return t.Weekdays
	}
	return 1 << t.Day.Weekday()
}
