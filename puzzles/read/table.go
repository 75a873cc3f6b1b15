package read

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/jsonfile"
)

const (
	// maxListLines leaves room for a line of its own for each clue, and for headings and entries that will be left out.
	maxListLines = 3 * puzzles.MostThemeEntries
	maxColumns   = 50
)

// list is a file on its way to becoming a table.
type list struct {
	puzzles.Table
	title string
	// keys has each entry that the file names as its key word.
	keys []puzzles.Entry
	// separator parts the cells. It is empty for lines such as "word: clue".
	separator string
	// headings and prose are what was left out. Crowded has the lines that were read as one entry, and may be several.
	headings, prose, crowded []string
	// doubts has the other things that the file's owner should check.
	doubts []locale.Text
}

// findTable takes a list's text or JSON apart into a header and rows of clean cells.
func findTable(text string) (*list, error) {
	l := &list{}
	if isJSON, err := l.readJSON(text); isJSON || err != nil {
		l.separator = ","
		return l, err
	}
	if count := countFilledLines(text); count > maxListLines {
		return nil, tooManyEntries(count, puzzles.MostThemeEntries)
	}
	if words := countSeparators(text); words > 10*maxListLines && !strings.Contains(strings.TrimSpace(text), "\n") {
		return nil, tooManyEntries(words, puzzles.MostThemeEntries)
	}
	lines := l.cutDeclarations(strings.Split(strings.ReplaceAll(withoutSeparatorHint(text), "**", ""), "\n"))
	lines = l.cutProse(l.cutTitle(l.undoPageLayout(lines)))
	l.splitRows(lines)
	if len(l.Rows) > maxListLines {
		return nil, tooManyEntries(len(l.Rows), puzzles.MostThemeEntries)
	}
	if l.title == "" && l.Header == nil && len(l.Rows) > 2 && countFilled(lines) > 1 && isTitle(l.Rows[0], l.Rows[1:]) {
		l.title, l.Rows = strings.Join(filledCells(l.Rows[0]), " "), l.Rows[1:]
	}
	l.stackTables()
	l.cutHeader()
	l.reshape(lines)
	return l, nil
}

// isWrapped says whether a line without a mark goes on with the clue in the line before: it is indented further, and is no list item.
func isWrapped(line, before string) bool {
	indent := func(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }
	return indent(line) > indent(before) && firstSeparator(before) == anyMark && parseEntry(withoutListMarker(before)).Clue != "" &&
		!listItem.MatchString(strings.TrimSpace(line))
}

// readJSON reads an array of objects as a table with their keys for a header, and any other list as words and clues.
func (l *list) readJSON(text string) (isJSON bool, err error) {
	if table := jsonfile.ParseTable(text, maxListLines, maxColumns); table != nil {
		l.title, l.Header, l.Rows = oneLine(table.Title), cleanCells(table.Names), table.Rows
		for _, row := range l.Rows {
			cleanCells(row)
		}
		word := l.chooseColumns().word
		for _, at := range table.KeyRows {
			l.keys = append(l.keys, puzzles.Entry{Word: cellAt(l.Rows[at], word)})
		}
		return true, nil
	}
	file, err := jsonfile.ParseList(text)
	if err != nil {
		return true, asFault(err)
	} else if file == nil {
		return false, nil
	}
	l.title, l.Header = oneLine(file.Title), []string{"word", "clue"}
	for entry := range file.Entries {
		if l.Rows = append(l.Rows, cleanCells([]string{entry.Word, entry.Clue})); entry.Key {
			l.keys = append(l.keys, puzzles.Entry{Word: cleanCell(entry.Word)})
		}
	}
	return true, nil
}

var (
	// keyLine is a line "# Key: WORD". A spreadsheet may have put it in quotes.
	keyLine = regexp.MustCompile(`(?i)^[ \t"]*#+[ \t]*key[ \t]*:(.*)`)
	// ankiLine is a line in which an export of Anki says how it is laid out.
	ankiLine       = regexp.MustCompile(`^#(separator|html|tags|columns|notetype|deck|if matches|(\w+) column):(.*)`)
	ankiSeparators = map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
)

// cutDeclarations takes out the lines that say something of the list: its key word, Anki's layout, front matter and code fences.
func (l *list) cutDeclarations(lines []string) (rest []string) {
	if end := slices.Index(lines[1:], "---") + 1; lines[0] == "---" && end > 1 && strings.Contains(lines[1], ":") {
		l.prose, lines = append(l.prose, lines[1:end]...), lines[end+1:]
	}
	for _, line := range lines {
		if key := keyLine.FindStringSubmatch(line); key != nil {
			l.keys = append(l.keys, parseEntry(strings.Trim(key[1], " \""+cellSeparators)))
		} else if anki := ankiLine.FindStringSubmatch(line); anki != nil {
			l.declare(anki[1], anki[2], anki[3])
		} else if !strings.HasPrefix(line, "```") {
			rest = append(rest, line)
		}
	}
	return rest
}

// declare takes in one of Anki's lines. Column is the name in a line such as "#deck column:3".
func (l *list) declare(name, column, value string) {
	number, _ := strconv.Atoi(strings.TrimSpace(value)) // 0 is no column
	switch {
	case name == "separator":
		l.separator = ankiSeparators[strings.ToLower(strings.TrimSpace(value))]
	case name == "columns":
		l.Header = cleanCells(strings.SplitN(value, cmp.Or(l.separator, "\t"), maxColumns))
	case column != "" && number >= 1 && number <= maxColumns:
		l.Header = padded(l.Header, number)
		l.Header[number-1] = column
	}
}

