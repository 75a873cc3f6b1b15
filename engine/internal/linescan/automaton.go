package linescan

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/engine/internal/lexicon"
)

const (
	noWord = -1
	// endsWord flags a transition to a state with an ending, which saves looking at most states.
	endsWord = 1 << 31
)

// automaton is an Aho-Corasick matcher for every word and its reverse, so that reading a line once
// covers both of its directions. States are numbered breadth first from the root, 0. The shallowest,
// where a scan spends its time, have a full row of transitions; the rest keep only their children,
// which holds memory in proportion to the list whatever the alphabet.
type automaton struct {
	alphabet
	denseStates uint32
	dense       []uint32 // a row of alphabet.size transitions for each dense state
	nodes       []node   // one for each state, and a last one to close its children
	endings     []ending
}

// node keeps a state's fields on one cache line: with a long list, misses take most of the time.
type node struct {
	label    uint32 // the code that leads here, rising among siblings
	children uint32 // the first child; they run up to the next state's first
	fallback uint32 // the state of the longest proper suffix
	ending   uint32 // the longest ending here; 0 for none
}

// ending is a run of letters that spells a word, the reverse of a word, or both.
type ending struct {
	forward, backward int32 // places in the list, or noWord
	length            int32
	shorter           uint32 // the next ending at the same cell; 0 for none
}

// alphabet numbers the list's letters from 1. Every other letter is 0. A final form has its
// ordinary letter's number.
type alphabet struct {
	codes []uint32
	size  uint32
}

func (a *alphabet) code(letter rune) uint32 {
	if uint(letter) < uint(len(a.codes)) {
		return a.codes[letter]
	}
	return 0
}

func (a *alphabet) add(letter rune) uint32 {
	if code := a.code(letter); code != 0 {
		return code
	}
	ordinary := lexicon.FoldLetter(letter)
	if missing := int(ordinary) + 1 - len(a.codes); missing > 0 {
		a.codes = append(a.codes, make([]uint32, missing)...)
	}
	a.codes[ordinary], a.codes[lexicon.FinalForm(ordinary)] = a.size, a.size
	a.size++
	return a.codes[ordinary]
}

// next is the transition on the letter with this code: a state, and perhaps endsWord.
func (a *automaton) next(state, code uint32) uint32 {
	for ; state >= a.denseStates; state = a.nodes[state].fallback {
		// A binary search, written out because a comparing function would be called at each step.
		for from, to := a.nodes[state].children, a.nodes[state+1].children; from < to; {
			switch child := (from + to) / 2; {
			case a.nodes[child].label == code:
				return a.transitionTo(child)
			case a.nodes[child].label < code:
				from = child + 1
			default:
				to = child
			}
		}
	}
	return a.dense[state*a.size+code]
}

func (a *automaton) transitionTo(state uint32) uint32 {
	if a.nodes[state].ending != 0 {
		return state | endsWord
	}
	return state
}

// pattern is a place in the list, doubled, plus 1 for the word's reverse. While a level of the
// automaton is built, the upper half holds the pattern's letter on that level, to sort by.
type pattern uint64

// lastLetter flags a pattern that ends on this level.
const lastLetter pattern = 1 << 31

func (p pattern) word() int32    { return int32(p % lastLetter / 2) }
func (p pattern) reversed() bool { return p&1 == 1 }
func (p pattern) code() uint32   { return uint32(p >> 32) }

// span is a run of the builder's patterns that begin alike.
type span struct{ from, to int32 }

type builder struct {
	automaton
	patterns []pattern
	text     []uint32 // the words' codes, end to end
	starts   []int32  // word w lies from starts[w] up to starts[w+1]
}

