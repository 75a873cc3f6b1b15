package contest

import (
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
)

// Entrant is how far one player has come.
type Entrant struct {
	Player chat.User
	Points int
	// StartedAt is when the attempt began, and ScoredAt when it found its last word.
	StartedAt, ScoredAt time.Time
	// Ranked is false for a player who knew answers. Won is set when the contest is closed.
	Finished, Ranked, Won bool
	// Time is how long the player took for their words.
	Time time.Duration

	// In a match, Team is the player's, Rounds has their points in each so far, and Waiting is whether they have finished the latest.
	Team    int
	Rounds  []int
	Waiting bool
	// Late is whether the player joined after a round had opened, and Missed counts such rounds before their first points.
	Late   bool
	Missed int
}

// SumRounds makes one entrant of each player's rounds in a match. They come together, in order.
func SumRounds(rounds []Entrant) (entrants []Entrant) {
	for _, round := range rounds {
		if len(entrants) == 0 || entrants[len(entrants)-1].Player != round.Player {
			entrants = append(entrants, Entrant{Player: round.Player, Team: round.Team, StartedAt: round.StartedAt, Ranked: true, Won: round.Won})
		}
		e := &entrants[len(entrants)-1]
		if round.Late && e.Points+round.Points == 0 {
			e.Missed++
		}
		e.Points, e.Time, e.Rounds = e.Points+round.Points, e.Time+round.Time, append(e.Rounds, round.Points)
		if e.Ranked, e.Waiting = e.Ranked && round.Ranked, round.Finished; !round.ScoredAt.IsZero() {
			e.ScoredAt = round.ScoredAt
		}
	}
	return entrants
}

// NoWin is why a contest's winner gets no win in the rankings. It is stored, and empty where the win counts.
type NoWin string

// The reasons. The winner may have had no rival, or have ended the contest while others were still playing.
const (
	UnrankedBoard NoWin = "board"
	NoRival       NoWin = "rival"
	EndedByWinner NoWin = "ended"
	NobodyRanked  NoWin = "players"
)

// timeToJoin is how long a contest with one entrant is kept open for others.
const timeToJoin = time.Minute

// MayEnd says whether a player who is neither a host nor an admin may end the contest early: whoever started it,
// anyone once it has stood still, and unless it is hosted any entrant once all have finished. A lone entrant must give others time to join.
// What only hosts start, only they end.
func (c *Contest) MayEnd(player chat.User, entrants []Entrant, now time.Time) bool {
	if c.Format.ByHosts {
		return player == c.Host
	}
	joined := slices.ContainsFunc(entrants, func(e Entrant) bool { return e.Player == player })
	hadTime := len(entrants) > 1 || now.Sub(c.OpensAt) >= timeToJoin
	return player == c.Host || c.isIdle(entrants, now) || joined && !c.Hosted && hadTime && AllFinished(entrants)
}

// isIdle says whether nobody has joined or found a word for game.IdleTime.
func (c *Contest) isIdle(entrants []Entrant, now time.Time) bool {
	since := now.Add(-game.IdleTime)
	return !c.OpensAt.After(since) && !slices.ContainsFunc(entrants, func(e Entrant) bool { return e.StartedAt.After(since) || e.ScoredAt.After(since) })
}

// AllFinished says whether no entrant is still playing.
func AllFinished(entrants []Entrant) bool {
	return !slices.ContainsFunc(entrants, func(e Entrant) bool { return !e.Finished })
}

// Decide marks who has Won a contest that is over, and sets its NoWin.
// The winners are the best of the ranked entrants. Ending early can cost only the one who does it.
func (c *Contest) Decide(entrants []Entrant) {
	ender, winners := c.EndedBy, leaderboard.Winners(rank(entrants, true))
	others := slices.DeleteFunc(slices.Clone(entrants), func(e Entrant) bool { return e.Player == ender })
	cutShort := slices.Contains(winners, ender) && !AllFinished(others) && !c.isIdle(others, c.ClosedAt)
	// A rival who was cut off by another's early end might still have scored.
	rivalCutOff := ender != "" && !slices.Contains(winners, ender) &&
		slices.ContainsFunc(entrants, func(e Entrant) bool { return !e.Finished && !slices.Contains(winners, e.Player) })
	c.NoWin = ""
	switch {
	case len(winners) == 0:
		c.NoWin = NobodyRanked
	case !c.Ranked:
		c.NoWin = UnrankedBoard
	case max(c.Scorers, len(rank(entrants, true))+len(rank(entrants, false))) < 2 && !rivalCutOff:
		c.NoWin = NoRival
	case cutShort && len(winners) == 1:
		c.NoWin = EndedByWinner
	case cutShort:
		winners = slices.DeleteFunc(winners, func(winner chat.User) bool { return winner == ender })
	}
	for i := range entrants {
		entrants[i].Won = slices.Contains(winners, entrants[i].Player)
	}
}

// Winners returns the entrants who have Won.
func Winners(entrants []Entrant) (winners []chat.User) {
	for _, entrant := range entrants {
		if entrant.Won {
			winners = append(winners, entrant.Player)
		}
	}
	slices.Sort(winners)
	return winners
}

// Wins returns what a contest that has been decided adds to the leaderboards.
func (c *Contest) Wins(entrants []Entrant) (wins []leaderboard.Standing) {
	if c.Format.Wins == "" || c.NoWin != "" {
		return nil
	}
	for _, winner := range Winners(entrants) {
		key := leaderboard.Key{Leaderboard: c.Format.Wins, Day: dates.DayAt(c.ClosedAt, c.Zone), Player: winner}
		wins = append(wins, leaderboard.Standing{Key: key, Points: 1})
	}
	return wins
}

// rank orders the entrants who have scored, and who are ranked or are not.
func rank(entrants []Entrant, ranked bool) (ranks []leaderboard.Rank) {
	for _, e := range entrants {
		if e.Ranked == ranked {
			ranks = append(ranks, leaderboard.Rank{Player: e.Player, Points: e.Points, Time: e.Time})
		}
	}
	return leaderboard.Ranking(ranks)
}
