package text

import (
	"fmt"
	"slices"
	"strings"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// style is how a game's words are told: in full where a board has a few, and briefly where it has many.
type style interface {
	// goal goes under the board, and says what is still to find.
	goal(v *game.View) []locale.Text
	// announce tells of the words that were just played.
	announce(v play.View, found []game.WordFound) []locale.Text
	// needsBoard says whether the board is shown again with those words.
	needsBoard(v *game.View, found []game.WordFound) bool
	// recap goes under a board that every press rewrites.
	recap(v play.View, s story) []locale.Text
	// answers lists a solution, and highlights as much of it as a channel should see.
	answers(s game.Solution) []locale.Text
	highlights(s game.Solution) []locale.Text
	// pictured chooses the moves that a picture draws.
	pictured(moves []engine.Move) []engine.Move
}

// Pictured chooses those of a game's moves that a picture of it draws.
func Pictured(rules engine.Rules, moves []engine.Move) []engine.Move {
	return kinds[rules].pictured(moves)
}

// fewWords is the style of the rules' own messages.
type fewWords struct{}

// goal lists what is wanted. Clues may hold commas, so semicolons part them.
func (fewWords) goal(v *game.View) []locale.Text {
	if v.Ended || len(v.Wanted) == 0 {
		return nil
	}
	items, between, id := make([]string, len(v.Wanted)), ", ", "game.number_to_find"
	for i, w := range v.Wanted {
		switch {
		case w.Clue != "" && w.Length == 0:
			items[i], between, id = w.Clue, "; ", "game.to_find"
		case w.Clue != "":
			items[i], between, id = fmt.Sprintf("%s (%s)", w.Clue, w.Lengths), "; ", "game.to_find"
		case w.Word != "":
			items[i], id = w.Word, "game.to_find"
		case w.Length == 0:
			items[i] = "?"
		default:
			items[i], id = fmt.Sprint(w.Length), either(id == "game.to_find", id, "game.lengths_to_find")
		}
	}
	return []locale.Text{locale.New(id, locale.Count(len(items)), locale.String("Words", strings.Join(items, between)))}
}

// announce gives only the last word the rules' lines in full, so that many words make a short message.
func (fewWords) announce(v play.View, found []game.WordFound) (lines []locale.Text) {
	for i, f := range found {
		lines = append(lines, locale.New(either(f.Bonus, "rule.bonus_word", "rule.word_found"), written(v.Game.Forms, f.Word)))
		if !f.Bonus && i == len(found)-1 {
			lines = append(lines, locale.New("rule.word_length", locale.Int("Length", len(f.Cells))), locale.New("rule.points_gained", locale.Int("Points", f.Points())))
		}
	}
	if len(found) > 0 {
		lines = append(lines, currentScore(v.Game))
	}
	return lines
}

func (fewWords) needsBoard(*game.View, []game.WordFound) bool { return true }

func (f fewWords) recap(v play.View, s story) []locale.Text {
	g := v.Game
	// The rules' four lines are for the last word that stands, whatever was pressed.
	announced := slices.DeleteFunc(s.found, func(found game.WordFound) bool { return !found.Bonus })
	showsWord := !s.undone && len(g.Found) > 0
	if showsWord {
		announced = append(announced, game.WordFound{Move: g.Found[len(g.Found)-1].Move})
	}
	lines := f.announce(v, announced)
	if len(lines) == 0 {
		lines = append(lines, currentScore(g))
	}
	if showsWord && !v.IsAttempt() {
		lines = append(lines, locale.New("game.found_by", phrase.Player(g.Found[len(g.Found)-1].Player)))
	}
	// A shared game's ending lists the words by their finders.
	if !g.Ended || v.IsAttempt() {
		lines = slices.Concat(lines, listed("game.words_so_far", g.Forms, g.Found), listed("game.bonus_words", g.Forms, g.Bonus))
	}
	return lines
}

// wordsShown keeps a live board within one message.
const wordsShown = 40

func listed(id string, forms engine.Forms, found []game.Found) []locale.Text {
	return when(len(found) > 0, id, locale.List("Words", wordsOf(forms, found), wordsShown))
}

func (fewWords) answers(s game.Solution) (lines []locale.Text) {
	for _, move := range s.Moves {
		lines = append(lines, locale.New(either(move.Word == s.KeyWord, "game.key_answer", "game.answer"), written(s.Forms, move.Word), notation(s.Rules, move)))
	}
	return lines
}

func (f fewWords) highlights(s game.Solution) []locale.Text { return f.answers(s) }

func (fewWords) pictured(moves []engine.Move) []engine.Move { return moves }
