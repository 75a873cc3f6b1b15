package engine

import (
	"iter"
	"slices"
	"strings"

	"wordhunt/engine/internal/lexicon"
)

// ShortestWord is the fewest letters in a word that a hunt accepts.
const ShortestWord = lexicon.ShortestWord

// Dictionary is an immutable set of playable words, safe for concurrent use. It takes a final form
// (Greek ς, Hebrew ם) for the ordinary letter, and ignores Hebrew and Arabic vowel points. Accents count.
type Dictionary struct{ words *lexicon.Lexicon }

// NewDictionary takes lower-case NFC words in any order, and leaves out those under ShortestWord.
// It is quickest if they are sorted.
func NewDictionary(words []string) *Dictionary { return &Dictionary{lexicon.New(slices.Values(words))} }

// ParseDictionary is NewDictionary for a text of words separated by white space. If they are sorted,
// it never holds them as a list, which saves memory.
func ParseDictionary(text string) *Dictionary {
	return &Dictionary{lexicon.New(strings.FieldsSeq(text))}
}

// Has says whether word can be played.
func (d *Dictionary) Has(word string) bool { return d.words.Has(word) }

// Matches gives the words that a typed one stands for: itself if it can be played, or else, in order, every
// word with its Loose key. A ban needs this, since Adjusted tells "cle" from "clé".
func (d *Dictionary) Matches(typed string) []string {
	if d.Has(typed) {
		return []string{d.words.Spelling(lexicon.Fold(typed))}
	}
	return d.words.WithKey(Loose(typed), looseLetter)
}

// Words gives every playable word, in order.
func (d *Dictionary) Words() iter.Seq[string] { return d.words.Words }

// Bytes is the memory that the dictionary holds of its own.
func (d *Dictionary) Bytes() int { return d.words.Bytes() }

// Adjusted is the dictionary with the allowed words and without the banned ones. A ban wins.
// It shares d's words, so it costs only as much memory as the changes.
func (d *Dictionary) Adjusted(allow, ban []string) *Dictionary {
	return &Dictionary{d.words.Adjusted(allow, ban)}
}
