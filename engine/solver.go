package engine

import (
	"sync"

	"wordhunt/engine/internal/lexicon"
	"wordhunt/engine/internal/meter"
	"wordhunt/engine/internal/packing"
)

const (
	// maxProblemSize bounds the cells of all listed moves together. That bounds a search's memory,
	// and the time of one pass over the list, between which the context is looked at.
	maxProblemSize = 1 << 20
	// maxPooledSize keeps a rare large search from holding on to its memory.
	maxPooledSize = 1 << 16
	// smallBoardCells is the largest board for which a table or a copy of all its cells is cheap.
	smallBoardCells = 1 << 16
)

// solver holds one position's moves as a packing problem.
type solver struct {
	position   *Board
	dictionary *Dictionary
	meter      *meter.Meter
	walker     lexicon.Walker
	problem    packing.Problem
	// letters is how many the position has.
	letters int
	// listed says that the problem has every move.
	listed bool
	// reached is the start cell of the last move listed.
	reached int

	// The problem numbers only the cells that moves lie on: places has each one's index on the board,
	// and numbers has the reverse, plus one.
	places, numbers []int32
	path            []int32
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

// newSolver takes a solver from the pool. The caller gives it back with release.
func newSolver(position *Board, d *Dictionary, m *meter.Meter) *solver {
	s := solvers.Get().(*solver)
	s.position, s.dictionary, s.meter, s.listed = position, d, m, false
	s.letters = position.CountLetters()
	return s
}

// release returns the solver to the pool, unless it has grown large.
func (s *solver) release() {
	if s.problem.Size() > maxPooledSize || len(s.position.letters) > smallBoardCells {
		return
	}
	s.walker.Release()
	s.problem.Reset(nil)
	s.position, s.dictionary, s.meter = nil, nil, nil
	solvers.Put(s)
}

// list fills the problem with every move, if the meter and the limit on its size allow.
func (s *solver) list() {
	s.problem.Reset(s.meter)
	s.places, s.reached = s.places[:0], 0
	s.numbers = append(s.numbers[:0], make([]int32, len(s.position.letters))...)
	s.walker.Reset(s.dictionary.words, s.position.grid(), s.meter)
	s.listed = s.walker.Walk(0, len(s.position.letters), func(path []int32) bool {
		s.path, s.reached = s.path[:0], int(path[0])
		for _, place := range path {
			s.path = append(s.path, s.number(place))
		}
		s.problem.Add(s.path)
		return s.problem.Size() <= maxProblemSize
	}) && s.problem.Seal(len(s.places))
}

// number gives a board cell's number in the problem. A cell that has none gets the next.
func (s *solver) number(place int32) int32 {
	if s.numbers[place] == 0 {
		s.places = append(s.places, place)
		s.numbers[place] = int32(len(s.places))
	}
	return s.numbers[place] - 1
}

// hasUnplayableLetter says whether some letter is known to lie on no move. If the list of moves
// is incomplete, it looks only at the letters that are too far up for an unlisted move to reach.
func (s *solver) hasUnplayableLetter() bool {
	if s.listed {
		return len(s.places) < s.letters
	}
	settled := min(max(0, s.reached-s.dictionary.words.Longest()*s.position.cols), smallBoardCells)
	for place, letter := range s.position.letters[:settled] {
		if letter != Used && s.numbers[place] == 0 {
			return true
		}
	}
	return false
}

// movesOf turns the pieces that a search chose back into moves.
func (s *solver) movesOf(choice packing.Choice) []Move {
	var moves []Move
	for _, piece := range choice.Pieces {
		s.path = s.path[:0]
		for _, cell := range s.problem.Cells(piece) {
			s.path = append(s.path, s.places[cell])
		}
		moves = append(moves, s.dictionary.moveAlong(s.position, s.path))
	}
	return moves
}

// doubled is the next share of work for a search that takes turns with another.
func doubled(share int64) int64 { return min(2*share, meter.Unlimited) }
