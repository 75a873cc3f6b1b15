package puzzles

import (
	"errors"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"

	"wordhunt/engine"
	"wordhunt/puzzles/internal/layout"
)

// Read reads an upload: a word-find if it has a list, otherwise a hunt. words is nil without a second file.
func Read(file, words []byte, l Limits) (Reading, error) {
	if words != nil {
		return playable(ReadWordFind(file, words, l))
	}
	text, warnings, err := decode(file, l.PuzzleBytes)
	if err != nil {
		return Reading{}, err
	}
	board, huntErr := parseHunt(text, l)
	if huntErr == nil {
		return Reading{Puzzle: engine.Puzzle{Board: board}, Warnings: warnings}, nil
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
	return playable(readingOf(result, warnings, err))
}

func playable(reading Reading, err error) (Reading, error) {
	if err != nil || len(reading.Words) > 0 {
		return reading, err
	}
	detail := "Check that the list belongs to this board."
	if len(reading.Absent) > 0 {
		detail = layout.Naming("Looked for", reading.Absent, 10)[0] + " " + detail
	}
	return Reading{}, &Fault{Message: "None of the listed words is on the board.", Detail: detail}
}

// ReadWordFind reads a board and its list. words is nil without a second file; with one, its list is
// the one used, and the two files may come in either order. The list may be missing, or wholly Absent.
func ReadWordFind(file, words []byte, l Limits) (Reading, error) {
	text, warnings, err := decode(file, l.PuzzleBytes)
	if err != nil {
		return Reading{}, err
	}
	if words == nil {
		result, err := layout.Read(text, l.options())
		return readingOf(result, warnings, err)
	}
	listText, listWarnings, err := decode(words, l.PuzzleBytes)
	if err != nil {
		return Reading{}, &Fault{Message: "The word list could not be read.", Detail: err.Error()}
	}
	result, err := layout.ReadPair(text, listText, l.options())
	return readingOf(result, slices.Compact(append(warnings, listWarnings...)), err)
}

func readingOf(result layout.Result, warnings []string, err error) (Reading, error) {
	if err != nil {
		return Reading{}, faultOf(err)
	}
	absent := layout.Naming("Not on the board, so left out", result.Absent, ChatLimits().Words)
	words := slices.Grow([]string(nil), len(result.Words))
	for _, placement := range result.Words {
		words = append(words, placement.Word)
	}
	return Reading{
		Puzzle:     engine.Puzzle{Board: result.Board, Words: words},
		Placements: result.Words,
		Absent:     result.Absent,
		Warnings:   slices.Concat(warnings, absent, result.Warnings),
	}, nil
}

// ReadList reads a list alone, or the list of a word-find's file. It gives each word once, spelled as on a board.
func ReadList(file []byte, l Limits) (words, warnings []string, err error) {
	text, warnings, err := decode(file, l.PuzzleBytes)
	if err != nil {
		return nil, nil, err
	}
	words, listWarnings, err := layout.ReadList(text, l.options())
	if err != nil {
		return nil, nil, faultOf(err)
	}
	return words, append(warnings, listWarnings...), nil
}

// BoardSpelling gives an entry as a board holds it ("Ice cream" is "ICECREAM"), or "" if it is no word.
func BoardSpelling(entry string) string { return layout.Spell(norm.NFC.String(entry)) }

var englishSpelling = sync.OnceValue(func() *layout.Language {
	return layout.NewLanguage(EnglishWords(), func(word string) bool { return English().Has(word) })
})

func (l Limits) options() layout.Options {
	return layout.Options{Side: l.Side, Words: l.Words, Language: englishSpelling}
}

func faultOf(err error) *Fault {
	if fault, ok := errors.AsType[*layout.Fault](err); ok {
		return &Fault{Message: fault.Message, Detail: fault.Detail}
	}
	return &Fault{Message: err.Error()}
}
