package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/jsonfile"
)

const (
	longestThemeText = mebibyte
	// maxThemeLines leaves a margin for a title, a header, and entries that will be left out.
	maxThemeLines = 2 * maxEntries
	// longestWritten bounds an entry with its spaces and punctuation, in characters.
	longestWritten = 2 * puzzles.LongestEntry
)

// ThemeFile is a theme as it was read from its file. It has no Name, and a Title only if the file gave one.
type ThemeFile struct {
	puzzles.Theme
	// Notes says what was left out or changed, and why.
	Notes []locale.Text
}

// Theme reads a list of up to 1,000 entries: one a line, as "word" or "word: clue", or in a
// spreadsheet's columns, or in JSON. A title, a header and a key word are optional.
func Theme(file []byte, limits puzzles.Limits) (_ ThemeFile, err error) {
	decoded, err := readText(file, limits.PuzzleBytes)
	text, notes := decoded.text, decoded.notes
	defer mentionUnreadSheets(&err, notes)
	if err != nil {
		return ThemeFile{}, err
	}
	table, err := readThemeTable(text)
	if err != nil {
		return ThemeFile{}, err
	}
	reading := ThemeFile{Theme: puzzles.Theme{Title: truncate(table.title, longestTitle)}, Notes: notes}
	if table.header != nil {
		reading.Notes = append(reading.Notes, locale.New("themes.header", locale.List("Cells", quotedAll(table.header), puzzles.WordsNamed)))
	}
	reading.note("themes.crowded", table.crowded)
	notWords := reading.keepWords(table.entries, limits)
	switch {
	case len(reading.Entries) == 0:
		return ThemeFile{}, puzzles.NewFault(locale.New("themes.no_words"), locale.New("themes.how_to_list"))
	case len(notWords) > 2*len(reading.Entries):
		return ThemeFile{}, puzzles.NewFault(locale.New("themes.not_a_list", locale.List("Words", quotedAll(notWords), 3)), locale.New("themes.how_to_list"))
	}
	if err := reading.markKey(table.keys); err != nil {
		return ThemeFile{}, err
	}
	if len(reading.Entries) > maxEntries {
		return ThemeFile{}, tooManyEntries(len(reading.Entries))
	}
	return reading, nil
}

// readThemeTable takes a theme's text or JSON apart. It refuses a text that is far too long before it looks at each line.
func readThemeTable(text string) (table themeTable, err error) {
	if len(text) > longestThemeText {
		return table, puzzles.NewFault(locale.New("file.too_large", sizeValue(longestThemeText)))
	}
	list, err := jsonfile.ParseList(text)
	switch {
	case err != nil:
		return table, asFault(err)
	case list != nil:
		table.title = oneLine(list.Title)
		for entry := range list.Entries {
			listed := puzzles.Entry{Word: oneLine(entry.Word), Clue: oneLine(entry.Clue)}
			if table.entries = append(table.entries, listed); entry.Key {
				table.keys = append(table.keys, listed)
			}
		}
	case countFilledLines(text) > maxThemeLines:
		return table, tooManyEntries(countFilledLines(text))
	default:
		rest, keys := cutKeyLines(text)
		table = parseThemeTable(rest)
		table.keys = keys
	}
	if len(table.entries) > maxThemeLines {
		return table, tooManyEntries(len(table.entries))
	}
	return table, nil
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
func (r *ThemeFile) keepWords(entries []puzzles.Entry, limits puzzles.Limits) (notWords []string) {
	var tooLong, repeated, findOnly, cutClues []string
	listed := map[string]bool{}
	for _, entry := range entries {
		switch word := puzzles.BoardSpelling(entry.Word); {
		case word == "" || isRowOfLetters(entry.Word):
			notWords = append(notWords, strings.Trim(entry.Word+": "+entry.Clue, ": "))
		case utf8.RuneCountInString(word) > min(limits.Side, puzzles.LongestEntry), utf8.RuneCountInString(entry.Word) > longestWritten:
			tooLong = append(tooLong, entry.Word)
		case listed[word]:
			if !slices.Contains(repeated, entry.Word) {
				repeated = append(repeated, entry.Word)
			}
		default:
			listed[word] = true
			if !puzzles.FitsThemedHunt(word) {
				findOnly = append(findOnly, entry.Word)
			}
			if utf8.RuneCountInString(entry.Clue) > longestClue {
				cutClues = append(cutClues, entry.Word)
			}
			r.Entries = append(r.Entries, puzzles.Entry{Word: entry.Word, Clue: truncate(entry.Clue, longestClue)})
		}
	}
	r.note("themes.not_words", notWords)
	r.note("themes.too_long", tooLong, locale.Int("Limit", min(limits.Side, puzzles.LongestEntry)))
	r.note("themes.repeated", repeated)
	r.note("themes.find_only", findOnly, locale.Int("Shortest", puzzles.ShortestThemedWord), locale.Int("Longest", puzzles.LongestThemedWord))
	r.note("themes.clues_cut", cutClues, locale.Int("Limit", longestClue))
	return notWords
}

func (r *ThemeFile) note(id string, words []string, values ...locale.Value) {
	if len(words) > 0 {
		r.Notes = append(r.Notes, locale.New(id, append(values, locale.List("Words", quotedAll(words), puzzles.WordsNamed))...))
	}
}

// isRowOfLetters says whether a text is a row of a board, such as "C A T S".
func isRowOfLetters(text string) bool {
	parts := strings.Fields(text)
	return len(parts) > 2 && !slices.ContainsFunc(parts, func(part string) bool { return utf8.RuneCountInString(part) > 1 })
}

func quotedAll(texts []string) []string {
	const longest = 40
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = "“" + truncate(text, longest) + "”"
	}
	return quoted
}
