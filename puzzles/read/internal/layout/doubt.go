package layout

import (
	"slices"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// doubt names the line on which the two best readings differ, if they are close. Without words to play there is nothing to refuse.
func (r *reader) doubt(got *reading, mayRefuse bool) (notes []locale.Text, err error) {
	if got.rival == nil || got.points-got.rival.points >= clearLead {
		return nil, nil
	}
	rows, other := got.rows, got.rival.rows
	at := min(rows.to, other.to)
	if rows.from != other.from {
		at = max(rows.from, other.from) - 1
	}
	l := &r.lines[at]
	if mayRefuse && got.points-got.rival.points < tooClose {
		return nil, &Fault{Lines: []locale.Text{l.note("file.row_or_title"), locale.New("file.row_or_title_advice")}}
	}
	switch {
	case at < rows.from || rows.to <= at:
		return []locale.Text{l.note("file.not_read_as_row")}, nil
	case r.wordiness(l) <= strayUnder && (!r.isSeam(other.from) || !r.isSeam(other.to)):
		return nil, nil
	}
	return []locale.Text{l.note("file.read_as_row")}, nil
}

// possibleTitle names a packed first row that no word uses, and without which the board would be square.
// Only an English title can be told from filler by its look.
func (r *reader) possibleTitle(got *reading, found []engine.Placement) []locale.Text {
	first, rows, cols := &r.lines[got.rows.from], got.board.Rows(), got.board.Cols()
	usesFirst := func(p engine.Placement) bool {
		return p.Start.Row == 0 || p.Start.Row+p.Direction.Row*(utf8.RuneCountInString(p.Word)-1) == 0
	}
	if rows != cols+1 || cols > longestWord || first.spacing != packed || first.numbered || r.sizeFit(rows, cols) == sizeStated ||
		len(found) == 0 || slices.ContainsFunc(found, usesFirst) {
		return nil
	}
	return []locale.Text{first.note("file.read_as_row")}
}

// sizeWarning checks the size lines, which may count the entries too, or the puzzles in the file.
func (r *reader) sizeWarning(got *reading) []locale.Text {
	rows, cols := got.board.Rows(), got.board.Cols()
	if len(r.sizes) > mostSizes || r.sizeFit(rows, cols) == sizeStated {
		return nil
	}
	sizes := slices.DeleteFunc(slices.Clone(r.sizes), func(size int) bool { return size == 1 || size > r.Side && size > 999 })
	if i := slices.Index(sizes, len(got.list.entries)); i >= 0 && len(sizes) != 2 || i == 0 && rows == cols {
		sizes = slices.Delete(sizes, i, i+1)
	}
	for _, fitting := range [][]int{{}, {rows}, {rows, cols}, {cols, rows}, {rows, len(got.list.entries)}} {
		if slices.Equal(sizes, fitting) {
			return nil
		}
	}
	return []locale.Text{locale.New("file.wrong_size", locale.Int("Line", r.sizeLine),
		locale.Nested("Rows", locale.New("file.rows", locale.Count(rows))), locale.Nested("Columns", locale.New("file.columns", locale.Count(cols))))}
}

// unevenRow names a row that has the right number of letters, but not one in each cell.
func (r *reader) unevenRow(got *reading) []locale.Text {
	for _, l := range r.lines[got.rows.from:got.rows.to] {
		if l.spacing == uneven {
			return []locale.Text{l.note("file.uneven_row")}
		}
	}
	return nil
}

func (r *reader) ignoredList(got *reading) []locale.Text {
	if r.given == nil || countFound(got.own.entries) < 2 {
		return nil
	}
	return []locale.Text{locale.New("file.own_list_ignored")}
}
