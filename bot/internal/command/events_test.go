package command

import (
	"testing"

	"wordhunt/bot/internal/dates"
)

func TestAnEventsTimeIsReadAsPeopleTypeIt(t *testing.T) {
	today, _ := dates.ParseDay("2027-03-01")
	for text, want := range map[string]string{
		"fri 18:00 match +teams 2": "fri 18:00|match +teams 2", "Friday 6pm": "fri 18:00|", "every friday at 6:30 PM start race": "fri 18:30|race",
		"weekdays 12:30 5x5": "weekdays 12:30|5x5", "weekends noon": "weekends 12:00|", "daily 9am theme": "daily 09:00|theme", "every day 0:00": "daily 00:00|",
		"mon,wed 9:00 all": "mon,wed 09:00|all", "Mon, Tues and Thursdays 18h30": "mon,tue,thu 18:30|", "mon-fri 9.15": "weekdays 09:15|", "sat-mon 12am": "mon,sat,sun 00:00|",
		"6pm on sundays sun": "sun 18:00|sun", "2027-01-15 16:00 2026-12-24": "2027-01-15 16:00|2026-12-24", "tomorrow 4pm": "2027-03-02 16:00|",
		"": "", "fri": "", "18:00 race": "", "fri 25:00": "", "fri 6": "", "2027-02-30 9:00": "", "fri today 9:00": "", "s 9:00": "", "fri- 9:00": "", "9:00 10:00 fri": "",
	} {
		got := ""
		if e, ok := parseText("set event " + text).Action.(SetEvent); ok {
			got = e.When(today).String() + "|" + e.What
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
