// Package packing chooses disjoint pieces, each a set of cells that scores its size squared:
// the best-scoring choice, or one that covers every cell.
//
// Both are searched as exact covers. For the best score each cell gets a filler, a piece
// of that cell alone that scores nothing. All arithmetic is on integers.
package packing

import (
	"math/bits"
	"slices"

	"wordhunt/engine/internal/meter"
)

// Problem is a list of pieces, with the memory to search it. It can be reused after Reset.
type Problem struct {
	meter *meter.Meter
	// Piece p is cells[starts[p]:starts[p+1]]. The fillers come last, in the order of their cells.
	starts, cells     []int32
	pieces, cellCount int
	// The cells from ownCells on are extra: see withTriples. They come last in a piece.
	ownCells int
	// sizes has the number of cells that each piece scores for: not the extra ones, and none for a filler.
	sizes []int32
	// sizeDivisor divides every piece's size, so its square divides every score. It is 5 for a list of five-letter words.
	sizeDivisor int64
	// distinct has one piece for each set of cells.
	distinct []int32

	// chosen is the stack of pieces that the search has taken.
	chosen []int32
	// held is the memory that the search's open branches hold, in machine words.
	held int
	// outOfMemory is set once a search has given up for want of memory.
	outOfMemory bool

	regionScratch
	priceScratch
	history      []branchHistory
	totalHistory branchHistory
	// failed has the regions that Cover could not cover, and failedSize their memory.
	failed     map[string]struct{}
	failedSize int
	key        []byte
	table      []int32
}

// maxHeld bounds the memory of a search's open branches, in machine words.
const maxHeld = 1 << 22

// frameWords is an estimate of the stack that one open branch takes.
const frameWords = 128

// Reset empties the problem. Its searches will run on m.
func (p *Problem) Reset(m *meter.Meter) {
	p.meter, p.starts, p.cells = m, append(p.starts[:0], 0), p.cells[:0]
	p.failed, p.failedSize, p.outOfMemory = nil, 0, false
}

// Add appends a piece of two cells or more. Cells are numbered from 0 without gaps.
func (p *Problem) Add(cells []int32) {
	p.cells = append(p.cells, cells...)
	p.starts = append(p.starts, int32(len(p.cells)))
}

// Size is the sum of the pieces' sizes.
func (p *Problem) Size() int { return len(p.cells) }

// Cells gives a piece as it was added.
func (p *Problem) Cells(piece int32) []int32 { return p.cells[p.starts[piece]:p.starts[piece+1]] }

func (p *Problem) stopped() bool { return p.outOfMemory || p.meter.Out() }

func (p *Problem) points(piece int32) int64 {
	return int64(p.sizes[piece]) * int64(p.sizes[piece])
}

// Seal ends the list, whose pieces lie on cellCount cells. If the meter runs out it returns false,
// and the problem cannot be searched.
func (p *Problem) Seal(cellCount int) bool {
	p.sizes, p.ownCells = p.sizes[:0], cellCount
	for piece, end := range p.starts[1:] {
		p.sizes = append(p.sizes, end-p.starts[piece])
	}
	p.sizeDivisor = int64(max(1, commonDivisor(p.sizes)))
	p.addFillers(cellCount)
	return p.dropRepeats()
}

func commonDivisor(numbers []int32) (divisor int32) {
	for _, n := range numbers {
		for n != 0 && divisor != 1 {
			divisor, n = n, divisor%n
		}
	}
	return divisor
}

// roundDown and roundUp round a score to one that is possible: a multiple of sizeDivisor squared.
func (p *Problem) roundDown(score int64) int64 {
	if p.sizeDivisor == 1 || score < 0 {
		return score
	}
	return score - score%(p.sizeDivisor*p.sizeDivisor)
}

func (p *Problem) roundUp(score int64) int64 {
	return max(score, p.roundDown(score+p.sizeDivisor*p.sizeDivisor-1))
}

func (p *Problem) addFillers(cellCount int) {
	p.pieces, p.cellCount = len(p.starts)-1, cellCount
	for cell := range int32(cellCount) {
		p.Add([]int32{cell})
		p.sizes = append(p.sizes, 0)
	}
	p.resizeRegions(cellCount)
	p.history, p.totalHistory = resized(p.history, cellCount), branchHistory{}
	clear(p.history)
}

// dropRepeats keeps the first of the pieces on the same cells, such as a word and its reverse.
func (p *Problem) dropRepeats() bool {
	width := bits.Len(uint(2 * p.pieces))
	p.table = resized(p.table, 1<<width)
	clear(p.table)
	p.distinct = p.distinct[:0]
	for piece := range int32(p.pieces) {
		var hash uint64
		for _, cell := range p.Cells(piece) {
			mixed := uint64(cell+1) * 0x9e3779b97f4a7c15
			hash += (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
		}
		slot := int(hash >> (64 - width))
		for p.table[slot] != 0 && !p.sameCells(p.table[slot]-1, piece) {
			slot = (slot + 1) & (len(p.table) - 1)
		}
		if p.table[slot] == 0 {
			p.table[slot] = piece + 1
			p.distinct = append(p.distinct, piece)
		}
		if piece%1024 == 1023 && !p.meter.Spend(16*1024) {
			return false
		}
	}
	return true
}

func (p *Problem) sameCells(a, b int32) bool {
	if len(p.Cells(a)) != len(p.Cells(b)) {
		return false
	}
	p.setMarks(p.Cells(a), 1)
	shared := p.countMarks(b)
	p.setMarks(p.Cells(a), 0)
	return shared == len(p.Cells(b))
}

// Choice is a set of disjoint pieces.
type Choice struct {
	Pieces []int32
	Score  int64
}

// choiceOf copies the pieces that are not fillers.
func (p *Problem) choiceOf(pieces []int32) Choice {
	c := Choice{Pieces: make([]int32, 0, len(pieces))}
	for _, piece := range pieces {
		if int(piece) < p.pieces {
			c.Pieces, c.Score = append(c.Pieces, piece), c.Score+p.points(piece)
		}
	}
	slices.Sort(c.Pieces)
	return c
}

// resized gives a slice of length n, whose contents are left over from earlier use.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
