package puzzles

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles/locale"
)

// ThemeReading is a theme as it was read from its file. It has no Name, and a Title only if the file gave one.
type ThemeReading struct {
	Theme
	// Notes says what was left out or changed, and why.
	Notes []locale.Text
}

// ReadTheme reads a list of up to 1,000 entries: one a line, as "word" or "word: clue", or in a
// spreadsheet's columns. A title and a header are optional. The error is a *Fault.
func ReadTheme(file []byte, limits Limits) (ThemeReading, error) {
	text, notes, err := readText(file, limits.PuzzleBytes)
	if err != nil {
		return ThemeReading{}, err
	}
	// The margin is for a title, a header, and lines that will be left out.
	if lines := countFilledLines(text); lines > 2*mostEntries {
		return ThemeReading{}, tooManyEntries(lines)
	}
	table := parseThemeTable(text)
	reading := ThemeReading{Theme: Theme{Title: shortened(table.title, longestTitle)}, Notes: notes}
	if table.header != nil {
		reading.Notes = append(reading.Notes, locale.New("themes.header", locale.List("Cells", quotedAll(table.header), wordsNamed)))
	}
	if len(table.entries) > 2*mostEntries {
		return ThemeReading{}, tooManyEntries(len(table.entries))
	}
	notWords := reading.keepWords(table.entries, limits)
	switch {
	case len(reading.Entries) == 0:
		return ThemeReading{}, newFault(locale.New("themes.no_words"), locale.New("themes.how_to_list"))
	case len(notWords) > 2*len(reading.Entries):
		return ThemeReading{}, newFault(locale.New("themes.not_a_list", locale.List("Words", quotedAll(notWords), 3)), locale.New("themes.how_to_list"))
	case len(reading.Entries) > mostEntries:
		return ThemeReading{}, tooManyEntries(len(reading.Entries))
	}
	return reading, nil
}

func countFilledLines(text string) int {
	count := 0
	for line := range strings.Lines(text) {
		if strings.Trim(line, " \t\r\n,;") != "" {
			count++
		}
	}
	return count
}

// keepWords takes the entries that a board can hold, notes the others, and gives those that are no words at all.
func (r *ThemeReading) keepWords(entries []Entry, limits Limits) (notWords []string) {
	var tooLong, repeated, findOnly, cutClues []string
	listed := map[string]bool{}
	for _, entry := range entries {
		switch word := BoardSpelling(entry.Word); {
		case word == "" || isRowOfLetters(entry.Word):
			notWords = append(notWords, strings.Trim(entry.Word+": "+entry.Clue, ": "))
		case countLetters(word) > min(limits.Side, longestGiven):
			tooLong = append(tooLong, entry.Word)
		case listed[word]:
			repeated = append(repeated, entry.Word)
		default:
			listed[word] = true
			if !fitsThemedHunt(word) {
				findOnly = append(findOnly, entry.Word)
			}
			if utf8.RuneCountInString(entry.Clue) > longestClue {
				cutClues = append(cutClues, entry.Word)
			}
			r.Entries = append(r.Entries, Entry{entry.Word, shortened(entry.Clue, longestClue)})
		}
	}
	r.note("themes.not_words", notWords)
	r.note("themes.too_long", tooLong, locale.Int("Limit", min(limits.Side, longestGiven)))
	r.note("themes.repeated", repeated)
	r.note("themes.find_only", findOnly, locale.Int("Shortest", shortestThemeWord), locale.Int("Longest", longestThemeWord))
	r.note("themes.clues_cut", cutClues, locale.Int("Limit", longestClue))
	return notWords
}

func (r *ThemeReading) note(id string, words []string, values ...locale.Value) {
	if len(words) > 0 {
		r.Notes = append(r.Notes, locale.New(id, append(values, locale.List("Words", quotedAll(words), wordsNamed))...))
	}
}

// isRowOfLetters knows a row of a board, such as "C A T S".
func isRowOfLetters(text string) bool {
	parts := strings.Fields(text)
	return len(parts) > 2 && !slices.ContainsFunc(parts, func(part string) bool { return countLetters(part) > 1 })
}

func quotedAll(texts []string) []string {
	const longest = 40
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = "“" + shortened(text, longest) + "”"
	}
	return quoted
}
