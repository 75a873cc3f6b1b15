package puzzles

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	listMarker = regexp.MustCompile(`^\s*(\d+[.)]\s*|\d+\s+([-–]\s+)?|[-*•]\s+)`)
	// numberedTitle starts a line such as "Week 3: Pets".
	numberedTitle = regexp.MustCompile(`^\pL+ \d+\b`)
)

// themeTable is a theme's file, taken apart. Its entries have not been checked.
type themeTable struct {
	title   string
	header  []string
	entries []Entry
}

func parseThemeTable(text string) themeTable {
	var t themeTable
	text = strings.TrimLeft(withoutSeparatorHint(text), "\n")
	first, rest, _ := strings.Cut(text, "\n")
	if title, marked := markedTitle(first, rest); marked {
		t.title, text = title, rest
	}
	if countFilledLines(text) == 1 {
		t.entries = splitEntries(strings.NewReplacer("\t", ",", `"`, "").Replace(text))
		return t
	}
	rows := splitRows(text)
	if t.title == "" && len(rows) > 2 && isTitle(rows[0], rows[1:]) {
		t.title, rows = strings.Join(filledCells(rows[0]), " "), rows[1:]
	}
	if len(rows) == 0 {
		return t
	}
	// Two rows that look like headers are entries, as in a list of languages.
	if word, clue, found := headerColumns(rows[0]); found && (len(rows) == 1 || !isHeader(rows[1])) {
		t.header = filledCells(rows[0])
		for _, row := range rows[1:] {
			if entry := entryOf(cellAt(row, word), cellAt(row, clue)); entry != (Entry{}) {
				t.entries = append(t.entries, entry)
			}
		}
		return t
	}
	t.entries = entriesWithoutHeader(rows)
	return t
}

// markedTitle knows a first line such as "# Pets", "Title: Pets" or "Pets:", and one that a gap or a rule sets apart.
func markedTitle(line, rest string) (title string, marked bool) {
	const padding = " \t,;\"|"
	line = strings.Trim(line, padding)
	if title, marked = strings.CutPrefix(line, "#"); marked && !strings.ContainsAny(title[:min(1, len(title))], ",;\t") {
		return strings.Trim(title, "# "), true
	}
	if at := strings.IndexAny(line, ":,;\t"); at >= 0 && slices.Contains(titleLabels, plainLetters(strings.TrimSpace(line[:at]), "")) {
		return oneLine(strings.Trim(line[at+1:], padding)), true
	}
	if strings.HasSuffix(line, ":") || numberedTitle.MatchString(line) {
		return oneLine(strings.TrimSuffix(line, ":")), true
	}
	lines := strings.SplitN(rest, "\n", 4)
	blank := func(i int) bool { return strings.Trim(lines[i], padding+"-=") == "" }
	setApart := len(lines) > 2 && blank(0) && !blank(1) && !blank(2)
	return oneLine(line), setApart && !isHeader([]string{line}) && !strings.ContainsAny(line, ",;\t|")
}

// splitRows gives the rows that are not empty, as cells.
func splitRows(text string) [][]string {
	var rows [][]string
	separator := commonSeparator(text)
	if separator != 0 {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		rows, _ = reader.ReadAll() // a list that was typed, with stray quotes, is split line by line below
	}
	if rows == nil {
		for line := range strings.Lines(text) {
			if separator != 0 {
				rows = append(rows, strings.Split(line, string(separator)))
			} else {
				entry := parseEntry(listMarker.ReplaceAllString(line, ""))
				rows = append(rows, []string{strings.Trim(entry.Word, `",;`), entry.Clue})
			}
		}
	}
	for _, row := range rows {
		for i := range row {
			row[i] = oneLine(row[i])
		}
	}
	// A rule under a title or a header is as good as empty.
	return slices.DeleteFunc(rows, func(row []string) bool { return strings.Trim(strings.Join(row, ""), "-=_: ") == "" })
}

// commonSeparator is the spreadsheet's separator that most lines have first, or 0 for lines such as "word: clue".
func commonSeparator(text string) rune {
	const separators = "\t,;|"
	votes := map[rune]int{}
	for line := range strings.Lines(text) {
		at, mark := strings.IndexAny(line, separators), clueMark.FindStringIndex(line)
		switch {
		case at >= 0 && (mark == nil || at < mark[0]):
			votes[rune(line[at])]++
		case mark != nil:
			votes[0]++
		}
	}
	var common rune
	for _, separator := range separators {
		if votes[separator] > votes[common] {
			common = separator
		}
	}
	return common
}

// isTitle says whether a first row with no mark is too unlike the others to be an entry.
func isTitle(row []string, others [][]string) bool {
	cells := filledCells(row)
	if len(cells) > 1 || isHeader(row) {
		return false
	}
	if isHeader(others[0]) {
		return true
	}
	all := func(test func(cells []string) bool) bool {
		return !slices.ContainsFunc(others, func(other []string) bool { return !test(filledCells(other)) })
	}
	parts := strings.Fields(plainLetters(cells[0], ""))
	othersAreClued := all(func(cells []string) bool { return len(cells) > 1 })
	if len(parts) == 1 || othersAreClued {
		return othersAreClued
	}
	namesAList := slices.ContainsFunc(parts, func(part string) bool {
		return part == "list" || part == "spelling" || slices.Contains(wordHeadings, part)
	})
	hasCapital := func(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }
	return namesAList || BoardSpelling(cells[0]) == "" ||
		hasCapital(cells[0]) && all(func(cells []string) bool { return !hasCapital(cells[0]) }) ||
		len(parts) > 2 && all(func(cells []string) bool { return !strings.Contains(cells[0], " ") })
}

// entriesWithoutHeader takes the first column as the words, unless the rows themselves show otherwise.
func entriesWithoutHeader(rows [][]string) []Entry {
	var entries, everyCell []Entry
	widest, clueFirst, phrases := 0, 0, 0
	for _, row := range rows {
		cells := filledCells(row)
		if len(cells) > 1 && strings.Trim(cells[0], "0123456789.)") == "" {
			cells = cells[1:] // the row's number
		}
		for _, cell := range cells {
			everyCell, phrases = append(everyCell, entryOf(cell, "")), phrases+strings.Count(cell, " ")
		}
		entry := entryOf(cells[0], strings.Join(cells[1:], ", "))
		if len(cells) == 2 && strings.Count(entry.Word, " ") > 1 && !strings.Contains(entry.Clue, " ") {
			clueFirst++
		}
		entries, widest = append(entries, entry), max(widest, len(cells))
	}
	clued := len(slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Clue == "" }))
	switch {
	case widest > 2 && phrases*4 < len(everyCell) && (clued*2 < len(entries) || len(everyCell) > len(entries)*5/2):
		return everyCell
	case clueFirst*2 > len(entries):
		for i, entry := range entries {
			entries[i] = Entry{entry.Clue, entry.Word}
		}
	}
	return entries
}

// entryOf also reads a sheet that has "word: clue" or "1. word" in one cell.
func entryOf(word, clue string) Entry {
	entry := parseEntry(listMarker.ReplaceAllString(word, ""))
	if clue != "" {
		entry.Clue = clue
	}
	return entry
}

func filledCells(row []string) []string {
	return slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
}

func cellAt(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}
