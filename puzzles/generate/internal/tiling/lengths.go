package tiling

import (
	"slices"

	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/generate/internal/totals"
)

// Stock counts the words to be had of each length, up to 8.
type Stock [9]int

// lengthWeights is how often each length is wanted.
var lengthWeights = Stock{3: 3, 4: 8, 5: 10, 6: 8, 7: 5, 8: 3}

// Fills says whether some of the words have exactly so many letters between them.
func (s Stock) Fills(cells int) bool {
	sums := totals.NoLengths()
	for length, count := range s {
		for range min(count, cells/max(1, length)) {
			sums = sums.With(length)
		}
	}
	return sums.Has(cells)
}

// WithoutShorter is the stock without its words under a length, as far as the rest still fill so many cells.
func (s Stock) WithoutShorter(shortest, cells int) Stock {
	for length := range shortest {
		rest := s
		if rest[length] = 0; rest.Fills(cells) {
			s = rest
		}
	}
	return s
}

// Lengths picks word lengths that add up to cells, which the stock must fill. Where the stock allows,
// there are three different ones at least, or two if there are only two words.
func (s Stock) Lengths(d *dice.Dice, cells int) []int {
	const draws = 50
	var lengths []int
	for range draws {
		lengths = s.draw(d, cells)
		if len(slices.Compact(slices.Sorted(slices.Values(lengths)))) >= min(3, len(lengths)) {
			break
		}
	}
	return lengths
}

func (s Stock) draw(d *dice.Dice, cells int) []int {
	var lengths []int
	for weights := lengthWeights; cells > 0; {
		length := d.Weighted(weights[:])
		rest := s
		rest[length]--
		if length > cells || rest[length] < 0 || !rest.Fills(cells-length) {
			weights[length] = 0 // it cannot come to fit later either
			continue
		}
		s, cells, lengths = rest, cells-length, append(lengths, length)
	}
	return lengths
}
