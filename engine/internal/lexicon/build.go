package lexicon

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"iter"
	"maps"
	"math/bits"
	"slices"
	"unicode/utf8"
)

const (
	// shortestRun is the fewest common letters that are kept as a run. Fewer are quicker to follow as
	// nodes, and cost little, since many words share them.
	shortestRun = 4
	// maxRecentBits bounds the tables of what was written lately to 1 MiB each.
	maxRecentBits = 18
)

// newTrie takes valid words, which it reads more than once. If they come in order, it holds no list of them.
func newTrie(words iter.Seq[string]) *trie {
	t := &trie{}
	count, edgeBytes, inOrder := t.survey(words)
	if !inOrder {
		sorted := slices.AppendSeq(make([]string, 0, count), words)
		slices.Sort(sorted)
		words = slices.Values(sorted)
		_, edgeBytes, _ = t.survey(words)
	}
	// This is about what random words need. Growing to it step by step would leave several times as much garbage.
	t.nodes, t.runs = make([]node, 0, count*3/2), make([]byte, 0, edgeBytes)
	slots := 1 << min(bits.Len(uint(count)), maxRecentBits)
	b := builder{trie: t, open: []openNode{{}}, recentNodes: make([]uint32, slots), recentRuns: make([]uint32, slots)}
	for word := range words {
		b.add(word)
	}
	b.closeBeyond(0)
	t.root = b.branch(b.edges)
	t.nodes, t.runs = slices.Clone(t.nodes), slices.Clone(t.runs) // drops the spare capacity
	return t
}

// survey counts the words and the bytes of all the edges' letters, and gives the commonest of those letters
// their codes. If the words turn out not to be in order, only the count is right.
func (t *trie) survey(words iter.Seq[string]) (count, edgeBytes int, inOrder bool) {
	var asciiUses [utf8.RuneSelf]int
	uses := map[rune]int{}
	previous, inOrder := "", true
	for word := range words {
		count++
		if inOrder = inOrder && previous <= word; !inOrder {
			continue
		}
		rest := word[sharedPrefix(previous, word):]
		edgeBytes += len(rest)
		for _, letter := range rest {
			if letter < utf8.RuneSelf {
				asciiUses[letter]++
			} else {
				uses[letter]++
			}
		}
		if previous = word; len(word) > t.longest {
			t.longest = max(t.longest, utf8.RuneCountInString(word))
		}
	}
	for letter, n := range asciiUses {
		if n > 0 {
			uses[rune(letter)] = n
		}
	}
	letters := slices.SortedFunc(maps.Keys(uses), func(a, b rune) int { return cmp.Or(uses[b]-uses[a], int(a-b)) })
	t.common = slices.Sorted(slices.Values(letters[:min(len(letters), rare)]))
	for letter := range t.ascii {
		t.ascii[letter] = t.searchCode(rune(letter))
	}
	return count, edgeBytes, inOrder
}

// sharedPrefix is the length in bytes of the letters that start both words. It needs previous <= word.
func sharedPrefix(previous, word string) int {
	n := 0
	for n < len(previous) && previous[n] == word[n] {
		n++
	}
	for n < len(word) && !utf8.RuneStart(word[n]) {
		n--
	}
	return n
}

// builder takes words in order, and writes each node once no later word can pass through it.
type builder struct {
	*trie
	previous string
	// open has the places along the previous word where a word ends or the trie branches, the root first.
	open []openNode
	// edges has the finished children of all the open nodes.
	edges []edge
	// recentNodes and recentRuns say, by hash, where the same thing may have been written before. A new entry
	// replaces an old one, so a few chances to share are lost, but the tables never grow.
	recentNodes, recentRuns []uint32

	block, rareList []node
	run             []byte
}

type openNode struct {
	// depth is the length of the node's prefix in bytes.
	depth     int
	firstEdge int
	endBit    uint32
}

func (b *builder) add(word string) {
	if word == b.previous {
		return
	}
	b.closeBeyond(sharedPrefix(b.previous, word))
	b.open = append(b.open, openNode{depth: len(word), firstEdge: len(b.edges), endBit: 1 << wordEnd})
	b.previous = word
}

// closeBeyond writes the previous word's nodes that are deeper than depth, and leaves one open at that depth.
func (b *builder) closeBeyond(depth int) {
	for last := b.open[len(b.open)-1]; last.depth > depth; last = b.open[len(b.open)-1] {
		n := b.branch(b.edges[last.firstEdge:])
		n.mask |= last.endBit
		b.open, b.edges = b.open[:len(b.open)-1], b.edges[:last.firstEdge]
		if b.open[len(b.open)-1].depth < depth {
			b.open = append(b.open, openNode{depth: depth, firstEdge: len(b.edges)})
		}
		letters := b.previous[b.open[len(b.open)-1].depth:last.depth]
		first, width := utf8.DecodeRuneInString(letters)
		b.edges = append(b.edges, edge{first, b.chain(letters[width:], n)})
	}
}

// branch gives a node with the edges, which are in the order of their letters.
func (b *builder) branch(edges []edge) (n node) {
	if len(edges) == 0 {
		return n
	}
	b.block, b.rareList = b.block[:0], b.rareList[:0]
	for _, e := range edges {
		code := b.code(e.letter)
		if n.mask |= 1 << code; code == rare {
			b.rareList = append(b.rareList, node{mask: uint32(e.letter)}, e.node)
		} else {
			b.block = append(b.block, e.node)
		}
	}
	if len(b.rareList) > 0 {
		b.block = append(b.block, node{uint32(len(b.rareList) / 2), b.writeNodes(b.rareList)})
	}
	n.first = b.writeNodes(b.block)
	return n
}

// chain gives a node from which only the letters lead on, to end.
func (b *builder) chain(letters string, end node) node {
	if !b.worthARun(letters) {
		for letters != "" {
			letter, width := utf8.DecodeLastRuneInString(letters)
			letters, end = letters[:len(letters)-width], node{1 << b.code(letter), b.writeNodes([]node{end})}
		}
		return end
	}
	b.run = append(b.run[:0], letters...)
	if end == leaf {
		b.run = append(b.run, runToLeaf)
	} else {
		b.run = binary.LittleEndian.AppendUint32(append(b.run, runToNode), end.mask)
		b.run = binary.LittleEndian.AppendUint32(b.run, end.first)
	}
	return b.runNode(writeOnce(&b.runs, b.run, b.recentRuns, crc32.ChecksumIEEE(b.run)))
}

func (b *builder) worthARun(letters string) bool {
	count := 0
	for _, letter := range letters {
		if count++; count == shortestRun || b.code(letter) == rare {
			return true
		}
	}
	return false
}

func (b *builder) writeNodes(block []node) uint32 {
	const mix = 0x9E3779B97F4A7C15 // 2⁶⁴ over the golden ratio, as in Fibonacci hashing
	var hash uint64
	for _, n := range block {
		hash = (hash ^ uint64(n.mask)<<32 ^ uint64(n.first)) * mix
		hash ^= hash >> 32
	}
	return writeOnce(&b.nodes, block, b.recentNodes, uint32(hash*mix>>32))
}

// writeOnce gives the place of part in all, and appends it unless recent knows of a copy.
func writeOnce[T comparable](all *[]T, part []T, recent []uint32, hash uint32) uint32 {
	slot := &recent[hash&uint32(len(recent)-1)]
	if old := (*all)[*slot:]; len(old) < len(part) || !slices.Equal(old[:len(part)], part) {
		*slot = uint32(len(*all))
		*all = append(*all, part...)
	}
	return *slot
}
