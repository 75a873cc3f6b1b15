package layout

import (
	"slices"
	"strings"

	"wordhunt/puzzles/locale"
)

// outcome is the end of reading a sheet one way.
type outcome struct {
	Result
	err        error
	convincing bool
	// mayBeSwapped says that the sheet may be the list, and the list given with it the board.
	mayBeSwapped bool
	entries      []entry
	rows         span
}

// beats compares the outcomes of reading two files in either order.
func (out outcome) beats(other outcome) bool {
	switch {
	case out.err != nil:
		return out.convincing && !other.convincing
	case other.err != nil && other.convincing:
		return out.convincing && len(out.Absent) <= 1 && out.Board.Rows() >= leastBeside
	case len(other.Words) == 0:
		return countTelling(out.entries) > 0
	}
	return out.convincing && out.Board.Rows() >= leastBeside && len(out.Words)-len(out.Absent) > len(other.Words)-len(other.Absent)
}

func (r *reader) conclude() outcome {
	got, err := r.best()
	if err != nil {
		return outcome{err: err, mayBeSwapped: true}
	}
	if got == nil {
		return outcome{err: r.noBoard(), mayBeSwapped: true}
	}
	out := outcome{convincing: r.convincing(got), entries: got.list.entries, rows: got.rows}
	out.Board, out.BoardOnly = got.board, r.given == nil && !r.hasList(got)
	if out.FirstLine = r.lines[got.rows.from].number; len(got.own.entries) > 0 {
		out.FirstLine = min(out.FirstLine, got.own.entries[0].line.number)
	}
	if r.isListAlone(got, out.convincing) {
		return outcome{err: ListAlone(), mayBeSwapped: true}
	}
	if fault := r.faultyRow(got); fault != nil {
		fault.BoardOnly = out.BoardOnly && !r.hasText(&r.lines[got.rows.from])
		return outcome{err: fault, convincing: out.convincing, mayBeSwapped: !out.convincing || r.isWordy(got.rows), rows: got.rows}
	}
	var listNotes []locale.Text
	out.Words, out.Absent, listNotes = got.list.words()
	out.Forms = got.list.forms()
	out.Wordy = !out.convincing && got.rows.length() > 1 && r.isWordy(got.rows) && r.meanWordiness(r.lines[got.rows.from:got.rows.to]) >= fairlyWordy
	out.mayBeSwapped = len(out.Words) == 0 || len(out.Absent) > 0 && r.alphabet >= fewLetters && r.isWordy(got.rows)
	out.Notes, out.err = r.doubt(got, len(out.Words) > 0 && !out.BoardOnly)
	doubts := slices.CompactFunc(append(r.possibleTitle(got, out.Words), out.Notes...), SameNote)
	out.Notes = slices.Concat(doubts, r.unevenRow(got), r.sizeWarning(got), r.ignoredList(got), listNotes)
	if got.board.Rows() > r.Side {
		out.err = r.BoardTooLarge()
	} else if len(out.Words)+len(out.Absent) > r.Words {
		out.err = r.ListTooLong()
	}
	if out.err != nil {
		out.Result = Result{}
	}
	return out
}

// noBoard words the refusal of a sheet in which no line could be a row.
func (r *reader) noBoard() error {
	if len(r.lines) == 0 {
		return &Fault{Lines: []locale.Text{locale.New(Empty), locale.New("file.no_letters")}, BoardOnly: true}
	}
	first := &r.lines[0]
	word, _ := cutToken(first.cells, false)
	if start := measure(0, word); !first.loose() && first.width > 2*first.tokens && r.wordiness(&start) > gibberish {
		return ListAlone()
	}
	fault := rowFault(first, &line{style: style{spacing: spaced}})
	fault.BoardOnly = true
	return fault
}

// isListAlone says that the best board is only some words of one length.
func (r *reader) isListAlone(got *reading, convincing bool) bool {
	rows := got.rows
	switch {
	case got.plain, rows.length() == len(r.lines), rows.length() > 1 && r.lines[rows.from].spacing == spaced && r.lines[rows.from].width > 1,
		convincing && (rows.length() > 1 || r.wordiness(&r.lines[rows.from]) < fairlyWordy):
		return false
	case !r.runsOn(rows.from) && !r.runsOn(rows.to) && countFound(got.list.entries) > 0 && (convincing || rows.length() > 1):
		return false
	}
	// A ragged board goes on beyond the lines of one width.
	row := &r.lines[rows.from]
	isAlike := func(i int) bool {
		return i >= 0 && i < len(r.lines) && r.lines[i].style == row.style && isNear(r.lines[i].width, row.width)
	}
	for isAlike(rows.from-1) && r.runsOn(rows.from) {
		rows.from--
	}
	for isAlike(rows.to) && r.runsOn(rows.to) {
		rows.to++
	}
	return r.isWordy(rows) || got.rows.length() < 4 && r.wordiness(row) == unknownScript
}

// hasText looks for a list beside a board that is too broken to hold its words: more than a title, and unlike the row.
func (r *reader) hasText(row *line) bool {
	words := 0
	for i := range r.lines {
		l := &r.lines[i]
		isTitle := l.first && !isMarked(l) && !hasWideGap(l.cells) && !strings.ContainsAny(l.cells, ",;")
		isRow := l.loose() || isNear(l.width, row.width) && (l.style == row.style || l.singles > 0 && !l.junk || l.width < 2*l.tokens+1)
		if !isTitle && !isRow {
			words += l.tokens
		}
	}
	return words > 1
}

// hasList tells a list from the faulty end of a hunt, or a title over one.
func (r *reader) hasList(got *reading) bool {
	absent, row := 0, &r.lines[got.rows.from]
	mayBeRow := func(l *line) bool { return l.style == row.style && isNear(l.width, row.width) && r.wordiness(l) <= 0 }
	for _, e := range got.list.entries {
		switch {
		case e.line.loose() && e.found && e.line.width > 2 && e.line.width != row.width && countFound(got.list.entries) > 1:
			return true
		case e.line.loose(), !e.line.gap && !e.line.junk && e.line.singles > 0 && e.line.width == got.board.Cols():
		case !e.line.gap && len(e.word) < 3:
		case e.found, e.line.heading, e.line.gap && e.line.number > row.number && !mayBeRow(e.line):
			return true
		case !mayBeRow(e.line):
			if absent++; absent > 1 {
				return true
			}
		}
	}
	return false
}
