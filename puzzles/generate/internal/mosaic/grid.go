package mosaic

import (
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles/generate/internal/totals"
)

// The owners of a cell that no word has. Any other owner is the index of a word.
const (
	free  = -1
	blank = -2
)

// grid is a board under construction. Blank cells surround it, so a walk never has to look for the edge.
type grid struct {
	words   [][]rune
	paths   [][]int // of each word; nil while it waits
	width   int
	strides [4]int
	cells   []int // the board's own, in reading order
	owners  []int
	offsets []int  // of each cell's letter within its word
	marked  []bool // scratch for walks; all false between them
	effort  int    // what is left of it
}

func newGrid(a Attempt) *grid {
	width := a.Cols + 1
	size := (a.Rows + 2) * width
	g := &grid{
		paths: make([][]int, len(a.Words)), width: width, strides: [4]int{1, width, -1, -width},
		owners: slices.Repeat([]int{blank}, size), offsets: make([]int, size), marked: make([]bool, size), effort: a.Effort,
	}
	for _, word := range a.Words {
		g.words = append(g.words, []rune(word))
	}
	for i := range a.Rows * a.Cols {
		g.cells = append(g.cells, (i/a.Cols+1)*width+i%a.Cols)
	}
	return g
}

func (g *grid) position(cell int) engine.Cell {
	return engine.Cell{Row: cell/g.width - 1, Col: cell % g.width}
}

func (g *grid) put(word int, path []int) {
	g.paths[word] = path
	for offset, cell := range path {
		g.owners[cell], g.offsets[cell] = word, offset
	}
}

func (g *grid) lift(word int) {
	for _, cell := range g.paths[word] {
		g.owners[cell] = free
	}
	g.paths[word] = nil
}

func (g *grid) open(cell int) bool { return g.owners[cell] == free && !g.marked[cell] }

// exits counts a cell's open neighbours.
func (g *grid) exits(cell int) int {
	exits := 0
	for _, stride := range g.strides {
		if g.open(cell + stride) {
			exits++
		}
	}
	return exits
}

// regions divides the free cells into connected groups.
func (g *grid) regions() [][]int {
	g.effort -= len(g.cells)
	var regions [][]int
	found := make([]int, 0, len(g.cells))
	for _, cell := range g.cells {
		if !g.open(cell) {
			continue
		}
		first := len(found)
		found, g.marked[cell] = append(found, cell), true
		for i := first; i < len(found); i++ {
			for _, stride := range g.strides {
				if next := found[i] + stride; g.open(next) {
					found, g.marked[next] = append(found, next), true
				}
			}
		}
		regions = append(regions, found[first:])
	}
	clear(g.marked)
	return regions
}

// smallestRegion gives the smallest connected group of free cells, or nil once the board is covered.
func (g *grid) smallestRegion() []int {
	regions := g.regions()
	if regions == nil {
		return nil
	}
	return slices.MinFunc(regions, func(a, b []int) int { return len(a) - len(b) })
}

// regionsFit says whether the waiting words may still cover the free cells, as far as counting shows. Each region must be as
// large as some of the words together. And coloured like a chessboard, a region needs a word of odd length for each cell by
// which one colour outnumbers the other.
func (g *grid) regionsFit() bool {
	sums, oddWords := totals.NoLengths(), 0
	for word, letters := range g.words {
		if g.paths[word] == nil {
			sums, oddWords = sums.With(len(letters)), oddWords+len(letters)%2
		}
	}
	for _, region := range g.regions() {
		excess := 0
		for _, cell := range region {
			at := g.position(cell)
			excess += (at.Row+at.Col)%2*2 - 1
		}
		if oddWords -= max(excess, -excess); oddWords < 0 || !sums.Has(len(region)) {
			return false
		}
	}
	return true
}
