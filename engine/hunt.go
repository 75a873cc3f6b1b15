package engine

import "slices"

// hunt is the game of bending paths that use up letters.
type hunt struct {
	dictionary  *Dictionary
	lettersLeft int
}

func newHunt(puzzle Puzzle, dictionary *Dictionary) referee {
	return &hunt{dictionary: dictionary, lettersLeft: puzzle.Board.CountLetters()}
}

func (h *hunt) judge(position *Board, cells []Cell) (Move, error) {
	return position.wordAlong(cells, sideSteps, h.dictionary)
}

// wordAlong gives the move that a path of such steps makes, if it spells a word of the dictionary.
func (b *Board) wordAlong(cells []Cell, steps []Direction, dictionary *Dictionary) (Move, error) {
	if len(cells) < ShortestWord {
		return Move{}, Refusal{Code: PathTooShort}
	}
	if err := b.checkPath(cells, steps); err != nil {
		return Move{}, err
	}
	word := b.spell(cells)
	if !dictionary.Has(word) {
		return Move{}, Refusal{NonExistent, word}
	}
	return Move{Word: dictionary.words.Spelling(word), Cells: cells}, nil
}

func (h *hunt) take(position *Board, move Move) {
	for _, c := range move.Cells {
		position.letters[position.index(c)] = Used
	}
	h.lettersLeft -= len(move.Cells)
}

func (h *hunt) solved() bool { return h.lettersLeft == 0 }

// checkPath refuses the first cell that is off the board, used, repeated, or not one of steps from the cell before.
func (b *Board) checkPath(cells []Cell, steps []Direction) error {
	inPath := map[Cell]bool{}
	for i, c := range cells {
		switch {
		case !b.Contains(c):
			return Refusal{Code: PathOutOfRange}
		case b.At(c) == Used:
			return Refusal{Code: VisitedPreviously}
		case inPath[c]:
			return Refusal{Code: VisitedTwice}
		case i > 0 && !slices.Contains(steps, cells[i-1].stepTo(c)):
			return Refusal{Code: NotAdjacent}
		}
		inPath[c] = true
	}
	return nil
}
