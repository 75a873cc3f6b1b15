package engine

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"wordhunt/engine/internal/lexicon"
)

// ownLetters keep their marks in a Loose key: they look like accented letters, but are letters of their own.
const ownLetters = "ñйїўѓќ"

// plainLetters has the usual way to type letters that Unicode does not split into a base and an accent.
var plainLetters = map[rune]string{
	'œ': "oe", 'æ': "ae", 'ß': "ss", 'ø': "o", 'ł': "l", 'đ': "d", 'ħ': "h", 'ı': "i",
	'ى': "ي", 'ی': "ي", 'ک': "ك", 'ـ': "",
}

// Loose is the key that all the ways to type one word share. It ignores case, accents, ligatures,
// final forms and vowel points, but keeps letters such as ñ and й. It is for comparing, not for showing.
func Loose(word string) string {
	var key strings.Builder
	for _, letter := range norm.NFC.String(word) {
		key.WriteString(looseLetter(letter))
	}
	return key.String()
}

// looseLetter is the Loose key of one letter.
func looseLetter(letter rune) string {
	const lowerCase = "abcdefghijklmnopqrstuvwxyz"
	switch letter = unicode.ToLower(letter); {
	case letter >= 'a' && letter <= 'z':
		return lowerCase[letter-'a':][:1] // the common case needs no allocation
	case letter < utf8.RuneSelf || strings.ContainsRune(ownLetters, letter):
		return string(letter)
	}
	var key strings.Builder
	for _, part := range norm.NFD.String(string(letter)) {
		part = unicode.ToLower(part)
		if plain, has := plainLetters[part]; has {
			key.WriteString(plain)
		} else if !isAccent(part) && !lexicon.IsVowelPoint(part) {
			key.WriteRune(lexicon.FoldLetter(part))
		}
	}
	return norm.NFC.String(key.String())
}

// isAccent says whether r is a combining mark of Latin, Greek or Cyrillic.
// Those of kana or Devanagari make another word.
func isAccent(r rune) bool { return r >= 0x0300 && r <= 0x036F }

// Match gives the one of words that a player means. An exact match in any case comes first, then one
// with the same Loose key, then one with ñ where n was typed. A typed ñ never matches n.
func Match(typed string, words []string) (word string, found bool) {
	exact, key := norm.NFC.String(typed), Loose(typed)
	for _, matches := range []func(string) bool{
		func(word string) bool { return word == exact },
		func(word string) bool { return strings.EqualFold(word, exact) },
		func(word string) bool { return Loose(word) == key },
		func(word string) bool { return strings.ReplaceAll(Loose(word), "ñ", "n") == key },
	} {
		if i := slices.IndexFunc(words, matches); i >= 0 {
			return words[i], true
		}
	}
	return "", false
}
