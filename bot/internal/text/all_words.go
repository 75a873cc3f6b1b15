package text

import (
	"fmt"
	"slices"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

const (
	// boardEvery is how many words are found before a busy channel sees the board again.
	boardEvery = 10
	// foundShown keeps a board with its words within one message, and bestShown an ending short.
	foundShown, bestShown = 120, 8
)

var allWords = kind{
	shape: "all.shape", asDaily: "set.kind_all", style: manyWords{},
	introduce: func(_ *game.View, prefix locale.Value) []locale.Text {
		return []locale.Text{locale.New("all.rules"), locale.New("all.how", prefix)}
	},
	review: reviewAllWords,
}

func reviewAllWords(v play.View) (lines []locale.Text) {
	g := v.Game
	if len(g.Scores) > 1 {
		for _, score := range g.Scores[:min(leadersShown, len(g.Scores))] {
			lines = append(lines, pointsLine(score))
		}
		lines = append(lines, Winners(leaderboard.Winners(g.Scores))...)
	}
	found := wordsOf(g.Forms, g.Found)
	var unfound []string
	for _, move := range game.LongestFirst(v.Answers) {
		if !slices.Contains(found, move.Word) {
			unfound = append(unfound, move.Word)
		}
	}
	best := unfound[:min(bestShown, len(unfound))]
	return slices.Concat(lines, when(len(best) > 0, "all.best_missed", phrase.Words(best)), when(len(g.Wanted) > len(best), "all.see_solution"))
}

// manyWords is the style of a board that has dozens of words, and that no word changes.
type manyWords struct{}

// progress is {{.Progress}}, such as "23 of 61".
func progress(v *game.View) locale.Value {
	return locale.Nested("Progress", locale.New("all.progress", locale.Int("Found", len(v.Found)), locale.Int("Total", len(v.Found)+len(v.Wanted))))
}

func (manyWords) goal(v *game.View) []locale.Text {
	if v.Ended {
		return []locale.Text{locale.New("all.tally", progress(v))}
	}
	var left []locale.Text
	for _, same := range runs(v.Wanted, func(word game.Wanted) int { return word.Length }) {
		left = append(left, locale.New("all.of_length", locale.Int("Number", len(same)), locale.Int("Length", same[0].Length)))
	}
	// The list is in alphabetical order, so that a player can look a word up. Where it is too long, the oldest words go.
	recent := slices.Sorted(slices.Values(wordsOf(v.Forms, v.Found[max(0, len(v.Found)-foundShown):])))
	return append([]locale.Text{locale.New("all.tally", progress(v)), locale.New("all.left", phrase.Commas("Lengths", left))},
		when(len(recent) > 0, either(len(recent) < len(v.Found), "all.found_lately", "game.words_so_far"), phrase.Words(recent))...)
}

// runs splits items into the runs that have the same key.
func runs[T any](items []T, key func(T) int) (all [][]T) {
	for i, item := range items {
		if i == 0 || key(item) != key(items[i-1]) {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], item)
	}
	return all
}

func (manyWords) announce(v play.View, found []game.WordFound) []locale.Text {
	words := make([]locale.Text, len(found))
	for i, f := range found {
		words[i] = locale.New(either(f.Bonus, "all.bonus", "all.word"), phrase.Word(f.Word), locale.Int("Points", f.Points()))
	}
	if len(found) == 0 {
		return nil
	}
	return []locale.Text{locale.New(either(v.IsAttempt(), "all.finds", "all.finds_by"), phrase.Player(found[0].Player), phrase.Commas("Words", words), progress(v.Game))}
}

func (manyWords) needsBoard(v *game.View, found []game.WordFound) bool {
	before := len(v.Found)
	for _, f := range found {
		if !f.Bonus {
			before--
		}
	}
	return len(found) == 0 || v.Ended || before/boardEvery < len(v.Found)/boardEvery
}

func (m manyWords) recap(v play.View, s story) []locale.Text {
	return append(m.announce(v, s.found), currentScore(v.Game))
}

func (manyWords) answers(s game.Solution) (lines []locale.Text) {
	for _, same := range runs(game.LongestFirst(s.Moves), func(move engine.Move) int { return len(move.Cells) }) {
		lines = append(lines, locale.New("all.answers", locale.Int("Length", len(same[0].Cells)), phrase.Words(withFinders(s, same))))
	}
	return append(lines, when(len(s.Finders) > 0, "all.finders_key")...)
}

func (manyWords) highlights(s game.Solution) []locale.Text {
	var found, unfound []engine.Move
	for _, move := range game.LongestFirst(s.Moves) {
		if s.Finders[move.Word].Count > 0 {
			found = append(found, move)
		} else {
			unfound = append(unfound, move)
		}
	}
	best := func(moves []engine.Move) []engine.Move { return moves[:min(bestShown, len(moves))] }
	return append(when(len(found) > 0, "all.best_with_finders", phrase.Words(withFinders(s, best(found)))),
		when(len(unfound) > 0, "all.best_missed", phrase.Words(withFinders(game.Solution{}, best(unfound))))...)
}

// withFinders writes words, each with how many players found it if that is known.
func withFinders(s game.Solution, moves []engine.Move) []string {
	words := make([]string, len(moves))
	for i, move := range moves {
		if words[i] = move.Word; len(s.Finders) > 0 {
			words[i] = fmt.Sprintf("%s (%d)", move.Word, s.Finders[move.Word].Count)
		}
	}
	return words
}

// pictured keeps the longest word alone, since paths that share their letters make a tangle.
func (manyWords) pictured(moves []engine.Move) []engine.Move {
	return game.LongestFirst(moves)[:min(1, len(moves))]
}
