package lexicon

import "slices"

// foundWords is the set of words that a Finder has met, each with its first path. It is a hash table,
// since words share the trie's nodes and so cannot be marked there.
type foundWords struct {
	words []foundWord
	// places has the words' paths, one after another.
	places []int32
	// slots has 1 + an index into words, or 0. Its length is a power of two.
	slots []int32
}

type foundWord struct {
	hash       uint32
	start, end int
}

func (s *foundWords) reset() {
	const usualSlots = 2048
	s.words, s.places, s.slots = s.words[:0], s.places[:0], resized(s.slots, usualSlots)
	clear(s.slots)
}

func (s *foundWords) path(w foundWord) []int32 { return s.places[w.start:w.end] }

// add keeps a path unless an earlier one has the same letters.
func (s *foundWords) add(path []visit, letters []rune) {
	hash, mask := uint32(path[len(path)-1].hash>>32), uint32(len(s.slots)-1)
	slot := hash & mask
	for ; s.slots[slot] != 0; slot = (slot + 1) & mask {
		if w := s.words[s.slots[slot]-1]; w.hash == hash &&
			slices.EqualFunc(s.path(w), path, func(place int32, v visit) bool { return letters[place] == letters[v.place] }) {
			return
		}
	}
	start := len(s.places)
	for i := range path {
		s.places = append(s.places, path[i].place)
	}
	s.words = append(s.words, foundWord{hash, start, len(s.places)})
	if s.slots[slot] = int32(len(s.words)); 2*len(s.words) > len(s.slots) {
		s.grow()
	}
}

func (s *foundWords) grow() {
	s.slots = resized(s.slots, 4*len(s.slots))
	clear(s.slots)
	mask := uint32(len(s.slots) - 1)
	for i, w := range s.words {
		slot := w.hash & mask
		for s.slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		s.slots[slot] = int32(i + 1)
	}
}

// drop removes the words that a trie has. Nothing may be added afterwards.
func (s *foundWords) drop(t *trie, letters []rune) {
	s.words = slices.DeleteFunc(s.words, func(w foundWord) bool {
		n := t.root
		for _, place := range s.path(w) {
			n = t.follow(n, letters[place])
		}
		return n.endsWord()
	})
}
