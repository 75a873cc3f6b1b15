package engine

import (
	"strings"
	"unicode"

	"wordhunt/engine/internal/lexicon"
)

// wordFind is the game of straight lines and a word list.
type wordFind struct {
	puzzle Puzzle
	// found has every listed word, and says whether it has been played.
	found     map[string]bool
	wordsLeft int
	// casing is Turkish on a Turkish board, where the small form of I is ı.
	casing unicode.SpecialCase
}

func newWordFind(puzzle Puzzle, _ *Dictionary) referee {
	found := make(map[string]bool, len(puzzle.Words))
	for _, word := range puzzle.Words {
		found[word] = false
	}
	w := &wordFind{puzzle: puzzle, found: found, wordsLeft: len(found)}
	if puzzle.Board.HasTurkishCapitals() {
		w.casing = unicode.TurkishCase
	}
	return w
}

// HasTurkishCapitals says whether the board's capitals show that its I is the capital of ı.
// Romanian is often typed with Ş too, and is told apart by its own letters.
func (b *Board) HasTurkishCapitals() bool {
	letters := string(b.letters)
	return strings.ContainsAny(letters, "İĞŞ") && !strings.ContainsAny(letters, "ĂŢȚ")
}

func (w *wordFind) judge(_ *Board, cells []Cell) (Move, error) {
	move, err := w.puzzle.Board.readLine(cells)
	if err != nil {
		return Move{}, err
	}
	move.Word = w.asListed(move.Word)
	switch found, listed := w.found[move.Word]; {
	case !listed:
		return Move{}, Refusal{NotOnList, move.Word}
	case found:
		return Move{}, Refusal{AlreadyFound, move.Word}
	}
	return move, nil
}

// asListed gives a line's letters as the list spells them, which may differ in a final form: שלום for שלומ.
// A word that is still to find comes before one that was found.
func (w *wordFind) asListed(letters string) string {
	if found, listed := w.found[letters]; listed && !found {
		return letters
	}
	folded, spelling := lexicon.Fold(letters), letters
	for _, word := range w.puzzle.Words {
		if lexicon.Fold(word) == folded {
			if spelling = word; !w.found[word] {
				break
			}
		}
	}
	return spelling
}

func (w *wordFind) take(position *Board, move Move) {
	for _, c := range move.Cells {
		position.letters[position.index(c)] = w.casing.ToLower(position.At(c))
	}
	w.found[move.Word] = true
	w.wordsLeft--
}

func (w *wordFind) solved() bool { return w.wordsLeft == 0 }

func (w *wordFind) missing() []string {
	missing := make([]string, 0, w.wordsLeft)
	for _, word := range w.puzzle.Words {
		if !w.found[word] {
			missing = append(missing, word)
		}
	}
	return missing
}
