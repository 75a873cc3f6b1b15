package packing

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// maxFailedSize bounds the memory of remembered failures, in bytes.
const maxFailedSize = 8 << 20

// Cover searches for any pieces that cover every cell, without regard to their score.
// If it finds none, settled says whether there is none.
func (p *Problem) Cover() (cover Choice, found, settled bool) {
	if p.cover(p.whole(false)) {
		return p.choiceOf(p.chosen), true, true
	}
	return Choice{}, false, !p.stopped()
}

// cover leaves its pieces on chosen. After a failure the caller must truncate chosen.
func (p *Problem) cover(r region) bool {
	r, _, ok := p.takeForced(r)
	if !ok {
		return false
	}
	for _, part := range p.split(r) {
		if !p.coverPart(part) {
			return false
		}
	}
	return true
}

// coverPart tries each piece on the cell that has the fewest, the largest first. The region holds
// every piece that fits in its cells, so the cells alone are enough to remember a failure by.
func (p *Problem) coverPart(r region) bool {
	if int64(len(r.cells))%p.sizeDivisor != 0 {
		return false
	}
	if len(p.failed) > 0 {
		if _, known := p.failed[string(p.keyOf(r.cells))]; known {
			return false
		}
	}
	rarest := slices.MinFunc(r.cells, func(a, b int32) int { return cmp.Or(cmp.Compare(p.uses[a], p.uses[b]), cmp.Compare(a, b)) })
	options := slices.Clone(p.filter(r.pieces, func(piece int32) bool { return slices.Contains(p.Cells(piece), rarest) }))
	slices.SortFunc(options, func(a, b int32) int { return cmp.Or(cmp.Compare(p.points(b), p.points(a)), cmp.Compare(a, b)) })

	defer p.reserve(-frameWords - len(options))
	p.reserve(frameWords + len(options))
	before := len(p.chosen)
	for _, piece := range options {
		if p.stopped() {
			return false
		}
		p.chosen = append(p.chosen[:before], piece)
		p.setMarks(p.Cells(piece), 1)
		if p.cover(p.without(r)) {
			return true
		}
	}
	if !p.stopped() {
		p.rememberFailure(r.cells)
	}
	return false
}

func (p *Problem) rememberFailure(cells []int32) {
	const entryBytes = 48
	if p.failed == nil || p.failedSize > maxFailedSize {
		p.failed, p.failedSize = map[string]struct{}{}, 0
	}
	key := p.keyOf(cells)
	p.failed[string(key)] = struct{}{}
	p.failedSize += len(key) + entryBytes
}

// keyOf encodes a set of cells as the lowest one and a bitmap from there.
func (p *Problem) keyOf(cells []int32) []byte {
	low, high := slices.Min(cells), slices.Max(cells)
	p.key = resized(p.key, int(high-low)/8+1)
	clear(p.key)
	for _, cell := range cells {
		p.key[(cell-low)/8] |= 1 << ((cell - low) % 8)
	}
	p.key = binary.LittleEndian.AppendUint32(p.key, uint32(low))
	p.meter.Spend(3*len(cells) + len(p.key))
	return p.key
}
