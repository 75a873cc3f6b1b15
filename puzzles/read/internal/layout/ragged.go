package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// edge is one end of a reading's board, looking outward.
type edge struct {
	*reader
	got *reading
	// row is the index of the board's outermost row, and step leads away from the board.
	row, step int
}

// faultyRow looks beyond both ends of the board for a row that a fault has cut off from it.
func (r *reader) faultyRow(got *reading) *Fault {
	if got.plain && r.alphabet < fewLetters {
		return nil
	}
	for _, e := range []edge{{r, got, got.rows.from, -1}, {r, got, got.rows.to - 1, 1}} {
		if l := e.beyond(1); l != nil && (!got.plain && (e.isBrokenRow(l) || e.boardGoesOn()) || e.completesWords(l)) {
			return rowFault(l, &r.lines[e.row])
		}
	}
	return nil
}

func (e edge) beyond(steps int) *line {
	if i := e.row + steps*e.step; i >= 0 && i < len(e.lines) {
		return &e.lines[i]
	}
	return nil
}

// touches says that the line so many steps out follows the one before as closely as the rows follow each other.
func (e edge) touches(steps int) bool {
	i := e.row + steps*e.step + max(-e.step, 0)
	rows := e.lines[e.got.rows.from+1 : e.got.rows.to]
	return i > 0 && i < len(e.lines) && (!e.lines[i].gap || len(rows) > 1 && rows[0].gap && rows[len(rows)-1].gap && !e.lines[i].heading)
}

// entriesOn gives the entries of the file's own list that stand on a line.
func (e edge) entriesOn(l *line) []entry {
	entries := e.got.own.entries
	if i := slices.IndexFunc(entries, func(en entry) bool { return en.line == l }); i >= 0 {
		return onFirstLine(entries[i:])
	}
	return nil
}

func (e edge) isListed(l *line) bool {
	entries := e.entriesOn(l)
	return len(entries) > 0 && countFound(entries) == len(entries)
}

func (e edge) isBrokenRow(l *line) bool {
	row := &e.lines[e.row]
	isSquare := e.got.rows.length() == row.width
	switch {
	case l.afterKey, l.width == row.width && !l.junk && l.style == row.style: // weighed already
		return false
	case l.numbered && l.countsOn(row, e.step) && !e.isListed(l):
		return true
	case l.loose() && (l.tokens > 1 || row.spacing == spaced):
		return !e.isSpacedText(l, isSquare)
	case row.spacing == spaced:
		hasRow := func(lead rowLead) bool { return lead.spaced && lead.width >= max(leastBeside, row.width/2) }
		return hasRow(leadOf(l, false)) || hasRow(leadOf(l, true))
	case l.casing != row.casing && row.casing != mixedCase, e.isListed(l), isHeading(l):
		return false
	case l.tokens > 1:
		return e.touches(1) && e.holdsRow(l)
	}
	return e.isPackedRow(l, row, isSquare)
}

// isSpacedText knows a title or an entry that is written L I K E  T H I S.
func (e edge) isSpacedText(l *line, isSquare bool) bool {
	switch {
	case l.spacing != spaced:
		return e.isListed(l) || l.tokens <= 3 && !e.touches(1)
	case l.width < 3 || l.junk:
		return l.tokens == 1 && !e.touches(1)
	case e.touches(1):
		return isSquare && e.step < 0 && e.wordiness(l) >= surelyWords-1
	}
	return e.isListed(l) || l.width > 3 && e.wordiness(l) >= fairlyWordy && (isSquare || e.wordiness(l) > 0)
}

// holdsRow knows a packed row with a stray mark in it, or with a list beside it.
func (e edge) holdsRow(l *line) bool {
	width := e.lines[e.row].width
	if isNear(l.width, width) && e.wordiness(l) == gibberish && countFound(e.entriesOn(l)) == 0 {
		return true
	}
	for token := range strings.FieldsFuncSeq(l.cells, isSeparator) {
		part := measure(0, token)
		isFound := slices.ContainsFunc(e.entriesOn(l), func(en entry) bool { return en.found && en.text == token })
		if part.width == width && !isFound && e.got.rows.length() != width && e.wordiness(&part) == gibberish {
			return true
		}
	}
	return false
}

