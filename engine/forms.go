package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Form is what a word is off the board.
type Form struct {
	// Written is how the word is shown: "la cuchara" for cuchara.
	Written string
	// Typed has what a player may type for it, besides its letters.
	Typed []string
	// Lengths has the letters in each word of a phrase. It is nil for a single word.
	Lengths []int
}

// Forms has a Form for each word that is written otherwise than on the board, by the word as the board spells it.
type Forms map[string]Form

// Written gives a word as it is shown.
func (f Forms) Written(word string) string { return cmp.Or(f[word].Written, word) }

// AsWritten copies moves for showing, with their words as written.
func (f Forms) AsWritten(moves []Move) []Move {
	moves = slices.Clone(moves)
	for i := range moves {
		moves[i].Word = f.Written(moves[i].Word)
	}
	return moves
}

// Lengths gives what a clue says of a word's length: "5", or "3, 5" for a phrase.
func (f Forms) Lengths(word string) string {
	var lengths []string
	for _, length := range f[word].Lengths {
		lengths = append(lengths, strconv.Itoa(length))
	}
	return cmp.Or(strings.Join(lengths, ", "), strconv.Itoa(utf8.RuneCountInString(word)))
}

// Phrases returns a test of whether a text is one of the Typed forms that have several parts, such as "ice cream".
func (f Forms) Phrases() func(text string) bool {
	key := func(text string) string { return strings.ReplaceAll(Loose(withoutPunctuation(text)), "ñ", "n") }
	phrases := map[string]bool{}
	for _, form := range f {
		for _, typed := range form.Typed {
			if len(strings.FieldsFunc(typed, isPunctuation)) > 1 {
				phrases[key(typed)] = true
			}
		}
	}
	return func(text string) bool { return len(phrases) > 0 && phrases[key(text)] }
}

var withoutPhraseMarks = strings.NewReplacer(" ", "", "-", "", "'", "", "’", "")

// Meant gives the letters to look for when a player types a text. For a Typed form that is its word, unless the text
// spells another word of the puzzle. Any other text only loses its spaces, hyphens and apostrophes.
func (p Puzzle) Meant(text string) string {
	letters, words := withoutPunctuation(text), slices.Clone(p.Words)
	for _, move := range p.Hidden {
		words = append(words, move.Word)
	}
	if _, isWord := Match(letters, words); isWord {
		return letters
	}
	var forms, owners []string
	for _, word := range words {
		for _, typed := range p.Forms[word].Typed {
			forms, owners = append(forms, withoutPunctuation(typed)), append(owners, word)
		}
	}
	if form, found := Match(letters, forms); found {
		return owners[slices.Index(forms, form)]
	}
	return cmp.Or(withoutPhraseMarks.Replace(text), text)
}

func isPunctuation(r rune) bool {
	return r == 'ʼ' || !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
}

func withoutPunctuation(text string) string {
	return strings.Join(strings.FieldsFunc(text, isPunctuation), "")
}
