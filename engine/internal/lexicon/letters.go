package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// FoldLetter turns a Greek or Hebrew final form into the ordinary letter. In Unicode, that is always the next one.
func FoldLetter(letter rune) rune {
	switch letter {
	case 'ς', 'ך', 'ם', 'ן', 'ף', 'ץ':
		return letter + 1
	}
	return letter
}

func isFinalForm(letter rune) bool { return FoldLetter(letter) != letter }

// HasFinalForm says whether any letter of word is a final form.
func HasFinalForm(word string) bool { return !isASCII(word) && strings.ContainsFunc(word, isFinalForm) }

// FinalForm is the shape that a letter takes at the end of a word. For most, it is the letter itself.
func FinalForm(letter rune) rune {
	if isFinalForm(letter - 1) {
		return letter - 1
	}
	return letter
}

// Fold is the key that all spellings of one word share: no vowel points and no final forms.
func Fold(word string) string {
	if isASCII(word) {
		return word
	}
	return strings.Map(FoldLetter, unpointed(word))
}

// unpointed drops the marks that no cell holds: Hebrew and Arabic vowel points, and the dot
// that is left over when İ is lowered without Turkish rules.
func unpointed(word string) string {
	return strings.Map(func(r rune) rune {
		if IsVowelPoint(r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(word, "i\u0307", "i"))
}

// IsVowelPoint says whether r is a combining mark of the Hebrew or Arabic block.
func IsVowelPoint(r rune) bool {
	if r < 0x0590 || r > 0x06FF {
		return false
	}
	// The two alphabets are ruled out first, which is much quicker than asking the Unicode table.
	isLetter := r >= 0x05D0 && r <= 0x05EA || r >= 0x0620 && r <= 0x064A
	return !isLetter && unicode.Is(unicode.Mn, r)
}

// withFinalForm gives a folded word its usual last letter.
func withFinalForm(word string) string {
	last, width := utf8.DecodeLastRuneInString(word)
	return word[:len(word)-width] + string(FinalForm(last))
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
