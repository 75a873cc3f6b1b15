package linescan

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wordhunt/engine/internal/lexicon"
)

// The engine's tests hold one pass to a plain search.
func TestSharesAgreeWithOnePass(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(n int) []rune {
		letters := make([]rune, n)
		for i := range letters {
			letters[i] = []rune("Aσς")[random.IntN(3)]
		}
		return letters
	}
	grid, words := lexicon.Grid{Letters: draw(9 * 13), Cols: 13}, make([]string, 300)
	for i := range words {
		words[i] = string(draw(random.IntN(7)))
	}
	for _, all := range []bool{false, true} {
		got, want := findInShares(grid, words, all, 100), Find(grid, words, all)
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("all=%t: got %d matches, want %d; they differ", all, len(got), len(want))
		}
	}
}
