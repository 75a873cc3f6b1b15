// Package read reads puzzles, word lists, themes and dictionaries as people save them. Every error is a *puzzles.Fault.
package read

import (
	"errors"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/jsonfile"
	"wordhunt/puzzles/read/internal/layout"
)

// PuzzleFile is a puzzle as it was read from its files.
type PuzzleFile struct {
	engine.Puzzle
	// Placements has the first placement of each of a word-find's Words, which reading had to find.
	Placements []engine.Placement
	// Absent has the listed words that the board lacks. They are not among the puzzle's Words.
	Absent []string
	// Notes says what the owner of the file should check.
	Notes []locale.Text
}

// source is a puzzle's file, or a list's, as text.
type source struct {
	text  string
	notes []locale.Text
	// json is nil unless the text is JSON.
	json *jsonfile.File
	// columnsFromLeft is the width of a workbook's sheet whose first column is on the left. It is 0 for any other file.
	columnsFromLeft int
	// leftToRightMarks counts the marks, which text no longer has.
	leftToRightMarks int
}

// readSource decodes a file, and parses it if it is JSON.
func readSource(file []byte, l puzzles.Limits) (s source, err error) {
	if s, err = readText(file, l.PuzzleBytes); err != nil {
		return s, err
	}
	if s.json, err = jsonfile.Parse(s.text); err != nil {
		return s, asFault(err)
	}
	return s, nil
}

// Puzzle reads any kind of puzzle: a word-find if the file has a list, a themed hunt if it is the JSON of one, and otherwise a
// hunt. words is the list's own file, or nil.
func Puzzle(file, words []byte, l puzzles.Limits) (_ PuzzleFile, err error) {
	if words != nil {
		return requireWords(WordFind(file, words, l))
	}
	s, err := readSource(file, l)
	defer mentionUnreadSheets(&err, s.notes)
	switch {
	case err != nil:
		return PuzzleFile{}, err
	case s.isThemedHunt():
		return s.themedHunt(l)
	case s.json != nil:
		reading, err := s.jsonWordFind(l)
		if err == nil && len(reading.Words)+len(reading.Absent) == 0 {
			return PuzzleFile{}, puzzles.NewFault(locale.New("file.json_no_list"), locale.New("file.json_other_advice"))
		}
		return requireWords(reading, err)
	}
	board, huntErr := parseHunt(s.text, l)
	if huntErr == nil {
		return PuzzleFile{Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: s.asSeen(board)}, Notes: s.notes}, nil
	}
	if !looksLikeWordFind(s.text) && layout.HasOnlyCells(withoutSeparatorHint(s.text)) {
		return PuzzleFile{}, huntErr
	}
	found, err := parseWordFind(l, s.text)
	fault, refused := errors.AsType[*layout.Fault](err)
	switch {
	case found.Wordy && found.BoardOnly:
		return PuzzleFile{}, asFault(layout.ListAlone())
	case found.BoardOnly, refused && fault.BoardOnly:
		return PuzzleFile{}, huntErr
	}
	return requireWords(found.toFile(s, s.notes, err))
}

// requireWords passes a word-find on, or refuses it if none of its words is on the board.
func requireWords(reading PuzzleFile, err error) (PuzzleFile, error) {
	if err != nil || len(reading.Words) > 0 {
		return reading, err
	}
	advice := locale.New("file.check_list")
	if len(reading.Absent) > 0 {
		advice = layout.Sentences(layout.Naming("file.looked_for", reading.Absent, 10)[0], advice)
	}
	return PuzzleFile{}, puzzles.NewFault(locale.New("file.none_on_board"), advice)
}

// WordFind reads a board and its list. words is the list's own file, or nil; that list replaces any in the first file, and the
// two may come in either order. Unlike Puzzle, it accepts a list that is missing or wholly Absent.
func WordFind(file, words []byte, l puzzles.Limits) (_ PuzzleFile, err error) {
	s, err := readSource(file, l)
	defer mentionUnreadSheets(&err, s.notes)
	switch {
	case err != nil:
		return PuzzleFile{}, err
	case words != nil:
		return readPair(s, words, l)
	case s.isThemedHunt():
		return PuzzleFile{}, puzzles.NewFault(locale.New("file.themed_not_find"), locale.New("file.themed_play"))
	case s.json != nil:
		return s.jsonWordFind(l)
	}
	found, err := parseWordFind(l, s.text)
	return found.toFile(s, s.notes, err)
}

// readPair reads a word-find whose board and list are in two files.
func readPair(first source, words []byte, l puzzles.Limits) (_ PuzzleFile, err error) {
	second, err := readSource(words, l)
	defer mentionUnreadSheets(&err, second.notes)
	if err != nil {
		return PuzzleFile{}, puzzles.NewFault(append([]locale.Text{locale.New("file.list_unreadable")}, asFault(err).Lines()...)...)
	}
	texts := make([]string, 2)
	for i, s := range []source{first, second} {
		if texts[i], err = s.plainText(l); err != nil {
			return PuzzleFile{}, err
		}
	}
	found, err := parseWordFind(l, texts...)
	withBoard := first
	if found.Swapped {
		withBoard = second
	}
	return found.toFile(withBoard, slices.CompactFunc(append(first.notes, second.notes...), layout.SameNote), err)
}

// List reads a list alone, or the list of a word-find's file. It gives each word once, spelled as on a board.
func List(file []byte, l puzzles.Limits) (words []string, notes []locale.Text, err error) {
	s, err := readSource(file, l)
	defer mentionUnreadSheets(&err, s.notes)
	if err != nil {
		return nil, nil, err
	}
	text := withoutAnswers(s.text)
	if s.json != nil {
		text = s.jsonList(false)
	}
	if listIsTooLong(text, l) {
		return nil, nil, asFault(layoutOptions(l).ListTooLong())
	}
	if filled, hasHoles := findBoard(l, text).Fill(); hasHoles && isShapedWordFind(l, text) {
		text = filled
	}
	words, notes, err = layout.ReadList(text, layoutOptions(l))
	if err != nil {
		if signs := vowelSignFault(text); signs != nil {
			err = signs
		}
		return nil, nil, asFault(err)
	}
	return words, append(s.notes, notes...), nil
}
