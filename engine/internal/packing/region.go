package packing

import (
	"cmp"
	"slices"
)

// region is a set of cells to cover, and the pieces that may still cover them. Its slices lie
// within its parent's, which a search reorders but never changes, so going deeper copies nothing.
type region struct{ cells, pieces []int32 }

type regionScratch struct {
	// marks is all zero between uses.
	marks []uint8
	// uses has the number of pieces on each cell, and lastUser one of them, as of the last count.
	uses, lastUser []int32
	group          []int32
	spare          []int32
	// all backs the outermost region.
	all region
}

func (s *regionScratch) resizeRegions(cells int) {
	s.marks = resized(s.marks, cells)
	clear(s.marks)
	s.uses, s.lastUser, s.group = resized(s.uses, cells), resized(s.lastUser, cells), resized(s.group, cells)
}

// whole resets chosen and gives the region of all cells. Extra cells get their fillers even if the rest do not.
func (p *Problem) whole(fillers bool) region {
	p.chosen = p.chosen[:0]
	p.all.cells, p.all.pieces = p.all.cells[:0], append(p.all.pieces[:0], p.distinct...)
	for cell := range int32(p.cellCount) {
		if p.all.cells = append(p.all.cells, cell); fillers || int(cell) >= p.ownCells {
			p.all.pieces = append(p.all.pieces, int32(p.pieces)+cell)
		}
	}
	return p.all
}

func (p *Problem) setMarks(cells []int32, mark uint8) {
	for _, cell := range cells {
		p.marks[cell] = mark
	}
}

func (p *Problem) countMarks(piece int32) (n int) {
	for _, cell := range p.Cells(piece) {
		n += int(p.marks[cell])
	}
	return n
}

// filter moves the items to keep to the front, in order, and returns them.
func (p *Problem) filter(items []int32, keep func(int32) bool) []int32 {
	p.spare = resized(p.spare, len(items))
	dropped, kept := p.spare, 0
	for i, item := range items {
		items[kept], dropped[i-kept] = item, item
		if keep(item) {
			kept++
		}
	}
	copy(items[kept:], dropped)
	p.meter.Spend(6 * len(items))
	return items[:kept]
}

// without is what is left of the region once the marked cells are covered. It clears the marks.
func (p *Problem) without(r region) region {
	rest := region{pieces: p.filter(r.pieces, func(piece int32) bool { return p.countMarks(piece) == 0 })}
	rest.cells = p.filter(r.cells, func(cell int32) bool { return p.marks[cell] == 0 })
	p.setMarks(r.cells[len(rest.cells):], 0)
	return rest
}

// count fills in uses and lastUser.
func (p *Problem) count(r region) {
	uses, lastUser, size := p.uses, p.lastUser, 0
	for _, cell := range r.cells {
		uses[cell] = 0
	}
	for _, piece := range r.pieces {
		cells := p.Cells(piece)
		for _, cell := range cells {
			uses[cell]++
			lastUser[cell] = piece
		}
		size += len(cells)
	}
	p.meter.Spend(2*size + len(r.cells))
}

// takeForced takes every piece that is some cell's only one, until each cell has a choice. It fails if
// a cell is left with none. Afterwards uses is up to date.
func (p *Problem) takeForced(r region) (rest region, score int64, ok bool) {
	for !p.stopped() {
		p.count(r)
		before := len(p.chosen)
		for _, cell := range r.cells {
			if p.uses[cell] > 1 || p.marks[cell] != 0 {
				continue
			}
			piece := p.lastUser[cell]
			if p.uses[cell] == 0 || p.countMarks(piece) != 0 {
				p.setMarks(r.cells, 0)
				return r, 0, false
			}
			p.setMarks(p.Cells(piece), 1)
			p.chosen, score = append(p.chosen, piece), score+p.points(piece)
		}
		if len(p.chosen) == before {
			return r, score, true
		}
		r = p.without(r)
	}
	return r, 0, false
}

// split gives the parts of the region that no piece joins, the smallest first.
func (p *Problem) split(r region) []region {
	groups := p.join(r)
	if groups <= 1 {
		return []region{r}[:groups]
	}
	cellEnds := p.sortBy(r.cells, groups, func(cell int32) int32 { return p.group[cell] })
	pieceEnds := p.sortBy(r.pieces, groups, func(piece int32) int32 { return p.group[p.Cells(piece)[0]] })
	parts := make([]region, groups)
	var cellStart, pieceStart int32
	for i := range parts {
		parts[i] = region{r.cells[cellStart:cellEnds[i]], r.pieces[pieceStart:pieceEnds[i]]}
		cellStart, pieceStart = cellEnds[i], pieceEnds[i]
	}
	slices.SortStableFunc(parts, func(a, b region) int { return cmp.Compare(len(a.pieces), len(b.pieces)) })
	return parts
}

// join counts the connected groups of cells. If there are several, group gets each cell's, from 0.
func (p *Problem) join(r region) (groups int) {
	parent := p.group
	root := func(cell int32) int32 {
		for parent[cell] != cell {
			parent[cell] = parent[parent[cell]]
			cell = parent[cell]
		}
		return cell
	}
	for _, cell := range r.cells {
		parent[cell] = cell
	}
	groups = len(r.cells)
	p.meter.Spend(12 * len(r.pieces))
	for _, piece := range r.pieces {
		cells := p.Cells(piece)
		first := root(cells[0])
		for _, cell := range cells[1:] {
			if other := root(cell); other != first {
				parent[other] = first
				groups--
			}
		}
		if groups == 1 {
			return 1
		}
	}
	number, next := p.lastUser, int32(0)
	for _, cell := range r.cells {
		if parent[cell] = root(cell); parent[cell] == cell {
			number[cell] = next
			next++
		}
	}
	for _, cell := range r.cells {
		p.group[cell] = number[parent[cell]]
	}
	return groups
}

// sortBy is a counting sort. It returns where each group's items end.
func (p *Problem) sortBy(items []int32, groups int, groupOf func(int32) int32) []int32 {
	next := make([]int32, groups+1)
	for _, item := range items {
		next[groupOf(item)+1]++
	}
	for group := range groups {
		next[group+1] += next[group]
	}
	p.spare = append(p.spare[:0], items...)
	for _, item := range p.spare {
		group := groupOf(item)
		items[next[group]] = item
		next[group]++
	}
	return next[:groups]
}

// reserve accounts for a branch's memory, and says whether the search may go on. A negative size frees it.
func (p *Problem) reserve(words int) bool {
	if p.held += words; p.held > maxHeld {
		p.outOfMemory = true
	}
	return !p.stopped()
}
