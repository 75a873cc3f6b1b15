package lexicon

import (
	"math/bits"
	"slices"

	"wordhunt/engine/internal/meter"
)

// Finder finds the distinct words of a board on which paths take diagonals. It keeps its memory from
// one board to the next, so two goroutines must not use it at once.
type Finder struct {
	// letters and codes have the board inside a blank border, in rows of stride; an index into them is a place.
	// A code is also blank while the path is on it, so a step needs no other check.
	letters []rune
	codes   []uint8
	stride  int32
	stack   []visit
	found   foundWords
}

// visit is a cell on the path, with the hash of the letters up to it and the directions from it that are still to try.
type visit struct {
	node
	hash  uint64
	place int32
	ways  uint8
	code  uint8
}

// Find looks for the words, and says whether it got to the end before the meter ran out.
func (f *Finder) Find(l *Lexicon, grid Grid, m *meter.Meter) (complete bool) {
	f.found.reset()
	for _, t := range []*trie{l.base.folded, l.added.folded} {
		if t.longest > 0 && !m.Out() {
			f.load(t, grid)
			f.search(t, m)
		}
	}
	if l.banned.longest > 0 {
		f.found.drop(l.banned, f.letters)
	}
	return !m.Out()
}

// Count is the number of words found.
func (f *Finder) Count() int { return len(f.found.words) }

// AppendPath appends the cells of one of the words found.
func (f *Finder) AppendPath(cells []int32, word int) []int32 {
	for _, place := range f.found.path(f.found.words[word]) {
		cells = append(cells, place-f.stride-place/f.stride)
	}
	return cells
}

// load puts the board into a trie's codes.
func (f *Finder) load(t *trie, grid Grid) {
	f.stride = int32(grid.Cols + 1)
	places := (len(grid.Letters)/grid.Cols+2)*int(f.stride) + 1
	f.letters, f.codes = resized(f.letters, places), resized(f.codes, places)
	f.stack = resized(f.stack, 2+min(t.longest, len(grid.Letters)))
	for place := range f.codes {
		f.codes[place] = blank
	}
	for cell, letter := range grid.Letters {
		if place := int(f.stride) + 1 + cell + cell/grid.Cols; letter != grid.Gap {
			f.letters[place] = FoldLetter(letter)
			f.codes[place] = t.code(f.letters[place])
		}
	}
}

func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

func (f *Finder) search(t *trie, m *meter.Meter) {
	for place, code := range f.codes {
		if t.root.has(code) != 0 && !f.searchFrom(t, int32(place), m) {
			return
		}
	}
}

// searchFrom searches depth first on a stack of its own, since a word may be as long as its file.
// It says whether the meter lets the search go on.
func (f *Finder) searchFrom(t *trie, place int32, m *meter.Meter) bool {
	codes, stack, s := f.codes, f.stack, f.stride
	offsets := [8]int32{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1}
	stack[0] = visit{node: t.root}
	for depth, steps := 0, 1; ; steps++ {
		parent, code := &stack[depth], codes[place]
		var n node
		if code != rare && parent.first < inRun {
			n = t.nodes[parent.child(code)]
		} else {
			n = t.follow(parent.node, f.letters[place])
		}
		above, beside, below := codes[place-s-1:place-s+2], codes[place-1:place+2], codes[place+s-1:place+s+2]
		ways := n.has(above[0]) | n.has(above[1])<<1 | n.has(above[2])<<2 | n.has(beside[0])<<3 |
			n.has(beside[2])<<4 | n.has(below[0])<<5 | n.has(below[1])<<6 | n.has(below[2])<<7
		depth++
		stack[depth] = visit{n, (parent.hash + uint64(f.letters[place])) * 0x9E3779B97F4A7C15, place, uint8(ways), code}
		beside[1] = blank
		if n.endsWord() {
			f.found.add(stack[1:depth+1], f.letters)
			steps += depth / 4
		}
		for stack[depth].ways == 0 {
			codes[stack[depth].place] = stack[depth].code
			if depth--; depth == 0 {
				return m.Spend(steps * stepWork)
			}
		}
		if steps >= stepsPerCharge {
			if !m.Spend(steps * stepWork) {
				return false
			}
			steps = 0
		}
		top := &stack[depth]
		place = top.place + offsets[bits.TrailingZeros8(top.ways)&7]
		top.ways &= top.ways - 1
	}
}
