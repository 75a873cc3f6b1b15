// Package trie finds words among a board's letters, whichever end they are read from.
package trie

import (
	"iter"
	"slices"
)

// Trie holds words, each spelled forwards and backwards.
type Trie struct {
	nodes   []node
	edges   map[uint64]Node
	longest int
}

// Node stands for the letters read so far. The zero Node is the root.
type Node int32

type node struct {
	letters uint64 // a bit for each child's letter modulo 64, which spares most map look-ups
	word    int32  // one more than the index of the first word that ends here
}

// New takes words as a board spells them.
func New(words []string) *Trie {
	t := &Trie{nodes: make([]node, 1), edges: map[uint64]Node{}}
	for i, word := range words {
		letters := []rune(word)
		t.longest = max(t.longest, len(letters))
		t.add(letters, i)
		slices.Reverse(letters)
		t.add(letters, i)
	}
	return t
}

func (t *Trie) add(letters []rune, word int) {
	var at Node
	for _, letter := range letters {
		next := t.Step(at, letter)
		if next == 0 {
			next = Node(len(t.nodes))
			t.nodes = append(t.nodes, node{})
			t.nodes[at].letters |= 1 << (letter % 64)
			t.edges[uint64(at)<<32|uint64(letter)] = next
		}
		at = next
	}
	if t.nodes[at].word == 0 {
		t.nodes[at].word = int32(word + 1)
	}
}

// Longest is the length of the longest word.
func (t *Trie) Longest() int { return t.longest }

// Step reads one more letter. It gives 0 if no word goes on that way.
func (t *Trie) Step(at Node, letter rune) Node {
	if t.nodes[at].letters>>(uint(letter)%64)&1 == 0 {
		return 0
	}
	return t.edges[uint64(at)<<32|uint64(letter)]
}

// Word is the index of the word that ends at a node, or -1. Of a word and its reverse, it is the earlier one's.
func (t *Trie) Word(at Node) int { return int(t.nodes[at].word) - 1 }

// Within gives a word's index for each stretch of text that spells one, either way.
func (t *Trie) Within(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		letters := []rune(text)
		for start := range letters {
			var at Node
			for _, letter := range letters[start:] {
				if at = t.Step(at, letter); at == 0 {
					break
				}
				if word := t.Word(at); word >= 0 && !yield(word) {
					return
				}
			}
		}
	}
}

// Index is the index of a word that the trie holds, or of its reverse if that comes earlier.
func (t *Trie) Index(word string) int {
	var at Node
	for _, letter := range word {
		at = t.Step(at, letter)
	}
	return t.Word(at)
}

// OccursIn says whether text spells any of the words, either way.
func (t *Trie) OccursIn(text string) bool {
	for range t.Within(text) {
		return true
	}
	return false
}
