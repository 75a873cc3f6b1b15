package read

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wordhunt/puzzles"
)

var (
	listMarker = regexp.MustCompile(`^\s*(\(?\p{Nd}+[.)]\s*|\p{Nd}+\s+([-–]\s+)?|(\(?[a-zA-Z]\)|[a-z]\.|[–—]|\[[ x]?\])\s+|[-*•·\p{So}\p{Co}]\s*)`)
	// numberedTitle starts a line such as "Week 3: Pets".
	numberedTitle = regexp.MustCompile(`^\pL+ \d+\b`)
	codeFence     = regexp.MustCompile("(?m)^```.*$")
	comment       = regexp.MustCompile(`(?m)^#+ .*$`)
)

// themeTable is a theme's file, taken apart. Its entries have not been checked.
type themeTable struct {
	title   string
	header  []string
	entries []puzzles.Entry
	// keys has each entry that the file names as its key word.
	keys []puzzles.Entry
	// crowded has the lines that were read as one entry, and may be several.
	crowded []string
}

// parseThemeTable finds the title, the header and the entries of a theme in plain text or CSV.
func parseThemeTable(text string) themeTable {
	var t themeTable
	text, t.header = withoutPageLayout(withoutSeparatorHint(codeFence.ReplaceAllString(text, "")))
	text = strings.TrimLeft(text, "\n")
	first, rest, _ := strings.Cut(text, "\n")
	if title, marked := markedTitle(first, rest); marked {
		t.title, text = title, rest
	}
	text = comment.ReplaceAllString(text, "")
	rows := splitRows(text)
	if countFilledLines(text) == 1 && len(rows) > 0 && !isHeader(rows[0]) {
		t.entries = splitEntries(strings.NewReplacer("\t", ",", `"`, "").Replace(withoutListMarker(text)))
		t.noteCrowded()
		return t
	}
	if t.title == "" && len(rows) > 2 && isTitle(rows[0], rows[1:]) {
		t.title, rows = strings.Join(filledCells(rows[0]), " "), rows[1:]
	}
	at := headerRow(rows)
	if at < 0 {
		t.readWithoutHeader(rows)
		t.noteCrowded()
		return t
	}
	t.header = append(t.header, filledCells(slices.Concat(rows[:at+1]...))...)
	word, clue, _ := headerColumns(rows[at])
	for _, row := range rows[at+1:] {
		if entry := entryOf(cellAt(row, word), cellAt(row, clue)); entry != (puzzles.Entry{}) {
			t.entries = append(t.entries, entry)
		}
	}
	if commonSeparator(text) == 0 { // under a spreadsheet's header, a cell is one clue whatever it holds
		t.noteCrowded()
	}
	return t
}

// noteCrowded adds to crowded the entries that may each be several.
func (t *themeTable) noteCrowded() {
	var phrases []string
	for _, entry := range t.entries {
		if mayBeSeveral(entry) {
			t.crowded = append(t.crowded, entry.Word+": "+entry.Clue)
		} else if entry.Clue == "" && strings.Count(entry.Word, " ") > 1 {
			phrases = append(phrases, entry.Word)
		}
	}
	if 2*len(phrases) > len(t.entries) { // as in "cat dog owl" on every line
		t.crowded = append(t.crowded, phrases...)
	}
}

// markedTitle gives the first line as a title if it is marked as one: "# Pets", "Title: Pets", "Pets:", or a line that a gap or
// a rule sets apart.
func markedTitle(line, rest string) (title string, marked bool) {
	const padding = " \t,;\"|"
	line = strings.Trim(line, padding)
	if title, marked = strings.CutPrefix(line, "#"); marked && !strings.ContainsAny(title[:min(1, len(title))], ",;\t") {
		return strings.Trim(title, "# "), true
	}
	if at := strings.IndexAny(line, ":,;\t"); at >= 0 && slices.Contains(titleLabels, puzzles.PlainLetters(strings.TrimSpace(line[:at]), "")) {
		return oneLine(strings.Trim(line[at+1:], padding)), true
	}
	if strings.HasSuffix(line, ":") || numberedTitle.MatchString(line) {
		return oneLine(strings.TrimSuffix(line, ":")), true
	}
	lines := strings.SplitN(rest, "\n", 4)
	blank := func(i int) bool { return strings.Trim(lines[i], padding+"-=") == "" }
	setApart := len(lines) > 2 && blank(0) && !blank(1) && !blank(2)
	isEntry := startsInLowerCase(line) && parseEntry(line).Clue != ""
	return oneLine(line), setApart && !isEntry && !isHeader([]string{line}) && !strings.ContainsAny(line, cellSeparators)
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
				rows = append(rows, typedRows(line)...)
			}
		}
	}
	for at, row := range rows {
		if other := firstSeparator(row[0]); len(row) == 1 && other > 0 && other != separator && other != clueSeparator {
			rows[at] = strings.Split(row[0], string(other))
		}
		for i, cell := range rows[at] {
			rows[at][i] = oneLine(cell)
		}
	}
	// A rule under a title or a header is as good as empty.
	return slices.DeleteFunc(rows, func(row []string) bool { return strings.Trim(strings.Join(row, ""), "-=_: ") == "" })
}

