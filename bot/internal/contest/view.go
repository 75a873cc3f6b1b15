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
	// Parent and Rounds are the Contest's, and Match is set for a match.
	Parent int64
	Rounds int
	Match  *MatchView
	Board  game.Outline
	// Ranked is whether the board is one on which a win counts.
	Hosted, Ranked bool
	// Length is how long it is open in all, and Left how long from now. ClosesAt is in the community's time zone.
	Length, Left time.Duration
	ClosesAt     time.Time
	// Over is set from the deadline on, and Final once the results have been counted.
	Over, Final, Announced bool

	Entrants int
	// Ranks has the entrants who have scored, but for those who knew answers: they are Unranked.
	Ranks, Unranked []leaderboard.Rank
	// Winners and NoWin are set once the contest is over.
	Winners []chat.User
	NoWin   NoWin
	// Solution is nil until the contest is over, and wherever it would spoil a puzzle that can still be ranked.
	Solution *game.Solution
	// EndedBy is whoever closed it early, and Early whether anyone did.
	EndedBy chat.User
	Early   bool

	contest  *Contest
	entrants []Entrant
}

// MayEnd says whether a player may end the contest now. It needs a View that has the standings.
func (v *View) MayEnd(player chat.User, now time.Time) bool {
	return !v.Over && v.contest.MayEnd(player, v.entrants, now)
}

// View describes the contest as it is now. Entrants is nil where the standings are not wanted.
func (c *Contest) View(now time.Time, entrants []Entrant) *View {
	if c.IsOver(now) && c.ClosedAt.IsZero() {
		c.Decide(entrants) // as its close is about to
	}
	v := &View{
		ID: c.ID, Format: c.Format, Host: c.Host, Day: c.Day, Serial: c.Serial, Parent: c.Parent, Rounds: c.Rounds,
		Board: c.Outline(), Hosted: c.Hosted, Ranked: c.Ranked,
		Length: c.ClosesAt.Sub(c.OpensAt), Left: c.ClosesAt.Sub(now), ClosesAt: c.ClosesAt.In(c.Zone),
		Over: c.IsOver(now), Final: !c.ClosedAt.IsZero(), Announced: c.Announced,
		Entrants: len(entrants), Ranks: rank(entrants, true), Unranked: rank(entrants, false), Winners: Winners(entrants), NoWin: c.NoWin,
		EndedBy: c.EndedBy, Early: c.EndsAt().Before(c.ClosesAt), contest: c, entrants: entrants,
	}
	// A saved puzzle on which nobody scored has not been played.
	if v.Over && c.Format.Round == nil && (c.Name == "" || c.Scorers > 0) {
		v.Solution = new(c.Solved())
	}
	return v
}
