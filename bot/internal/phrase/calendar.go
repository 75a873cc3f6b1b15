package phrase

import (
	"time"

	"wordhunt/bot/internal/dates"
	"wordhunt/puzzles/locale"
)

var months = [...]string{
	"calendar.january", "calendar.february", "calendar.march", "calendar.april", "calendar.may", "calendar.june",
	"calendar.july", "calendar.august", "calendar.september", "calendar.october", "calendar.november", "calendar.december",
}

var weekdays = [...]string{
	"calendar.sunday", "calendar.monday", "calendar.tuesday", "calendar.wednesday", "calendar.thursday", "calendar.friday", "calendar.saturday",
}

// Date is {{.Date}}, such as "1 Mar 2027". It names the month, since readers disagree on the order of numbers.
func Date(day dates.Day) locale.Value {
	year, month, number := day.At(0, time.UTC).Date()
	return locale.Nested("Date", locale.New("calendar.date",
		locale.Int("Day", number), locale.Nested("Month", locale.New(months[month-1])), locale.Int("Year", year)))
}

// Weekday is {{.Weekday}}, such as "Monday".
func Weekday(day dates.Day) locale.Value {
	return locale.Nested("Weekday", locale.New(weekdays[day.Weekday()]))
}
