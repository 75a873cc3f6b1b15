// Package engine holds the rules of the games, and their solvers.
// It does no I/O and reads no clock or global randomness.
package engine

import (
	"errors"
	"slices"

	"wordhunt/engine/internal/lexicon"
)

// Used is a cell with no letter: one that a hunt's word has taken, or a hole in a shaped board.
const Used = '_'

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// Board is a rectangle of letters as players see it, in any script: lower case for a hunt, capitals for a word-find.
type Board struct {
	rows, cols int
	letters    []rune
}

var errNotRectangle = errors.New("a board must be a rectangle with at least one cell")

// NewBoard makes a board from its letters, row by row from the top left. It keeps the slice.
func NewBoard(cols int, letters []rune) (*Board, error) {
	if cols < 1 || len(letters) == 0 || len(letters)%cols != 0 {
		return nil, errNotRectangle
	}
	return &Board{rows: len(letters) / cols, cols: cols, letters: letters}, nil
}

// BoardOf makes a board from one string of letters for each row, as Lines gives them.
func BoardOf(lines ...string) (*Board, error) {
	var letters []rune
	cols := 0
	for i, line := range lines {
		row := []rune(line)
		if i > 0 && len(row) != cols {
			return nil, errNotRectangle
		}
		cols = len(row)
		letters = append(letters, row...)
	}
	return NewBoard(cols, letters)
}

// Rows is the board's height.
func (b *Board) Rows() int { return b.rows }

// Cols is the board's width.
func (b *Board) Cols() int { return b.cols }

// At is the letter in a cell of the board.
func (b *Board) At(c Cell) rune { return b.letters[b.index(c)] }

// Lines gives each row as one string, with nothing between its letters.
func (b *Board) Lines() []string {
	lines := make([]string, b.rows)
	for row := range lines {
		lines[row] = string(b.letters[row*b.cols : (row+1)*b.cols])
	}
	return lines
}

// CountLetters counts the cells that are not Used.
func (b *Board) CountLetters() (count int) {
	for _, letter := range b.letters {
		if letter != Used {
			count++
		}
	}
	return count
}

// index is a cell's place in b.letters.
func (b *Board) index(c Cell) int { return c.Row*b.cols + c.Col }

// Contains says whether a cell lies within the board's rectangle.
func (b *Board) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < b.rows && c.Col >= 0 && c.Col < b.cols
}

// spell joins the letters in the cells.
func (b *Board) spell(cells []Cell) string {
	word := make([]rune, len(cells))
	for i, c := range cells {
		word[i] = b.At(c)
	}
	return string(word)
}

func (b *Board) clone() *Board {
	return &Board{rows: b.rows, cols: b.cols, letters: slices.Clone(b.letters)}
}

// grid is the board as the internal packages take it. It shares the letters.
func (b *Board) grid() lexicon.Grid { return lexicon.Grid{Letters: b.letters, Cols: b.cols, Gap: Used} }

// cellAt is the reverse of index.
func (b *Board) cellAt(index int32) Cell {
	return Cell{int(uint32(index) / uint32(b.cols)), int(uint32(index) % uint32(b.cols))}
}

func (b *Board) cellsAt(path []int32) []Cell {
	cells := make([]Cell, len(path))
	for i, index := range path {
		cells[i] = b.cellAt(index)
	}
	return cells
}
