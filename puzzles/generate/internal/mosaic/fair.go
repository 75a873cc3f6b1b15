package mosaic

import "wordhunt/puzzles/generate/internal/trie"

// fair says whether the letters so far spell each word only in its own cells, and a shunned word only
// along a word's path. More letters can only add paths, so an unfair board is given up at once.
func (s *search) fair() bool {
	for _, words := range s.watched {
		for _, cell := range s.cells {
			if owner := s.owners[cell]; owner >= 0 && s.spellsStrayWord(words, 0, cell, trail{owner, true}) {
				return false
			}
		}
	}
	return true
}

// trail is what matters about the cells that a walk has been through.
type trail struct {
	owner   int  // the word that has them all, or free
	inOrder bool // they follow that word's path, either way
}

// spellsStrayWord says whether a walk that goes on to a cell can spell one of the words where it must not be.
// A walk that uses up the effort counts as one that does.
func (s *search) spellsStrayWord(words *trie.Trie, at trie.Node, cell int, t trail) bool {
	s.effort--
	if at = words.Step(at, s.words[s.owners[cell]][s.offsets[cell]]); at == 0 {
		return false
	}
	word := words.Word(at)
	allowed := words == s.own && t.owner == word || words != s.own && t.inOrder
	if word >= 0 && !allowed || s.effort <= 0 {
		return true
	}
	s.marked[cell] = true
	defer func() { s.marked[cell] = false }()
	for _, stride := range s.strides {
		next := cell + stride
		if s.owners[next] < 0 || s.marked[next] {
			continue
		}
		onward := trail{owner: free}
		if step := s.offsets[next] - s.offsets[cell]; s.owners[next] == t.owner {
			onward = trail{t.owner, t.inOrder && step*step == 1}
		}
		if s.spellsStrayWord(words, at, next, onward) {
			return true
		}
	}
	return false
}
