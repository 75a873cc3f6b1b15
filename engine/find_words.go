package engine

import (
	"iter"
	"slices"
	"unicode/utf8"

	"wordhunt/engine/internal/linescan"
)

// Placement is where a word lies on a word-find's board.
type Placement struct {
	Word      string
	Start     Cell
	Direction Direction
}

// Move is the move that finds the word there.
func (p Placement) Move() Move {
	return Move{Word: p.Word, Cells: p.Direction.Line(p.Start, utf8.RuneCountInString(p.Word))}
}

// FindWords locates words, which must be in the board's case. Placements come in the list's order, then
// in reading order of their start, then as up, down, left, right, up-left, up-right, down-left, down-right.
// Unless all is set, each word has only its first. A word listed twice is reported once, a single letter
// counts once a cell and runs right, and a palindrome has a placement from each end. No word crosses a
// hole (Used). A final form, such as Hebrew ם, matches the ordinary letter.
func FindWords(board *Board, words []string, all bool) []Placement {
	return slices.Collect(Placements(board, words, all))
}

// Placements is FindWords for results that may run to millions: it holds eight bytes for each.
func Placements(board *Board, words []string, all bool) iter.Seq[Placement] {
	matches := linescan.Find(board.grid(), words, all)
	return func(yield func(Placement) bool) {
		for _, m := range matches {
			row, col := m.Step()
			if !yield(Placement{words[m.Word()], Cell{m.Start() / board.cols, m.Start() % board.cols}, Direction{row, col}}) {
				return
			}
		}
	}
}
