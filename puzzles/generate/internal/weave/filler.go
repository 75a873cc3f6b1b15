package weave

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// filler is what the cells between the words are drawn from.
type filler struct {
	// bag repeats each letter as often as it should come up. The words' own letters are among them,
	// so that a rare one does not give its word away.
	bag []rune
	// alphabet has each letter once.
	alphabet []rune
}

// commonLetters has, for a script, the letters that most of its languages share, the frequent ones repeated.
var commonLetters = map[*unicode.RangeTable]string{
	unicode.Latin:    "AAAABCCDDEEEEEEFGHHIIIIJKLLMMNNNOOOOPRRRSSSTTTUUVWYZ",
	unicode.Greek:    "ΑΑΑΒΓΔΕΕΖΗΗΘΙΙΚΛΜΝΝΞΟΟΟΠΡΣΣΤΤΥΦΧΨΩ",
	unicode.Cyrillic: "АААБВВГДЕЕЕЖЗИИКЛМННОООПРРССТТУФХЦЧШ",
	unicode.Hebrew:   "אאבבגדההההווווזחטייייכללממננסעפצקררששתת",
	// Persian writes kaf and yeh with other letters than Arabic does, so those come only from the words.
	unicode.Arabic: "ااااببتتثجحخددذررزسشصضطظععغفقلللمممننههوو",
}

func newFiller(words []string, latin string) filler {
	own := []rune(strings.Join(words, ""))
	bag := slices.Concat(own, companions(distinct(own), latin))
	return filler{bag: bag, alphabet: distinct(bag)}
}

// distinct gives each of the letters once, in order.
func distinct(letters []rune) []rune { return slices.Compact(slices.Sorted(slices.Values(letters))) }

// companions gives more letters of the same scripts as own, which is in order.
func companions(own []rune, latin string) []rune {
	const variety = 20 // enough letters to hide words among
	var letters []rune
	for script, common := range commonLetters {
		if script == unicode.Latin && latin != "" {
			common = latin
		}
		if slices.ContainsFunc(own, func(letter rune) bool { return unicode.Is(script, letter) }) {
			letters = append(letters, []rune(common)...)
		}
	}
	if len(letters) == 0 && len(own) < variety {
		letters = neighbours(own[0], variety)
	}
	slices.Sort(letters)
	return letters
}

// neighbours gives the plain capitals, or caseless letters, of the same script that lie nearest in Unicode.
func neighbours(letter rune, count int) []rune {
	const reach = 64
	var letters []rune
	for _, script := range unicode.Scripts {
		if !unicode.Is(script, letter) {
			continue
		}
		for distance := rune(1); distance < reach && len(letters) < count; distance++ {
			for _, near := range [...]rune{letter + distance, letter - distance} {
				if unicode.Is(script, near) && unicode.In(near, unicode.Lu, unicode.Lo) &&
					(script == unicode.Hangul || norm.NFKD.IsNormalString(string(near))) {
					letters = append(letters, near)
				}
			}
		}
	}
	return letters
}
