package text

import (
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/puzzles/locale"
)

// Scoreboard is the message that a channel's finishers of a daily share. It has no word, length or cell.
func (w Writer) Scoreboard(s *play.Scoreboard) chat.Message {
	lines := []locale.Text{locale.New(either(s.Finishers > 0, "daily.scoreboard", "daily.scoreboard_empty"),
		locale.Nested("Title", dailyTitle(s.Contest.Day, s.Contest.Serial)), locale.Count(s.Finishers))}
	for _, attempt := range s.Best {
		lines = append(lines, finisherLine(attempt))
	}
	others := s.Finishers - len(s.Best)
	lines = append(lines, when(len(s.Latest) > 0, either(others > len(s.Latest), "daily.scoreboard_latest", "daily.scoreboard_others"),
		locale.Int("Others", others), phrase.Players(s.Latest))...)
	return chat.Message{
		Public: true, Editable: true, Blocks: w.Lines(lines...), Buttons: []chat.Button{w.primary("button.play", command.DailyButton(s.Contest.Day))},
	}
}

func finisherLine(v play.View) locale.Text {
	g := v.Game
	remarks := slices.Concat(when(g.Time > 0, "daily.finisher_time", phrase.Elapsed(g.Time)),
		when(v.Streak > 1, "daily.finisher_streak", phrase.Amount("Streak", "unit.days", v.Streak)), when(!g.Ranked, "daily.result_unranked"))
	return locale.New("daily.finisher", locale.Nested("Squares", Squares(g)...), phrase.Player(g.Starter), phrase.Points(g.ContestPoints),
		locale.Nested("Remarks", remarks...))
}

const (
	// mostSquares fit a phone's line. A longer game is drawn to scale in scaledSquares, which leaves room for a hint and an undo.
	mostSquares   = 12
	scaledSquares = 10
	unfoundMark   = "-"
)

var squareOf = strings.NewReplacer(game.WordMark, "🟩", game.HintMark, "🟨", game.FreeHintMark, "🟨", game.UndoMark, "🟥", unfoundMark, "⬜")

// Squares draws a game's words, hints and undos in order, and then the words left unfound. Bonus words have none.
func Squares(g *game.View) []locale.Text {
	marks := g.Trail
	for range g.Bonus {
		if at := strings.LastIndex(marks, game.WordMark); at >= 0 {
			marks = marks[:at] + marks[at+1:]
		}
	}
	if marks += strings.Repeat(unfoundMark, g.Unfound); len(marks) > mostSquares {
		marks = scaledMarks(g)
	}
	if marks == "" {
		return nil
	}
	return []locale.Text{locale.Verbatim(squareOf.Replace(marks))}
}

// scaledMarks has the share of the words that were found, which is never rounded to none or to all, and one mark for any hints and for any undos.
func scaledMarks(g *game.View) string {
	found, total := len(g.Found), max(1, len(g.Found)+g.Unfound)
	filled := min(max((found*scaledSquares+total/2)/total, min(found, 1)), scaledSquares-min(g.Unfound, 1))
	return strings.Repeat(game.WordMark, filled) + strings.Repeat(unfoundMark, scaledSquares-filled) +
		strings.Repeat(game.HintMark, min(g.HintsGiven, 1)) + strings.Repeat(game.UndoMark, min(strings.Count(g.Trail, game.UndoMark), 1))
}

// rarestFind names the word of a closed daily's solution that the fewest found, and of several the longest. It is empty if all found the same.
func rarestFind(c *contest.View) []locale.Text {
	word, rarest := "", game.Finders{Count: len(c.Ranks)}
	for _, move := range game.LongestFirst(c.Solution.Moves) {
		if finders := c.Solution.Finders[move.Word]; finders.Count > 0 && finders.Count < rarest.Count {
			word, rarest = move.Word, finders
		}
	}
	return when(word != "", either(rarest.Count == 1, "daily.post_only_finder", "daily.post_rarest"),
		written(c.Solution.Forms, word), phrase.Player(rarest.First), locale.Int("Finders", rarest.Count))
}