// isPackedRow tells a packed row of the wrong length from a title or an absent entry.
func (e edge) isPackedRow(l, row *line, isSquare bool) bool {
	near, wordiness := isNear(utf8.RuneCountInString(l.cells), row.width), e.wordiness(l)
	inList := len(e.entriesOn(l)) > 0 && e.touches(2)
	switch {
	case !e.touches(1):
		return !inList && near && !isSquare && wordiness == gibberish && (e.step < 0 || e.beyond(2) != nil || e.given != nil)
	case inList && (isSquare || l.numbered != row.numbered):
		return false
	case e.got.rows.length()+1 == row.width && !e.Language().has(strings.ToLower(l.letters())) && (near && wordiness < surelyWords || e.costsWords(l)):
		return true // with it the board would be square
	case wordiness == gibberish:
		return near || !inList
	case e.step > 0 && !inList:
		return wordiness <= 0 || near && !isSquare
	}
	return near && !isSquare && wordiness <= 0
}

// costsWords says that the board lacks listed words, besides any on the line.
func (e edge) costsWords(l *line) bool {
	return slices.ContainsFunc(e.got.list.entries, func(en entry) bool { return !en.found && en.line != l })
}

func isNear(length, width int) bool { return max(length-width, width-length) <= max(2, width/4) }

// boardGoesOn says that another row follows the line next to the board, which is then inside it.
func (e edge) boardGoesOn() bool {
	row, between, l := &e.lines[e.row], e.beyond(1), e.beyond(2)
	if l == nil || l.width != row.width || l.style != row.style || between.width == row.width && !between.junk ||
		e.isListed(l) || e.isListed(between) || aboutKey.MatchString(between.text) || !e.touches(1) && !e.touches(2) {
		return false
	}
	if row.spacing == spaced && e.touches(1) {
		return true
	}
	// Beside a square board, one absent entry of filler is likelier than a fault.
	return e.wordiness(l) == gibberish && (e.got.rows.length() != row.width || len(e.entriesOn(l)) == 0 ||
		e.touches(1) && isNear(between.width, row.width) && e.wordiness(between) == gibberish)
}

// completesWords says that words which the board lacks run into the line next to it.
func (e edge) completesWords(l *line) bool {
	row := &e.lines[e.row]
	if l.style != row.style || l.width == row.width || e.isListed(l) || e.got.rows.length()*row.width > smallBoard {
		return false
	}
	mayBeRow := e.touches(1) && e.got.rows.length() != row.width && isNear(l.width, row.width)
	var absent []string
	for _, en := range e.got.list.entries {
		// A title may hold an absent word, but then a gap or a square board shows that it is no row.
		if !en.found && en.line != l && (len(en.word) > 4 || len(en.word) > 3 && e.touches(1)) && (mayBeRow || !strings.Contains(l.letters(), en.word)) {
			absent = append(absent, en.word)
		}
	}
	// Among many absent words, some fit by chance.
	if len(absent) == 0 || len(absent) > 50 {
		return false
	}
	letters, padding := []rune(l.letters()), []rune(strings.Repeat("_", row.width))
	leftAligned, rightAligned := slices.Concat(letters, padding)[:row.width], slices.Concat(padding, letters)[len(letters):]
	for _, added := range [][]rune{leftAligned, rightAligned} {
		rows := e.got.board.Lines()
		board, err := engine.BoardOf(slices.Insert(rows, max(e.step, 0)*len(rows), string(added))...)
		if err == nil && len(engine.FindWords(board, absent, false)) > 0 {
			return true
		}
	}
	return false
}

// rowFault words what is wrong with l as a row like the one given.
func rowFault(l, row *line) *Fault {
	cells := l.cells
	if l.numbered && !row.numbered {
		cells = l.text
	}
	tokens := strings.FieldsFuncSeq(cells, isSeparator)
	if row.spacing != spaced && !strings.ContainsFunc(cells, isSeparator) {
		tokens = strings.SplitSeq(cells, "")
	}
	place := 0
	for token := range tokens {
		place++
		first, size := utf8.DecodeRuneInString(token)
		if unicode.IsLetter(first) && (size == len(token) || row.spacing != spaced) {
			continue
		}
		if size < len(token) {
			return CellFault(NotAChar, l.number, place, excerpt(token), "file.cell_one_letter")
		}
		return CellFault(NotALetter, l.number, place, excerpt(token), "file.cell_only_letters")
	}
	advice := locale.New("file.row_letters",
		locale.Int("Line", l.number), locale.Count(l.width), locale.Int("OtherLine", row.number), locale.Int("Width", row.width))
	if row.spacing != spaced {
		advice = Sentences(advice, locale.New("file.row_may_be_title"))
	}
	return Refuse(Ragged, advice)
}
