package game

import (
	"cmp"
	"math"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// AllTime is the day whose standings sum up every other's.
const AllTime Day = 0

// Standing is a player's sums for a day, in the daily or in the channels' games. As a change, it may be negative.
type Standing struct {
	Player                      chat.User
	Daily                       bool
	Day                         Day
	Points, Words, Clears, Wins int
	// Time is spent on the daily, and breaks ties.
	Time time.Duration
}

// Standings is all that the game, as it stands, adds to the rankings.
func (g *Game) Standings() []Standing { return g.Mode.standings(g) }

// StandingChanges is what must be added to the rankings when a game's Standings go from before to after.
func StandingChanges(before, after []Standing) []Standing {
	var changes []Standing
	add := func(standings []Standing, sign int) {
		for _, s := range standings {
			at := slices.IndexFunc(changes, func(c Standing) bool { return c.Player == s.Player && c.Day == s.Day })
			if at < 0 {
				at, changes = len(changes), append(changes, Standing{Player: s.Player, Daily: s.Daily, Day: s.Day})
			}
			c := &changes[at]
			c.Points, c.Words, c.Clears, c.Wins = c.Points+sign*s.Points, c.Words+sign*s.Words, c.Clears+sign*s.Clears, c.Wins+sign*s.Wins
			c.Time += time.Duration(sign) * s.Time
		}
	}
	add(before, -1)
	add(after, 1)
	return slices.DeleteFunc(changes, func(c Standing) bool {
		return c.Player == "" || c == Standing{Player: c.Player, Daily: c.Daily, Day: c.Day}
	})
}

// Rank is a player's line in a ranking.
type Rank struct {
	Place  int
	Player chat.User
	Points int
	// Time is 0 where there is none on record.
	Time time.Duration
}

// Ranking keeps those who have points, and orders them by points and then by the shorter time.
func Ranking(ranks []Rank) []Rank {
	ranks = slices.DeleteFunc(ranks, func(r Rank) bool { return r.Points <= 0 })
	slices.SortFunc(ranks, func(a, b Rank) int {
		return cmp.Or(b.Points-a.Points, cmp.Compare(cmp.Or(a.Time, math.MaxInt64), cmp.Or(b.Time, math.MaxInt64)), cmp.Compare(a.Player, b.Player))
	})
	return givePlaces(ranks)
}

// givePlaces gives equal ranks the same place.
func givePlaces(sorted []Rank) []Rank {
	for i := range sorted {
		sorted[i].Place = i + 1
		if i > 0 && sorted[i].Points == sorted[i-1].Points && sorted[i].Time == sorted[i-1].Time {
			sorted[i].Place = sorted[i-1].Place
		}
	}
	return sorted
}

// Line is such as "#1 Ann – 25 points". The unit is the id of a message with a Count.
func (r Rank) Line(unit string) locale.Text {
	return locale.New("top.rank", locale.Int("Place", r.Place), Player(r.Player), Amount("Amount", unit, r.Points))
}

// TimedLine is the Line for points, with the time if there is one.
func (r Rank) TimedLine() locale.Text {
	if r.Time == 0 {
		return r.Line("unit.points")
	}
	return locale.New("top.timed_rank", locale.Int("Place", r.Place), Player(r.Player), InPoints(r.Points), Elapsed(r.Time))
}

// Winners names those in first place, if there are any.
func Winners(ranks []Rank) []locale.Text {
	var first []chat.User
	for _, rank := range ranks {
		if rank.Place == 1 {
			first = append(first, rank.Player)
		}
	}
	if len(first) == 0 {
		return nil
	}
	return []locale.Text{locale.New("game.winners", locale.Count(len(first)), Players(first))}
}

// Record is one player's sums of all time.
type Record struct {
	Daily, Channels Standing
	// Days has, in order, the days on which the player found a word in the daily.
	Days []Day
}
