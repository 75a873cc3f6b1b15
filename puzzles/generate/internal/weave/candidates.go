package weave

import (
	"math"
	"slices"
)

// What a spot costs. Pushing a word out costs its weight times pushCost.
const (
	noise         = 64
	pushCost      = 1024
	sameWayCost   = 96 // for each word more in this direction than in the least used one
	crossingGain  = 160
	mostCrossings = 3       // that count towards the gain
	wrongWayCost  = 1 << 28 // for a direction in use, when each waiting word is needed for an unused one
)

// shortlist is how many of the cheapest spots are tried before a word loses its turn.
const shortlist = 12

type candidate struct {
	spot
	cost int
}

// candidates gives a word's cheapest spots. It looks in a small patch of the board, and then in a large
// one if that has no room.
func (s *search) candidates(word int) []candidate {
	const smallPatch, largePatch = 14, 50
	best := s.cheapestInPatch(word, smallPatch)
	if max(s.rows, s.cols) > smallPatch && (len(best) == 0 || best[0].cost > pushCost/2) {
		best = s.cheapestInPatch(word, largePatch)
	}
	return best
}

// cheapestInPatch prices every spot that starts in a random square patch.
func (s *search) cheapestInPatch(word, patch int) []candidate {
	best := make([]candidate, 0, shortlist+1)
	limit := math.MaxInt32
	wayCosts, gain := s.preferences()
	last := len(s.hosts[word]) - 1
	for direction, h := range headings[:s.ways] {
		top, bottom := s.span(s.rows, last*h.row, patch)
		left, right := s.span(s.cols, last*h.col, patch)
		s.effort -= int64(1 + max(0, bottom-top)*max(0, right-left))
		for row := top; row < bottom; row++ {
			for col := left; col < right; col++ {
				at := spot{s.cell(row, col), direction}
				cost := wayCosts[direction] + s.cost(word, at, gain, limit-wayCosts[direction])
				if cost >= limit {
					continue
				}
				cost += s.dice.Below(noise)
				place, _ := slices.BinarySearchFunc(best, cost, func(c candidate, cost int) int { return c.cost - cost })
				if best = slices.Insert(best, place, candidate{at, cost}); len(best) > shortlist {
					best, limit = best[:shortlist], best[shortlist-1].cost
				}
			}
		}
	}
	return best
}

// span picks at most patch of the rows, or columns, from which a word can travel so far and stay on the board.
func (s *search) span(side, travel, patch int) (from, to int) {
	from, to = max(0, -travel), side-max(0, travel)
	if to-from <= patch {
		return from, to
	}
	// A patch may hang over the edge, or the edges would seldom be looked at.
	start := from - patch/2 + s.dice.Below(to-from)
	return max(from, start), min(to, start+patch)
}

// preferences gives the cost of each direction and the worth of a crossing.
func (s *search) preferences() (wayCosts [directions]int, gain int) {
	used := 0
	for _, count := range s.heading {
		used += min(1, count)
	}
	needed := !s.tight && len(s.waiting) < min(s.ways, len(s.hosts))-used
	for direction, count := range s.heading[:s.ways] {
		if s.wantsVariety() {
			wayCosts[direction] = min(pushCost/2, sameWayCost*(count-slices.Min(s.heading[:s.ways])))
		}
		if needed && count > 0 {
			wayCosts[direction] = wrongWayCost
		}
	}
	// If every word sought a crossing, they would all huddle together.
	if s.wantsVariety() && s.crossings > 0 && s.dice.Below(3) == 0 {
		return wayCosts, 0
	}
	return wayCosts, crossingGain
}

// cost prices a spot, or stops early with some price that is not below limit.
func (s *search) cost(word int, at spot, gain, limit int) int {
	cost, crossed := 0, 0
	axis, stride, cell := at.direction%axes, s.strides[at.direction], at.start-s.strides[at.direction]
	var alongside int32 // the last word met that runs along the same line
	for _, letter := range s.hosts[word] {
		if cell += stride; s.letters[cell] == 0 {
			continue
		}
		if owner := s.owners[cell][axis]; owner != 0 && owner != alongside {
			alongside = owner
			cost += pushCost * s.weights[owner-1]
		}
		if s.letters[cell] == letter {
			if s.owners[cell][axis] == 0 {
				crossed++
			}
			continue
		}
		for other, owner := range &s.owners[cell] {
			if owner != 0 && other != axis {
				cost += pushCost * s.weights[owner-1]
			}
		}
		if cost-mostCrossings*gain >= limit {
			return limit
		}
	}
	return cost - gain*min(crossed, mostCrossings)
}
