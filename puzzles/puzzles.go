// Package puzzles supplies what is played: it reads puzzle files, word lists and dictionaries
// as people save them, holds the built-in ones, and generates new boards.
package puzzles

import (
	"fmt"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/textfile"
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

// readText turns any upload of at most limit bytes into text. A workbook reads as its first sheet would as CSV.
func readText(file []byte, limit int) (text string, notes []locale.Text, err error) {
	text, warnings, err := decode(file, limit)
	for _, warning := range warnings {
		notes = append(notes, locale.Verbatim(warning))
	}
	return text, notes, err
}

func decode(file []byte, limit int) (text string, warnings []string, err error) {
	if len(file) > limit {
		return "", nil, &Fault{Message: "The file is too large: the limit is " + byteSize(limit) + "."}
	}
	text, warnings, err = textfile.Decode(file)
	if err != nil {
		return "", nil, &Fault{Message: err.Error()}
	}
	return text, warnings, nil
}

func byteSize(n int) string {
	switch {
	case n%mebibyte == 0:
		return fmt.Sprintf("%d MiB", n/mebibyte)
	case n%kibibyte == 0:
		return fmt.Sprintf("%d KiB", n/kibibyte)
	}
	return fmt.Sprintf("%d bytes", n)
}
