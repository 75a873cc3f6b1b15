package puzzles

import "wordhunt/puzzles/locale"

// The limits of a theme.
const (
	MostThemeEntries = 10_000
	ThemeBytes       = 2 << 20
)

// Table is a vocabulary list in rows and columns, from which a theme takes its entries. It is stored as JSON.
type Table struct {
	// Header is nil if the list has none. Rows may differ in length.
	Header []string   `json:"header,omitempty"`
	Rows   [][]string `json:"rows"`
	// Word and Clue are the indexes of the chosen columns. Clue is -1 if there is none.
	Word int `json:"word"`
	Clue int `json:"clue"`
	// Key is the key word, if the list names one.
	Key string `json:"key,omitempty"`
	// Notes has the remarks on the file that hold whichever columns are chosen.
	Notes []locale.Text `json:"notes,omitempty"`
}

// TableOf lays entries out in two columns: the words and their clues.
func TableOf(entries []Entry) Table {
	table := Table{Clue: -1}
	for _, entry := range entries {
		row := []string{entry.Word}
		if entry.Clue != "" {
			row, table.Clue = append(row, entry.Clue), 1
		}
		if table.Rows = append(table.Rows, row); entry.Key {
			table.Key = entry.Word
		}
	}
	return table
}

// Width counts the columns.
func (t Table) Width() int {
	width := len(t.Header)
	for _, row := range t.Rows {
		width = max(width, len(row))
	}
	return width
}
