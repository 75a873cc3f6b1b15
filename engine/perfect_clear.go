package engine

import (
	"wordhunt/engine/internal/meter"
	"wordhunt/engine/internal/packing"
)

const (
	// firstCoverPasses is the plain search's first turn, in passes over the list of moves.
	firstCoverPasses = 128
	// pricedTurns is how much longer the priced search's turn is, since its every branch costs more.
	pricedTurns = 8
	// betterClearWork is the most that is spent on a better clear once one is known.
	betterClearWork = 1 << 28
)

// findClear is FindClear on a meter, which it may share with other searches.
func findClear(position *Board, d *Dictionary, m *meter.Meter) ([]Move, Verdict) {
	s := newSolver(position, d, m)
	defer s.release()
	switch s.list(); {
	case s.hasUnplayableLetter():
		return nil, No
	case s.listed && s.letters == 0:
		return nil, Yes
	case !s.listed:
		if moves := s.greedyPlay(); lettersIn(moves) == s.letters {
			return moves, Yes
		}
		return nil, Unknown
	}
	cover, verdict := s.anyClear(s.problem.Covering())
	return s.movesOf(cover), verdict
}

// anyClear looks for one perfect clear. Every letter must lie on a listed move. Two searches alternate,
// with twice the work each round: the plain one is quicker on a small board, the priced one on a large one.
func (s *solver) anyClear(priced *packing.Search) (cover packing.Choice, verdict Verdict) {
	var found, settled bool
	for share := int64(firstCoverPasses * s.problem.Size()); !settled; share = doubled(share) {
		if s.meter.Out() || priced.OutOfMemory() {
			return cover, Unknown
		}
		if s.meter.Within(share, func() { cover, found, settled = s.problem.Cover() }); !settled {
			s.meter.Within(min(share, meter.Unlimited/pricedTurns)*pricedTurns, func() { settled = priced.Run(1, func() {}) })
			cover, found, settled = priced.Best, priced.Found, settled || priced.Found
		}
	}
	if !found {
		return cover, No
	}
	return cover, Yes
}

// bestClear looks for the best-scoring perfect clear. No play may score more than bound.
func (s *solver) bestClear(bound int) ([]Move, Verdict) {
	priced := s.problem.Covering()
	priced.Bound = min(priced.Bound, int64(bound))
	cover, verdict := s.anyClear(priced)
	if verdict != Yes {
		return nil, verdict
	}
	priced.Best, priced.Found = cover, true
	s.meter.Within(betterClearWork, func() { priced.Run(1, func() {}) })
	return s.movesOf(priced.Best), Yes
}
