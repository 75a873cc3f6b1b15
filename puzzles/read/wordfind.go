package read

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
	"wordhunt/puzzles/read/internal/shape"
)

// englishModel tells English from filler, and so a title from a row of the board.
var englishModel = sync.OnceValue(func() *layout.Language {
	return layout.NewLanguage(puzzles.LanguageOf(locale.English).Words(), func(word string) bool { return puzzles.English().Has(word) })
})

// layoutOptions gives the limits in the form that package layout takes.
func layoutOptions(l puzzles.Limits) layout.Options {
	return layout.Options{Side: l.Side, Words: l.Words, Language: englishModel}
}

// wordFind is a word-find as it was found in its files.
type wordFind struct {
	layout.Result
	title string
	// entries may have clues. They need not all be on the board.
	entries []puzzles.Entry
}

// parseWordFind reads a word-find from one plain text, or from two in either order.
func parseWordFind(l puzzles.Limits, texts ...string) (wordFind, error) {
	for i := range texts {
		if listIsTooLong(texts[i], l) {
			return wordFind{}, layoutOptions(l).ListTooLong()
		}
		texts[i] = withoutAnswers(texts[i])
	}
	read, err := readWithClues(l, slices.Clone(texts))
	if err == nil && isFlawless(read.Result) {
		return read, nil
	}
	// The board decides whether "otter- swims" is one entry, or an entry and its clue.
	if clued := withClueColons(texts); !slices.Equal(clued, texts) {
		again, againErr := readWithClues(l, clued)
		hasClues := againErr == nil && again.clues() != nil
		if hasClues && (err != nil || again.fit() > read.fit()) {
			read, err = again, nil
		}
	}
	return read, err
}

// isFlawless says that the list has words, and that all of it is on the board.
func isFlawless(r layout.Result) bool { return len(r.Words) > 0 && len(r.Absent)+len(r.Notes) == 0 }

// fit scores how well the list matches the board.
func (w wordFind) fit() int { return len(w.Words) - len(w.Absent) }

func (w wordFind) words() []string {
	words := slices.Grow([]string(nil), len(w.Words))
	for _, placement := range w.Words {
		words = append(words, placement.Word)
	}
	return words
}

func (w wordFind) clues() map[string]string { return matchClues(w.words(), w.entries) }

// readWithClues reads a word-find with its title and clues. It reads again if clues were taken for entries.
func readWithClues(l puzzles.Limits, texts []string) (wordFind, error) {
	result, err := readAnyShape(l, texts)
	if err != nil {
		return wordFind{}, err
	}
	board, list := 0, len(texts)-1
	if result.Swapped {
		board, list = list, board
	}
	entries := cluedEntries(texts[list])
	if plain := withPlainClues(texts[list], result); plain != texts[list] {
		texts[list], entries = plain, append(entries, cluedEntries(plain)...)
		if result, err = readAnyShape(l, texts); err != nil {
			return wordFind{}, err
		}
	}
	return wordFind{result, findTitle(texts[board], result.FirstLine), entries}, nil
}

// readRectangle reads a board with no holes, and its list, from one text or two.
func readRectangle(l puzzles.Limits, texts []string) (layout.Result, error) {
	if len(texts) == 1 {
		return layout.Read(texts[0], layoutOptions(l))
	}
	return layout.ReadPair(texts[0], texts[1], layoutOptions(l))
}

func findBoard(l puzzles.Limits, text string) *shape.Board { return new(shape.Find(text, l.Side)) }

// readAnyShape reads a board that may have holes both with and without them, and lets the listed words decide.
func readAnyShape(l puzzles.Limits, texts []string) (layout.Result, error) {
	result, err := readRectangle(l, texts)
	board, at := findBoard(l, texts[0]), 0
	if len(texts) > 1 {
		if second := findBoard(l, texts[1]); second.Letters > board.Letters {
			board, at = second, 1
		}
	}
	if filled, hasHoles := board.Fill(); hasHoles {
		shaped, shapedErr := readRectangle(l, slices.Replace(slices.Clone(texts), at, at+1, filled))
		if shapedErr == nil && (err != nil || board.PrefersShaped(shaped, result)) || shapedErr != nil && (err != nil || len(result.Words) == 0) {
			result, err = shaped, shapedErr
		}
	}
	if err == nil && isFlawless(result) {
		return result, nil
	}
	// Cells that cannot be read make a board look like a list, or like another board.
	cause := board.CellFault()
	if cause == nil && len(result.Words) == 0 {
		cause = vowelSignFault(texts[at])
	}
	if cause == nil || cause.Lines[0].ID == layout.NotAChar && len(result.Words) > 0 && len(result.Absent) == 0 {
		return result, err
	}
	fault, refused := errors.AsType[*layout.Fault](err)
	cause.BoardOnly = cause.Lines[0].ID == layout.NotAChar && (result.BoardOnly || refused && fault.BoardOnly)
	return layout.Result{}, cause
}

// isShapedWordFind says whether a text is a word-find with holes in its board, and not a list whose entries have hyphens.
func isShapedWordFind(l puzzles.Limits, text string) bool {
	read, err := readAnyShape(l, []string{text})
	return err == nil && len(read.Words) > len(read.Absent) && read.Board.CountLetters() < read.Board.Rows()*read.Board.Cols()
}

// vowelSignFault refuses a text that is written with vowel signs throughout. It is nil for any other.
func vowelSignFault(text string) *layout.Fault {
	isSign := func(r rune) bool { return puzzles.IsVowelSign(r) && !puzzles.IsOptionalMark(r) }
	letters, signs := 0, 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		} else if isSign(r) {
			signs++
		}
	}
	if 20*signs <= letters {
		return nil
	}
	before := text[:strings.IndexFunc(text, isSign)]
	line, _, _ := strings.Cut(text[strings.LastIndex(before, "\n")+1:], "\n")
	return layout.VowelSigns(1+strings.Count(before, "\n"), line)
}

// toFile gives the word-find, whose board was in from, as a PuzzleFile with these notes first, or else err as a fault.
func (w wordFind) toFile(from source, notes []locale.Text, err error) (PuzzleFile, error) {
	if err != nil {
		return PuzzleFile{}, asFault(err)
	}
	if seen := from.asSeen(w.Board); seen != w.Board {
		w.Board, w.Words = seen, engine.FindWords(seen, w.words(), false)
	}
	puzzle := engine.Puzzle{Rules: engine.WordFind, Board: w.Board, Words: w.words(), Title: truncate(oneLine(w.title), longestTitle), Clues: w.clues(), Forms: w.Forms}
	notes = slices.Concat(notes, layout.Naming("file.absent", w.Absent, puzzles.ChatLimits().Words), w.Notes)
	return PuzzleFile{Puzzle: puzzle, Placements: w.Words, Absent: w.Absent, Notes: notes}, nil
}
