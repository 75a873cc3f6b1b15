package engine

import (
	"errors"

	"wordhunt/engine/internal/lexicon"
)

// themedHunt is the hunt in which only the hidden words use up letters, so that it has no dead end.
type themedHunt struct {
	hunt referee
	// hidden has the theme's words, and found all the words played, bonus words too.
	// Both maps are keyed by lexicon.Fold, since the theme and the dictionary may differ in a final form.
	hidden map[string]Move
	found  map[string]bool
}

func newThemedHunt(puzzle Puzzle, dictionary *Dictionary) referee {
	t := &themedHunt{hunt: newHunt(puzzle, dictionary), hidden: map[string]Move{}, found: map[string]bool{}}
	for _, move := range puzzle.Hidden {
		t.hidden[lexicon.Fold(move.Word)] = move
	}
	return t
}

func (t *themedHunt) judge(position *Board, cells []Cell) (Move, error) {
	move, err := t.hunt.judge(position, cells)
	word := move.Word
	if refusal, refused := errors.AsType[Refusal](err); refused {
		word = refusal.Word // a hidden word need not be in the dictionary
	}
	if t.found[lexicon.Fold(word)] {
		return Move{}, Refusal{AlreadyFound, word}
	}
	// However it was traced, a hidden word takes its own cells, so that the others stay whole.
	if hidden, isHidden := t.hidden[lexicon.Fold(word)]; isHidden {
		return hidden, nil
	}
	return move, err
}

func (t *themedHunt) take(position *Board, move Move) {
	t.found[lexicon.Fold(move.Word)] = true
	if _, isHidden := t.hidden[lexicon.Fold(move.Word)]; isHidden {
		t.hunt.take(position, move)
	}
}

func (t *themedHunt) solved() bool { return t.hunt.solved() }
