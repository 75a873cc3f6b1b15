package command

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/refusal"
)

type (
	// SetEvent adds an event to the calendar.
	SetEvent struct {
		// What is the text to follow "start".
		What string

		when dates.Timetable
		// fromToday is set if when.Day counts from today.
		fromToday bool
	}
	// ListEvents asks for the calendar.
	ListEvents struct{}
	// RemoveEvent removes the event with a Number, unless an uploaded puzzle has the whole text as its Name.
	RemoveEvent struct {
		Name   string
		Number int
	}
)

// When returns the event's timetable, given the community's date.
func (e SetEvent) When(today dates.Day) dates.Timetable {
	if e.fromToday {
		e.when.Day += today
	}
	return e.when
}

// parseSetEvent reads "WHEN [start] WHAT". WHEN is days and a time, in either order.
func parseSetEvent(args []string) Action {
	var e SetEvent
	var hasDate, hasTime bool
	for ; len(args) > 0 && (!hasTime || !hasDate && !e.when.Repeats()); args = args[1:] {
		word := strings.ToLower(strings.Trim(args[0], ","))
		if len(args) > 1 && (strings.EqualFold(args[1], "am") || strings.EqualFold(args[1], "pm")) {
			word, args = word+strings.ToLower(args[1]), args[1:]
		}
		minute, isTime := parseClock(word)
		weekdays := parseWeekdays(word)
		date, isDate := dates.ParseDay(word)
		ahead := slices.Index([]string{"today", "tomorrow"}, word)
		switch noDays := !hasDate && !e.when.Repeats(); {
		case slices.Contains([]string{"", "every", "on", "at", "and"}, word):
		case isTime && !hasTime:
			e.when.Minute, hasTime = minute, true
		case weekdays != 0 && !hasDate:
			e.when.Weekdays |= weekdays
		case isDate && noDays:
			e.when.Day, hasDate = date, true
		case ahead >= 0 && noDays:
			e.when.Day, e.fromToday, hasDate = dates.Day(ahead), true, true
		default:
			return Refused{refusal.New("event.bad_when")}
		}
	}
	if !hasTime || !hasDate && !e.when.Repeats() {
		return Refused{refusal.New("event.bad_when")}
	}
	args, _ = cutKeyword(args, "start")
	e.What = strings.Join(args, " ")
	return e
}

// parseClock reads a time of day in lower case, such as "18:00" or "6pm", as minutes after midnight.
func parseClock(text string) (minute int, ok bool) {
	if text == "noon" {
		return 12 * 60, true
	}
	for _, layout := range []string{"15:04", "15.04", "15h04", "15h", "3:04pm", "3.04pm", "3pm"} {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment.Hour()*60 + moment.Minute(), true
		}
	}
	return 0, false
}

var namedWeekdays = map[string]dates.Weekdays{
	"daily": dates.EveryDay, "day": dates.EveryDay, "everyday": dates.EveryDay, "weekday": dates.Workdays, "weekend": dates.Weekend,
}

// parseWeekdays reads such as "fridays", "weekends", "mon,wed" or "mon-thu". It returns 0 for any other text.
func parseWeekdays(text string) (days dates.Weekdays) {
	for item := range strings.SplitSeq(text, ",") {
		if named := namedWeekdays[strings.TrimSuffix(item, "s")]; named != 0 {
			days |= named
			continue
		}
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, last := weekdayNamed(from), weekdayNamed(to)
		if first < 0 || last < 0 {
			return 0
		}
		for i := range (last-first+7)%7 + 1 {
			days |= 1 << ((first + i) % 7)
		}
	}
	return days
}

// weekdayNamed takes a day's name, its plural, or its first three letters or more. It returns -1 for any other text.
func weekdayNamed(text string) time.Weekday {
	for day := range time.Weekday(7) {
		if len(text) >= 3 && strings.HasPrefix(strings.ToLower(day.String()), strings.TrimSuffix(text, "s")) {
			return day
		}
	}
	return -1
}

// parseRemoveEvent reads "event N". The number is 0 if there is none.
func parseRemoveEvent(in input) Action {
	number, _ := strconv.Atoi(strings.TrimPrefix(in.from(1), "#"))
	return RemoveEvent{in.from(0), number}
}

// BeforeEntries cuts what follows "start" after the keywords that lead to its typed words.
func BeforeEntries(what string) string {
	args := strings.Fields(what)
	end := slices.IndexFunc(args, func(arg string) bool { return strings.EqualFold(arg, "theme") || strings.EqualFold(arg, "find") }) + 1
	if _, found := cutKeyword(args[end:], "find"); found && end > 0 && strings.EqualFold(args[end-1], "theme") {
		end++
	}
	return strings.Join(args[:end], " ")
}
