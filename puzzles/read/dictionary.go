package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/jsonfile"
	"wordhunt/puzzles/read/internal/layout"
)

// DictionaryFile is a dictionary as it was read from its file.
type DictionaryFile struct {
	// Words are sorted, distinct, in lower case and of three letters or more.
	Words []string
	// Skipped counts the entries with other characters than letters.
	Skipped int
	// Notes says what the owner of the file should check.
	Notes []locale.Text
	// Sample has a few of the Words, from all through the list, to show that the file was understood.
	Sample []string
}

// Dictionary reads one word a line. A line may also have a count, a definition or other columns, and
// the file may be JSON or a Hunspell .dic. The language sets the case rules.
func Dictionary(file []byte, lang language.Tag, l puzzles.Limits) (_ DictionaryFile, err error) {
	decoded, err := readText(file, l.DictionaryBytes)
	text, notes := decoded.text, decoded.notes
	defer mentionUnreadSheets(&err, notes)
	if err != nil {
		return DictionaryFile{}, err
	}
	if text, err = dictionaryText(text); err != nil {
		return DictionaryFile{}, err
	}
	dictionary := DictionaryFile{Notes: notes}
	if lang == language.Und && strings.ContainsAny(text, "İı") {
		dictionary.Notes = append(dictionary.Notes, locale.New("file.maybe_turkish"))
	}
	tooLong := dictionary.addWords(text, lang, max(puzzles.LongestEntry, l.Side))
	if dictionary.Notes = append(dictionary.Notes, tooLong...); len(dictionary.Words) == 0 {
		if tooLong != nil {
			return DictionaryFile{}, puzzles.NewFault(locale.New("file.dictionary_empty"), tooLong[0], locale.New("file.dictionary_empty_advice"))
		}
		if signs := vowelSignFault(text); signs != nil {
			return DictionaryFile{}, asFault(signs)
		}
		return DictionaryFile{}, puzzles.NewFault(locale.New("file.dictionary_empty"), locale.New("file.dictionary_empty_advice"))
	}
	slices.Sort(dictionary.Words)
	dictionary.Words = slices.Compact(dictionary.Words)
	dictionary.Sample = sampleWords(dictionary.Words)
	return dictionary, nil
}

// dictionaryText gives a dictionary as lines. It puts the words of a JSON file on a line each.
func dictionaryText(text string) (string, error) {
	words, err := jsonfile.ParseList(text)
	if err != nil {
		return wordsOfObjects(text, err)
	} else if words == nil {
		return withoutSeparatorHint(text), nil
	}
	var lines strings.Builder
	for entry := range words.Entries {
		lines.WriteString(entry.Word + "\n")
	}
	return lines.String(), nil
}

// wordsOfObjects gives the words of a JSON array of objects whose keys are unusual, or else the fault that it is no list.
func wordsOfObjects(text string, fault error) (string, error) {
	objects := jsonfile.ParseTable(text, len(text), maxColumns)
	if objects == nil {
		return "", asFault(fault)
	}
	table := list{Table: puzzles.Table{Header: objects.Names, Rows: objects.Rows}}
	return strings.Join(column(table.Rows, table.chooseColumns().word), "\n"), nil
}

// addWords adds the word of each line, counts the lines that have none, and notes what the file's owner should check.
// It leaves out the words of more than longest letters, and returns a note on them if there are any.
func (dictionary *DictionaryFile) addWords(text string, lang language.Tag, longest int) []locale.Text {
	format := detectDictionaryFormat(text)
	lower := cases.Lower(lang)
	dictionary.Words = make([]string, 0, min(strings.Count(text, "\n")+1, len(text)/engine.ShortestWord))
	var example, firstSkipped []locale.Value
	var tooLong []string
	entries := 0
	for line := range format.lines(text) {
		word := dictionarySpelling(line.word, lower)
		switch entries++; {
		case word == "" || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) || r == puzzles.Hole }):
			if dictionary.Skipped++; firstSkipped == nil {
				firstSkipped = []locale.Value{locale.Int("Line", line.number), line.excerpt()}
			}
		case len(word) > longest && utf8.RuneCountInString(word) > longest:
			tooLong = append(tooLong, word)
		case utf8.RuneCountInString(word) >= engine.ShortestWord:
			if dictionary.Words = append(dictionary.Words, word); example == nil && !format.isPlain() && line.word != strings.Trim(line.text, cellPadding) {
				example = []locale.Value{line.excerpt(), locale.String("Word", layout.Clip(word, 40))}
			}
		}
	}
	if format.hunspell {
		dictionary.Notes = append(dictionary.Notes, locale.New("file.hunspell"))
	} else if example != nil {
		dictionary.Notes = append(dictionary.Notes, locale.New("file.dictionary_columns", example...))
	}
	if 2*dictionary.Skipped > entries {
		dictionary.Notes = append(dictionary.Notes, locale.New("file.mostly_skipped", append(firstSkipped, locale.Int("Skipped", dictionary.Skipped), locale.Int("Lines", entries))...))
	}
	if 10*dictionary.Skipped > entries && vowelSignFault(text) != nil {
		dictionary.Notes = append(dictionary.Notes, locale.New("file.vowel_signs"))
	}
	if tooLong == nil {
		return nil
	}
	return []locale.Text{locale.New("themes.too_long", locale.Int("Limit", longest), locale.List("Words", quotedAll(tooLong), 3))}
}

// dictionarySpelling puts a word in lower case, without the marks that no cell holds.
func dictionarySpelling(word string, lower cases.Caser) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return word
	}
	// Outside Turkish, İ lowers to an i and a combining dot, which no cell can hold.
	return strings.Map(func(r rune) rune {
		if puzzles.IsOptionalMark(r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(lower.String(word), "i\u0307", "i"))
}

// sampleWords picks a few words, evenly spaced.
func sampleWords(words []string) []string {
	const size = 5
	sample := make([]string, min(size, len(words)))
	for i := range sample {
		sample[i] = layout.Clip(words[i*len(words)/len(sample)], 40)
	}
	return sample
}
