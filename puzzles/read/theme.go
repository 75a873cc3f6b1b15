package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// longestWritten bounds an entry with its spaces and punctuation, in characters.
const longestWritten = 2 * puzzles.LongestEntry

// ThemeFile is a theme as it was read from its file. It has no Name, and a Title only if the file gave one.
type ThemeFile struct {
	puzzles.Theme
	// Table is what the entries were taken from.
	Table puzzles.Table
	// Notes says what was left out or changed and why, and what is in doubt.
	Notes []locale.Text
}

// Theme reads a vocabulary list. It finds the table in the file, chooses the columns of words and clues, and keeps the entries that a
// board can hold. A title, a header and a key word are optional.
func Theme(file []byte, limits puzzles.Limits) (_ ThemeFile, err error) {
	decoded, err := readText(file, max(limits.PuzzleBytes, puzzles.ThemeBytes)) // a workbook may be larger than its text
	defer mentionUnreadSheets(&err, decoded.notes)
	if err != nil {
		return ThemeFile{}, err
	}
	if len(decoded.text) > puzzles.ThemeBytes {
		return ThemeFile{}, puzzles.NewFault(locale.New("file.too_large", sizeValue(puzzles.ThemeBytes)))
	}
	l, err := findTable(decoded.text)
	if err != nil {
		return ThemeFile{}, err
	}
	if len(l.Rows) > maxListLines {
		return ThemeFile{}, tooManyEntries(len(l.Rows), puzzles.MostThemeEntries)
	}
	choice := l.chooseColumns()
	l.Word, l.Clue = choice.word, choice.clue
	l.noteCrowded(choice)
	if err := l.addKey(); err != nil {
		return ThemeFile{}, err
	}
	if l.Notes = decoded.notes; len(l.headings) > 0 {
		l.Notes = append(l.Notes, locale.New(puzzles.HeaderNote, locale.List("Cells", quotedAll(l.headings), puzzles.WordsNamed)))
	}
	l.Notes = slices.Concat(l.Notes, noteOn("themes.prose", l.prose), noteOn("themes.crowded", l.crowded), l.doubts)
	theme, err := ThemeOf(l.Table, limits)
	theme.Title = truncate(l.title, longestTitle)
	if choice.inDoubt {
		theme.Notes = append(theme.Notes, locale.New("themes.unsure_columns", locale.Int("Word", l.Word+1), locale.Int("Clue", l.Clue+1)))
	}
	return theme, err
}

// ThemeOf makes a theme of a table's chosen columns. It has no title.
func ThemeOf(table puzzles.Table, limits puzzles.Limits) (ThemeFile, error) {
	theme := ThemeFile{Table: table, Notes: slices.Clone(table.Notes)}
	notWords := theme.keepWords(entriesOf(table), limits)
	notAList := locale.New("themes.not_a_list", locale.List("Words", quotedAll(notWords), 3))
	if len(notWords) > len(theme.Entries) {
		theme.Notes = append(theme.Notes, notAList)
	}
	switch {
	case len(theme.Entries) == 0:
		return ThemeFile{}, puzzles.NewFault(locale.New("themes.no_words"), locale.New("themes.how_to_list"))
	case len(notWords) > 2*len(theme.Entries):
		return ThemeFile{}, puzzles.NewFault(notAList, locale.New("themes.how_to_list"))
	case len(theme.Entries) > puzzles.MostThemeEntries:
		return ThemeFile{}, tooManyEntries(len(theme.Entries), puzzles.MostThemeEntries)
	case table.Key == "":
	case indexOfKey(theme.Entries, table.Key) < 0:
		theme.Notes = append(theme.Notes, noteOn("themes.key_unused", []string{table.Key})...)
	default:
		theme.Entries[indexOfKey(theme.Entries, table.Key)].Key = true
	}
	return theme, nil
}

// entriesOf gives an entry for each row of a table, unchecked.
func entriesOf(table puzzles.Table) []puzzles.Entry {
	entries := make([]puzzles.Entry, len(table.Rows))
	for i, row := range table.Rows {
		entries[i] = puzzles.Entry{Word: withoutListMarker(cellAt(row, table.Word)), Clue: cellAt(row, table.Clue)}
	}
	return entries
}

// keepWords takes the entries that a board can hold, notes the others, and gives those that are no words at all.
func (r *ThemeFile) keepWords(entries []puzzles.Entry, limits puzzles.Limits) (notWords []string) {
	var wordless, tooLong, repeated, findOnly, cutClues []string
	listed, longest := map[string]int{}, min(limits.Side, puzzles.LongestEntry)
	forms, _ := puzzles.Forms(entries)
	for i, entry := range entries {
		switch word := puzzles.BoardSpelling(forms[i].Word); {
		case entry.Word == "":
			wordless = append(wordless, strings.Join(filledCells(r.Table.Rows[i]), ", "))
		case word == "" || isRowOfLetters(entry.Word):
			notWords = append(notWords, strings.Trim(entry.Word+": "+entry.Clue, ": "))
		case utf8.RuneCountInString(word) > longest, utf8.RuneCountInString(entry.Word) > longestWritten:
			tooLong = append(tooLong, entry.Word)
		case listed[word] > 0:
			if listed[word]++; listed[word] == 2 {
				repeated = append(repeated, entry.Word)
			}
		default:
			listed[word] = 1
			if !puzzles.FitsThemedHunt(word) {
				findOnly = append(findOnly, entry.Word)
			}
			if utf8.RuneCountInString(entry.Clue) > longestClue {
				cutClues = append(cutClues, entry.Word)
			}
			r.Entries = append(r.Entries, puzzles.Entry{Word: entry.Word, Clue: truncate(entry.Clue, longestClue)})
		}
	}
	r.Notes = slices.Concat(r.Notes,
		noteOn("themes.wordless", wordless),
		noteOn("themes.not_words", notWords),
		noteOn("themes.too_long", tooLong, locale.Int("Limit", longest)),
		noteOn("themes.repeated", repeated),
		noteOn("themes.find_only", findOnly, locale.Int("Shortest", puzzles.ShortestThemedWord), locale.Int("Longest", puzzles.LongestThemedWord)),
		noteOn("themes.clues_cut", cutClues, locale.Int("Limit", longestClue)))
	return notWords
}

// noteOn gives a note that names some words, or none if there are no words.
func noteOn(id string, words []string, values ...locale.Value) []locale.Text {
	if len(words) == 0 {
		return nil
	}
	return []locale.Text{locale.New(id, append(values, locale.List("Words", quotedAll(words), puzzles.WordsNamed))...)}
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
