// Package leaderboard has the running sums from which rankings are made, and the order of a ranking.
package leaderboard

import (
	"cmp"
	"math"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
)

// ID names one of a community's leaderboards. It is stored.
type ID string

// The leaderboards. In Races, a point is a win.
const (
	Daily    ID = "daily"
	Channels ID = "channels"
	Races    ID = "races"
)

// All lists the leaderboards in the order in which they are shown.
var All = []ID{Daily, Channels, Races}

// Period is the days from First to Last, both included.
type Period struct{ First, Last dates.Day }

// Forever is the period whose standings sum up every day's. It is stored as day 0.
var Forever = Period{}

// OneDay returns the period of a single day.
func OneDay(day dates.Day) Period { return Period{day, day} }

// Span is what a player can ask to see ranked, as of now. Its value is the word after "top".
type Span string

// The spans. LastRace and LastMatch are no periods of a leaderboard, but the standings of a channel's contest.
const (
	Week      Span = ""
	AllTime   Span = "all"
	Today     Span = "today"
	LastRace  Span = "race"
	LastMatch Span = "match"
)

// ThisMonth is the span of the present month. Any other month's is such as "2026-12".
const ThisMonth Span = "month"

// Spans lists every Span but the months.
var Spans = []Span{Week, AllTime, Today, LastRace, LastMatch}

// Standing is a player's sums for one day on one leaderboard. As a change, it may be negative.
type Standing struct {
	Key
	Points, Words, Clears int
	// Time breaks ties. It is 0 on a leaderboard that is not timed.
	Time time.Duration
}

// Key says whose Standing it is, and where it counts.
type Key struct {
	Leaderboard ID
	Day         dates.Day
	Player      chat.User
}

// Changes returns what must be added to the leaderboards when a game's standings go from before to after.
func Changes(before, after []Standing) []Standing {
	var changes []Standing
	add := func(standings []Standing, sign int) {
		for _, s := range standings {
			at := slices.IndexFunc(changes, func(c Standing) bool { return c.Key == s.Key })
			if at < 0 {
				at, changes = len(changes), append(changes, Standing{Key: s.Key})
			}
			c := &changes[at]
			c.Points += sign * s.Points
			c.Words += sign * s.Words
			c.Clears += sign * s.Clears
			c.Time += time.Duration(sign) * s.Time
		}
	}
	add(before, -1)
	add(after, 1)
	return slices.DeleteFunc(changes, func(c Standing) bool { return c.Player == "" || c == Standing{Key: c.Key} })
}

// Rank is a player's line in a ranking.
type Rank struct {
	Place  int
	Player chat.User
	Points int
	// Time is 0 where there is none on record.
	Time time.Duration
}

// Ranking orders those who have points by their points, and then by the shorter time. It reuses the slice.
func Ranking(ranks []Rank) []Rank {
	ranks = slices.DeleteFunc(ranks, func(r Rank) bool { return r.Points <= 0 })
	slices.SortFunc(ranks, func(a, b Rank) int {
		return cmp.Or(b.Points-a.Points, cmp.Compare(cmp.Or(a.Time, math.MaxInt64), cmp.Or(b.Time, math.MaxInt64)), cmp.Compare(a.Player, b.Player))
	})
	return NumberPlaces(ranks)
}

// NumberPlaces fills in the places of sorted ranks. Equal ranks share a place.
func NumberPlaces(sorted []Rank) []Rank {
	for i := range sorted {
		sorted[i].Place = i + 1
		if i > 0 && sorted[i].Points == sorted[i-1].Points && sorted[i].Time == sorted[i-1].Time {
			sorted[i].Place = sorted[i-1].Place
		}
	}
	return sorted
}

// Winners returns the players in first place.
func Winners(ranks []Rank) (winners []chat.User) {
	for _, rank := range ranks {
		if rank.Place == 1 {
			winners = append(winners, rank.Player)
		}
	}
	return winners
}

// PageSize is how many ranks fit a phone's screen.
const PageSize = 10

// Pages returns how many pages a ranking fills. An empty one has 1.
func Pages(ranks []Rank) int { return max(1, (len(ranks)+PageSize-1)/PageSize) }

// Page returns the ranks on a page, counted from 1, and with them the reader's own wherever that stands.
func Page(ranks []Rank, number int, reader chat.User) (shown []Rank) {
	for i, rank := range ranks {
		if i/PageSize == number-1 || rank.Player == reader {
			shown = append(shown, rank)
		}
	}
	return shown
}
