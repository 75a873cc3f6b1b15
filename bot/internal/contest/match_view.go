package contest

import (
	"cmp"
	"math"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/engine"
)

// MatchView is what a match's View has besides any contest's.
type MatchView struct {
	Phase Phase
	// Round is the one that is open, or else the next, or at the end the last that was played. It has no standings, and no Solution.
	Round *View
	// Until is when the phase ends by itself, and Opens when the next round begins. Each is in the community's zone, or zero if there is none.
	Until, Opens time.Time
	// Played counts the rounds that have begun.
	Played int
	// Members are in the order in which they joined, and Teams in that of their places.
	Members []Entrant
	Teams   []Team
	// Fresh is the open round's board as nobody has played it. It is for the members' eyes alone.
	Fresh *game.View
	// Solution is that of the round which has just closed, or nil.
	Solution *game.Solution
	// Feats is set at the end.
	Feats Feats

	members map[chat.User]*Entrant
}

// Member returns a player's entry, or nil if they have not joined.
func (m *MatchView) Member(player chat.User) *Entrant { return m.members[player] }

// Team is one side of a match.
type Team struct {
	Number, Place int
	Members       []chat.User
	// Average adds up its members' average in each round, to the nearest point. A latecomer is left out of the rounds that they missed.
	Average int
}

// AddRounds completes the View of a match, which must have been made with its entrants.
func (v *View) AddRounds(rounds []*Contest, now time.Time) {
	t, zone := Timetable{v.contest, rounds}, v.contest.Zone
	stage, opened := t.StageAt(now), t.Opened(now)
	m := &MatchView{
		Phase: stage.Phase, Round: stage.Round.View(now, nil), Until: stage.Until.In(zone), Played: len(opened),
		Members: v.entrants, Teams: rankTeams(v.contest.Teams, v.entrants), members: make(map[chat.User]*Entrant, len(v.entrants)),
	}
	m.Round.Solution = nil
	for i := range v.entrants {
		m.members[v.entrants[i].Player] = &v.entrants[i]
	}
	if stage.Phase != Over && stage.Phase != Playing && t.IsScheduled() {
		m.Opens = stage.Round.OpensAt.In(zone)
	}
	if stage.Phase == Playing {
		m.Fresh = stage.Round.NewAttempt(stage.Round.ID, "", now).View()
	} else if len(opened) > 0 {
		m.Solution = opened[len(opened)-1].View(stage.Round.ClosesAt, nil).Solution
	}
	v.Match = m
}

// rankTeams orders the teams by their members' average. One without members comes last.
func rankTeams(count int, entrants []Entrant) []Team {
	teams := make([]Team, count)
	for i := range teams {
		var points, players [MostRounds]float64
		for _, e := range entrants {
			if e.Team != i+1 {
				continue
			}
			teams[i].Members = append(teams[i].Members, e.Player)
			for round := e.Missed; round < len(e.Rounds); round++ {
				points[round] += float64(e.Rounds[round])
				players[round]++
			}
		}
		average := 0.0
		for round := range points {
			average += points[round] / max(1, players[round])
		}
		teams[i].Number, teams[i].Average = i+1, int(math.Round(average))
	}
	slices.SortStableFunc(teams, func(a, b Team) int { return cmp.Or(b.Average-a.Average, min(1, len(b.Members))-min(1, len(a.Members))) })
	for i := range teams {
		if teams[i].Place = i + 1; i > 0 && teams[i].Average == teams[i-1].Average {
			teams[i].Place = teams[i-1].Place
		}
	}
	return teams
}

// Feats are the things worth saying about a match that is over. Each is empty where there is nothing to say.
type Feats struct {
	// LoneWord is the best word that only LoneFinder found, and MissedWord the best that nobody did.
	LoneWord, MissedWord string
	LoneFinder           chat.User
	// BestRound is the highest score in one round.
	BestRound struct {
		Player         chat.User
		Number, Points int
	}
}

// FindFeats looks through the solutions of a match's rounds, which must have their Finders.
func FindFeats(entrants []Entrant, solutions []game.Solution) (f Feats) {
	isBetter := func(word, best string) bool {
		return cmp.Or(len([]rune(word))-len([]rune(best)), cmp.Compare(best, word)) > 0
	}
	var lone, missed string // as their boards spell them
	for _, solution := range solutions {
		for word, finders := range solution.Finders {
			if finders.Count == 1 && len(entrants) > 1 && isBetter(word, lone) {
				lone, f.LoneWord, f.LoneFinder = word, solution.Forms.Written(word), finders.First
			}
		}
		for _, move := range slices.DeleteFunc(slices.Clone(solution.Moves), func(m engine.Move) bool { return solution.Finders[m.Word].Count > 0 }) {
			if isBetter(move.Word, missed) {
				missed, f.MissedWord = move.Word, solution.Forms.Written(move.Word)
			}
		}
	}
	for _, e := range entrants {
		for i, points := range e.Rounds {
			if best := &f.BestRound; points > best.Points && len(solutions) > 1 {
				best.Player, best.Number, best.Points = e.Player, i+1, points
			}
		}
	}
	return f
}
