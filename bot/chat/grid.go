package chat

import (
	"fmt"
	"strconv"
	"strings"

	"wordhunt/engine"
)

// leftToRightMark is an invisible character that counts as a left-to-right letter. Without one between
// them, neighbouring Hebrew or Arabic cells would be shown in reverse, under the wrong column numbers.
const leftToRightMark = "\u200e"

// PositionGrid lays out, under its rulers, a position in a game that began on the board start. Column numbers
// are written downwards, tens above units, so that a cell stays two characters wide. Letters that were taken
// show as underscores, and the holes of a shaped board are left blank.
func PositionGrid(start, position *engine.Board) Grid {
	// Each line starts with the mark too, since some apps align a line by its first letter.
	mark := CellMark(start)
	margin := len(strconv.Itoa(start.Rows() - 1))
	grid := Grid{Ruler: columnRuler(mark+strings.Repeat(" ", margin), start.Cols()), Rows: make([]string, start.Rows())}
	var line strings.Builder
	for row := range grid.Rows {
		line.Reset()
		line.Grow(margin + 2*start.Cols())
		fmt.Fprintf(&line, "%s%*d", mark, margin, row)
		for col := range start.Cols() {
			shown := ' '
			if c := (engine.Cell{Row: row, Col: col}); start.At(c) != engine.Used {
				shown = position.At(c)
			}
			line.WriteByte(' ')
			line.WriteRune(shown)
			line.WriteString(mark)
		}
		grid.Rows[row] = strings.TrimRight(line.String(), " ")
	}
	return grid
}

// columnRuler gives one line for each digit of the column numbers.
func columnRuler(indent string, cols int) []string {
	digits := len(strconv.Itoa(cols - 1))
	ruler := make([]string, digits)
	for place := range ruler {
		line := []byte(indent)
		for col := range cols {
			line = append(line, ' ', fmt.Sprintf("%*d", digits, col)[place])
		}
		ruler[place] = string(line)
	}
	return ruler
}

// CellMark gives what must start each line of a board, and follow each cell, to keep the cells in their columns.
// It is empty unless the board has right-to-left letters.
func CellMark(board *engine.Board) string {
	for _, line := range board.Lines() {
		if strings.ContainsFunc(line, engine.IsRightToLeft) {
			return leftToRightMark
		}
	}
	return ""
}
