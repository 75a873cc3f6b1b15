package dates

import "time"

const monthLayout = "2006-01"

// Month is a calendar month. Its value is its first Day.
type Month Day

// Month returns the month that a day is in.
func (d Day) Month() Month { return Month(d + 1 - Day(d.At(0, time.UTC).Day())) }

// ParseMonth reads a month such as 2026-12. It takes none that begins on or before day 0, which stands for no date.
func ParseMonth(text string) (Month, bool) {
	moment, err := time.Parse(monthLayout, text)
	month := Month(DayAt(moment, time.UTC))
	return month, err == nil && month > 0
}

func (m Month) String() string { return m.First().At(0, time.UTC).Format(monthLayout) }

// First returns the month's first day.
func (m Month) First() Day { return Day(m) }

// Last returns the month's last day.
func (m Month) Last() Day { return (m.First() + 31).Month().First() - 1 }

// Previous returns the month before.
func (m Month) Previous() Month { return (m.First() - 1).Month() }
