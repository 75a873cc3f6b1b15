// Package typed cleans and compares the text that people type.
package typed

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// Tidy undoes what keyboards and pasting add, and leaves text that any database can store.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case r > unicode.MaxASCII && unicode.Is(unicode.Cf, r):
			return -1
		case r == '−' || r == '–':
			return '-'
		}
		return r
	}, text)
	return strings.Trim(norm.NFC.String(text), " `")
}

// TrimPunctuation drops quotes, emphasis, and the full stop that a phone adds.
func TrimPunctuation(word string) string { return strings.Trim(word, `.,!?¡¿"'“”‘’«»*_/`) }

// IsWord says whether text has only letters and their marks.
func IsWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark) })
}

// Lower follows a language's case rules: in Turkish, KIZ is kız.
func Lower(languageTag, word string) string {
	// Outside Turkish, İ lowers to an i and a combining dot, which no cell can hold.
	return norm.NFC.String(strings.ReplaceAll(cases.Lower(language.Make(languageTag)).String(word), "i\u0307", "i"))
}

// Shorten cuts a user's text to a length that a message can quote.
func Shorten(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}

const maxNameLength = 48

var extension = regexp.MustCompile(`\.[a-z]{1,5}$`)

// Name makes "My Puzzle.txt" into "my-puzzle". The name has only letters, digits and single hyphens, and may be empty.
func Name(text string) string {
	text = extension.ReplaceAllString(strings.ToLower(strings.TrimSpace(Tidy(text))), "")
	text = strings.NewReplacer("'", "", "’", "", "×", "x").Replace(text)
	parts := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	name := []rune(strings.Join(parts, "-"))
	return strings.TrimRight(string(name[:min(len(name), maxNameLength)]), "-")
}

// Nearest gives up to most of the names, those most like text first.
func Nearest(text string, names []string, most int) []string {
	text = strings.ToLower(text)
	distances := make(map[string]int, len(names))
	for _, name := range names {
		distances[name] = Distance(text, name)
	}
	sorted := slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return distances[a] - distances[b] })
	return sorted[:min(most, len(sorted))]
}

// Distance counts edits. Letters out of order, or a name cut short, count as one.
func Distance(text, name string) int {
	sorted := func(s string) string { return string(slices.Sorted(slices.Values([]rune(s)))) }
	edits := levenshtein.ComputeDistance(text, name)
	if edits == 2 && sorted(text) == sorted(name) || edits > 1 && len(text) > 2 && strings.HasPrefix(name, text) {
		return 1
	}
	return edits
}
