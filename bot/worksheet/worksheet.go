// Package worksheet lays a puzzle out as a PDF to print and hand out, in black and white.
package worksheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// Paper is a page size.
type Paper int

// The page sizes.
const (
	A4 Paper = iota
	Letter
)

// maxSide is the most rows or columns whose letters are still legible on one page.
const maxSide = 50

// ErrScript says that the board, a word or a clue has a character that the font lacks.
var ErrScript = errors.New("a worksheet can show only Latin, Greek, Cyrillic, Hebrew and Arabic letters")

// Sheet is a worksheet for a puzzle of any kind.
type Sheet struct {
	Puzzle engine.Puzzle
	// Title heads the pages. If it is empty or the font lacks its letters, the puzzle's own title
	// stands in, or else the game's name.
	Title string
	// Language is the code of the language that the instructions are in. Empty means English.
	Language string
	// Clues shows each word's clue, where it has one, in place of the word.
	Clues bool
	// Answers are given on a page of their own. There is no such page if Answers is nil.
	Answers []engine.Move
	Paper   Paper
}

// PDF makes the file. A list that does not fit under the board gets further pages.
// The error wraps ErrScript if the puzzle cannot be shown in the font.
func (s Sheet) PDF() ([]byte, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	content := contents[s.Puzzle.Rules](s)
	text := content.allText(s.Puzzle.Board)
	if err := checkScript(text); err != nil {
		return nil, err
	}
	title := cmp.Or(printableTitle(s.Title), printableTitle(s.Puzzle.Title), s.say(content.name))
	overleaf := s.say(locale.New("sheet.overleaf"))

	d := newDocument(s.Paper, title, cmp.Or(s.Language, locale.English), needsDejaVu(title+text))
	d.addSection(section{
		title:       title,
		fields:      []string{s.say(locale.New("sheet.name")), s.say(locale.New("sheet.date"))},
		instruction: s.say(content.rule),
		grid:        content.grid,
		entries:     content.questions,
		overleaf:    overleaf,
	})
	if s.Answers != nil {
		d.addSection(section{
			title:       s.say(locale.New("sheet.answers", locale.String("Title", title))),
			instruction: s.say(content.key),
			grid:        content.keyGrid,
			entries:     content.answers,
			overleaf:    overleaf,
		})
	}
	var file bytes.Buffer
	if err := d.Output(&file); err != nil {
		return nil, fmt.Errorf("writing the worksheet: %w", err)
	}
	return file.Bytes(), nil
}

func (s Sheet) say(text locale.Text) string { return text.In(s.Language) }

func (s Sheet) check() error {
	board := s.Puzzle.Board
	if board == nil {
		return errors.New("a worksheet needs a board")
	}
	if contents[s.Puzzle.Rules] == nil {
		return fmt.Errorf("there is no worksheet for the game %q", s.Puzzle.Rules)
	}
	if max(board.Rows(), board.Cols()) > maxSide {
		return fmt.Errorf("a board of %d × %d is too large for a worksheet: the limit is %d × %[3]d", board.Rows(), board.Cols(), maxSide)
	}
	for _, move := range s.Answers {
		if len(move.Cells) == 0 || slices.ContainsFunc(move.Cells, func(c engine.Cell) bool { return !hasLetter(board, c) }) {
			return fmt.Errorf("“%s” does not lie on this board", move.Word)
		}
	}
	return nil
}
