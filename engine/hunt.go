package engine

import (
	"strings"
	"unicode/utf8"
)

var huntSteps = map[rune]Direction{
	'r': right, 'l': left, 'u': up, 'd': down,
	'R': right, 'L': left, 'U': up, 'D': down,
}

// hunt is the game of bending paths that use up letters.
type hunt struct {
	dictionary  *Dictionary
	lettersLeft int
}

func newHunt(board *Board, dictionary *Dictionary) *hunt {
	h := &hunt{dictionary: dictionary}
	for _, letter := range board.letters {
		if letter != Used {
			h.lettersLeft++
		}
	}
	return h
}

func (h *hunt) judge(position *Board, start Cell, path string) (Move, error) {
	if utf8.RuneCountInString(path)+1 < ShortestWord {
		return Move{}, pathTooShort
	}
	if strings.Trim(path, "rludRLUD") != "" {
		return Move{}, notRLUD
	}
	if position.At(start) == Used {
		return Move{}, visitedPreviously
	}
	cells, inPath := []Cell{start}, map[Cell]bool{start: true}
	for _, step := range path {
		next := cells[len(cells)-1].moved(huntSteps[step], 1)
		switch {
		case !position.contains(next):
			return Move{}, pathOutOfRange
		case position.At(next) == Used:
			return Move{}, visitedPreviously
		case inPath[next]:
			return Move{}, visitedTwice
		}
		cells, inPath[next] = append(cells, next), true
	}
	word := position.spell(cells)
	if !h.dictionary.Has(word) {
		return Move{}, nonExistent(word)
	}
	return Move{Word: h.dictionary.words.Spelling(word), Cells: cells}, nil
}

func (h *hunt) take(position *Board, move Move) {
	for _, c := range move.Cells {
		position.letters[position.index(c)] = Used
	}
	h.lettersLeft -= len(move.Cells)
}

func (h *hunt) solved() bool { return h.lettersLeft == 0 }
