package library

import (
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

// Report is what was read from an upload. One of its pointers is set.
type Report struct {
	Puzzle     *PuzzleReport
	Theme      *store.Theme
	Dictionary *DictionaryReport
	// Filtered has the words for which the filter will leave an entry, a clue or the title out of a game.
	Filtered []string
	// HarmlessIn is the code of a language in which all the Filtered words of a theme are ordinary ones, if there is one.
	HarmlessIn string
	// Replaced is whether saving it replaced an earlier upload, and Hides whether it hides a built-in of the same name.
	Replaced, Hides bool
}

// PuzzleReport is a puzzle, solved and looked over. The Inspection's unwanted words are blocked ones.
type PuzzleReport struct {
	game.Setup
	game.Inspection
	// Notes are the reader's warnings.
	Notes []locale.Text
}

// DictionaryReport is a dictionary with a Sample of its words.
type DictionaryReport struct {
	store.Dictionary
	Sample []string
	// Skipped counts the lines that were no words, and Notes are the reader's warnings.
	Skipped int
	Notes   []locale.Text
}

// Removed names what was removed: a puzzle, a theme, a dictionary, or the rules on some words.
type Removed struct {
	Puzzle, Theme, Dictionary string
	Words                     []string
	// Restored names the built-in puzzle or dictionary that takes its place, if one does.
	Restored string
}
