package weave

import (
	"testing"

	"wordhunt/puzzles/generate/internal/trie"
)

// A search seldom meets this, so it is set up directly: TO has moved, but TEA and OWL still spell it.
func TestLayoutWithTheGhostOfAMovedWordIsNotSettled(t *testing.T) {
	const owl, tea, to, right, down = 0, 1, 2, 0, 1
	list := NewList([]string{"OWL", "TEA", "TO"}, Options{Shunned: trie.New(nil)})
	s := &search{grid: newGrid(list, 5, 5)}
	s.put(to, spot{s.cell(0, 0), right})
	s.put(tea, spot{s.cell(0, 0), down})
	s.put(owl, spot{s.cell(0, 1), down})
	if !s.settled() {
		t.Fatal("the layout is refused before TO has moved")
	}
	s.lift(to)
	s.put(to, spot{s.cell(4, 3), right})
	if s.settled() {
		t.Error("TO is on the board twice")
	}
}
