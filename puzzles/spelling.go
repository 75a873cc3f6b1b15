package puzzles

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const dotAbove = '\u0307' // what İ leaves behind when it is lowered outside Turkish

// Hole stands in a row of text for a cell with no letter. It is a letter to Unicode (the Hangul filler), and so measures as one.
const Hole = '\u3164'

// IsVowelSign says whether r is a combining mark that NFC leaves apart from its letter, which no cell can hold.
func IsVowelSign(r rune) bool {
	return r >= utf8.RuneSelf && unicode.IsMark(r) && r != dotAbove && r != '\ufe0f'
}

// IsOptionalMark says whether r is something that a Hebrew or Arabic word is the same without: a vowel point, or the stroke
// that stretches a word.
func IsOptionalMark(r rune) bool {
	return r >= 0x0590 && r <= 0x06FF && (unicode.Is(unicode.Mn, r) || r == '\u0640')
}

// BoardSpelling gives an entry's letters in capitals, as a word-find holds them: "Ice cream" is "ICECREAM".
// It gives "" for an entry with no letters, or with a digit or a symbol.
func BoardSpelling(entry string) string {
	isWord := true
	word := strings.Map(func(r rune) rune {
		switch {
		case 'A' <= r && r <= 'Z':
			return r
		case isOffBoard(r):
			return -1
		case !unicode.IsLetter(r), r == Hole:
			isWord = false
		}
		return unicode.ToUpper(r)
	}, norm.NFC.String(entry))
	if !isWord {
		return ""
	}
	return word
}

// isOffBoard says whether r is a space, hyphen, apostrophe or stop, which an entry may have and a board leaves out.
func isOffBoard(r rune) bool {
	if 'a' <= r && r <= 'z' {
		return false
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == dotAbove || IsOptionalMark(r) || strings.ContainsRune("'’‘ʼ´`.!?&·−\u05f3\u05f4\u200c", r)
}

// EntryParts gives each word of an entry, and last all of them joined: "ice", "cream" and "icecream".
// An entry is as bad as the worst of these.
func EntryParts(entry string) []string {
	parts := strings.FieldsFunc(entry, func(r rune) bool { return !unicode.IsLetter(r) })
	return append(parts, strings.Join(parts, ""))
}

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae")

// PlainLetters lowers a text and takes the accents off its Latin letters, except for the kept ones.
// Other scripts keep their marks, which are often vowels or part of a letter.
func PlainLetters(text, kept string) string {
	var plain strings.Builder
	afterLatin := false
	for _, letter := range norm.NFC.String(strings.ToLower(text)) {
		if afterLatin && unicode.Is(unicode.Mn, letter) {
			continue
		}
		afterLatin = unicode.Is(unicode.Latin, letter)
		if afterLatin && letter > unicode.MaxASCII && !strings.ContainsRune(kept, letter) {
			base := []rune(norm.NFD.String(string(letter)))[0]
			plain.WriteString(ligatures.Replace(string(base)))
		} else {
			plain.WriteRune(letter)
		}
	}
	return plain.String()
}
