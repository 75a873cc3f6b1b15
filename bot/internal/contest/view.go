package contest

import (
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
)

// View is what anyone may know of a contest. Until that is over, it has no letter of the board.
type View struct {
	ID     int64
	Format *Format
	Host   chat.User
	Day    dates.Day
	Serial int
	Board  game.Outline
	Hosted bool
	// Length is how long it is open in all, and Left how long from now. ClosesAt is in the community's time zone.
	Length, Left time.Duration
	ClosesAt     time.Time
	// Over is set from the deadline on, and Final once the results have been counted.
	Over, Final, Announced bool

	Entrants int
	// Ranks has the entrants who have scored.
	Ranks []leaderboard.Rank
	// Solution is nil until the contest is over, and wherever it would spoil a puzzle that can still be ranked.
	Solution *game.Solution
}

// View describes the contest as it is now. Entrants is nil where the standings are not wanted.
func (c *Contest) View(now time.Time, entrants []Entrant) *View {
	v := &View{
		ID: c.ID, Format: c.Format, Host: c.Host, Day: c.Day, Serial: c.Serial, Board: c.Outline(), Hosted: c.Hosted,
		Length: c.ClosesAt.Sub(c.OpensAt), Left: c.ClosesAt.Sub(now), ClosesAt: c.ClosesAt.In(c.Zone),
		Over: c.IsOver(now), Final: !c.ClosedAt.IsZero(), Announced: c.Announced,
		Entrants: len(entrants), Ranks: rank(entrants),
	}
	// A saved puzzle on which nobody scored has not been played.
	if v.Over && (c.Name == "" || len(v.Ranks) > 0) {
		v.Solution = new(c.Solved())
	}
	return v
}
