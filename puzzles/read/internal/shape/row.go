package shape

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/puzzles"
)

// holeMarks are what people type for a cell with no letter.
const holeMarks = "-.#_"

// mostCells is wider than any board. It keeps a line of nothing but commas from filling memory.
const mostCells = 1 << 13

// IsHole says whether a cell's text, without blanks round it, stands for a hole.
func IsHole(text string) bool {
	kind := kindOf(text)
	return kind == empty || kind == mark
}

// kind is what a cell holds.
type kind uint8

const (
	empty  kind = iota
	letter      // one letter
	mark        // one of holeMarks
	signed      // a letter with a vowel sign, or the sign alone
	pair        // two letters
	number      // a row's number, or the like
	word        // anything else, such as an entry beside the board
	kinds
)

func kindOf(text string) kind {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case text == "":
		return empty
	case size == len(text) && unicode.IsLetter(first):
		return letter
	case len(text) == 1 && strings.Contains(holeMarks, text):
		return mark
	}
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	switch {
	case letters <= 2 && strings.ContainsFunc(text, puzzles.IsVowelSign):
		return signed
	case letters == 0:
		return number
	case letters == 2 && utf8.RuneCountInString(text) == 2:
		return pair
	}
	return word
}

// cell is a part of a line, from one byte up to another.
type cell struct {
	from, to int
	kind     kind
}

// The separators of a row, besides a spreadsheet's.
const (
	packed = ""
	spaced = " "
)

// row is a line, read as if it were a row of a board.
type row struct {
	// offset is where the line starts in the file, and line is its number.
	offset, line int
	text         string
	separator    string
	width        int
	count        [kinds]int
}

func separatorOf(line string) string {
	best, most := packed, 0
	for _, separator := range []string{",", ";", "\t", "|"} {
		if count := strings.Count(line, separator); count > most {
			best, most = separator, count
		}
	}
	trimmed := strings.TrimSpace(line)
	switch isSpaced := strings.Contains(trimmed, spaced); {
	case most > 0 && (best != "\t" || strings.Contains(trimmed, "\t") || !isSpaced && kindOf(trimmed) <= letter):
		return best
	case isSpaced || kindOf(trimmed) <= mark:
		return spaced
	}
	return packed
}

// cells yields the row's cells, the empty ones of a spreadsheet included.
func (r *row) cells(yield func(int, cell) bool) {
	column := 0
	for from := 0; from <= len(r.text) && column < mostCells; {
		to := len(r.text)
		if r.separator == packed {
			_, size := utf8.DecodeRuneInString(r.text[from:])
			to = from + size
		} else if length := strings.IndexByte(r.text[from:], r.separator[0]); length >= 0 {
			to = from + length
		}
		c := cell{from, to, letter}
		if to != from+1 || r.text[from]|' ' < 'a' || r.text[from]|' ' > 'z' { // the common case needs no more work
			c.kind = kindOf(r.textOf(c))
		}
		if c.kind != empty || r.isDelimited() {
			if !yield(column, c) {
				return
			}
			column++
		}
		from = max(to+len(r.separator), from+1)
	}
}

func (r *row) textOf(c cell) string { return strings.Trim(r.text[c.from:c.to], " \t\"") }

func (r *row) isDelimited() bool { return r.separator != packed && r.separator != spaced }

func readRow(offset, line int, text string) row {
	// A spreadsheet pads a row that is all in its first cell.
	if first := strings.TrimRight(text, ",;"); len(first) < len(text) && !strings.ContainsAny(first, ",;\t|\"") && utf8.RuneCountInString(first) > 2 {
		text = first
	}
	r := row{offset: offset, line: line, text: text, separator: separatorOf(text)}
	for _, c := range r.cells {
		r.count[c.kind]++
		r.width++
	}
	return r
}

func (r *row) letters() int { return r.count[letter] + r.count[signed] }

// isRow says whether the line may be a row of a board. It allows for row numbers, and for entries beside the board.
func (r *row) isRow() bool {
	cells, words := r.letters()+r.count[mark], r.count[word]
	switch {
	case cells == 0 || r.width == mostCells:
		return false
	case r.separator == packed:
		return cells == r.width && r.count[signed] == 0
	case r.separator == spaced && words+r.count[pair] > 0:
		return cells >= 2 && cells+r.count[pair] > max(words, 2)
	}
	return cells+r.count[empty]+r.count[pair] > words
}

func (r *row) hasText() bool { return r.letters()+r.count[pair]+r.count[word] > 0 }
