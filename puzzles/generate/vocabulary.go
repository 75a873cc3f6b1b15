package generate

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// The lengths of the words that a generator plants.
const (
	shortestPlanted = 3
	longestPlanted  = 8
)

// Vocabulary is an immutable set of the words that a generator may plant.
type Vocabulary struct {
	// byLength holds the words of each length in order, apart by spaces: a third of the memory of a slice.
	byLength [longestPlanted + 1]string
}

// NewVocabulary takes lower-case words in any order, and keeps those of 3 to 8 letters that are not
// reserved, nor blocked or coarse in English.
func NewVocabulary(words []string) *Vocabulary {
	return newVocabulary(puzzles.LanguageOf(locale.English), words)
}

func newVocabulary(l *puzzles.Language, words []string) *Vocabulary {
	var byLength [longestPlanted + 1][]string
	for _, word := range words {
		length := utf8.RuneCountInString(word)
		if length >= shortestPlanted && length <= longestPlanted && !puzzles.Reserved(word) && !l.Shunned().Has(word) {
			byLength[length] = append(byLength[length], word)
		}
	}
	v := &Vocabulary{}
	for length, kept := range byLength {
		slices.Sort(kept)
		v.byLength[length] = strings.Join(slices.Compact(kept), " ")
	}
	return v
}

// Bytes is the memory that the vocabulary holds.
func (v *Vocabulary) Bytes() int {
	size := 0
	for _, words := range v.byLength {
		size += len(words)
	}
	return size
}

// playable gives the words that d has, by length and in order.
func (v *Vocabulary) playable(d *engine.Dictionary) [][]string {
	byLength := make([][]string, len(v.byLength))
	for length, words := range v.byLength {
		byLength[length] = slices.DeleteFunc(strings.Fields(words), func(word string) bool { return !d.Has(word) })
	}
	return byLength
}
