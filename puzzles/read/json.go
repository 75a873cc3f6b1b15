package read

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
	"wordhunt/puzzles/read/internal/shape"
)

// jsonGrid gives the letters in the file's order and case, and with engine.Used for holes.
func (s source) jsonGrid(l puzzles.Limits) (cols int, letters []rune, err error) {
	rows := 0
	for cells := range s.json.Rows(l.Side) {
		if rows++; rows == 1 {
			cols = len(cells)
		}
		if rows > l.Side || cols > l.Side {
			return 0, nil, asFault(layoutOptions(l).BoardTooLarge())
		}
		for i, cell := range cells {
			letter, size := utf8.DecodeRuneInString(cell)
			if shape.IsHole(cell) {
				letter = engine.Used
			} else if size < len(cell) || !unicode.IsLetter(letter) {
				return 0, nil, jsonCellFault(rows, i+1, cell)
			}
			letters = append(letters, letter)
		}
		if len(cells) != cols {
			return 0, nil, puzzles.NewFault(locale.New(layout.Ragged),
				locale.New("file.json_row", locale.Int("Row", rows), locale.Count(len(cells)), locale.Int("Width", cols)))
		}
	}
	if !strings.ContainsFunc(string(letters), unicode.IsLetter) {
		return 0, nil, puzzles.NewFault(locale.New(layout.Empty), locale.New("file.json_other_advice"))
	}
	return cols, letters, nil
}

func jsonCellFault(row, place int, cell string) *puzzles.Fault {
	code, advice := layout.NotALetter, "file.cell_only_letters"
	if utf8.RuneCountInString(cell) > 1 {
		code, advice = layout.NotAChar, "file.cell_one_letter"
	}
	if strings.ContainsFunc(cell, puzzles.IsVowelSign) {
		advice = "file.vowel_signs"
	}
	return puzzles.NewFault(locale.New(code), locale.New("file.json_cell", locale.Int("Row", row), locale.Int("Cell", place),
		locale.String("Text", layout.Clip(cell, 20)), locale.Nested("Advice", locale.New(advice))))
}

// jsonWordFind reads a word-find from one JSON file.
func (s source) jsonWordFind(l puzzles.Limits) (PuzzleFile, error) {
	if !s.json.HasGrid() {
		return PuzzleFile{}, asFault(layout.ListAlone())
	}
	cols, letters, err := s.jsonGrid(l)
	if err != nil {
		return PuzzleFile{}, err
	}
	found := wordFind{title: s.json.Title}
	var words []string
	for entry := range s.json.Entries {
		if words = append(words, entry.Word); len(words) > l.Words {
			return PuzzleFile{}, asFault(layoutOptions(l).ListTooLong())
		}
		if entry.Clue != "" {
			found.entries = append(found.entries, puzzles.Entry{Word: entry.Word, Clue: entry.Clue})
		}
	}
	found.Result, err = layout.Locate(cols, letters, words)
	return found.toFile(s, s.notes, err)
}

// plainText writes a JSON file as a plain one, so that it can be one of a pair.
func (s source) plainText(l puzzles.Limits) (string, error) {
	if s.json == nil {
		return s.text, nil
	}
	if !s.json.HasGrid() {
		return s.jsonList(true), nil
	}
	cols, letters, err := s.jsonGrid(l)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.WriteString("# Title: " + truncate(oneLine(s.json.Title), longestTitle))
	for i, letter := range letters {
		if i%cols == 0 {
			text.WriteByte('\n')
		}
		if letter == engine.Used {
			letter = puzzles.Hole
		}
		text.WriteString(string(letter) + " ")
	}
	return text.String() + "\n\n" + s.jsonList(true), nil
}

// maxEntryLength is more characters than a word on the largest board has, with a space after each letter.
const maxEntryLength = 10_000

// jsonList writes a JSON file's list as plain text. Each entry gets a bullet, so that none can pass for a title.
func (s source) jsonList(withClues bool) string {
	var text strings.Builder
	for entry := range s.json.Entries {
		text.WriteString("- " + layout.Clip(entry.Word, maxEntryLength))
		if withClues && entry.Clue != "" {
			text.WriteString(": " + truncate(oneLine(entry.Clue), longestClue))
		}
		text.WriteByte('\n')
	}
	return text.String()
}
