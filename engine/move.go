package engine

import "cmp"

// Move is a word and the cells that spell it, in order.
type Move struct {
	Word  string
	Cells []Cell
}

// Points is the word's length squared.
func (m Move) Points() int { return len(m.Cells) * len(m.Cells) }

// Direction is the way that a word-find move runs. A single letter runs right.
func (m Move) Direction() Direction {
	if len(m.Cells) < 2 {
		return right
	}
	return directionBetween(m.Cells[0], m.Cells[1])
}

// Direction is one step to a neighbouring cell: each field is -1, 0 or 1.
type Direction struct{ Row, Col int }

var (
	up    = Direction{-1, 0}
	down  = Direction{1, 0}
	left  = Direction{0, -1}
	right = Direction{0, 1}

	sideSteps = []Direction{up, left, right, down}
	allSteps  = []Direction{up, left, right, down, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
)

// String is the direction's name, such as "up-left".
func (d Direction) String() string {
	return [3][3]string{
		{"up-left", "up", "up-right"},
		{"left", "", "right"},
		{"down-left", "down", "down-right"},
	}[d.Row+1][d.Col+1]
}

// Line gives length cells from start onwards.
func (d Direction) Line(start Cell, length int) []Cell {
	cells := make([]Cell, length)
	for i := range cells {
		cells[i] = start.moved(d, i)
	}
	return cells
}

// moved is the cell that lies some steps from c.
func (c Cell) moved(d Direction, steps int) Cell {
	return Cell{c.Row + d.Row*steps, c.Col + d.Col*steps}
}

// stepTo is the offset from c to another cell of the board, which is a step only if they are neighbours.
func (c Cell) stepTo(other Cell) Direction { return Direction{other.Row - c.Row, other.Col - c.Col} }

// directionBetween gives the sign of the change in row and in column. It is zero for the same cell.
func directionBetween(from, to Cell) Direction {
	return Direction{cmp.Compare(to.Row, from.Row), cmp.Compare(to.Col, from.Col)}
}
