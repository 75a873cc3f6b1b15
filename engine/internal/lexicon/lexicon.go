// Package lexicon stores a set of words as a compact trie, and finds the paths on a board that spell them.
// Words are compared by their Fold.
package lexicon

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// ShortestWord is the fewest letters in a playable word.
const ShortestWord = 3

// Lexicon is an immutable set of words: a base, which several may share, and changes to it.
type Lexicon struct {
	base   *wordSet
	shared bool
	// banned has the base's words that are left out, folded.
	banned *trie
	// added has the words that the base lacks.
	added *wordSet
}

// wordSet has words both as they are compared and as they are written. The two tries are the same one
// unless a word has a final form.
type wordSet struct{ folded, written *trie }

// New takes words in any order, and leaves out those that are too short or not UTF-8.
// It reads them more than once, and is quickest if they are sorted.
func New(words iter.Seq[string]) *Lexicon {
	return &Lexicon{base: newWordSet(words), banned: noWords.folded, added: noWords}
}

// noWords is the empty set, which a lexicon has in place of changes until it is adjusted.
var noWords = newWordSet(slices.Values([]string{}))

func newWordSet(words iter.Seq[string]) *wordSet {
	hasFinalForms := false
	playable := func(yield func(string) bool) {
		for word := range words {
			if !isASCII(word) {
				if !utf8.ValidString(word) {
					continue
				}
				word = unpointed(word)
				hasFinalForms = hasFinalForms || HasFinalForm(word)
			}
			if utf8.RuneCountInString(word) >= ShortestWord && !yield(word) {
				return
			}
		}
	}
	written := newTrie(playable)
	if !hasFinalForms {
		return &wordSet{folded: written, written: written}
	}
	var folded []string
	for word := range playable {
		folded = append(folded, strings.Map(FoldLetter, word))
	}
	slices.Sort(folded)
	return &wordSet{folded: newTrie(slices.Values(folded)), written: written}
}

func (s *wordSet) hasFinalForms() bool { return s.folded != s.written }

func (s *wordSet) bytes() int {
	if s.hasFinalForms() {
		return s.folded.bytes() + s.written.bytes()
	}
	return s.folded.bytes()
}

// Has says whether word is in the set.
func (l *Lexicon) Has(word string) bool {
	folded := Fold(word)
	return utf8.ValidString(word) && (l.base.folded.has(folded) && !l.banned.has(folded) || l.added.folded.has(folded))
}

// Spelling gives the letters of a path as the set writes that word: λαος for λαοσ.
func (l *Lexicon) Spelling(letters string) string {
	if !l.base.hasFinalForms() && !l.added.hasFinalForms() {
		return letters
	}
	folded := Fold(letters)
	for _, word := range []string{letters, withFinalForm(folded), folded} {
		if l.base.written.has(word) || l.added.written.has(word) {
			return word
		}
	}
	return letters
}

// Words yields every word as it is written, in order.
func (l *Lexicon) Words(yield func(string) bool) {
	added := slices.Collect(l.added.written.words)
	for word := range l.base.written.words {
		for ; len(added) > 0 && added[0] < word; added = added[1:] {
			if !yield(added[0]) {
				return
			}
		}
		if !l.banned.has(Fold(word)) && !yield(word) {
			return
		}
	}
	slices.Values(added)(yield)
}

// WithKey gives, in order, the words whose letters' keys add up to key.
func (l *Lexicon) WithKey(key string, keyOf func(letter rune) string) []string {
	words := append(l.base.written.withKey(key, keyOf), l.added.written.withKey(key, keyOf)...)
	slices.Sort(words)
	return slices.DeleteFunc(words, func(word string) bool { return !l.Has(word) })
}

// Longest is an upper bound on a word's letters: the longest word may be banned.
func (l *Lexicon) Longest() int {
	return max(l.base.folded.longest, l.added.folded.longest)
}

// Bytes is the memory that the lexicon holds, apart from a base that it borrows.
func (l *Lexicon) Bytes() int {
	size := l.banned.bytes() + l.added.bytes()
	if !l.shared {
		size += l.base.bytes()
	}
	return size
}

// Adjusted is the set with the allowed words and without the banned ones. A ban wins.
func (l *Lexicon) Adjusted(allow, ban []string) *Lexicon {
	allowed, forbidden := New(slices.Values(allow)), New(slices.Values(ban))

	banned := slices.DeleteFunc(slices.Collect(l.banned.words), allowed.Has)
	for word := range forbidden.base.folded.words {
		if l.base.folded.has(word) {
			banned = append(banned, word)
		}
	}
	added := slices.DeleteFunc(slices.AppendSeq(slices.Collect(l.added.written.words), allowed.Words), func(word string) bool {
		return l.base.folded.has(Fold(word)) || forbidden.Has(word)
	})
	return &Lexicon{base: l.base, shared: true, banned: newTrie(slices.Values(banned)), added: newWordSet(slices.Values(added))}
}
