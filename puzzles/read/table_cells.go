package read

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wordhunt/puzzles"
)

// longestCell is in characters. It is longer than any word or clue, so that a cell that was cut is still seen to be too long.
const longestCell = longestWritten + longestClue

// markup has each kind that flashcards and Markdown put in a cell, with a sign that it always has, and the text that it leaves.
var markup = []struct {
	sign    string
	pattern *regexp.Regexp
	text    string
}{
	{"<", regexp.MustCompile(`(?i)</?(?:br|div|p|li|ul|ol|hr|img|table|tr|td|h\d)\b[^<>]*>`), " "},
	{"<", regexp.MustCompile(`(?i)<rt>[^<]*</rt>|</?(?:a|b|i|u|em|strong|span|font|su[bp]|small|code|mark|ruby|rb)\b[^<>]*>`), ""},
	{"[sound:", regexp.MustCompile(`\[sound:[^\]]*\]`), " "},
	{"{{c", regexp.MustCompile(`\{\{c\d+::([^:}]*)[^}]*\}\}`), "$1"},
	{"](", regexp.MustCompile(`!?\[([^\[\]]*)\]\([^()]*\)`), "$1"},
	{"`", regexp.MustCompile("`([^`]+)`"), "$1"},
	{"*", regexp.MustCompile(`\B\*+(\pL[^*]*)\*+\B`), "$1"},
	{"_", regexp.MustCompile(`\b_+(\pL[^_]*)_+\b`), "$1"},
}

// cleanCell gives a cell's text on one line, without markup.
func cleanCell(cell string) string {
	for _, kind := range markup {
		if strings.Contains(cell, kind.sign) {
			cell = kind.pattern.ReplaceAllString(cell, kind.text)
		}
	}
	if strings.Contains(cell, "&") && strings.Contains(cell, ";") {
		cell = norm.NFC.String(html.UnescapeString(cell))
	}
	return truncate(oneLine(cell), longestCell)
}

// cleanCells cleans a row in place, and returns it.
func cleanCells(row []string) []string {
	for i, cell := range row {
		row[i] = cleanCell(cell)
	}
	return row
}

// bareWord gives a cell without its bullet, notes and second forms.
func bareWord(cell string) string {
	forms, _ := puzzles.Forms([]puzzles.Entry{{Word: withoutListMarker(cell)}})
	return forms[0].Word
}

// boardWord gives the letters that a cell would put on a board, or "" if it is no word.
func boardWord(cell string) string { return puzzles.BoardSpelling(bareWord(cell)) }

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

func isNumber(cell string) bool {
	return !hasLetter(cell) && strings.ContainsFunc(cell, unicode.IsDigit)
}

func filledCells(row []string) []string {
	return slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
}

func cellAt(row []string, at int) string {
	if at < 0 || at >= len(row) {
		return ""
	}
	return row[at]
}

// column gives each row's cell at an index.
func column(rows [][]string, at int) []string {
	cells := make([]string, len(rows))
	for i, row := range rows {
		cells[i] = cellAt(row, at)
	}
	return cells
}

// padded gives a row of at least so many cells.
func padded(row []string, width int) []string {
	return append(row, make([]string, max(0, width-len(row)))...)
}
