// Package puzzles supplies what is played: it reads puzzle files, word lists and dictionaries
// as people save them, holds the built-in ones, and generates new boards.
package puzzles

import (
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
)

// Limits bounds what the readers accept.
type Limits struct {
	// Side is the most rows, and the most columns, of a board.
	Side int
	// Words is the most entries in a word-find's list.
	Words int
	// PuzzleBytes bounds a puzzle file or a word list, and DictionaryBytes a dictionary.
	PuzzleBytes, DictionaryBytes int
}

// ChatLimits are the limits on an upload.
func ChatLimits() Limits {
	return Limits{Side: 50, Words: 300, PuzzleBytes: 256 * kibibyte, DictionaryBytes: 8 * mebibyte}
}

// CommandLineLimits are the limits on a file named on the command line.
func CommandLineLimits() Limits {
	return Limits{Side: 4096, Words: 1_000_000, PuzzleBytes: 64 * mebibyte, DictionaryBytes: 64 * mebibyte}
}

// Reading is a puzzle as it was read from its files.
type Reading struct {
	engine.Puzzle
	// Placements has the first placement of each of a word-find's Words, which reading had to find.
	Placements []engine.Placement
	// Absent has the listed words that the board lacks. They are not among the puzzle's Words.
	Absent []string
	// Warnings says what the owner of the file should check.
	Warnings []string
	// Notes has the Warnings as messages that can be shown in any language.
	Notes []locale.Text
}

// newReading fills in a reading's Warnings.
func newReading(puzzle engine.Puzzle, notes []locale.Text) Reading {
	return Reading{Puzzle: puzzle, Warnings: inEnglish(notes), Notes: notes}
}
