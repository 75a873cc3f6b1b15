package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// leastBeside is the fewest rows and columns of a board that has a list beside it.
const leastBeside = 3

// unfolded gives the sheet with whatever stands to the right of its board, or to the left, moved under it,
// and the rows that had something beside them. Those are none if the sheet is not of that kind.
func (s sheet) unfolded(listOnLeft bool) (_ sheet, shared span) {
	var rows, run span
	var lead, runLead rowLead
	for i := range s.lines {
		l := leadOf(&s.lines[i], listOnLeft)
		if !runLead.admits(l) {
			run, runLead = span{i, i}, l
		}
		if run.to = i + 1; runLead.promise(run) > lead.promise(rows) {
			rows, lead = run, runLead
		}
	}
	if lead.promise(rows) == 0 {
		return s, span{}
	}
	var board, beside []line
	for i := rows.from; i < rows.to; i++ {
		l := &s.lines[i]
		row, rest := leadOf(l, listOnLeft).cut(l.cells, listOnLeft)
		board = append(board, measure(l.number, row))
		board[len(board)-1].gap = l.gap
		if rest = strings.TrimFunc(rest, isSeparator); strings.ContainsFunc(rest, unicode.IsLetter) {
			if len(beside) == 0 {
				shared.from = i
			}
			beside, shared.to = append(beside, measure(l.number, rest)), i+1
		}
	}
	// One odd cell at the end of a row is a fault, not a list.
	if len(beside) == 0 || slices.ContainsFunc(beside, func(l line) bool { return l.width < 2 }) || len(beside) == 1 && beside[0].width < leastBeside {
		return s, span{}
	}
	beside[0].gap = true
	s.lines = slices.Concat(s.lines[:rows.from], board, beside, s.lines[rows.to:])
	return s, shared
}

// rowLead is the row that a line starts with, or ends with: so many single letters, or one run of so many.
type rowLead struct {
	width  int
	spaced bool
	// size is how much of the line it takes, in bytes.
	size int
}

// leadOf ends a spaced row where its separator changes, so that an entry such as "T rex" keeps its letter.
func leadOf(l *line, fromRight bool) rowLead {
	var lead rowLead
	usualStep := 0
	for rest := l.cells; rest != ""; {
		token, after := cutToken(rest, fromRight)
		length, step := utf8.RuneCountInString(token), len(rest)-len(after)-len(token)
		if lead.width == 1 {
			usualStep = step
		}
		if strings.ContainsFunc(token, func(r rune) bool { return !unicode.IsLetter(r) }) || lead.spaced && (length != 1 || step > usualStep) {
			break
		}
		rest, lead = after, rowLead{lead.width + length, length == 1, len(l.cells) - len(after)}
		if !lead.spaced {
			break
		}
	}
	return lead
}

// admits lets spaced rows differ in length, so that a ragged board is found out as one.
func (lead rowLead) admits(other rowLead) bool {
	return lead.spaced == other.spaced && (lead.width == other.width || lead.spaced && min(lead.width, other.width) >= leastBeside)
}

func (lead rowLead) promise(rows span) int {
	if lead.width < leastBeside || rows.length() < leastBeside {
		return 0
	}
	if lead.spaced {
		return spacedPromise * lead.width * rows.length()
	}
	return lead.width * rows.length()
}

// cut parts a line into its row and the rest.
func (lead rowLead) cut(text string, fromRight bool) (row, rest string) {
	if fromRight {
		return text[len(text)-lead.size:], text[:len(text)-lead.size]
	}
	return text[:lead.size], text[lead.size:]
}

func cutToken(text string, fromRight bool) (token, rest string) {
	if !fromRight {
		from, to := nextToken(text, 0, isSeparator)
		return text[from:to], text[to:]
	}
	text = strings.TrimRightFunc(text, isSeparator)
	rest = strings.TrimRightFunc(text, func(r rune) bool { return !isSeparator(r) })
	return text[len(rest):], rest
}
