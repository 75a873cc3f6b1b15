package packing

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"wordhunt/engine/internal/meter"
)

const testCells = 14

// scattered has pieces on any cells, which a board's words never are. Their fractional covers are
// far from whole, so even a small problem needs every part of the search.
func scattered(t *testing.T, seed uint64) (*Problem, []int) {
	random := rand.New(rand.NewPCG(seed, 0))
	p := &Problem{}
	p.Reset(meter.New(t.Context(), meter.Unlimited))
	sizes := [][]int{{3, 4, 5, 6}, {2, 3, 7}, {2, 4, 6}, {3}}[seed%4]
	masks := make([]int, 10+random.IntN(60))
	for i := range masks {
		var cells []int32
		for _, cell := range random.Perm(testCells)[:sizes[random.IntN(len(sizes))]] {
			cells, masks[i] = append(cells, int32(cell)), masks[i]|1<<cell
		}
		p.Add(cells)
	}
	p.Seal(testCells)
	return p, masks
}

// bestBySubsets gives the best score and the best cover's, which is 0 if there is none.
func bestBySubsets(masks []int) (packing, cover int64) {
	best := make([]int64, 1<<testCells)
	for covered, score := range best {
		if score == 0 && covered != 0 {
			continue
		}
		for _, mask := range masks {
			if size := int64(bits.OnesCount(uint(mask))); covered&mask == 0 {
				best[covered|mask] = max(best[covered|mask], score+size*size)
			}
		}
	}
	return slices.Max(best), best[len(best)-1]
}

// check holds a choice to its score, and gives the cells that it covers.
func check(t *testing.T, c Choice, masks []int) (covered int) {
	t.Helper()
	score := 0
	for _, piece := range c.Pieces {
		if covered&masks[piece] != 0 {
			t.Fatalf("pieces %v overlap", c.Pieces)
		}
		size := bits.OnesCount(uint(masks[piece]))
		covered, score = covered|masks[piece], score+size*size
	}
	if int64(score) != c.Score {
		t.Fatalf("pieces %v score %d, not %d", c.Pieces, score, c.Score)
	}
	return covered
}

func TestInterruptedSearchesAgreeWithBruteForce(t *testing.T) {
	const all = 1<<testCells - 1
	tightened := 0
	for seed := range uint64(100) {
		p, masks := scattered(t, seed)
		wantPacking, wantCover := bestBySubsets(masks)
		for i, s := range []*Search{p.Packing(), p.Covering()} {
			want := []int64{wantPacking, wantCover}[i]
			for share, done := int64(100), false; !done; share += share / 4 {
				p.meter.Within(share, func() { done = s.Run(1, func() {}) })
				if covered := check(t, s.Best, masks); want > 0 && s.Bound < want || s.Found && !s.fillers && covered != all {
					t.Fatalf("seed %d, search %d: bound %d of %d, covers %b", seed, i, s.Bound, want, covered)
				}
			}
			if s.Best.Score != want {
				t.Fatalf("seed %d, search %d: score %d, want %d", seed, i, s.Best.Score, want)
			}
			if s.problem != p {
				tightened++
			}
		}
		var cover Choice
		var found, settled bool
		for share := int64(100); !settled; share += share / 4 {
			p.meter.Within(share, func() { cover, found, settled = p.Cover() })
		}
		if found != (wantCover > 0) || found && check(t, cover, masks) != all {
			t.Fatalf("seed %d: cover %v, but the best scores %d", seed, cover, wantCover)
		}
	}
	if tightened < 5 {
		t.Errorf("only %d searches needed extra cells", tightened)
	}
}

func TestASearchOutOfMemoryClaimsNothing(t *testing.T) {
	gaveUp := 0
	for seed := range uint64(30) {
		p, masks := scattered(t, seed)
		want, _ := bestBySubsets(masks)
		p.held = maxHeld
		s := p.Packing()
		switch done := s.Run(1, func() {}); {
		case done && s.Best.Score != want, !done && !s.OutOfMemory(), s.Bound < want:
			t.Fatalf("seed %d: done %v with %d to %d, want %d", seed, done, s.Best.Score, s.Bound, want)
		case !done:
			gaveUp++
		}
	}
	if gaveUp == 0 {
		t.Error("no search ran out of memory")
	}
}
