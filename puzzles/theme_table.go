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
	codeFence     = regexp.MustCompile("(?m)^```.*$")
	comment       = regexp.MustCompile(`(?m)^#+ .*$`)
)

// themeTable is a theme's file, taken apart. Its entries have not been checked.
type themeTable struct {
	title   string
	header  []string
	entries []Entry
}

func parseThemeTable(text string) themeTable {
	var t themeTable
	text = strings.TrimLeft(withoutSeparatorHint(codeFence.ReplaceAllString(text, "")), "\n")
	first, rest, _ := strings.Cut(text, "\n")
	if title, marked := markedTitle(first, rest); marked {
		t.title, text = title, rest
	}
	text = comment.ReplaceAllString(text, "")
	rows := splitRows(text)
	if countFilledLines(text) == 1 && len(rows) == 1 && !isHeader(rows[0]) {
		t.entries = splitEntries(strings.NewReplacer("\t", ",", `"`, "").Replace(text))
		return t
	}
	if t.title == "" && len(rows) > 2 && isTitle(rows[0], rows[1:]) {
		t.title, rows = strings.Join(filledCells(rows[0]), " "), rows[1:]
	}
	at := headerRow(rows)
	if at < 0 {
		t.entries = entriesWithoutHeader(rows)
		return t
	}
	t.header = filledCells(slices.Concat(rows[:at+1]...))
	word, clue, _ := headerColumns(rows[at])
	for _, row := range rows[at+1:] {
		if entry := entryOf(cellAt(row, word), cellAt(row, clue)); entry != (Entry{}) {
			t.entries = append(t.entries, entry)
		}
	}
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
	if headerRow(others) >= 0 {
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
	ragged, cluesFirst := false, 0
	for i, row := range rows {
		if row = filledCells(row); len(row) > 1 && strings.Trim(row[0], "0123456789.)") == "" {
			row = row[1:] // the row's number
		}
		if len(row) == 2 && strings.Count(row[0], " ") > 1 && !strings.Contains(row[1], " ") {
			cluesFirst++
		}
		rows[i] = row
		ragged = ragged || len(row) != len(rows[0])
	}
	var entries []Entry
	if isGridOfWords(rows) {
		for _, cell := range slices.Concat(rows...) {
			entries = append(entries, entryOf(cell, ""))
		}
		return entries
	}
	for _, row := range rows {
		switch {
		case cluesFirst*2 > len(rows) && len(row) == 2:
			entries = append(entries, entryOf(row[1], row[0]))
		case ragged: // a clue's commas have made more cells
			entries = append(entries, entryOf(row[0], strings.Join(row[1:], ", ")))
		default:
			entries = append(entries, entryOf(row[0], cellAt(row, 1)))
		}
	}
	return entries
}

// isGridOfWords knows a list with three words or more to a line. A table's further columns repeat themselves, or have phrases.
func isGridOfWords(rows [][]string) bool {
	cells := slices.Sorted(slices.Values(slices.Concat(rows...)))
	spaces := strings.Count(strings.Join(cells, ""), " ")
	return len(cells)*3 > len(rows)*7 && spaces*4 < len(cells) && len(slices.Compact(slices.Clone(cells)))*10 >= len(cells)*9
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
