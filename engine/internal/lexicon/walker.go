package lexicon

import (
	"math/bits"
	"slices"

	"wordhunt/engine/internal/meter"
)

const (
	// stepWork is what one step along a path costs on the meter.
	stepWork = 12
	// stepsPerCharge is how many steps pass before the meter is asked again.
	stepsPerCharge = 256
	// bandRows is the fewest rows of start cells that one loaded band serves.
	bandRows = 64
)

// Grid is a board as the walker reads it. Cells are numbered in reading order.
type Grid struct {
	Letters []rune
	Cols    int
	// Gap is the letter of a cell that no path may enter.
	Gap rune
}

// Walker finds the paths that spell words. It can be reused, but not by two goroutines at once.
type Walker struct {
	grid   Grid
	meter  *meter.Meter
	layers []layer
	stack  []frame
	path   []int32
	// taken has the cells that PlayGreedily has played and that a band loaded later may still hold.
	taken []int32
}

// layer is one trie with a band of the board's rows in that trie's codes. The band has a blank
// border, and a cell is blank while the path is on it, so a step needs no other check.
type layer struct {
	*trie
	banned *trie
	codes  []uint8
	// The band holds the rows from top up to bottom.
	top, bottom int
}

// frame is a cell on the path, with the directions from it that are still to try.
type frame struct {
	node
	place int32
	ways  uint8
	code  uint8
}

// Reset points the walker at a board.
func (w *Walker) Reset(l *Lexicon, grid Grid, m *meter.Meter) {
	w.grid, w.meter, w.taken = grid, m, w.taken[:0]
	w.layers = slices.Grow(w.layers[:0], 2)[:1]
	w.layers[0] = layer{trie: l.base.folded, banned: l.banned, codes: w.layers[0].codes}
	if l.added.folded.longest > 0 {
		w.layers = w.layers[:2]
		w.layers[1] = layer{trie: l.added.folded, banned: noWords.folded, codes: w.layers[1].codes}
	}
}

// Release lets go of the board and the words, and keeps the scratch memory.
func (w *Walker) Release() {
	w.grid, w.meter = Grid{}, nil
	for i := range w.layers {
		w.layers[i] = layer{codes: w.layers[i].codes}
	}
}

// Walk visits the words that start in the cells from first up to end; path is only valid during
// the visit. It returns false if visit did, or if the meter ran out.
func (w *Walker) Walk(first, end int, visit func(path []int32) bool) bool {
	row, col := first/w.grid.Cols, first%w.grid.Cols
	for start := first; start < end; start++ {
		for i := range w.layers {
			l := &w.layers[i]
			if (start == first || col == 0) && !w.loadBand(l, row) {
				return false
			}
			if !w.walkFrom(l, int32(start), w.place(l, row, col), visit) {
				return false
			}
		}
		if col++; col == w.grid.Cols {
			row, col = row+1, 0
		}
	}
	return true
}

// PlayGreedily plays, from each free cell in turn, the longest word that a short search finds.
// Its time is proportional to the board, however many paths there are.
func (w *Walker) PlayGreedily(play func(path []int32)) {
	var longest []int32
	keepLongest := func(path []int32) bool {
		if len(path) > len(longest) {
			longest = append(longest[:0], path...)
		}
		return true
	}
	for start := 0; start < len(w.grid.Letters) && !w.meter.Out(); start++ {
		row, col := start/w.grid.Cols, start%w.grid.Cols
		for i := range w.layers {
			if l := &w.layers[i]; col > 0 || w.loadBand(l, row) {
				w.meter.Within(int64(stepsPerCharge+4*l.longest)*stepWork, func() {
					w.walkFrom(l, int32(start), w.place(l, row, col), keepLongest)
				})
			}
		}
		if len(longest) > 0 {
			play(longest)
			w.taken = append(w.taken, longest...)
			for i := range w.layers {
				w.blankOut(&w.layers[i], longest)
			}
			longest = longest[:0]
		}
	}
}

func (w *Walker) blankOut(l *layer, cells []int32) {
	for _, cell := range cells {
		if row := int(cell) / w.grid.Cols; row >= l.top && row < l.bottom {
			l.codes[w.place(l, row, int(cell)%w.grid.Cols)] = blank
		}
	}
}

