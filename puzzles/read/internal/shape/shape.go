// Package shape finds the holes of a shaped word-find, so that package layout can read it as a rectangle.
//
// It takes the largest run of lines that look like rows, and writes puzzles.Hole in each cell that is empty or
// has a mark such as "-". Everything else stays as it is, on the same line.
package shape

import (
	"slices"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles/read/internal/layout"
)

// Board is the run of lines that is most likely a file's board. It may have no rows.
type Board struct {
	text string
	// rows starts and ends with a row. Between them it also has the lines with no text.
	rows []row
	// Letters counts the cells that have a letter.
	Letters int
}

// Find looks for a board of at most so many rows.
func Find(text string, mostRows int) Board {
	best, run := Board{text: text}, Board{}
	var skipped []row // the lines without text since the run's last row
	finish := func() {
		if run.Letters > best.Letters && run.isLikely(mostRows) {
			best = Board{text, slices.Clone(run.rows), run.Letters}
		}
		run = Board{rows: run.rows[:0]}
	}
	offset, line := 0, 0
	for raw := range strings.SplitSeq(text, "\n") {
		line++
		r := readRow(offset, line, raw)
		offset += len(raw) + 1
		switch {
		case r.isRow():
			if len(run.rows) > 0 && run.goesOn(&r) {
				run.rows = append(run.rows, skipped...)
			} else {
				finish()
			}
			if len(run.rows) <= 2*mostRows { // a longer run is a list
				run.rows, run.Letters = append(run.rows, r), run.Letters+r.letters()
			}
			skipped = skipped[:0]
		case r.hasText():
			finish()
		case raw != "" && len(skipped) < mostRows:
			skipped = append(skipped, r)
		}
	}
	finish()
	return best
}

// goesOn says whether a row belongs to the same board. Rows may differ in length: layout refuses a ragged board.
func (b *Board) goesOn(next *row) bool {
	last := &b.rows[len(b.rows)-1]
	touches := next.line == last.line+1
	switch {
	case next.separator != last.separator:
		return false
	case next.separator != packed:
		return touches || next.width == last.width || next.separator == spaced && len(next.text) == len(last.text)
	case touches:
		return max(next.width-last.width, last.width-next.width) <= 2
	}
	// After a blank line, "x-ray" or "-plum" starts the list, unless every row has a blank line before it.
	doubleSpaced := len(b.rows) == 1 || last.line > b.rows[len(b.rows)-2].line+1
	return next.width == last.width && (next.count[mark] > 1 || doubleSpaced)
}

// isLikely says whether the rows look like a board, and not like the words of a list, which are packed lines too.
func (b *Board) isLikely(mostRows int) bool {
	if len(b.rows) < 2 || len(b.rows) > 2*mostRows {
		return false
	}
	if b.rows[0].separator != packed {
		return true
	}
	alike := 0
	for i := range b.rows {
		if b.rows[i].width == b.rows[len(b.rows)/2].width {
			alike++
		}
	}
	return 3*alike > 2*len(b.rows) && countMarked(b.rows) > 0
}

// countMarked counts the rows that have both letters and marks for holes.
func countMarked(rows []row) (count int) {
	for i := range rows {
		if rows[i].letters() > 0 && rows[i].count[mark] > 0 {
			count++
		}
	}
	return count
}

// PrefersShaped says whether the reading with the board's holes is better than the one without. The listed words decide, if
// they can.
func (b *Board) PrefersShaped(shaped, plain layout.Result) bool {
	switch more := shaped.Board.CountLetters() - plain.Board.CountLetters(); {
	case len(shaped.Words) != len(plain.Words):
		return len(shaped.Words) > len(plain.Words)
	case !slices.EqualFunc(shaped.Words, plain.Words, func(a, b engine.Placement) bool { return a.Word == b.Word }):
		return more > 0 && countMarked(b.rows) > 1 // one reading has taken the list for the board
	case more > 0: // a first line with marks may be a title, as "--ZOO--" is
		return countMarked(b.rows[1:]) > 0 || len(plain.Words) == 0
	case more == 0: // blanks and tabs may be strays, but commas are not
		return strings.ContainsAny(b.rows[0].separator, ",;|") && countMarked(b.rows) == 0
	}
	return false
}

// extent is the first and last column that has a letter, or a mark among letters.
func (b *Board) extent() (first, last int) {
	first = mostCells
	for i := range b.rows {
		for column, c := range b.rows[i].cells {
			if b.rows[i].letters() > 0 && (c.kind == letter || c.kind == signed || c.kind == mark) {
				first, last = min(first, column), max(last, column)
			}
		}
	}
	return first, last
}

// CellFault refuses the first cell that has a vowel sign, or several letters in a row of the right length.
// It is nil if there is none.
func (b *Board) CellFault() *layout.Fault {
	first, last := b.extent()
	even := !slices.ContainsFunc(b.rows, func(r row) bool { return r.hasText() && r.width != b.rows[0].width })
	for _, r := range b.rows {
		for column, c := range r.cells {
			switch text := layout.Clip(r.textOf(c), 20); {
			case c.kind == signed:
				return layout.VowelSigns(r.line, text)
			case even && first <= column && column <= last && (c.kind == pair || c.kind == word):
				return layout.CellFault(layout.NotAChar, r.line, column+1, text, "file.cell_one_letter")
			}
		}
	}
	return nil
}
