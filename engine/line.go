package engine

import "slices"

// Line reads the letters on a straight line from start, whether or not they are a word. The error is a Refusal.
func (b *Board) Line(start Cell, way Way) (Move, error) {
	if !b.Contains(start) || way.End != nil && !b.Contains(*way.End) {
		return Move{}, Refusal{Code: CellOutOfRange}
	}
	direction, length := way.Direction, way.Length
	if way.End != nil {
		direction = directionBetween(start, *way.End)
		offset := start.stepTo(*way.End)
		length = 1 + max(offset.Row*direction.Row, offset.Col*direction.Col)
		if start.moved(direction, length-1) != *way.End {
			return Move{}, Refusal{Code: NotStraight}
		}
	}
	switch {
	case length < 1:
		return Move{}, Refusal{Code: PathTooShort}
	case length > max(b.rows, b.cols):
		return Move{}, Refusal{Code: PathOutOfRange}
	}
	return b.readLine(direction.Line(start, length))
}

// readLine spells cells that lie side by side on one straight line. A hole is no part of the board.
func (b *Board) readLine(cells []Cell) (Move, error) {
	for i, c := range cells {
		switch {
		case !b.Contains(c) || b.At(c) == Used:
			return Move{}, Refusal{Code: PathOutOfRange}
		case i > 0 && !slices.Contains(allSteps, cells[i-1].stepTo(c)):
			return Move{}, Refusal{Code: NotAdjacent}
		case i > 1 && cells[i-1].stepTo(c) != cells[0].stepTo(cells[1]):
			return Move{}, Refusal{Code: NotStraight}
		}
	}
	return Move{Word: b.spell(cells), Cells: cells}, nil
}
