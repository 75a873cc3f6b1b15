package engine

import (
	"context"
	"slices"

	"wordhunt/engine/internal/meter"
)

// Verdict is a search's answer: Yes, No, or Unknown if it stopped too early to tell.
type Verdict int8

// The verdicts. Their values are stored, so they never change.
const (
	Unknown Verdict = iota
	Yes
	No
)

// Solution is what a search found out about a hunt's position.
type Solution struct {
	// Moves is the best play that the search found, and Score the points that it adds.
	Score int
	Moves []Move
	// Proven says that nothing scores more.
	Proven    bool
	Clearable Verdict
	// Clear is the best-scoring perfect clear that was found, if Clearable is Yes.
	Clear []Move
}

// Budget limits a search, besides its context.
type Budget struct {
	// Steps limits the work; 0 means no limit. A step is in the order of a microsecond.
	// The same steps give the same answer on every machine.
	Steps int64
	// Progress, if set, is called by Solve whenever the best score so far or its upper bound changes.
	Progress func(best, bound int)
}

// workPerStep converts steps to the meter's units.
const workPerStep = 1024

func (b Budget) meter(ctx context.Context) *meter.Meter {
	if b.Steps == 0 {
		return meter.New(ctx, meter.Unlimited)
	}
	return meter.New(ctx, max(0, min(b.Steps, meter.Unlimited/workPerStep))*workPerStep)
}

// Solve searches for the best score, and then for the best-scoring perfect clear.
// If the budget or the context ends first, it gives the best that it has found.
func Solve(ctx context.Context, position *Board, d *Dictionary, b Budget) Solution {
	s := newSolver(position, d, b.meter(ctx))
	defer s.release()
	best := s.bestPlay(b.Progress)
	solution := Solution{Score: best.score, Moves: best.moves, Proven: best.proven()}
	switch {
	case lettersIn(best.moves) == s.letters:
		solution.Clear, solution.Clearable = slices.Clone(best.moves), Yes
	case s.hasUnplayableLetter():
		solution.Clearable = No
	case s.listed:
		solution.Clear, solution.Clearable = s.bestClear(best.bound)
	}
	return solution
}

// FindClear searches for moves that use every letter, and stops at the first that do.
func FindClear(ctx context.Context, position *Board, d *Dictionary, b Budget) ([]Move, Verdict) {
	return findClear(position, d, b.meter(ctx))
}

// lettersIn counts the cells that the moves use.
func lettersIn(moves []Move) (n int) {
	for _, move := range moves {
		n += len(move.Cells)
	}
	return n
}

// TotalPoints adds up the points of the moves.
func TotalPoints(moves []Move) (n int) {
	for _, move := range moves {
		n += move.Points()
	}
	return n
}
