package layout

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/puzzles"
)

// line is a line of a file that has letters, measured as if it were a row.
type line struct {
	number int
	text   string
	// cells is text without the row numbers at its ends.
	cells string
	// width counts the letters in cells, tokens its runs between separators, and singles the runs of one character.
	width, tokens, singles int
	style
	// junk says that cells has something besides letters and separators.
	junk bool
	// gap says that a blank line, a rule or a line of numbers comes before.
	gap bool
	// first says that the file starts with it.
	first bool
	// heading says that "Words to find:" or the like comes before, and afterKey that "Solution:" does.
	heading, afterKey bool
}

// style is what the rows of one board have in common.
type style struct {
	spacing  spacing
	casing   casing
	numbered bool
}

type spacing uint8

const (
	packed spacing = iota // SBUQ
	spaced                // S B U Q
	uneven                // SB UQ
)

type casing uint8

const (
	upperCase casing = iota // also a script without case
	lowerCase
	capitalised
	mixedCase
)

func measure(number int, text string) line {
	l := line{number: number, text: text}
	l.cells, l.numbered = withoutRowNumbers(text)
	run, uppers, lowers, firstIsUpper := 0, 0, 0, false
	for _, r := range l.cells {
		if isSeparator(r) {
			run = 0
			continue
		}
		switch run++; run {
		case 1:
			l.tokens++
			l.singles++
		case 2:
			l.singles--
		}
		switch {
		case 'a' <= r && r <= 'z':
			lowers++
		case 'A' <= r && r <= 'Z' || unicode.IsUpper(r):
			uppers++
			firstIsUpper = firstIsUpper || l.width == 0
		case !unicode.IsLetter(r):
			l.junk = true
			continue
		case unicode.ToUpper(r) != r: // not ß, which rows of capitals keep
			lowers++
		}
		l.width++
	}
	l.casing = casingOf(uppers, lowers, firstIsUpper)
	if l.singles == l.tokens {
		l.spacing = spaced
	} else if l.tokens > 1 {
		l.spacing = uneven
	}
	return l
}

func casingOf(uppers, lowers int, firstIsUpper bool) casing {
	switch {
	case lowers == 0:
		return upperCase
	case uppers == 0:
		return lowerCase
	case uppers == 1 && firstIsUpper:
		return capitalised
	}
	return mixedCase
}

// isSeparator takes in what stands between cells in spreadsheets, drawn tables and arrays.
func isSeparator(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '|', '"', '\'', '[', ']', '{', '}', '`':
		return true
	}
	return isBoxDrawing(r)
}

func isBoxDrawing(r rune) bool { return '─' <= r && r <= '╿' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func withoutRowNumbers(text string) (cells string, numbered bool) {
	cells = strings.TrimFunc(text, isSeparator)
	inner := strings.TrimFunc(cells, isDigit)
	if len(inner) == len(cells) {
		return cells, false
	}
	return strings.TrimFunc(strings.TrimLeft(inner, ".:)"), isSeparator), true
}

// HasOnlyCells knows a spaced board alone, even with a few cells run together: its pieces must not pass for a list.
func HasOnlyCells(text string) bool {
	const mostWords = 1 // more would be a list beside the board
	words, rowWidth := 0, 0
	for text := range strings.Lines(text) {
		tokens := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !puzzles.IsOptionalMark(r) })
		singles, width, hasWord := 0, 0, false
		for _, token := range tokens {
			length := utf8.RuneCountInString(token)
			if width += length; length == 1 {
				singles++
			} else if length > 2 {
				words, hasWord = words+1, true
			}
		}
		rowWidth = cmp.Or(rowWidth, width)
		// A word with one single letter is an entry such as "X-ray", unless it is as wide as the rows.
		if 2*singles < len(tokens) || words > mostWords || hasWord && singles < 2 && (width != rowWidth || strings.ContainsAny(text, "-'’.")) {
			return false
		}
	}
	return true
}

// countsOn says that the line's number is so many more than the other's, as in one series.
func (l *line) countsOn(other *line, by int) bool {
	label := func(l *line) (int, error) {
		text := strings.TrimLeftFunc(l.text, isSeparator)
		return strconv.Atoi(text[:len(text)-len(strings.TrimLeftFunc(text, isDigit))])
	}
	own, ownErr := label(l)
	others, otherErr := label(other)
	return ownErr == nil && otherErr == nil && own == others+by
}

// loose says that the line is mostly single characters, as a spaced row is even with a fault in it.
func (l *line) loose() bool { return 3*l.singles >= 2*l.tokens }

// letters gives the line's letters in capitals.
func (l *line) letters() string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, l.cells)
}

// excerpt cuts a user's text to a length that a message can show.
func excerpt(text string) string {
	return strings.ReplaceAll(Clip(strings.TrimFunc(text, isSeparator), longestWord), string(puzzles.Hole), "_")
}

// Clip cuts text to so many characters, and marks the cut.
func Clip(text string, characters int) string {
	for i := range text {
		if characters--; characters < 0 {
			return text[:i] + "…"
		}
	}
	return text
}
