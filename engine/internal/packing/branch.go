package packing

import "slices"

// maxDrop caps what one branch can add to a cell's history, in fractions of a point.
const maxDrop = 8 * point

// branchHistory sums up how far branching on a cell has lowered the bound: the cell's pseudo-cost.
type branchHistory struct{ drops, tries int64 }

// best finds the region's best cover, if that scores need or more, and leaves its pieces on chosen.
// After a failure the caller must truncate chosen. A stopped search may miss covers, but invents none.
// The bound is the region's after tuning, in fractions of a point.
func (p *Problem) best(r region, need int64) (score, bound int64, ok bool) {
	r, score, ok = p.takeForced(r)
	if !ok || score+p.bound(r.cells) < need {
		return 0, (need - 1) << priceBits, false
	}
	bound = score<<priceBits + p.tune(r, branchCooling, need-score)
	slack := bound - need<<priceBits
	if slack < 0 {
		return 0, bound, false
	}
	// A piece that loses more than the slack is in no cover that scores need.
	r.pieces = p.filter(r.pieces, func(piece int32) bool { return p.loss[piece] <= slack })
	rest, ok := p.bestByParts(r, need-score)
	return score + rest, bound, ok
}

// bestByParts searches the region's parts one by one. They share one slack, so whatever
// a part scores under its bound is taken from the slack of the parts after it.
func (p *Problem) bestByParts(r region, need int64) (score int64, ok bool) {
	if r, score, ok = p.takeForced(r); !ok {
		return 0, false
	}
	parts := p.split(r)
	spare := score - need
	for _, part := range parts {
		spare += p.bound(part.cells)
	}
	if spare < 0 {
		return 0, false
	}
	for _, part := range parts {
		bound := p.bound(part.cells)
		got, ok := p.branch(part, bound-spare)
		if !ok {
			return 0, false
		}
		score, spare = score+got, spare-(bound-got)
	}
	return score, true
}

// branch searches a connected region twice: with two cells in the same piece, and in different ones.
func (p *Problem) branch(r region, need int64) (score int64, ok bool) {
	words := frameWords + 2*len(r.cells)
	defer p.reserve(-words)
	if !p.reserve(words) {
		return 0, false
	}
	pair, likelyTogether := p.pairFor(r, p.branchingCell(r))
	bound, before, saved := p.priceOf(r.cells), len(p.chosen), len(p.saved)
	for _, cell := range r.cells {
		p.saved = append(p.saved, savedPrice{cell, p.prices[cell]})
	}
	var drops [2]int64
	for side, together := range [2]bool{likelyTogether, !likelyTogether} {
		if need<<priceBits > bound || p.stopped() {
			break
		}
		for _, s := range p.saved[saved:] {
			p.prices[s.cell] = s.price
		}
		kept := len(p.chosen)
		got, tuned, found := p.best(p.restrict(r, pair, together), need)
		if drops[side] = min(max(bound-tuned, 0), maxDrop); found {
			p.chosen = slices.Delete(p.chosen, before, kept)
			score, ok, need = got, true, p.roundUp(got+1)
		} else {
			p.chosen = p.chosen[:kept]
		}
	}
	p.saved = p.saved[:saved]
	// A branch is worth little unless it lowers the bound on both sides.
	drop := (5*min(drops[0], drops[1]) + max(drops[0], drops[1])) / 6
	for _, l := range [...]*branchHistory{&p.history[pair[0]], &p.history[pair[1]], &p.totalHistory} {
		l.drops, l.tries = l.drops+drop, l.tries+1
	}
	return score, ok
}

// restrict gives the region with just the pieces that keep the pair together, or apart.
func (p *Problem) restrict(r region, pair [2]int32, together bool) region {
	forbidden := 2
	if together {
		forbidden = 1
	}
	p.setMarks(pair[:], 1)
	r.pieces = p.filter(r.pieces, func(piece int32) bool { return p.countMarks(piece) != forbidden })
	p.setMarks(pair[:], 0)
	return r
}

// branchingCell picks a cell that the fractional cover splits between large pieces,
// and where branching has lowered the bound before.
func (p *Problem) branchingCell(r region) (chosen int32) {
	for _, piece := range r.pieces {
		share, size := p.shares[piece], int64(min(p.sizes[piece], 15))
		doubt := share * max(0, wholeShare-share) >> shareBits * (size + 1) * (size*size + 1)
		for _, cell := range p.Cells(piece) {
			p.mass[cell] += doubt
		}
	}
	usual, most := (p.totalHistory.drops+point)/(p.totalHistory.tries+1), int64(-1)
	for _, cell := range r.cells {
		drop := 1 + (p.history[cell].drops+usual)/(p.history[cell].tries+1)
		if weight := min(p.mass[cell]>>8, 1<<32) * drop >> 8 * drop; weight > most {
			chosen, most = cell, weight
		}
		p.mass[cell] = 0
	}
	p.meter.Spend(12 * (len(r.pieces) + len(r.cells)))
	return chosen
}

// pairFor pairs a cell with the one that is in the same piece most nearly half the time. Both sides
// of the branch lose a piece, since the cell has two different ones and no share is zero.
func (p *Problem) pairFor(r region, cell int32) (pair [2]int32, likelyTogether bool) {
	for _, piece := range r.pieces {
		if cells := p.Cells(piece); slices.Contains(cells, cell) {
			for _, other := range cells {
				p.mass[other] += p.shares[piece]
			}
		}
	}
	total, evenest := p.mass[cell], int64(0)
	for _, other := range r.cells {
		if mass := p.mass[other]; min(mass, total-mass) > evenest {
			pair, likelyTogether, evenest = [2]int32{cell, other}, 2*mass >= total, min(mass, total-mass)
		}
		p.mass[other] = 0
	}
	p.meter.Spend(8 * len(r.pieces))
	return pair, likelyTogether
}
