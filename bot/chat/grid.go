package chat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"wordhunt/engine"
)

// leftToRightMark is an invisible character that counts as a left-to-right letter. Without one between
// them, neighbouring Hebrew or Arabic cells would be shown in reverse, under the wrong column numbers.
const leftToRightMark = "\u200e"

// BoardGrid lays a board out under its rulers. Column numbers are written downwards, tens above
// units, so that a cell stays two characters wide. Every cell without a letter shows as an underscore.
func BoardGrid(board *engine.Board) Grid { return layOut(board, board.At) }

// PositionGrid is BoardGrid for a position in a game that began on the board start. The holes of a shaped
// board are left blank, so only the letters that were taken show as underscores.
func PositionGrid(start, position *engine.Board) Grid {
	return layOut(start, func(c engine.Cell) rune {
		if start.At(c) == engine.Used {
			return ' '
		}
		return position.At(c)
	})
}

// layOut takes the size and the writing direction from board, and each cell's character from shown.
func layOut(board *engine.Board, shown func(engine.Cell) rune) Grid {
	// Each line starts with the mark too, since some apps align a line by its first letter.
	mark := ""
	if slices.ContainsFunc(board.Lines(), hasRightToLeftLetter) {
		mark = leftToRightMark
	}
	margin := len(strconv.Itoa(board.Rows() - 1))
	grid := Grid{Ruler: columnRuler(mark+strings.Repeat(" ", margin), board.Cols()), Rows: make([]string, board.Rows())}
	var line strings.Builder
	for row := range grid.Rows {
		line.Reset()
		line.Grow(margin + 2*board.Cols())
		fmt.Fprintf(&line, "%s%*d", mark, margin, row)
		for col := range board.Cols() {
			line.WriteByte(' ')
			line.WriteRune(shown(engine.Cell{Row: row, Col: col}))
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

func hasRightToLeftLetter(text string) bool {
	const firstRightToLeft = '\u0590'
	return strings.ContainsFunc(text, func(letter rune) bool {
		if letter < firstRightToLeft {
			return false
		}
		properties, _ := bidi.LookupRune(letter)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL
	})
}
