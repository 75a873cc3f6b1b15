package puzzles

import (
	"errors"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"

	"wordhunt/engine"
	"wordhunt/puzzles/internal/layout"
	"wordhunt/puzzles/locale"
)

// Read reads an upload: a word-find if it has a list, otherwise a hunt. words is nil without a second file.
func Read(file, words []byte, l Limits) (Reading, error) {
	if words != nil {
		return playable(ReadWordFind(file, words, l))
	}
	text, notes, err := readText(file, l.PuzzleBytes)
	if err != nil {
		return Reading{}, err
	}
	board, huntErr := parseHunt(text, l)
	if huntErr == nil {
		return newReading(engine.Puzzle{Board: board}, notes), nil
	}
	if !looksLikeWordFind(text) && layout.HasOnlyCells(withoutSeparatorHint(text)) {
		return Reading{}, huntErr
	}
	result, err := layout.Read(text, l.options())
	fault, refused := errors.AsType[*layout.Fault](err)
	switch {
	case result.Wordy && result.BoardOnly:
		return Reading{}, faultOf(layout.ListAlone())
	case result.BoardOnly, refused && fault.BoardOnly:
		return Reading{}, huntErr
	}
	return playable(readingOf(result, notes, err))
}

func playable(reading Reading, err error) (Reading, error) {
	if err != nil || len(reading.Words) > 0 {
		return reading, err
	}
	advice := locale.New("file.check_list")
	if len(reading.Absent) > 0 {
		advice = layout.Sentences(layout.Naming("file.looked_for", reading.Absent, 10)[0], advice)
	}
	return Reading{}, newFault(locale.New("file.none_on_board"), advice)
}

// ReadWordFind reads a board and its list. words is nil without a second file; with one, its list is
// the one used, and the two files may come in either order. The list may be missing, or wholly Absent.
func ReadWordFind(file, words []byte, l Limits) (Reading, error) {
	text, notes, err := readText(file, l.PuzzleBytes)
	if err != nil {
		return Reading{}, err
	}
	if words == nil {
		result, err := layout.Read(text, l.options())
		return readingOf(result, notes, err)
	}
	listText, listNotes, err := readText(words, l.PuzzleBytes)
	if err != nil {
		return Reading{}, newFault(append([]locale.Text{locale.New("file.list_unreadable")}, faultOf(err).Lines()...)...)
	}
	result, err := layout.ReadPair(text, listText, l.options())
	return readingOf(result, slices.CompactFunc(append(notes, listNotes...), layout.SameNote), err)
}

func readingOf(result layout.Result, notes []locale.Text, err error) (Reading, error) {
	if err != nil {
		return Reading{}, faultOf(err)
	}
	absent := layout.Naming("file.absent", result.Absent, ChatLimits().Words)
	words := slices.Grow([]string(nil), len(result.Words))
	for _, placement := range result.Words {
		words = append(words, placement.Word)
	}
	reading := newReading(engine.Puzzle{Board: result.Board, Words: words}, slices.Concat(notes, absent, result.Notes))
	reading.Placements, reading.Absent = result.Words, result.Absent
	return reading, nil
}

// ReadList reads a list alone, or the list of a word-find's file. It gives each word once, spelled as on a board.
func ReadList(file []byte, l Limits) (words, warnings []string, err error) {
	text, notes, err := readText(file, l.PuzzleBytes)
	if err != nil {
		return nil, nil, err
	}
	words, listNotes, err := layout.ReadList(text, l.options())
	if err != nil {
		return nil, nil, faultOf(err)
	}
	return words, inEnglish(append(notes, listNotes...)), nil
}

// BoardSpelling gives an entry as a board holds it ("Ice cream" is "ICECREAM"), or "" if it is no word.
func BoardSpelling(entry string) string { return layout.Spell(norm.NFC.String(entry)) }

var englishSpelling = sync.OnceValue(func() *layout.Language {
	return layout.NewLanguage(EnglishWords(), func(word string) bool { return English().Has(word) })
})

func (l Limits) options() layout.Options {
	return layout.Options{Side: l.Side, Words: l.Words, Language: englishSpelling}
}
