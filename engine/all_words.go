package engine

import (
	"errors"

	"wordhunt/engine/internal/lexicon"
)

// allWords is the hunt for every common word of a board. Its paths take diagonals, and use up no letter.
type allWords struct {
	dictionary *Dictionary
	// wanted has the common words that are still to find, and found all the words played. Both are keyed by lexicon.Fold.
	wanted map[string]string
	found  map[string]bool
}

func newAllWords(puzzle Puzzle, dictionary *Dictionary) referee {
	a := &allWords{dictionary: dictionary, wanted: make(map[string]string, len(puzzle.Hidden)), found: map[string]bool{}}
	for _, move := range puzzle.Hidden {
		a.wanted[lexicon.Fold(move.Word)] = move.Word
	}
	return a
}

func (a *allWords) judge(position *Board, cells []Cell) (Move, error) {
	move, err := position.wordAlong(cells, allSteps, a.dictionary)
	word := move.Word
	if refusal, refused := errors.AsType[Refusal](err); refused {
		word = refusal.Word // a common word need not be in the dictionary
	}
	if a.found[lexicon.Fold(word)] {
		return Move{}, Refusal{AlreadyFound, word}
	}
	if common, isWanted := a.wanted[lexicon.Fold(word)]; isWanted {
		return Move{Word: common, Cells: cells}, nil
	}
	return move, err
}

func (a *allWords) take(_ *Board, move Move) {
	a.found[lexicon.Fold(move.Word)] = true
	delete(a.wanted, lexicon.Fold(move.Word))
}

func (a *allWords) solved() bool { return len(a.wanted) == 0 }
