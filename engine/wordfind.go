package engine

import (
	"slices"
	"strings"
	"unicode"

	"wordhunt/engine/internal/lexicon"
)

// wordFind is the game of straight lines and a word list.
type wordFind struct {
	puzzle    Puzzle
	found     map[string]bool // has every listed word
	wordsLeft int
	// casing is Turkish on a board with İ, where the small form of I is ı.
	casing unicode.SpecialCase
}

func newWordFind(puzzle Puzzle) *wordFind {
	found := make(map[string]bool, len(puzzle.Words))
	for _, word := range puzzle.Words {
		found[word] = false
	}
	w := &wordFind{puzzle: puzzle, found: found, wordsLeft: len(found)}
	if slices.Contains(puzzle.Board.letters, 'İ') {
		w.casing = unicode.TurkishCase
	}
	return w
}

func (w *wordFind) judge(_ *Board, start Cell, way string) (Move, error) {
	move, err := w.puzzle.Board.Line(start, way)
	if err != nil {
		return Move{}, err
	}
	move.Word = w.asListed(move.Word)
	switch found, listed := w.found[move.Word]; {
	case !listed:
		return Move{}, notOnList(move.Word)
	case found:
		return Move{}, alreadyFound(move.Word)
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

// Line reads the letters from start along "DIRECTION LENGTH", or as far as the cell "ROW COL".
// The error is a Refusal.
func (b *Board) Line(start Cell, way string) (Move, error) {
	direction, length, err := b.parseWay(start, strings.Fields(way))
	switch {
	case err != nil:
		return Move{}, err
	case length < 1:
		return Move{}, pathTooShort
	case !b.contains(start) || !b.contains(start.moved(direction, length-1)):
		return Move{}, pathOutOfRange
	}
	cells := direction.Line(start, length)
	if slices.ContainsFunc(cells, func(c Cell) bool { return b.At(c) == Used }) {
		return Move{}, pathOutOfRange // a hole is no part of the board
	}
	return Move{Word: b.spell(cells), Cells: cells}, nil
}

func (b *Board) parseWay(start Cell, fields []string) (Direction, int, error) {
	if len(fields) == 0 {
		return Direction{}, 0, unknownDirection
	}
	last, lastIsNumber := parseInteger(fields[len(fields)-1])
	if row, isNumber := parseInteger(fields[0]); isNumber && len(fields) == 2 {
		if !lastIsNumber {
			return Direction{}, 0, notAnInteger
		}
		return b.wayTo(start, Cell{row, last})
	}
	if direction, known := parseDirection(strings.Join(fields, "")); known {
		return direction, 0, nil // no length was given
	}
	direction, known := parseDirection(strings.Join(fields[:len(fields)-1], ""))
	switch {
	case !known:
		return Direction{}, 0, unknownDirection
	case !lastIsNumber:
		return Direction{}, 0, notAnInteger
	}
	return direction, last, nil
}

func (b *Board) wayTo(start, end Cell) (Direction, int, error) {
	if !b.contains(end) {
		return Direction{}, 0, cellOutOfRange
	}
	direction := directionBetween(start, end)
	steps := max((end.Row-start.Row)*direction.Row, (end.Col-start.Col)*direction.Col)
	if start.moved(direction, steps) != end {
		return Direction{}, 0, notStraight
	}
	return direction, steps + 1, nil
}
