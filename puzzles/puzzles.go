// Package puzzles has what reading and generating puzzles share: limits, faults, entries, spelling, and the
// built-in languages, themes and puzzles. Package read reads files, and package generate makes new boards.
package puzzles

// Limits bounds what the readers accept.
type Limits struct {
	// Side is the most rows, and the most columns, of a board.
	Side int
	// Words is the most entries in a word-find's list.
	Words int
	// PuzzleBytes bounds a puzzle file or a word list, and DictionaryBytes a dictionary.
	PuzzleBytes, DictionaryBytes int
}

// ChatLimits gives the limits on an upload.
func ChatLimits() Limits {
	return Limits{Side: 50, Words: 300, PuzzleBytes: 256 << 10, DictionaryBytes: 8 << 20}
}

// CommandLineLimits are the limits on a file named on the command line.
func CommandLineLimits() Limits {
	return Limits{Side: 4096, Words: 1_000_000, PuzzleBytes: 64 << 20, DictionaryBytes: 64 << 20}
}
