package lexicon

import (
	"math/bits"
	"slices"

	"wordhunt/engine/internal/meter"
)

// Finder finds the distinct words of a board on which paths take diagonals. It keeps its memory from
// one board to the next, so two goroutines must not use it at once.
type Finder struct {
	*trie
	meter *meter.Meter
	// letters and codes have the board inside a blank border. An index into them is a place.
	letters []rune
	codes   []uint8
	stride  int32
	offsets [8]int32
	path    []int32
	found   pathSet
}

// Find looks for the words, and says whether it got to the end before the meter ran out.
func (f *Finder) Find(l *Lexicon, grid Grid, m *meter.Meter) (complete bool) {
	s := int32(grid.Cols + 1)
	f.meter, f.stride, f.offsets = m, s, [8]int32{-s, -1, 1, s, -s - 1, -s + 1, s - 1, s + 1}
	f.found.reset()
	f.search(l.base.folded, grid)
	f.search(l.added.folded, grid)
	if l.banned.longest > 0 {
		f.found.paths = slices.DeleteFunc(f.found.paths, func(path []int32) bool {
			n := l.banned.root
			for _, place := range path {
				n = l.banned.follow(n, f.letters[place])
			}
			return n.endsWord()
		})
	}
	return !m.Out()
}

// Count is the number of words found.
func (f *Finder) Count() int { return len(f.found.paths) }

// AppendPath appends the cells of one of the words found.
func (f *Finder) AppendPath(cells []int32, word int) []int32 {
	for _, place := range f.found.paths[word] {
		cells = append(cells, place-f.stride-place/f.stride)
	}
	return cells
}

func (f *Finder) search(t *trie, grid Grid) {
	if t.longest == 0 {
		return
	}
	f.trie = t
	places := (len(grid.Letters)/grid.Cols+2)*int(f.stride) + 1
	f.letters, f.codes = slices.Grow(f.letters[:0], places)[:places], slices.Grow(f.codes[:0], places)[:places]
	for place := range f.codes {
		f.codes[place] = blank
	}
	for cell, letter := range grid.Letters {
		if place := int(f.stride) + 1 + cell + cell/grid.Cols; letter != grid.Gap {
			f.letters[place] = FoldLetter(letter)
			f.codes[place] = t.code(f.letters[place])
		}
	}
	for place, code := range f.codes {
		if code != blank {
			f.enter(t.root, int32(place), 0)
		}
	}
}

func (f *Finder) enter(parent node, place int32, hash uint64) {
	n := f.follow(parent, f.letters[place])
	if n.mask == 0 || !f.meter.Spend(stepWork) {
		return
	}
	hash = (hash + uint64(f.letters[place])) * 0x9E3779B97F4A7C15
	f.path = append(f.path, place)
	if n.endsWord() {
		f.found.add(hash, f.path, f.letters)
	}
	var ways uint32
	for way, offset := range f.offsets {
		ways |= n.has(f.codes[place+offset]) << way
	}
	code := f.codes[place]
	f.codes[place] = blank
	for ; ways != 0; ways &= ways - 1 {
		f.enter(n, place+f.offsets[bits.TrailingZeros32(ways)], hash)
	}
	f.codes[place] = code
	f.path = f.path[:len(f.path)-1]
}

type pathSet struct {
	paths [][]int32
	seen  map[string]bool
}

func (s *pathSet) reset() { s.paths, s.seen = nil, map[string]bool{} }

func (s *pathSet) add(_ uint64, path []int32, letters []rune) {
	word := make([]rune, 0, 16)
	for _, place := range path {
		word = append(word, letters[place])
	}
	if !s.seen[string(word)] {
		s.seen[string(word)], s.paths = true, append(s.paths, slices.Clone(path))
	}
}
