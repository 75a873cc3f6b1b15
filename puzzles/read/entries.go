package read

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
	"wordhunt/puzzles/textfile"
)

const (
	maxTypedEntries = 1000
	// longestClue and longestTitle are in characters.
	longestClue, longestTitle = 200, 80
)

var (
	// clueMark parts a word from its clue. A hyphen needs a space beside it, since a word may have one.
	clueMark       = regexp.MustCompile(`[-=]+>|[:=：→–—]|--+|\s-+>?|-\s+:?`)
	clueInBrackets = regexp.MustCompile(`^([^()]+)\((.+)\)$`)
	// furtherEntry is a mark between letters, as in the clue "dog gato - cat" but not in "at 12:00".
	furtherEntry = regexp.MustCompile(`\pL\s*(?:` + clueMark.String() + `)\s*\pL`)
	listMarker   = regexp.MustCompile(`^\s*(\(?\p{Nd}+[.)]\s*|\p{Nd}+\s+([-–]\s+)?|(\(?[a-zA-Z]\)|[a-z]\.|[–—+]|(- )?\[[ x]?\])\s+|[-*•·\p{So}\p{Co}]\s*)`)
)

// Entries reads words as they are typed in chat: "cat dog bird", "ice cream, apple pie" or
// "perro: dog, gato: cat". Where semicolons or line breaks part the entries, a clue may hold any comma.
func Entries(typed string) ([]puzzles.Entry, error) {
	lines := strings.Split(textfile.WithPlainArabic(typed), "\n")
	for i, line := range lines {
		lines[i] = withLatinCommas(line)
	}
	entries := splitEntries(strings.Join(lines, "\n"))
	for _, entry := range entries {
		switch {
		case entry.Word == "":
			return nil, puzzles.NewFault(locale.New("themes.clue_without_word", locale.String("Clue", truncate(entry.Clue, longestTitle))))
		case utf8.RuneCountInString(entry.Clue) > longestClue:
			return nil, puzzles.NewFault(locale.New("themes.clue_too_long", locale.String("Word", truncate(entry.Word, longestTitle)), locale.Int("Limit", longestClue)))
		}
	}
	switch {
	case len(entries) == 0:
		return nil, puzzles.NewFault(locale.New("themes.no_words_typed"))
	case len(entries) > maxTypedEntries:
		return nil, tooManyEntries(len(entries), maxTypedEntries)
	}
	return entries, nil
}

func tooManyEntries(count, limit int) *puzzles.Fault {
	return puzzles.NewFault(locale.New("themes.too_many_entries", locale.Int("Entries", count), locale.Int("Limit", limit)))
}

// splitEntries parts typed text into entries, which it does not check.
func splitEntries(typed string) []puzzles.Entry {
	typed = strings.Trim(typed, " \t\r\n,;")
	if !strings.ContainsAny(typed, ",;\n") {
		typed = entryOnEachLine(typed)
	}
	var entries []puzzles.Entry
	groups := strings.FieldsFunc(typed, func(r rune) bool { return r == ';' || r == '\n' })
	for _, group := range groups {
		if len(groups) > 1 && len(clueMark.FindAllString(group, 2)) == 1 {
			entries = append(entries, parseEntry(group))
		} else {
			entries = append(entries, splitAtCommas(group)...)
		}
	}
	return entries
}

// entryOnEachLine puts a line break between entries that have only spaces between them. Each clue mark makes an entry of the
// word before it.
func entryOnEachLine(typed string) string {
	pieces := clueMark.Split(typed, -1)
	if len(pieces) == 1 {
		return strings.Join(strings.Fields(typed), "\n")
	}
	if isListOfWords(pieces) { // as in "cat - dog - owl"
		return strings.Join(pieces, "\n")
	}
	var lines strings.Builder
	done := 0
	marks := clueMark.FindAllStringIndex(typed, -1)
	for i, mark := range marks[1:] {
		clue := strings.TrimRight(typed[marks[i][1]:mark[0]], " ")
		word := strings.LastIndex(clue, " ") + 1
		if strings.TrimSpace(clue[:word]) != "" && isWord(clue[word:]) {
			lines.WriteString(typed[done:marks[i][1]+word] + "\n")
			done = marks[i][1] + word
		}
	}
	return lines.String() + typed[done:]
}

