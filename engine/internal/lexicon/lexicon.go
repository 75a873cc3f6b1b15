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
	// banned has the base's words that are left out, folded. It is nil if there are none.
	banned *trie
	// added has the words that the base lacks. It is nil if there are none.
	added *wordSet
	// finalForms says that some word is written with one.
	finalForms bool
}

// wordSet has words both as they are compared and as they are written. The two tries are the same one
// unless a word has a final form.
type wordSet struct{ folded, written *trie }

// New takes words in any order, and leaves out those that are too short or not UTF-8.
// It reads them more than once, and is quickest if they are sorted.
func New(words iter.Seq[string]) *Lexicon {
	base := newWordSet(words)
	return &Lexicon{base: base, finalForms: base.hasFinalForms()}
}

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

func (s *wordSet) hasFinalForms() bool { return s != nil && s.folded != s.written }

func (s *wordSet) bytes() int {
	if s.hasFinalForms() {
		return s.folded.bytes() + s.written.bytes()
	}
	return s.folded.bytes()
}

// Has says whether word is in the set.
func (l *Lexicon) Has(word string) bool {
	if !isASCII(word) {
		if !utf8.ValidString(word) {
			return false
		}
		word = Fold(word)
	}
	if l.base.folded.has(word) {
		return l.banned == nil || !l.banned.has(word)
	}
	return l.added != nil && l.added.folded.has(word)
}

// Spelling gives the letters of a path as the set writes that word: λαος for λαοσ.
func (l *Lexicon) Spelling(letters string) string {
	if !l.finalForms {
		return letters
	}
	return l.respell(letters)
}

func (l *Lexicon) respell(letters string) string {
	folded := Fold(letters)
	for _, word := range []string{letters, withFinalForm(folded), folded} {
		if l.base.written.has(word) || l.added != nil && l.added.written.has(word) {
			return word
		}
	}
	return letters
}

// Words yields every word as it is written, in order.
func (l *Lexicon) Words(yield func(string) bool) {
	added := l.addedWords()
	for word := range l.base.written.words {
		for ; len(added) > 0 && added[0] < word; added = added[1:] {
			if !yield(added[0]) {
				return
			}
		}
		if (l.banned == nil || !l.banned.has(Fold(word))) && !yield(word) {
			return
		}
	}
	slices.Values(added)(yield)
}

// WithKey gives, in order, the words whose letters' keys add up to key.
func (l *Lexicon) WithKey(key string, keyOf func(letter rune) string) []string {
	words := l.base.written.withKey(key, keyOf)
	if l.added != nil {
		words = append(words, l.added.written.withKey(key, keyOf)...)
	}
	slices.Sort(words)
	return slices.DeleteFunc(words, func(word string) bool { return !l.Has(word) })
}

func (l *Lexicon) addedWords() []string {
	if l.added == nil {
		return nil
	}
	return slices.Collect(l.added.written.words)
}

// Longest is an upper bound on a word's letters: the longest word may be banned.
func (l *Lexicon) Longest() int {
	if l.added == nil {
		return l.base.folded.longest
	}
	return max(l.base.folded.longest, l.added.folded.longest)
}

// Bytes is the memory that the lexicon holds, apart from a base that it borrows.
func (l *Lexicon) Bytes() int {
	const header = 64
	size := header
	if !l.shared {
		size += l.base.bytes()
	}
	if l.banned != nil {
		size += l.banned.bytes()
	}
	if l.added != nil {
		size += l.added.bytes()
	}
	return size
}

// Adjusted is the set with the allowed words and without the banned ones. A ban wins.
func (l *Lexicon) Adjusted(allow, ban []string) *Lexicon {
	allowed, forbidden := New(slices.Values(allow)), New(slices.Values(ban))

	var banned []string
	if l.banned != nil {
		banned = slices.DeleteFunc(slices.Collect(l.banned.words), allowed.Has)
	}
	for word := range forbidden.base.folded.words {
		if l.base.folded.has(word) {
			banned = append(banned, word)
		}
	}
	added := slices.DeleteFunc(slices.AppendSeq(l.addedWords(), allowed.Words), func(word string) bool {
		return l.base.folded.has(Fold(word)) || forbidden.Has(word)
	})

	adjusted := &Lexicon{base: l.base, shared: true}
	if len(banned) > 0 {
		adjusted.banned = newTrie(slices.Values(banned))
	}
	if len(added) > 0 {
		adjusted.added = newWordSet(slices.Values(added))
	}
	adjusted.finalForms = l.base.hasFinalForms() || adjusted.added.hasFinalForms()
	return adjusted
}
