package weave

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles/generate/internal/trie"
)

// List is a word-find's words, ready to be laid out on boards of any size.
type List struct {
	// hosts are the words to place, longest first. Every other word lies within at least one of them.
	hosts   [][]rune
	watched [2]*trie.Trie // the words that may not turn up by chance
	filler  filler
	ways    int // how many of the headings the words may take
}

// Options are what a list's boards have in common besides their words.
type Options struct {
	// Shunned has the words that no line may spell.
	Shunned *trie.Trie
	// Easy makes every word run right or down.
	Easy bool
	// Latin has the capitals that fill a board in Latin script, the frequent ones repeated. It may be empty.
	Latin string
}

// NewList takes words as a board spells them, in any order.
func NewList(words []string, o Options) *List {
	words = slices.SortedFunc(slices.Values(words), func(a, b string) int {
		return cmp.Or(utf8.RuneCountInString(b)-utf8.RuneCountInString(a), strings.Compare(a, b))
	})
	words = slices.Compact(words)
	own := trie.New(words)
	l := &List{watched: [2]*trie.Trie{own, o.Shunned}, filler: newFiller(words, o.Latin), ways: directions}
	if o.Easy {
		l.ways = easyDirections
	}
	hosted := make([]bool, len(words))
	for i, word := range words {
		// An easy word needs a place of its own if the others hold it only backwards.
		if hosted[i] || !o.Easy && own.Index(word) != i {
			continue
		}
		for inner := range own.Within(word) {
			hosted[inner] = hosted[inner] || !o.Easy || strings.Contains(word, words[inner])
		}
		l.hosts = append(l.hosts, []rune(word))
	}
	return l
}

// Letters counts the cells that the words would take if none crossed.
func (l *List) Letters() int {
	letters := 0
	for _, word := range l.hosts {
		letters += len(word)
	}
	return letters
}

// Longest is the length of the longest word.
func (l *List) Longest() int { return len(l.hosts[0]) }

// Surplus gives the words that remain once the longest have taken so many cells. It is nil unless counting proves that the
// words cannot fit.
func (l *List) Surplus(cells int) []string {
	uses := map[rune]int{}
	for _, word := range l.hosts {
		for _, letter := range word {
			uses[letter]++
		}
	}
	// A cell holds one letter, and serves at most one word on each axis.
	needed, sharers := 0, min(l.ways, axes)
	for _, count := range uses {
		needed += (count + sharers - 1) / sharers
	}
	if needed <= cells {
		return nil
	}
	var surplus []int
	for i, word := range l.hosts {
		if cells -= len(word); cells < 0 {
			surplus = append(surplus, i)
		}
	}
	return l.named(surplus)
}