// compile leaves out words that hold the gap or have more than longest letters.
// It spends about denseBudget transitions on full rows.
func compile(words []string, gap rune, longest, denseBudget int) *automaton {
	var b builder
	b.encode(words, gap, longest)
	b.denseStates = uint32(min(denseBudget/int(b.size), 2*len(b.text)) + 1)
	b.dense = make([]uint32, b.denseStates*b.size)
	// At most, each letter gets a state of its own in each direction. What is not needed is never touched.
	b.nodes = make([]node, 1, 2*len(b.text)+2)
	b.endings = make([]ending, 1, len(b.patterns)+1)

	// A level holds, for each of its states, the patterns that go on from it.
	level, below := make([]span, 1, len(b.patterns)+1), make([]span, 0, len(b.patterns))
	level[0].to = int32(len(b.patterns))
	state := uint32(0)
	for depth := int32(0); len(level) > 0; depth++ {
		b.fetchLetters(level, depth)
		for _, s := range level {
			below = b.branch(state, s, depth, below)
			state++
		}
		level, below = below, level[:0]
	}
	b.nodes = append(b.nodes, node{children: uint32(len(b.nodes))})
	built := b.automaton // a copy, so that the text can be freed
	return &built
}

func (b *builder) encode(words []string, gap rune, longest int) {
	b.size = 1
	b.text = make([]uint32, 0, totalBytes(words))
	b.starts = make([]int32, 1, len(words)+1)
	b.patterns = make([]pattern, 0, 2*len(words))
	for i, word := range words {
		if length := utf8.RuneCountInString(word); length > 0 && length <= longest && !strings.ContainsRune(word, gap) {
			for _, letter := range word {
				b.text = append(b.text, b.add(letter))
			}
			b.patterns = append(b.patterns, pattern(2*i))
			if length > 1 {
				b.patterns = append(b.patterns, pattern(2*i+1))
			}
		}
		b.starts = append(b.starts, int32(len(b.text)))
	}
}

// fetchLetters is a loop of its own so that its scattered reads overlap.
func (b *builder) fetchLetters(level []span, depth int32) {
	for _, s := range level {
		for i := s.from; i < s.to; i++ {
			p := b.patterns[i] & (lastLetter - 1)
			start, end := b.starts[p.word()], b.starts[p.word()+1]
			at := start + depth
			if p.reversed() {
				at = end - 1 - depth
			}
			if end-start == depth+1 {
				p |= lastLetter
			}
			b.patterns[i] = pattern(b.text[at])<<32 | p
		}
	}
}

// branch gives a state its children, and appends the patterns that go on from each to below.
func (b *builder) branch(state uint32, s span, depth int32, below []span) []span {
	group, suffix := b.patterns[s.from:s.to], b.nodes[state].fallback
	b.nodes[state].children = uint32(len(b.nodes))
	var row []uint32
	if state < b.denseStates {
		row = b.dense[state*b.size:][:b.size]
		copy(row, b.dense[suffix*b.size:])
	}
	slices.Sort(group)
	for len(group) > 0 {
		code, same := group[0].code(), 1
		for same < len(group) && group[same].code() == code {
			same++
		}
		fallback := uint32(0)
		if state != 0 {
			fallback = b.next(suffix, code)
		}
		below = append(below, span{s.from, s.from + b.addState(group[:same], depth+1, fallback)})
		if row != nil {
			row[code] = b.transitionTo(uint32(len(b.nodes) - 1))
		}
		group, s.from = group[same:], s.from+int32(same)
	}
	return below
}

// addState adds the state that group reaches after depth letters, given the transition to its fallback.
// It moves the patterns that go on to the front of group, and counts them.
func (b *builder) addState(group []pattern, depth int32, fallback uint32) int32 {
	added := node{label: group[0].code(), fallback: fallback &^ endsWord}
	if fallback >= endsWord {
		added.ending = b.nodes[added.fallback].ending
	}
	here := ending{forward: noWord, backward: noWord, length: depth, shorter: added.ending}
	longer := group[:0]
	for _, p := range group {
		// Those that end here are in the list's order, so a word listed twice keeps its first place.
		switch w := p.word(); {
		case p&lastLetter == 0:
			longer = append(longer, p)
		case p.reversed() && here.backward == noWord:
			here.backward = w
		case !p.reversed() && here.forward == noWord:
			here.forward = w
		}
	}
	if len(longer) < len(group) {
		added.ending = uint32(len(b.endings))
		b.endings = append(b.endings, here)
	}
	b.nodes = append(b.nodes, added)
	return int32(len(longer))
}