// splitAtCommas parts entries at commas. Several words after a clue's comma are more of the clue, as in "dog: barks, wags its
// tail".
func splitAtCommas(text string) []puzzles.Entry {
	var entries []puzzles.Entry
	for piece := range strings.SplitSeq(text, ",") {
		entry, last := parseEntry(piece), len(entries)-1
		// A clue that is already too long is not copied again and again.
		afterClue := last >= 0 && entries[last].Clue != "" && utf8.RuneCountInString(entries[last].Clue) <= longestClue
		switch {
		case entry == puzzles.Entry{}:
		case afterClue && entry.Clue == "" && strings.Contains(entry.Word, " "):
			entries[last].Clue += ", " + entry.Word
		default:
			entries = append(entries, entry)
		}
	}
	return entries
}

// parseEntry reads "word", "word: clue", "word = clue", "word - clue" or "word (clue)".
func parseEntry(text string) puzzles.Entry {
	text = oneLine(text)
	at := markAt(text)
	if strings.HasSuffix(text, ")") {
		// A mark may be inside the brackets.
		if parts := clueInBrackets.FindStringSubmatch(text); parts != nil && (at < 0 || len(parts[1]) < at && at < strings.Index(text, ")")) {
			return puzzles.Entry{Word: oneLine(parts[1]), Clue: oneLine(parts[2])}
		}
	}
	if at < 0 {
		return puzzles.Entry{Word: text}
	}
	return puzzles.Entry{Word: oneLine(text[:at]), Clue: oneLine(text[at+len(clueMark.FindString(text[at:])):])}
}

// markAt gives the index of a text's first clueMark, or -1. It spares the slow pattern the text before any sign.
func markAt(text string) int {
	sign := strings.IndexAny(text, ":=-：→–—")
	if sign < 0 {
		return -1
	}
	from := max(0, sign-1)
	if mark := clueMark.FindStringIndex(text[from:]); mark != nil {
		return from + mark[0]
	}
	return -1
}

var latinCommas = strings.NewReplacer("،", ",", "؛", ";", "、", ",", "，", ",", "；", ";")

// withLatinCommas lets the commas and semicolons of Arabic, Chinese and Japanese part a line's entries.
// In a spreadsheet's row, and in a line with just one clue, they belong to the clue and stay.
func withLatinCommas(line string) string {
	if !strings.ContainsAny(line, "،؛、，；") {
		return line
	}
	if !strings.ContainsAny(line, cellSeparators) && len(clueMark.FindAllString(line, 2)) != 1 {
		return latinCommas.Replace(line)
	}
	return line
}

var allCommas = strings.NewReplacer(";", ",", "\t", ",", "|", ",")

// entriesWithMarks reads a line of entries with clues, as in "perro: dog, gato - cat". A comma or semicolon starts another
// entry only if one word and its clue follow.
func entriesWithMarks(line string) (entries []puzzles.Entry) {
	start, end := 0, 0
	for piece := range strings.SplitSeq(allCommas.Replace(line), ",") {
		var next puzzles.Entry
		if end > 0 {
			next = parseEntry(piece)
		}
		// Brackets are common inside a clue, so they start an entry only after other brackets, as in "perro (dog), gato (cat)".
		hasMark := next.Clue != "" && isWord(next.Word) && (furtherEntry.MatchString(piece) || strings.HasSuffix(strings.TrimSpace(line[:end-1]), ")"))
		if hasMark {
			entries, start = append(entries, parseEntry(strings.TrimRight(line[start:end], " "+cellSeparators))), end
		}
		end += len(piece) + 1
	}
	return append(entries, parseEntry(line[start:]))
}

// mayBeSeveral says that an entry's clue has what looks like another entry, or a list of words.
func mayBeSeveral(entry puzzles.Entry) bool {
	return markAt(entry.Clue) >= 0 && furtherEntry.MatchString(entry.Clue) || isListOfWords(strings.Split(entry.Clue, ","))
}

// isListOfWords says whether the cells are three or more single words. Two are more often a word and its clue.
func isListOfWords(cells []string) bool {
	return len(cells) > 2 && !slices.ContainsFunc(cells, func(cell string) bool { return !isWord(cell) })
}

func withoutListMarker(line string) string { return line[len(listMarker.FindString(line)):] }

// oneLine joins a text's words with single spaces. It drops control characters, which JSON can hold.
func oneLine(text string) string {
	return textfile.WithSingleSpaces(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
}

// truncate cuts a text to at most so many characters, the last of which is then an ellipsis.
func truncate(text string, most int) string {
	if utf8.RuneCountInString(text) > most {
		return layout.Clip(text, most-1)
	}
	return text
}
