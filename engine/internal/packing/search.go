package packing

const (
	// tightenFrom is the value of Search.reach from which a problem counts as hard, and gets extra cells.
	tightenFrom = 8
	// tightenings is how often they are added, and maxTightenedSize the largest problem that gets any.
	tightenings      = 2
	maxTightenedSize = 1 << 17
)

// Search looks for a problem's best choice. It can be run again after the meter has stopped it,
// and keeps the bound that it had reached.
type Search struct {
	// Best is the best choice that the search has found, if Found.
	Best  Choice
	Found bool
	// Bound is a score that no choice beats.
	Bound int64

	problem *Problem
	// fillers is set if cells may be left uncovered.
	fillers bool
	// prices are the whole problem's, and mean something once tuned is set.
	prices []int64
	tuned  bool
	// reach is how far under Bound the next round looks.
	reach     int64
	tightened int
}

// Packing starts a search for the best-scoring choice, from the largest pieces first.
func (p *Problem) Packing() *Search {
	s := p.newSearch(true)
	s.offer(p.greedy(func(piece int32) int64 { return maxRank - int64(p.sizes[piece]) }))
	return s
}

// Covering starts a search for the best-scoring choice that covers every cell.
func (p *Problem) Covering() *Search { return p.newSearch(false) }

// newSearch prices each cell at the size of its largest piece, which is the most that it can earn.
func (p *Problem) newSearch(fillers bool) *Search {
	s := &Search{problem: p, fillers: fillers, reach: 1, prices: make([]int64, p.cellCount)}
	for _, piece := range p.distinct {
		for _, cell := range p.Cells(piece) {
			s.prices[cell] = max(s.prices[cell], int64(p.sizes[piece])<<priceBits)
		}
	}
	for _, price := range s.prices {
		s.Bound += price >> priceBits
	}
	s.Bound = p.roundDown(s.Bound)
	p.meter.Spend(p.Size())
	return s
}

// OutOfMemory says whether the search gave up for want of memory, so that running it again is no use.
func (s *Search) OutOfMemory() bool { return s.problem.outOfMemory }

// Run looks for the best choice of those that score need or more, calling report after each round.
// It returns true when that is settled: either Best is the best there is, or Bound is under need.
//
// Each round asks for a score a little further under the bound. The less slack, the fewer pieces
// can take part, so the early rounds are cheap, and the first to find anything finds the best.
func (s *Search) Run(need int64, report func()) bool {
	for {
		if s.Found {
			need = max(need, s.Best.Score+1)
		}
		switch {
		case s.Bound < s.problem.roundUp(need):
			return true
		case s.problem.stopped():
			return false
		case !s.tuned:
			s.tuneWhole()
		case s.reach >= tightenFrom && s.tightened < tightenings && s.problem.Size() <= maxTightenedSize:
			s.tighten()
		default:
			s.round(s.problem.roundUp(max(need, s.Bound+1-s.reach)))
		}
		report()
	}
}

func (s *Search) offer(c Choice) {
	if !s.Found || c.Score > s.Best.Score {
		s.Best, s.Found = c, true
	}
}

// begin gives the whole problem at the search's prices.
func (s *Search) begin() (*Problem, region) {
	s.problem.resizePrices()
	copy(s.problem.prices, s.prices)
	return s.problem, s.problem.whole(s.fillers)
}

func (s *Search) tuneWhole() {
	p, r := s.begin()
	schedule := firstCooling
	if s.tightened > 0 {
		schedule = tightenedCooling
	}
	p.count(r)
	p.tune(r, schedule, 0)
	if p.stopped() {
		return
	}
	copy(s.prices, p.prices)
	if s.tuned, s.Bound = true, min(s.Bound, p.bound(r.cells)); s.fillers {
		s.offer(p.greedy(func(piece int32) int64 { return p.loss[piece] * 16 / point }))
	}
}

// tighten switches to a copy of the problem that has a lower bound. Its pieces keep their numbers.
func (s *Search) tighten() {
	p, r := s.begin()
	p.count(r)
	p.tune(r, probeCooling, 0)
	triples := p.brokenTriples(r)
	if p.stopped() {
		return
	}
	if s.tightened++; len(triples) == 0 {
		s.tightened = tightenings
		return
	}
	s.problem, s.tuned = p.withTriples(triples), false
	s.prices = append(s.prices, make([]int64, len(triples))...)
	if s.tightened == tightenings {
		s.reach = 1
	}
}

func (s *Search) round(need int64) {
	p, r := s.begin()
	slack := p.priceOf(r.cells) - need<<priceBits
	r.pieces = p.filter(r.pieces, func(piece int32) bool {
		return p.priceOf(p.Cells(piece))-p.points(piece)<<priceBits <= slack
	})
	score, _, found := p.best(r, need)
	if found {
		s.offer(p.choiceOf(p.chosen))
	}
	switch {
	case p.stopped():
	case found:
		s.Bound = score
	default:
		s.Bound, s.reach = p.roundDown(need-1), 2*s.reach
	}
}

const maxRank = 255

// greedy takes each piece that still fits, those of lowest rank first.
func (p *Problem) greedy(rankOf func(int32) int64) Choice {
	rank := func(piece int32) int32 { return int32(min(max(rankOf(piece), 0), maxRank)) }
	p.all.pieces = append(p.all.pieces[:0], p.distinct...)
	p.sortBy(p.all.pieces, maxRank+1, rank)
	p.chosen = p.chosen[:0]
	for _, piece := range p.all.pieces {
		if p.countMarks(piece) == 0 {
			p.setMarks(p.Cells(piece), 1)
			p.chosen = append(p.chosen, piece)
		}
	}
	clear(p.marks)
	p.meter.Spend(12 * len(p.distinct))
	return p.choiceOf(p.chosen)
}
