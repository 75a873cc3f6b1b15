package contest

import (
	"slices"
	"time"
)

const (
	// UsualRounds is how many rounds a match has unless told.
	UsualRounds = 3
	// MostRounds is the limit on its rounds.
	MostRounds = 10
	// MostTeams is the limit on its teams.
	MostTeams = 8
	// LobbyTime is how long a lobby waits to be started.
	LobbyTime = 15 * time.Minute
	// CountdownTime comes before each round.
	CountdownTime = 5 * time.Second
	// BreakTime shows the standings after each round but the last.
	BreakTime = 10 * time.Second
)

// Timetable is a match with its rounds. Every round has its times from the start, and they only ever become earlier,
// so what is open follows from the clock alone. In a lobby that waits to be started, the first round would open just as the match closes.
type Timetable struct {
	Match  *Contest
	Rounds []*Contest
}

// NewTimetable makes rounds of some contests, each as long as the match has been given. With a zero beginsAt the match waits to be started.
func NewTimetable(match *Contest, rounds []*Contest, beginsAt time.Time) Timetable {
	t, length := Timetable{match, rounds}, match.ClosesAt.Sub(match.OpensAt)
	match.Rounds = len(rounds)
	for i, round := range rounds {
		round.Format, round.Parent, round.Serial, round.Rounds, round.Teams = match.Format.Round, match.ID, i+1, match.Rounds, match.Teams
		round.OpensAt, round.ClosesAt = match.OpensAt, match.OpensAt.Add(length)
		match.Ranked = match.Ranked && round.Ranked
	}
	if beginsAt.IsZero() {
		t.Schedule(0, match.OpensAt.Add(LobbyTime))
		match.ClosesAt = rounds[0].OpensAt
	} else {
		t.Schedule(0, slices.MaxFunc([]time.Time{beginsAt, match.OpensAt.Add(CountdownTime)}, time.Time.Compare))
	}
	return t
}

// Schedule has the rounds after the first few follow one another from a time on, and the match close with the last.
func (t Timetable) Schedule(after int, opensAt time.Time) {
	opensAt = opensAt.Truncate(time.Millisecond) // as it is stored
	for _, round := range t.Rounds[after:] {
		round.OpensAt, round.ClosesAt = opensAt, opensAt.Add(round.ClosesAt.Sub(round.OpensAt))
		opensAt = round.ClosesAt.Add(BreakTime + CountdownTime)
	}
	t.Match.ClosesAt = t.Rounds[len(t.Rounds)-1].EndsAt()
}

// IsScheduled says whether the match begins without anyone's starting it.
func (t Timetable) IsScheduled() bool { return t.Match.ClosesAt.After(t.Rounds[0].OpensAt) }

// Opened returns the rounds that have begun.
func (t Timetable) Opened(now time.Time) []*Contest {
	count := 0
	for count < len(t.Rounds) && !now.Before(t.Rounds[count].OpensAt) && t.Rounds[count].OpensAt.Before(t.Match.EndsAt()) {
		count++
	}
	return t.Rounds[:count]
}

// Phase is how far a match has come.
type Phase int

// The phases.
const (
	Lobby Phase = iota
	Countdown
	Playing
	Break
	Over
)

// Stage is a match's phase at one moment.
type Stage struct {
	Phase Phase
	// Round is the one that is open, or else the next, or at the end the last that was played.
	Round *Contest
	// Until is when the phase ends by itself. It is zero at the end.
	Until time.Time
}

// StageAt says how far the match has come.
func (t Timetable) StageAt(now time.Time) Stage {
	opened := t.Opened(now)
	last := t.Rounds[max(0, len(opened)-1)]
	switch {
	case t.Match.IsOver(now), len(opened) == len(t.Rounds) && last.IsOver(now):
		return Stage{Phase: Over, Round: last}
	case len(opened) > 0 && !last.IsOver(now):
		return Stage{Playing, last, last.ClosesAt}
	case !t.IsScheduled():
		return Stage{Lobby, last, t.Match.ClosesAt}
	}
	next := t.Rounds[len(opened)]
	switch countdown := next.OpensAt.Add(-CountdownTime); {
	case !now.Before(countdown):
		return Stage{Countdown, next, next.OpensAt}
	case len(opened) == 0:
		return Stage{Lobby, next, countdown}
	default:
		return Stage{Break, next, countdown}
	}
}

// AllWaiting says whether a match has entrants, and all of them have finished its latest round.
func AllWaiting(entrants []Entrant) bool {
	return len(entrants) > 0 && !slices.ContainsFunc(entrants, func(e Entrant) bool { return !e.Waiting })
}