func (w *Walker) place(l *layer, row, col int) int32 {
	return int32((row-l.top+1)*(w.grid.Cols+1) + col)
}

// loadBand makes sure that the band holds every cell within a word's reach of the row.
func (w *Walker) loadBand(l *layer, row int) bool {
	cols, rows := w.grid.Cols, len(w.grid.Letters)/w.grid.Cols
	top := max(0, row-l.longest)
	if top >= l.top && min(rows, row+l.longest+1) <= l.bottom {
		return true
	}
	bottom := min(rows, row+l.longest+max(bandRows, l.longest))
	l.top, l.bottom = top, top
	border := func(n int) {
		for range n {
			l.codes = append(l.codes, blank)
		}
	}
	l.codes = slices.Grow(l.codes[:0], (bottom-top+2)*(cols+1))
	border(cols + 1)
	for line := range slices.Chunk(w.grid.Letters[top*cols:bottom*cols], cols) {
		for _, letter := range line {
			code := l.code(FoldLetter(letter))
			if letter == w.grid.Gap {
				code = blank
			}
			l.codes = append(l.codes, code)
		}
		if border(1); !w.meter.Spend(cols) {
			return false
		}
	}
	border(cols + 1)
	l.bottom = bottom
	reach := w.layers[0].longest + w.layers[len(w.layers)-1].longest
	w.taken = slices.DeleteFunc(w.taken, func(cell int32) bool { return int(cell) < (row-reach)*cols })
	w.blankOut(l, w.taken)
	return true
}

func (w *Walker) spellsWordOf(t *trie, path []int32) bool {
	n := t.root
	for _, cell := range path {
		if n = t.follow(n, FoldLetter(w.grid.Letters[cell])); n.mask == 0 {
			return false
		}
	}
	return n.endsWord()
}

// walkFrom searches depth first on a stack of its own, since a word may be as long as its file.
func (w *Walker) walkFrom(l *layer, start, place int32, visit func([]int32) bool) bool {
	codes, nodes := l.codes, l.nodes
	if l.root.has(codes[place]) == 0 {
		return w.meter.Spend(1)
	}
	cols := int32(w.grid.Cols)
	cellStep, placeStep := [4]int32{-cols, -1, 1, cols}, [4]int32{-cols - 1, -1, 1, cols + 1}
	stack, path := w.stack[:0], w.path[:0]
	parent, cell := l.root, start
	steps, going := 0, true
	for {
		code := codes[place]
		var n node
		if code != rare && parent.first < inRun {
			n = nodes[parent.child(code)]
		} else {
			n = l.follow(parent, FoldLetter(w.grid.Letters[cell]))
		}
		if n.mask != 0 {
			path = append(path[:len(stack)], cell)
			ways := n.has(codes[place-cols-1]) | n.has(codes[place-1])<<1 |
				n.has(codes[place+1])<<2 | n.has(codes[place+cols+1])<<3
			if n.endsWord() && !w.spellsWordOf(l.banned, path) {
				if steps += len(path) / 4; !visit(path) {
					going = false
					break
				}
			}
			if ways != 0 {
				stack = append(stack, frame{n, place, uint8(ways), code})
				codes[place] = blank
			}
		}
		if steps++; steps >= stepsPerCharge {
			if going, steps = w.meter.Spend(steps*stepWork), 0; !going {
				break
			}
		}
		top := len(stack) - 1
		for ; top >= 0 && stack[top].ways == 0; top-- {
			codes[stack[top].place] = stack[top].code
		}
		if stack = stack[:top+1]; top < 0 {
			break
		}
		f := &stack[top]
		way := bits.TrailingZeros8(f.ways) & 3
		f.ways &= f.ways - 1
		parent, place, cell = f.node, f.place+placeStep[way], path[top]+cellStep[way]
	}
	l.restore(stack)
	w.stack, w.path = stack, path
	return w.meter.Spend(steps*stepWork) && going
}

// restore puts back the letters of a path that the walk has left early.
func (l *layer) restore(stack []frame) {
	for _, f := range stack {
		l.codes[f.place] = f.code
	}
}
