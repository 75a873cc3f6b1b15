package read

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/puzzles"
)

// cellSeparators part a spreadsheet's cells.
const cellSeparators = "\t,;|"

var (
	// blankToFill is a worksheet's line such as "Name: ______".
	blankToFill = regexp.MustCompile(`^(?i)(?:name|date|class|nombre|fecha|nom|nome|data)\s*:?\s*___`)
	// numbered finds each number of "1. cat 2. dog".
	numbered = regexp.MustCompile(`(?:^|[\s,;]+)(\p{Nd}+[.)]\s*\pL)`)
	wideGap  = regexp.MustCompile(` {3,}`)
	// furtherEntry is a mark between letters, as in the clue "dog gato - cat" but not in "at 12:00".
	furtherEntry = regexp.MustCompile(`\pL\s*(?:` + clueMark.String() + `)\s*\pL`)
)

// withoutPageLayout undoes what a word processor's page does to a list: bold type, columns, blanks to fill in,
// and the headings of sections. It gives the lines that it took out.
func withoutPageLayout(text string) (list string, headings []string) {
	lines := strings.Split(strings.ReplaceAll(text, "**", ""), "\n")
	for i, raw := range lines {
		lines[i] = withLatinCommas(raw)
		line := strings.TrimSpace(lines[i])
		startsSection := i > 1 && strings.TrimSpace(lines[i-1]) == "" && strings.HasSuffix(line, ":") && !startsInLowerCase(line)
		switch {
		case startsSection || blankToFill.MatchString(line):
			headings, lines[i] = append(headings, oneLine(line)), ""
		case clueMark.MatchString(withoutListMarker(line)):
		case listMarker.MatchString(line) && len(numbered.FindAllString(line, 2)) == 2:
			lines[i] = strings.TrimSpace(numbered.ReplaceAllString(line, "\n$1"))
		case !strings.ContainsAny(line, cellSeparators+`"`) && wideGap.MatchString(line):
			lines[i] = wideGap.ReplaceAllString(line, "\t")
		}
	}
	return strings.Join(lines, "\n"), headings
}

var latinCommas = strings.NewReplacer("،", ",", "؛", ";", "、", ",", "，", ",", "；", ";")

// withLatinCommas lets the commas and semicolons of Arabic, Chinese and Japanese part a line's entries.
// In a spreadsheet's row, and in a line with just one clue, they belong to the clue and stay.
func withLatinCommas(line string) string {
	if latin := latinCommas.Replace(line); latin != line && !strings.ContainsAny(line, cellSeparators) && len(clueMark.FindAllString(line, 2)) != 1 {
		return latin
	}
	return line
}

// typedRows splits a line that is no spreadsheet's into rows of a word and its clue. It goes by the line's own form, whatever
// form the other lines have.
func typedRows(line string) (rows [][]string) {
	line = strings.Trim(withoutListMarker(line), " \t\n,;")
	if separator := firstSeparator(line); separator != 0 && separator != clueSeparator {
		return [][]string{strings.Split(line, string(separator))}
	}
	for _, entry := range entriesWithMarks(line) {
		rows = append(rows, []string{strings.Trim(entry.Word, `"`), entry.Clue})
	}
	return rows
}

// entriesWithMarks reads a line of entries with clues, as in "perro: dog, gato - cat". A comma or semicolon starts another
// entry only if one word and its clue follow.
func entriesWithMarks(line string) (entries []puzzles.Entry) {
	start, end := 0, 0
	for piece := range strings.SplitSeq(strings.NewReplacer(";", ",", "\t", ",", "|", ",").Replace(line), ",") {
		next := parseEntry(piece)
		// Brackets are common inside a clue, so they start an entry only after other brackets, as in "perro (dog), gato (cat)".
		hasMark := furtherEntry.MatchString(piece) || next.Clue != "" && strings.HasSuffix(strings.TrimSpace(line[:max(0, end-1)]), ")")
		if end > 0 && hasMark && isWord(next.Word) {
			entries, start = append(entries, parseEntry(strings.TrimRight(line[start:end], " "+cellSeparators))), end
		}
		end += len(piece) + 1
	}
	return append(entries, parseEntry(line[start:]))
}

// mayBeSeveral says that an entry's clue has what looks like another entry, or a list of words.
func mayBeSeveral(entry puzzles.Entry) bool {
	return furtherEntry.MatchString(entry.Clue) || isListOfWords(strings.Split(entry.Clue, ","))
}

// isListOfWords says whether the cells are three or more single words. Two are more often a word and its clue.
func isListOfWords(cells []string) bool {
	return len(cells) > 2 && !slices.ContainsFunc(cells, func(cell string) bool { return !isWord(cell) })
}

func withoutListMarker(line string) string { return line[len(listMarker.FindString(line)):] }

func startsInLowerCase(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}
