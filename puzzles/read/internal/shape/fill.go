package shape

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles"
)

// Fill gives the whole text with puzzles.Hole in the board's holes, and says whether there are any.
func (b *Board) Fill() (text string, shaped bool) {
	var fill func(*row) string
	switch {
	case len(b.rows) == 0:
	case countMarked(b.rows) > 0, b.rows[0].isDelimited() && b.hasEmptyCells():
		fill = b.cellFiller()
	case b.rows[0].separator == spaced:
		fill = b.blankFiller()
	}
	if fill == nil {
		return b.text, false
	}
	var filled strings.Builder
	done := 0
	for i := range b.rows {
		r := &b.rows[i]
		filled.WriteString(b.text[done:r.offset])
		filled.WriteString(fill(r))
		done = r.offset + len(r.text)
	}
	filled.WriteString(b.text[done:])
	return filled.String(), true
}

// cellFiller gives a function that writes a row with a hole in each cell that is marked, and in a spreadsheet's empty cells.
func (b *Board) cellFiller() func(*row) string {
	first, last := b.extent()
	marks := map[string]bool{}
	for _, r := range b.rows {
		for _, c := range r.cells {
			if c.kind == mark && r.letters() > 0 {
				marks[r.textOf(c)] = true
			}
		}
	}
	return func(r *row) string {
		if r.letters() == 0 && r.width <= last {
			return r.text // a rule of another length
		}
		var line strings.Builder
		done := 0
		for column, c := range r.cells {
			// A rule of dashes is no row of a board whose holes are dots.
			if c.kind == mark && !marks[r.textOf(c)] || c.kind == number && r.letters()+r.count[mark] == 0 {
				return r.text
			}
			if first <= column && column <= last && (c.kind == empty || c.kind == mark) {
				line.WriteString(r.text[done:c.from])
				line.WriteRune(puzzles.Hole)
				done = c.to
			}
		}
		return line.String() + r.text[done:]
	}
}

// hasEmptyCells says whether a spreadsheet's board has holes. Margins, columns that are only spacers, and a ragged row are
// none.
func (b *Board) hasEmptyCells() bool {
	if !slices.ContainsFunc(b.rows, func(r row) bool { return r.count[empty] > 0 }) {
		return false
	}
	var columns [][]int
	for _, r := range b.rows {
		var filled []int
		for column, c := range r.cells {
			if c.kind == letter {
				filled = append(filled, column)
			}
		}
		if filled != nil {
			columns = append(columns, filled)
		}
	}
	longest := slices.MaxFunc(columns, func(a, b []int) int { return len(a) - len(b) })
	return differInLength(columns) || slices.ContainsFunc(columns, func(filled []int) bool { return !slices.Equal(filled, longest[:len(filled)]) })
}

// differInLength says that more than one row is longer or shorter than the rest. One alone is a slip.
func differInLength(rows [][]int) bool {
	lengths, usual := map[int]int{}, 0
	for _, cells := range rows {
		lengths[len(cells)]++
		usual = max(usual, lengths[len(cells)])
	}
	return len(rows)-usual > 1
}

// blankFiller is cellFiller for spaced letters that stand in columns, with blanks for holes. It is nil if they do not.
func (b *Board) blankFiller() func(*row) string {
	if !slices.ContainsFunc(b.rows, func(r row) bool { return strings.Contains(r.text, "  ") }) {
		return nil
	}
	var places [][]int
	left, right, pitch, padded := len(b.text), 0, 0, true
	for _, r := range b.rows {
		if r.count[letter]+r.count[number] < r.width {
			return nil
		}
		if at := r.places(); at != nil {
			places = append(places, at)
			left, right = min(left, at[0]), max(right, at[len(at)-1])
			padded = padded && utf8.RuneCountInString(r.text) == utf8.RuneCountInString(b.rows[0].text)
		}
	}
	for _, at := range places {
		for _, place := range at {
			pitch = greatestDivisor(pitch, place-left)
		}
	}
	if pitch < 2 || (right-left)/pitch >= mostCells || !hasBlankCells(places, left, pitch, padded) {
		return nil
	}
	return func(r *row) string {
		if r.letters() == 0 && r.width > 0 || r.width == 0 && len(r.text) <= right {
			return r.text
		}
		cells, characters := slices.Repeat([]string{string(puzzles.Hole)}, (right-left)/pitch+1), []rune(r.text)
		for _, place := range r.places() {
			cells[(place-left)/pitch] = string(characters[place])
		}
		return strings.Join(cells, spaced)
	}
}

// hasBlankCells says whether blanks stand for holes. That takes more than one indented row, or short rows that blanks fill out.
func hasBlankCells(places [][]int, left, pitch int, padded bool) bool {
	indented := 0
	for _, at := range places {
		if at[len(at)-1]-at[0] > (len(at)-1)*pitch {
			return true
		}
		if at[0] > left {
			indented++
		}
	}
	return indented > 1 || padded && differInLength(places)
}

// places gives how many characters come before each of the row's letters.
func (r *row) places() (places []int) {
	place, done := 0, 0
	for _, c := range r.cells {
		if place, done = place+utf8.RuneCountInString(r.text[done:c.from]), c.from; c.kind == letter {
			places = append(places, place)
		}
	}
	return places
}

func greatestDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
