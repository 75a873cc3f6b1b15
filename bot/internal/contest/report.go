package contest

import (
	"cmp"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/engine"
)

// Report is how everyone who opened a contest has done, for its hosts.
type Report struct {
	Serial int
	// Rows has the best first.
	Rows []ReportRow
	// Missed has the solution's words that anyone missed, the most missed first.
	Missed []MissedWord
}

// ReportRow is one attempt. Its words are as they are shown to players.
type ReportRow struct {
	Player        chat.User
	Points, Hints int
	// Time runs from the first sight of the board to the last word.
	Time          time.Duration
	Finished      bool
	Found, Missed []string
}

// MissedWord is a word, and how many players did not find it.
type MissedWord struct {
	Word    string
	Players int
}

// NewReport goes through a contest's attempts.
func (c *Contest) NewReport(attempts []game.Game) Report {
	report, answers, misses := Report{Serial: c.Serial}, c.Solved().Moves, map[string]int{}
	forms := c.Puzzle.Forms
	for i := range attempts {
		g := &attempts[i]
		row := ReportRow{Player: g.Starter, Points: g.ContestPoints(), Hints: g.HintsGiven(), Time: game.TimeTaken(g.StartedAt, g.ScoredAt), Finished: g.Ended}
		found := g.Session().Moves()
		for _, move := range found {
			row.Found = append(row.Found, forms.Written(move.Word))
		}
		for _, answer := range answers {
			// A hunt can be cleared in other words than its solution's.
			if !g.Session().Solved() && !slices.ContainsFunc(found, func(move engine.Move) bool { return move.Word == answer.Word }) {
				row.Missed = append(row.Missed, forms.Written(answer.Word))
				misses[answer.Word]++
			}
		}
		report.Rows = append(report.Rows, row)
	}
	for word, players := range misses {
		report.Missed = append(report.Missed, MissedWord{forms.Written(word), players})
	}
	slices.SortFunc(report.Missed, func(a, b MissedWord) int { return cmp.Or(b.Players-a.Players, cmp.Compare(a.Word, b.Word)) })
	slices.SortFunc(report.Rows, func(a, b ReportRow) int {
		return cmp.Or(b.Points-a.Points, cmp.Compare(a.Time, b.Time), cmp.Compare(a.Player, b.Player))
	})
	return report
}
