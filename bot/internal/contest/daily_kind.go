package contest

import (
	"cmp"
	"time"

	"wordhunt/bot/internal/dates"
	"wordhunt/engine"
)

// DailyKind is which game a community's daily is: the name of some engine.Rules, or Mix. It is stored, and is empty for a hunt.
type DailyKind string

// Mix changes the daily's game by weekday.
const Mix DailyKind = "mix"

var mix = map[time.Weekday]engine.Rules{
	time.Monday: engine.Themed, time.Tuesday: engine.Hunt, time.Wednesday: engine.AllWords, time.Thursday: engine.Themed,
	time.Friday: engine.Hunt, time.Saturday: engine.AllWords, time.Sunday: engine.AllWords,
}

// RulesOn returns the rules of a day's daily.
func (k DailyKind) RulesOn(day dates.Day) engine.Rules {
	if k == Mix {
		return mix[day.Weekday()]
	}
	return cmp.Or(engine.Rules(k), engine.Hunt)
}
