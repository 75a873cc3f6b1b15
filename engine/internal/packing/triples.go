package packing

import "slices"

// Of three cells, only one piece of a cover can hold two or more. A fractional cover often breaks that
// rule, with three half pieces in a ring, and the bound is then too high. The cure is an extra cell
// for the triple, which is added to each piece that holds two of the three, and has a filler.

const (
	// A share counts as fractional if it is more than faintShare away from both 0 and wholeShare.
	faintShare = wholeShare / 32
	// brokenLoad is the load from which a triple is worth its extra cell.
	brokenLoad = wholeShare * 5 / 4
)

func (p *Problem) ownCellsOf(piece int32) []int32 { return p.Cells(piece)[:p.sizes[piece]] }

// brokenTriples gives, for each cell, the triple that starts with it and that the last tuning broke most.
func (p *Problem) brokenTriples(r region) (triples [][3]int32) {
	users := make([][]int32, p.ownCells)
	for _, piece := range r.pieces {
		if share := p.shares[piece]; share > faintShare && share < wholeShare-faintShare {
			for _, cell := range p.ownCellsOf(piece) {
				users[cell] = append(users[cell], piece)
			}
		}
	}
	var near []int32
	for a := range int32(p.ownCells) {
		near = near[:0]
		for _, piece := range users[a] {
			near = append(near, p.ownCellsOf(piece)...)
		}
		near = slices.DeleteFunc(near, func(cell int32) bool { return cell <= a })
		slices.Sort(near)
		near = slices.Compact(near)
		var worst [3]int32
		most := int64(brokenLoad)
		for i, b := range near {
			if !p.meter.Spend(len(near) * len(users[a]) * 8) {
				return nil
			}
			for _, c := range near[i+1:] {
				if load := p.load(users[a], users[b], users[c]); load > most {
					worst, most = [3]int32{a, b, c}, load
				}
			}
		}
		if worst != [3]int32{} {
			triples = append(triples, worst)
		}
	}
	return triples
}

// load adds up the shares of the pieces that are in two or three of the lists.
func (p *Problem) load(a, b, c []int32) (sum int64) {
	for _, piece := range a {
		if slices.Contains(b, piece) || slices.Contains(c, piece) {
			sum += p.shares[piece]
		}
	}
	for _, piece := range b {
		if slices.Contains(c, piece) && !slices.Contains(a, piece) {
			sum += p.shares[piece]
		}
	}
	return sum
}

// withTriples is a copy of the problem with an extra cell for each triple.
func (p *Problem) withTriples(triples [][3]int32) *Problem {
	triplesOn := make([][]int32, p.cellCount)
	for i, triple := range triples {
		for _, cell := range triple {
			triplesOn[cell] = append(triplesOn[cell], int32(i))
		}
	}
	q := &Problem{ownCells: p.ownCells, sizeDivisor: p.sizeDivisor, distinct: p.distinct, sizes: slices.Clone(p.sizes[:p.pieces])}
	q.Reset(p.meter)
	held := make([]uint8, len(triples))
	var cells []int32
	for piece := range int32(p.pieces) {
		own := p.ownCellsOf(piece)
		cells = append(cells[:0], p.Cells(piece)...)
		for _, cell := range own {
			for _, i := range triplesOn[cell] {
				if held[i]++; held[i] == 2 {
					cells = append(cells, int32(p.cellCount)+i)
				}
			}
		}
		for _, cell := range own {
			for _, i := range triplesOn[cell] {
				held[i] = 0
			}
		}
		q.Add(cells)
	}
	q.addFillers(p.cellCount + len(triples))
	p.meter.Spend(8 * q.Size())
	return q
}
