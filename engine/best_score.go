package engine

import "wordhunt/engine/internal/meter"

const (
	// quickListWork is how long listing the moves may take before a greedy play is made as a fallback.
	quickListWork = 1 << 21
	// greedyWork is what the greedy answer may cost, however small the budget.
	greedyWork = 1 << 24
	// The exact search's first turn gets firstProofWork, plus proofPasses passes over the list of moves
	// to tune its prices. Most boards need no second turn.
	firstProofWork = 1 << 23
	proofPasses    = 160
)

// playSoFar is the best known sequence of moves, with its score and an upper bound on any score.
type playSoFar struct {
	moves        []Move
	score, bound int

	progress func(best, bound int)
	reported [2]int
}

// proven says whether no play can score more.
func (p *playSoFar) proven() bool { return p.score >= p.bound }

// report calls progress, if the score or the bound has changed since the last call.
func (p *playSoFar) report() {
	if now := [2]int{p.score, p.bound}; p.progress != nil && now != p.reported {
		p.reported = now
		p.progress(p.score, p.bound)
	}
}

// bestPlay searches for the highest score. It alternates between the exact search and polishing the best play so far.
// Each turn of the exact search gets twice the work of the last.
func (s *solver) bestPlay(progress func(best, bound int)) *playSoFar {
	best := &playSoFar{progress: progress}
	if s.meter.Within(quickListWork, s.list); !s.listed {
		best.moves = s.greedyPlay()
	}
	best.score, best.bound = TotalPoints(best.moves), s.letters*min(s.letters, s.dictionary.words.Longest())
	if !s.listed && !best.proven() {
		best.report()
		s.meter.Within(s.meter.Left()/2, s.list)
	}
	defer best.report()
	pass := 0
	if s.listed {
		search := s.problem.Packing()
		adopt := func() {
			if best.bound = min(best.bound, int(search.Bound)); int(search.Best.Score) > best.score {
				best.moves, best.score = s.movesOf(search.Best), int(search.Best.Score)
			}
			best.report()
		}
		adopt()
		for share := min(firstProofWork+proofPasses*int64(s.problem.Size()), 1+s.meter.Left()/4*3); !search.OutOfMemory(); share = doubled(share) {
			s.meter.Within(share, func() { search.Run(int64(best.score)+1, adopt) })
			if best.proven() || s.meter.Out() {
				return best
			}
			for end := pass + passesPerTurn; pass < end; pass++ {
				s.polish(best, pass)
			}
		}
	}
	for ; pass < len(tileSides) && !best.proven(); pass++ {
		s.polish(best, pass)
	}
	return best
}

// greedyPlay takes the longest word from each free cell in turn. It needs no list of the moves.
func (s *solver) greedyPlay() (moves []Move) {
	s.meter.AtLeast(greedyWork, func(m *meter.Meter) {
		s.walker.Reset(s.dictionary.words, s.position.grid(), m)
		s.walker.PlayGreedily(func(path []int32) { moves = append(moves, s.dictionary.moveAlong(s.position, path)) })
	})
	return moves
}
