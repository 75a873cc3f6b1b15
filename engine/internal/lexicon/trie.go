package lexicon

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// A letter's code is its bit in a node's mask. The commonest letters have a code each.
const (
	rare    = 30 // shared by all further letters of a large alphabet
	wordEnd = 31 // not a letter: this bit says that a word ends at the node
	blank   = 32 // past the mask, so that it matches no child
)

// A run is a stretch of letters with no branch, kept as UTF-8. It ends with a byte that UTF-8 never uses.
const (
	inRun     = 1 << 31 // flags a node whose first is a place in the runs
	runToLeaf = 0xFF    // a word ends here, and no other goes on
	runToNode = 0xFE    // the next eight bytes are the node that follows
)

// node stands for a prefix of some words; the zero node means that there is no such prefix. mask has a bit
// for each child's code, and the children lie side by side from nodes[first], in the order of their codes.
//
// The child for the code rare is not a prefix but a list of mask entries, starting at nodes[first].
// An entry is two nodes: one with a letter in its mask, and then that letter's child.
type node struct{ mask, first uint32 }

var leaf = node{mask: 1 << wordEnd}

func (n node) endsWord() bool { return n.mask>>wordEnd != 0 }

// has is 1 if there is a child for the code, otherwise 0.
func (n node) has(code uint8) uint32 { return uint32(uint64(n.mask)>>(code&63)) & 1 }

// child is the index of a child. The node must not be in a run.
func (n node) child(code uint8) uint32 {
	return n.first + uint32(bits.OnesCount32(n.mask&(1<<(code&31)-1)))
}

// trie is a set of words. Prefixes with the same endings share their nodes, which makes inflected
// lists small. Runs do the same for lists whose words have little in common.
type trie struct {
	root  node
	nodes []node
	runs  []byte
	// common has the letter of each code, in order. ascii has the code of each ASCII letter.
	common []rune
	ascii  [utf8.RuneSelf]uint8
	// longest is the most letters in a word.
	longest int
}

func (t *trie) code(letter rune) uint8 {
	if uint32(letter) < utf8.RuneSelf {
		return t.ascii[letter]
	}
	return t.searchCode(letter)
}

func (t *trie) searchCode(letter rune) uint8 {
	if code, found := slices.BinarySearch(t.common, letter); found {
		return uint8(code)
	}
	return rare
}

// follow gives the child for a letter, or the zero node.
func (t *trie) follow(n node, letter rune) node {
	if n.first >= inRun {
		if only, child := t.alongRun(n); only == letter {
			return child
		}
		return node{}
	}
	code := t.code(letter)
	if n.has(code) == 0 {
		return node{}
	}
	child := t.nodes[n.child(code)]
	if code != rare {
		return child
	}
	list := t.nodes[child.first:]
	if i, found := sort.Find(int(child.mask), func(i int) int { return int(letter) - int(list[2*i].mask) }); found {
		return list[2*i+1]
	}
	return node{}
}

// alongRun gives the only letter that follows a node in a run, and that letter's node.
func (t *trie) alongRun(n node) (rune, node) {
	letter, width := utf8.DecodeRune(t.runs[n.first-inRun:])
	return letter, t.runNode(n.first - inRun + uint32(width))
}

func (t *trie) runNode(at uint32) node {
	switch rest := t.runs[at:]; rest[0] {
	case runToLeaf:
		return leaf
	case runToNode:
		return node{binary.LittleEndian.Uint32(rest[1:]), binary.LittleEndian.Uint32(rest[5:])}
	default:
		letter, _ := utf8.DecodeRune(rest)
		return node{1 << t.code(letter), inRun + at}
	}
}

// has says whether the trie holds exactly this word, without folding it.
func (t *trie) has(word string) bool {
	n := t.root
	for _, letter := range word {
		if n = t.follow(n, letter); n.mask == 0 {
			return false
		}
	}
	return n.endsWord()
}

// edge is a letter and the node that it leads to.
type edge struct {
	letter rune
	node
}

// appendEdges lists a node's children, in no particular order.
func (t *trie) appendEdges(edges []edge, n node) []edge {
	if n.first >= inRun {
		letter, child := t.alongRun(n)
		return append(edges, edge{letter, child})
	}
	for codes := n.mask % (1 << rare); codes != 0; codes &= codes - 1 {
		code := uint8(bits.TrailingZeros32(codes))
		edges = append(edges, edge{t.common[code], t.nodes[n.child(code)]})
	}
	if n.has(rare) != 0 {
		list := t.nodes[n.child(rare)]
		for entry := range slices.Chunk(t.nodes[list.first:][:2*list.mask], 2) {
			edges = append(edges, edge{rune(entry[0].mask), entry[1]})
		}
	}
	return edges
}

// words yields every word, in order.
func (t *trie) words(yield func(string) bool) {
	var word []byte
	var pending []edge
	var prefixes []int // for each pending edge, the length of the word before it
	for n := t.root; ; {
		pending = t.appendEdges(pending, n)
		if len(pending) == 0 {
			return
		}
		slices.SortFunc(pending[len(prefixes):], func(a, b edge) int { return cmp.Compare(b.letter, a.letter) })
		for len(prefixes) < len(pending) {
			prefixes = append(prefixes, len(word))
		}
		last := len(pending) - 1
		word, n = utf8.AppendRune(word[:prefixes[last]], pending[last].letter), pending[last].node
		pending, prefixes = pending[:last], prefixes[:last]
		if n.endsWord() && !yield(string(word)) {
			return
		}
	}
}

// withKey gives the words whose letters' keys add up to key, in no particular order.
func (t *trie) withKey(key string, keyOf func(letter rune) string) (words []string) {
	type prefix struct {
		node
		letters, rest string
	}
	for pending := []prefix{{t.root, "", key}}; len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if p.rest == "" && p.endsWord() {
			words = append(words, p.letters)
		}
		for _, e := range t.appendEdges(nil, p.node) {
			if rest, fits := strings.CutPrefix(p.rest, keyOf(e.letter)); fits && rest != p.rest {
				pending = append(pending, prefix{e.node, p.letters + string(e.letter), rest})
			}
		}
	}
	return words
}

func (t *trie) bytes() int { return 8*cap(t.nodes) + cap(t.runs) + 4*cap(t.common) + len(t.ascii) }
