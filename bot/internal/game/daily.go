package game

import (
	"strings"
	"time"

	"wordhunt/puzzles/locale"
)

// daily is one player's private attempt at the community's board of the day.
type daily struct{}

func (daily) info() modeInfo {
	return modeInfo{name: "daily", private: true, prefix: "daily ", hinted: "hint.for_you", undone: "game.undone_alone", stuck: "daily.stuck"}
}

func (daily) Restricts(*Game, Actor, Act) *Error { return nil }

func (daily) counts(g *Game) bool { return g.Ranked }

func (daily) standings(g *Game) []Standing {
	standing := Standing{
		Player: g.Starter, Daily: true, Day: Day(g.Number), Points: g.Rank(), Words: len(g.words()), Time: TimeTaken(g.StartedAt, g.ScoredAt),
	}
	if g.Session().Solved() {
		standing.Clears = 1
	}
	return []Standing{standing}
}

func (daily) welcome(g *Game, now time.Time) []locale.Text {
	var lines []locale.Text
	if g.Turn == 0 {
		lines = g.Kind.introduce(g)
	}
	if !g.Ranked {
		lines = append(lines, locale.New("daily.seen_before"))
	}
	return append(lines, locale.New("daily.only_you", Wait(g.ClosesAt.Sub(now))))
}

// DailyTitle names a day's board. An attempt from before dailies were numbered has the serial 0.
func DailyTitle(day Day, serial int) locale.Text {
	if serial == 0 {
		return locale.New("daily.title", day.Date())
	}
	return locale.New("daily.numbered_title", day.Date(), locale.Int("Number", serial))
}

func (daily) describe(g *Game, v *View) {
	v.Target.Daily = true
	v.Title = DailyTitle(Day(g.Number), g.Serial)
	v.Heading = v.Title
	if v.Ended {
		v.Ending = append(v.Ending, locale.New("daily.solution_later"))
		v.Result = dailyResult(g)
	}
}

// DailyScore is the score without bonus words, which count in no daily.
func (g *Game) DailyScore() int { return Points(g.Session().Moves()) }

// dailyResult is all that the channel learns of an attempt: no word, length or cell.
func dailyResult(g *Game) []locale.Text {
	hints := 0
	for _, hint := range g.Hints {
		hints += hint.Level
	}
	var remarks []locale.Text
	if hints > 0 {
		remarks = append(remarks, locale.New("daily.result_hints", locale.Count(hints)))
	}
	if g.Undos > 0 {
		remarks = append(remarks, locale.New("daily.result_undos", locale.Count(g.Undos)))
	}
	if !g.Ranked {
		remarks = append(remarks, locale.New("daily.result_unranked"))
	}
	verb := "daily.result_played"
	if g.Session().Solved() {
		verb = "daily.result_cleared"
	}
	lines := []locale.Text{locale.New(verb, Player(g.Starter), Day(g.Number).Date(),
		locale.Int("Score", g.DailyScore()), InPoints(Points(g.Solution)), locale.Nested("Remarks", remarks...))}
	if taken := TimeTaken(g.StartedAt, g.ScoredAt); taken > 0 {
		lines = append(lines, locale.New("daily.result_record", locale.Int("Number", g.Serial), Elapsed(taken), Amount("Streak", "unit.days", g.Streak+1)))
	}
	if row := squares(g, hints); row != "" {
		lines = append(lines, locale.Verbatim(row))
	}
	return lines
}

const mostSquares = 60

var squareOf = strings.NewReplacer(wordMark, "🟩", hintMark, "🟨", freeHintMark, "🟨", undoMark, "🟥")

// squares has one for each word, hint and undo. An attempt from before the trail was stored has only their counts, which go first.
func squares(g *Game, hints int) string {
	untracked := func(mark string, total int) string {
		return strings.Repeat(mark, max(0, total-strings.Count(g.Trail, mark)))
	}
	trail := untracked(hintMark, hints-strings.Count(g.Trail, freeHintMark)) +
		untracked(wordMark, g.Turn-g.Undos) + untracked(undoMark, g.Undos) + g.Trail
	if len(trail) > mostSquares {
		trail = trail[:mostSquares] + "…"
	}
	return squareOf.Replace(trail)
}
