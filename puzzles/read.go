package puzzles

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wordhunt/engine"
	"wordhunt/puzzles/internal/jsonfile"
	"wordhunt/puzzles/internal/layout"
	"wordhunt/puzzles/locale"
)

// source is a puzzle's file, or a list's, as text.
type source struct {
	text  string
	notes []locale.Text
	// json is nil unless the text is JSON.
	json *jsonfile.File
}

func readSource(file []byte, l Limits) (s source, err error) {
	if s.text, s.notes, err = readText(file, l.PuzzleBytes); err != nil {
		return s, err
	}
	if s.json, err = jsonfile.Parse(s.text); err != nil {
		return s, faultOf(err)
	}
	return s, nil
}

// Read reads an upload: a word-find if it has a list, otherwise a hunt. It also reads the JSON of a themed hunt.
// words is nil without a second file.
func Read(file, words []byte, l Limits) (_ Reading, err error) {
	if words != nil {
		return playable(ReadWordFind(file, words, l))
	}
	s, err := readSource(file, l)
	defer blameFirstSheet(&err, s.notes)
	switch {
	case err != nil:
		return Reading{}, err
	case s.isThemedHunt():
		return s.themedHunt(l)
	case s.json != nil:
		reading, err := s.jsonWordFind(l)
		if err == nil && len(reading.Words)+len(reading.Absent) == 0 {
			return Reading{}, newFault(locale.New("file.json_no_list"), locale.New("file.json_other_advice"))
		}
		return playable(reading, err)
	}
	board, huntErr := parseHunt(s.text, l)
	if huntErr == nil {
		return newReading(engine.Puzzle{Board: board}, s.notes), nil
	}
	if !looksLikeWordFind(s.text) && layout.HasOnlyCells(withoutSeparatorHint(s.text)) {
		return Reading{}, huntErr
	}
	found, err := readLayout(l, s.text)
	fault, refused := errors.AsType[*layout.Fault](err)
	switch {
	case found.Wordy && found.BoardOnly:
		return Reading{}, faultOf(layout.ListAlone())
	case found.BoardOnly, refused && fault.BoardOnly:
		return Reading{}, huntErr
	}
	return playable(found.reading(s.notes, err))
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
func ReadWordFind(file, words []byte, l Limits) (_ Reading, err error) {
	s, err := readSource(file, l)
	defer blameFirstSheet(&err, s.notes)
	switch {
	case err != nil:
		return Reading{}, err
	case words != nil:
		return readPair(s, words, l)
	case s.isThemedHunt():
		return Reading{}, newFault(locale.New("file.themed_not_find"), locale.New("file.themed_play"))
	case s.json != nil:
		return s.jsonWordFind(l)
	}
	found, err := readLayout(l, s.text)
	return found.reading(s.notes, err)
}

func readPair(first source, words []byte, l Limits) (_ Reading, err error) {
	second, err := readSource(words, l)
	defer blameFirstSheet(&err, second.notes)
	if err != nil {
		return Reading{}, newFault(append([]locale.Text{locale.New("file.list_unreadable")}, faultOf(err).Lines()...)...)
	}
	texts := make([]string, 2)
	for i, s := range []source{first, second} {
		if texts[i], err = s.plainText(l); err != nil {
			return Reading{}, err
		}
	}
	found, err := readLayout(l, texts...)
	return found.reading(slices.CompactFunc(append(first.notes, second.notes...), layout.SameNote), err)
}

// ReadList reads a list alone, or the list of a word-find's file. It gives each word once, spelled as on a board.
func ReadList(file []byte, l Limits) (words, warnings []string, err error) {
	s, err := readSource(file, l)
	defer blameFirstSheet(&err, s.notes)
	if err != nil {
		return nil, nil, err
	}
	text := withoutAnswers(s.text)
	if s.json != nil {
		text = s.jsonList(false)
	}
	if listIsTooLong(text, l) {
		return nil, nil, faultOf(l.options().ListTooLong())
	}
	if filled, hasHoles := findBoard(l, text).Fill(); hasHoles && isShapedWordFind(l, text) {
		text = filled
	}
	words, notes, err := layout.ReadList(text, l.options())
	if err != nil {
		if signs := vowelSignFault(text); signs != nil {
			err = signs
		}
		return nil, nil, faultOf(err)
	}
	return words, inEnglish(append(s.notes, notes...)), nil
}

// EntryParts gives each word of an entry, and last all of them joined: "ice", "cream" and "icecream".
// An entry is as bad as the worst of these.
func EntryParts(entry string) []string {
	parts := strings.FieldsFunc(entry, func(r rune) bool { return !unicode.IsLetter(r) })
	return append(parts, strings.Join(parts, ""))
}

// BoardSpelling gives an entry as a board holds it ("Ice cream" is "ICECREAM"), or "" if it is no word.
func BoardSpelling(entry string) string { return layout.Spell(norm.NFC.String(entry)) }
