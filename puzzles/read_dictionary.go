package puzzles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"wordhunt/puzzles/locale"
)

// WordList is a dictionary as it was read from its file.
type WordList struct {
	// Words are sorted, distinct, in lower case and of three letters or more.
	Words []string
	// Skipped counts the entries with other characters than letters.
	Skipped int
	// Warnings says what the owner of the file should check.
	Warnings []string
	// Notes has the Warnings as messages that can be shown in any language.
	Notes []locale.Text
	// Sample has a few of the Words, from all through the list, to show that the file was understood.
	Sample []string
}

// ReadDictionary reads one word a line. The language sets the case rules.
func ReadDictionary(file []byte, lang language.Tag, l Limits) (WordList, error) {
	text, notes, err := readText(file, l.DictionaryBytes)
	if err != nil {
		return WordList{}, err
	}
	list := WordList{Notes: notes}
	text = withoutSeparatorHint(text)
	if lang == language.Und && strings.ContainsAny(text, "İı") {
		list.Notes = append(list.Notes, locale.New("file.maybe_turkish"))
	}
	// Outside Turkish, İ lowers to an i and a combining dot, which no cell can hold.
	text = strings.ReplaceAll(cases.Lower(lang).String(text), "i\u0307", "i")
	for line := range strings.Lines(text) {
		// A spreadsheet quotes the word, or pads its row with empty cells.
		word := strings.Trim(line, " \t\n,;\"")
		switch {
		case strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }):
			list.Skipped++
		case utf8.RuneCountInString(word) >= 3:
			list.Words = append(list.Words, word)
		}
	}
	if len(list.Words) == 0 {
		return WordList{}, newFault(locale.New("file.dictionary_empty"), locale.New("file.dictionary_empty_advice"))
	}
	list.Warnings = inEnglish(list.Notes)
	slices.Sort(list.Words)
	list.Words = slices.Compact(list.Words)
	list.Sample = sampleOf(list.Words)
	return list, nil
}

func sampleOf(words []string) []string {
	const size = 5
	sample := make([]string, min(size, len(words)))
	for i := range sample {
		sample[i] = words[i*len(words)/len(sample)]
	}
	return sample
}
