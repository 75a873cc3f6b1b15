package leaderboard

import (
	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
)

// OneMonth returns the period of a month.
func OneMonth(month dates.Month) Period { return Period{month.First(), month.Last()} }

// Month returns the month that a span such as "2026-12" or ThisMonth stands for, and false for any other span.
func (s Span) Month(today dates.Day) (dates.Month, bool) {
	if s == ThisMonth {
		return today.Month(), true
	}
	return dates.ParseMonth(string(s))
}

// Title is a first place on a leaderboard in a month that is over. Players with equal points each have one.
type Title struct {
	Month       dates.Month
	Leaderboard ID
	Player      chat.User
	Points      int
}