// commonSeparator is the spreadsheet's separator that most lines have first, or 0 for lines such as "word: clue".
func commonSeparator(text string) rune {
	votes := map[rune]int{}
	for line := range strings.Lines(text) {
		votes[firstSeparator(line)]++
	}
	common := clueSeparator
	for _, separator := range cellSeparators {
		if votes[separator] > votes[common] {
			common = separator
		}
	}
	if common == clueSeparator {
		return 0
	}
	return common
}

// clueSeparator stands for any clueMark.
const clueSeparator = ':'

// firstSeparator gives the first separator in a line: one of cellSeparators, or clueSeparator, or 0 if it has neither.
func firstSeparator(line string) rune {
	line = strings.TrimLeft(line, "-–— ") // a bullet is no mark
	at, mark := strings.IndexAny(line, cellSeparators), clueMark.FindStringIndex(line)
	switch {
	case at >= 0 && (mark == nil || at <= mark[0]):
		return rune(line[at])
	case mark != nil:
		return clueSeparator
	}
	return 0
}

// isTitle says whether a first row with no mark is too unlike the others to be an entry.
func isTitle(row []string, others [][]string) bool {
	cells := filledCells(row)
	if len(cells) > 1 || isHeader(row) || startsInLowerCase(cells[0]) && clueMark.MatchString(cells[0]) {
		return false
	}
	if headerRow(others) >= 0 {
		return true
	}
	all := func(test func(cells []string) bool) bool {
		return !slices.ContainsFunc(others, func(other []string) bool { return !test(filledCells(other)) })
	}
	parts := strings.Fields(puzzles.PlainLetters(cells[0], ""))
	othersAreClued := all(func(cells []string) bool { return len(cells) > 1 })
	if len(parts) == 1 || othersAreClued {
		return othersAreClued && (len(parts) > 1 || !startsInLowerCase(cells[0]))
	}
	namesAList := slices.ContainsFunc(parts, func(part string) bool {
		return part == "list" || part == "spelling" || slices.Contains(wordHeadings, part)
	})
	hasCapital := func(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }
	return namesAList || puzzles.BoardSpelling(cells[0]) == "" ||
		hasCapital(cells[0]) && all(func(cells []string) bool { return !hasCapital(cells[0]) }) ||
		len(parts) > 2 && all(func(cells []string) bool { return !strings.Contains(cells[0], " ") })
}

// readWithoutHeader adds the rows' entries. The first column has the words, unless the rows themselves show otherwise.
func (t *themeTable) readWithoutHeader(rows [][]string) {
	ragged, cluesFirst, alone := false, 0, 0
	for i, row := range rows {
		if row = filledCells(row); len(row) > 1 && withoutListMarker(row[0]+" ") == "" {
			row = row[1:] // the row's number or bullet
		}
		if len(row) == 1 {
			alone++
		} else if len(row) == 2 && strings.Count(row[0], " ") > 1 && !strings.Contains(row[1], " ") {
			cluesFirst++
		}
		rows[i] = row
		ragged = ragged || len(row) != len(rows[0])
	}
	isGrid := isGridOfWords(rows)
	for _, row := range rows {
		switch {
		case cluesFirst*2 > len(rows) && len(row) == 2:
			t.entries = append(t.entries, entryOf(row[1], row[0]))
		case clueMark.MatchString(withoutListMarker(row[0])) || len(row) > 1 && allHaveClues(row): // a typed line among a sheet's
			t.entries = append(t.entries, entriesWithMarks(withoutListMarker(strings.Join(row, ", ")))...)
		case isGrid || alone*2 > len(rows) && isListOfWords(row):
			for _, cell := range row {
				t.entries = append(t.entries, entryOf(cell, ""))
			}
		case ragged: // a clue's commas have made more cells
			t.entries = append(t.entries, entryOf(row[0], strings.Join(row[1:], ", ")))
		default:
			if t.entries = append(t.entries, entryOf(row[0], cellAt(row, 1))); len(row) > 2 && isWord(row[2]) {
				t.crowded = append(t.crowded, strings.Join(row, ", "))
			}
		}
	}
}

func allHaveClues(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return parseEntry(cell).Clue == "" })
}

// isGridOfWords says whether the rows are a list with three words or more to a line. A table's further columns would repeat
// themselves, or have phrases.
func isGridOfWords(rows [][]string) bool {
	cells := slices.Sorted(slices.Values(slices.Concat(rows...)))
	spaces := strings.Count(strings.Join(cells, ""), " ")
	return len(cells)*3 > len(rows)*7 && spaces*4 < len(cells) && len(slices.Compact(slices.Clone(cells)))*10 >= len(cells)*9
}

// entryOf makes an entry of a sheet's two cells. The first may itself be "word: clue" or "1. word".
func entryOf(word, clue string) puzzles.Entry {
	entry := parseEntry(withoutListMarker(word))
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
