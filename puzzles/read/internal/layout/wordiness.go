package layout

import (
	"iter"
	"math"
	"strings"
	"unicode"

	"wordhunt/puzzles"
)

// The scale of wordiness, in the points that weigh a reading.
const (
	gibberish     = -9
	unknownScript = -5
	fairlyWordy   = -2
	surelyWords   = 3
	// longestWord bounds the lines that can pass for a word or a title.
	longestWord = 40
)

const (
	letterCount = 26
	wordEdge    = letterCount
	symbols     = letterCount + 1
)

// Language knows which letters follow which in words, and so tells a title from a row of filler.
type Language struct {
	singles [symbols]float32
	pairs   [symbols][symbols]float32
	triples [symbols][symbols][symbols]float32
	total   float32
	has     func(word string) bool
}

// NewLanguage learns from words in the letters a to z. has says whether a word is one of them.
func NewLanguage(words iter.Seq[string], has func(word string) bool) *Language {
	lang := &Language{has: has}
	for word := range words {
		a, b := wordEdge, wordEdge
		for i := range len(word) + 1 {
			c := wordEdge
			if i < len(word) {
				c = min(int(word[i]-'a'), wordEdge)
			}
			lang.triples[a][b][c]++
			lang.pairs[b][c]++
			lang.singles[c]++
			lang.total++
			a, b = b, c
		}
	}
	return lang
}

// wordiness is the log of the odds that capitals spell words and not filler, less a handicap, within the scale.
// Filler is drawn evenly or by the letters' frequency, whichever fits better.
func (lang *Language) wordiness(capitals string) int {
	const handicap = 3
	if len(capitals) > 2*longestWord || strings.ContainsRune(capitals, puzzles.Hole) {
		return gibberish
	}
	capitals = strings.Map(withoutAccent, capitals)
	if strings.ContainsFunc(capitals, func(r rune) bool { return !unicode.Is(unicode.Latin, r) }) {
		return unknownScript
	}
	var asWords, asEven, asFrequent float64
	a, b := wordEdge, wordEdge
	for _, letter := range capitals {
		if c := int(letter - 'A'); c < letterCount {
			asWords += math.Log(lang.chance(a, b, c))
			asEven -= math.Log(letterCount)
			asFrequent += math.Log(float64((lang.singles[c] + 1) / (lang.total - lang.singles[wordEdge] + 1)))
			a, b = b, c
		}
	}
	// The length is given, so the ending counts only against an average ending.
	asWords += math.Log(lang.chance(a, b, wordEdge) * float64((lang.total+1)/(lang.singles[wordEdge]+1)))
	odds := int(math.Round(asWords-max(asEven, asFrequent))) - handicap
	if odds > gibberish && odds < surelyWords && lang.has(strings.ToLower(capitals)) {
		odds = max(odds, 2*len(capitals)-7) // filler spells short words often, and long ones never
	}
	return min(max(odds, gibberish), surelyWords)
}

// chance is that of c after a and b, smoothed by the shorter contexts.
func (lang *Language) chance(a, b, c int) float64 {
	single := (lang.singles[c] + 1) / (lang.total + symbols)
	pair := (lang.pairs[b][c] + single) / (lang.singles[b] + 1)
	context := lang.pairs[a][b]
	if b == wordEdge {
		context = lang.singles[wordEdge]
	}
	triple := (lang.triples[a][b][c] + pair) / (context + 1)
	return float64(0.85*triple + 0.13*pair + 0.02*single)
}
