package game

import "wordhunt/engine"

// Entry is one move as a player gave it, not yet checked. Text such as "0 2 dl" is a path in a hunt and a direction
// in a word-find, so an Entry has a reading for rules with bending paths and one for rules with straight lines.
type Entry struct {
	// Text is what to quote in a refusal.
	Text              string
	Bending, Straight Reading
}

// Reading is a move in one of these forms: a Word alone, Cells, or a Start with a Way or a Word.
type Reading struct {
	Word  string
	Cells []engine.Cell
	Start *engine.Cell
	Way   *engine.Way
	// Fault is what is wrong with the text. The rules report it only if Start is nil or on the board.
	Fault error
}

// NewEntry makes an Entry that reads the same under all rules.
func NewEntry(reading Reading) Entry {
	return Entry{Text: reading.Word, Bending: reading, Straight: reading}
}

// check returns the first fault of a reading that can be seen without the board's letters.
func (r Reading) check(board *engine.Board) error {
	if r.Start != nil && !board.Contains(*r.Start) {
		return engine.Refusal{Code: engine.CellOutOfRange}
	}
	return r.Fault
}
