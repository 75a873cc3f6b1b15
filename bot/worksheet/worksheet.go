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

// MostVersions is the most sheets that one file should hold: enough for a large class.
const MostVersions = 40

// MissingLetterError says that the board, a word or a clue has a character that the font lacks.
type MissingLetterError struct{ Letter rune }

func (e MissingLetterError) Error() string {
	return fmt.Sprintf("a worksheet cannot show this text: its font lacks %q (%[1]U)", e.Letter)
}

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

// Answers returns where the words of a word-find, a themed hunt or an all-words hunt lie.
func Answers(puzzle engine.Puzzle) []engine.Move {
	moves := slices.Clone(puzzle.Hidden)
	for _, placement := range engine.FindWords(puzzle.Board, puzzle.Words, false) {
		moves = append(moves, placement.Move())
	}
	return moves
}

// PDF makes a file of this sheet alone.
func (s Sheet) PDF() ([]byte, error) { return PDF(s) }

// PDF makes one file of the versions of a worksheet: the pupils' pages first, and then all the answer pages.
// Several versions are numbered. The first sets the paper. A list that does not fit under its board gets further pages.
// The error is a MissingLetterError if a puzzle cannot be shown in the font.
func PDF(versions ...Sheet) ([]byte, error) {
	if len(versions) == 0 {
		return nil, errors.New("a worksheet needs a puzzle")
	}
	var puzzlePages, answerPages []section
	rightToLeft := false
	for i, s := range versions {
		if err := s.check(); err != nil {
			return nil, err
		}
		content := contents[s.Puzzle.Rules](s)
		text := content.allText(s.Puzzle.Board)
		if err := checkScript(text); err != nil {
			return nil, err
		}
		puzzle, answers := s.sections(content)
		if len(versions) > 1 {
			puzzle.label = s.say(locale.New("sheet.version", locale.Int("Number", i+1)))
			answers.label = puzzle.label
		}
		if puzzlePages = append(puzzlePages, puzzle); s.Answers != nil {
			answerPages = append(answerPages, answers)
		}
		rightToLeft = rightToLeft || needsDejaVu(puzzle.title+text)
	}
	d := newDocument(versions[0].Paper, puzzlePages[0].title, cmp.Or(versions[0].Language, locale.English), rightToLeft)
	for _, s := range slices.Concat(puzzlePages, answerPages) {
		d.addSection(s)
	}
	var file bytes.Buffer
	if err := d.Output(&file); err != nil {
		return nil, fmt.Errorf("writing the worksheet: %w", err)
	}
	return file.Bytes(), nil
}

// sections puts the sheet's content under its headings, for the pupil and for the key.
func (s Sheet) sections(content content) (puzzle, answers section) {
	title := cmp.Or(printableTitle(s.Title), printableTitle(s.Puzzle.Title), s.say(content.name))
	overleaf := s.say(locale.New("sheet.overleaf"))
	puzzle = section{
		title:       title,
		fields:      []string{s.say(locale.New("sheet.name")), s.say(locale.New("sheet.date"))},
		instruction: s.say(content.rule),
		grid:        content.grid,
		entries:     content.questions,
		overleaf:    overleaf,
	}
	answers = section{
		title:       s.say(locale.New("sheet.answers", locale.String("Title", title))),
		instruction: s.say(content.key),
		grid:        content.keyGrid,
		entries:     content.answers,
		overleaf:    overleaf,
	}
	return puzzle, answers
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