var (
	// blankToFill is a worksheet's line such as "Name: ______".
	blankToFill = regexp.MustCompile(`^(?i)(?:name|date|class|nombre|fecha|nom|nome|data)\s*:?\s*___`)
	// numbered finds each number of "1. cat 2. dog".
	numbered = regexp.MustCompile(`(?:^|[\s,;]+)(\p{Nd}+[.)]\s*\pL)`)
	wideGap  = regexp.MustCompile(` {3,}`)
)

// undoPageLayout undoes what a word processor's page does to a list: columns, blanks to fill in, and the headings of sections.
func (l *list) undoPageLayout(lines []string) (rest []string) {
	for i, raw := range lines {
		raw = withLatinCommas(raw)
		line := strings.TrimSpace(raw)
		startsSection := i > 1 && isBlank(lines[i-1]) && strings.HasSuffix(line, ":") && !startsInLowerCase(line)
		switch {
		case startsSection || blankToFill.MatchString(line):
			l.headings, raw = append(l.headings, oneLine(line)), ""
		case markAt(withoutListMarker(line)) >= 0:
		case i > 0 && line != "" && isWrapped(raw, lines[i-1]):
			rest[len(rest)-1] += " " + line
			continue
		case listItem.MatchString(line) && len(numbered.FindAllString(line, 2)) == 2:
			rest = append(rest, strings.Split(strings.TrimSpace(numbered.ReplaceAllString(line, "\n$1")), "\n")...)
			continue
		case !strings.ContainsAny(line, cellSeparators+`"`) && strings.Contains(line, "   "):
			raw = wideGap.ReplaceAllString(line, "\t")
		}
		rest = append(rest, raw)
	}
	return rest
}

var (
	listItem        = regexp.MustCompile(`^\s*(?:[-*+•]\s|\p{Nd}+[.)])`)
	markdownHeading = regexp.MustCompile(`^#+ `)
	// markdownRule is the line under a Markdown table's header.
	markdownRule = regexp.MustCompile(`^\s*\|?\s*:?-+:?\s*\|[-:|\s]*$`)
)

// cutProse takes out headings and comments. In a document of tables or of list items, it also takes out the text round them.
func (l *list) cutProse(lines []string) []string {
	inTable, inItems := make([]bool, len(lines)), make([]bool, len(lines))
	rows, items := 0, 0
	for i, line := range lines {
		switch {
		case markdownHeading.MatchString(line) && !strings.HasPrefix(line, "# |"):
			l.headings, lines[i] = append(l.headings, oneLine(strings.Trim(line, "#"+cellPadding))), ""
		case strings.Contains(line, "|") && (i > 0 && inTable[i-1] || i+1 < len(lines) && markdownRule.MatchString(lines[i+1])):
			inTable[i], rows = true, rows+1
		case listItem.MatchString(line):
			inItems[i], items = true, items+1
		default: // an item may have lost its mark, but an indented line is a remark on the one above
			inItems[i] = i > 0 && inItems[i-1] && !isBlank(line) && line[0] != ' '
		}
	}
	kept := inItems
	switch {
	case rows > items:
		kept = inTable
		l.cutMarkdownHeaders(lines, inTable)
	case items < 3 || 3*items < countFilled(lines) || slices.ContainsFunc(lines, opensCell):
		return lines
	}
	for i, line := range lines {
		if !kept[i] && !isRule(line) {
			l.prose = append(l.prose, oneLine(line))
		}
		if !kept[i] {
			lines[i] = ""
		}
	}
	return lines
}

// cutMarkdownHeaders takes the first table's header for all, and takes the outer bars off each row.
func (l *list) cutMarkdownHeaders(lines []string, inTable []bool) {
	l.separator = "|"
	var unlike []string
	for i, line := range lines {
		if !inTable[i] {
			continue
		}
		lines[i] = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line), "|"), "|")
		if i+1 == len(lines) || !markdownRule.MatchString(lines[i+1]) {
			continue
		}
		header := cleanCells(strings.SplitN(lines[i], "|", maxColumns))
		if lines[i] = ""; l.Header == nil {
			l.Header = header
		} else if !slices.Equal(header, l.Header) {
			unlike = append(unlike, strings.Join(header, ", "))
		}
	}
	l.doubts = append(l.doubts, noteOn("themes.unlike_tables", unlike)...)
}

// opensCell says that a line leaves a quoted cell open, so that the lines after it are that cell's.
func opensCell(line string) bool {
	at := strings.LastIndexByte(line, '"')
	return at > 0 && strings.Count(line, `"`)%2 == 1 && strings.IndexByte(cellSeparators, line[at-1]) >= 0
}

func isBlank(line string) bool { return strings.Trim(line, " \t\r\n,;") == "" }

// isRule says whether a line has nothing but what draws a rule, if that.
func isRule(line string) bool { return strings.Trim(line, "-=_:*"+cellPadding) == "" }

func countFilled(lines []string) int {
	return count(lines, func(line string) bool { return !isBlank(line) })
}

func countFilledLines(text string) (filled int) {
	for line := range strings.Lines(text) {
		if !isBlank(line) {
			filled++
		}
	}
	return filled
}

func count[T any](items []T, test func(T) bool) (passed int) {
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return passed
}

// most says whether more than half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }

// spread gives a few hundred items from all through a list.
func spread[T any](items []T) []T {
	const size = 200
	sample := make([]T, min(size, len(items)))
	for i := range sample {
		sample[i] = items[i*len(items)/len(sample)]
	}
	return sample
}
