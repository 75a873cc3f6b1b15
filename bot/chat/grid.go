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

// PositionGrid lays out, under its rulers, a position in a game that began on the board start. Column numbers
// are written downwards, tens above units, so that a cell stays two characters wide. Letters that were taken
// show as underscores, and the holes of a shaped board are left blank.
func PositionGrid(start, position *engine.Board) Grid {
	// Each line starts with the mark too, since some apps align a line by its first letter.
	mark := ""
	if slices.ContainsFunc(start.Lines(), hasRightToLeftLetter) {
		mark = leftToRightMark
	}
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
