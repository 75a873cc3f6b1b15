package read

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
)

// dictionaryFormat says where a dictionary's lines have their word. The zero value is one word a line.
type dictionaryFormat struct {
	hunspell bool
	// separator parts a table's columns, of which column has the words.
	separator string
	splitter  cellSplitter
	column    int
	// header is the number of a table's line of headings, or 0.
	header int
	// pick finds the word in a line that is no table's.
	pick func(line string) string
}

// dictionaryLine is a line that is not blank, and the part of it that should be a word.
type dictionaryLine struct {
	number     int
	text, word string
}

func (l dictionaryLine) excerpt() locale.Value {
	return locale.String("Text", oneLine(layout.Clip(l.text, 40)))
}

var (
	// hunspellStart is the count of stems, and soon a stem with flags that are no word, as "and/or" has.
	hunspellStart = regexp.MustCompile(`^\s*\d+[^\n\pL]*(?:#.*)?\n(?s:.*?)\pL/\S*[^\sa-z]`)
	withFlags     = regexp.MustCompile(`^[^\s/]+/[^\s/]+(?:\s|$)`)
)

// detectDictionaryFormat gives the format that most lines have. So "ice cream" among single words is skipped, not cut short.
func detectDictionaryFormat(text string) dictionaryFormat {
	sample := sampleLines(text)
	texts := make([]string, len(sample))
	for i, line := range sample {
		texts[i] = line.text
	}
	mostLines := func(test func(line string) bool) bool { return len(texts) > 1 && most(texts, test) }
	switch {
	case hunspellStart.MatchString(text[:min(len(text), 64*kibibyte)]) || mostLines(withFlags.MatchString):
		return dictionaryFormat{hunspell: true, pick: hunspellStem}
	case mostLines(isWord):
		return dictionaryFormat{}
	case mostLines(func(line string) bool { return isWord(beforeClue(line)) }):
		return dictionaryFormat{pick: beforeClue}
	}
	for _, separator := range []string{commonSeparator(texts), "\t", ",", ";", "|"} {
		if separator == "" {
			continue
		}
		table := tableFormat(sample, separator)
		if mostLines(func(line string) bool { return strings.Contains(line, separator) && isWord(table.word(line)) }) {
			return table
		}
	}
	switch {
	case mostLines(func(line string) bool {
		return strings.ContainsFunc(line, unicode.IsDigit) && isWord(besideNumbers(line))
	}):
		format := dictionaryFormat{pick: besideNumbers}
		if !strings.ContainsFunc(sample[0].text, unicode.IsDigit) {
			format.header = tableFormat(sample, " ").header
		}
		return format
	case mostLines(hasDefinition):
		return dictionaryFormat{pick: beforeDefinition}
	}
	return dictionaryFormat{}
}

// sampleLines gives the first lines and some from all through the text, since a list may start with a long notice.
func sampleLines(text string) (sample []dictionaryLine) {
	const first, others = 20, 300
	step := strings.Count(text, "\n")/others + 1
	for line := range (dictionaryFormat{}).lines(text) {
		if !strings.HasPrefix(line.word, "#") && (len(sample) < first || len(sample) < line.number/step+first) {
			line.text = strings.TrimRight(layout.Clip(line.text, maxLineBytes), " ")
			sample = append(sample, line)
		}
	}
	return sample
}

// isWord says whether a text is one word. It allows hyphens and apostrophes, although a dictionary skips such entries.
func isWord(text string) bool {
	text = strings.Trim(text, cellPadding)
	return strings.ContainsFunc(text, unicode.IsLetter) &&
		!strings.ContainsFunc(text, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune("-'’", r)
		})
}

// tableFormat finds a table's header and its column of words, as in a theme's table.
func tableFormat(sample []dictionaryLine, separator string) dictionaryFormat {
	format := dictionaryFormat{separator: separator, splitter: newCellSplitter(separator)}
	var table list
	for _, line := range sample {
		cells, _ := format.splitter.cutRow(line.text)
		table.Rows = append(table.Rows, cleanCells(cells[:min(len(cells), maxColumns)]))
	}
	if at := findHeader(table.Rows); at >= 0 && len(filledCells(table.Rows[at])) > 1 {
		format.header, table.Header, table.Rows = sample[at].number, table.Rows[at], table.Rows[at+1:]
	}
	format.column = table.chooseColumns().word
	return format
}

// wordCell gives a line's cell in the column of words. It uses the slower CSV reader only where a separator may be inside
// quotes.
func (f dictionaryFormat) wordCell(line string) string {
	column := 0
	for cell := range strings.SplitSeq(line, f.separator) {
		if strings.Count(cell, `"`)%2 == 1 {
			cells, _ := f.splitter.cutRow(line[:min(len(line), maxLineBytes)])
			return cellAt(cells, f.column)
		} else if column == f.column {
			return cell
		}
		column++
	}
	return ""
}

func (f dictionaryFormat) isPlain() bool { return f.pick == nil && f.separator == "" }

func (f dictionaryFormat) word(line string) string {
	switch {
	case f.pick != nil:
		line = f.pick(line)
	case f.separator != "":
		line = cleanCell(f.wordCell(line))
	}
	// A spreadsheet quotes the word, or pads its row with empty cells.
	return strings.Trim(line, cellPadding)
}

func (f dictionaryFormat) lines(text string) iter.Seq[dictionaryLine] {
	return func(yield func(dictionaryLine) bool) {
		number, inQuotes := 0, false
		for line := range strings.SplitSeq(text, "\n") {
			number++
			goesOn := inQuotes // a quoted definition may take several lines
			if f.separator != "" && strings.Count(line, `"`)%2 == 1 {
				inQuotes = !inQuotes && opensQuotes(line, f)
			}
			if goesOn || number <= f.header || strings.Trim(line, cellPadding) == "" {
				continue
			}
			word := f.word(line)
			if f.hunspell && !strings.ContainsFunc(word, unicode.IsLetter) {
				continue // the count, or a comment
			}
			if !yield(dictionaryLine{number, line, word}) {
				return
			}
		}
	}
}

// opensQuotes says that a line's last quote starts a cell after the word's.
func opensQuotes(line string, f dictionaryFormat) bool {
	before, _, opens := strings.Cut(line, f.separator+`"`)
	return opens && f.separator != "\t" && strings.Count(before, f.separator) >= f.column
}

// hunspellStem drops the flags of "lamp/SM" and the fields of "lamp po:noun". An indented line is a comment.
func hunspellStem(line string) string {
	if strings.ContainsAny(line[:1], "#\t") {
		return ""
	}
	if at := strings.IndexAny(line, "/\t"); at >= 0 {
		line = line[:at]
	}
	if at := strings.IndexByte(line, ':'); at > 2 && line[at-3] == ' ' {
		line = line[:at-3]
	}
	return line
}

// beforeClue reads "lamp: a light", "lamp - a light", "lamp (n.) a light" and "lamp   a light".
func beforeClue(line string) string {
	line = strings.TrimSpace(line)
	for _, mark := range []string{":", "=", "- ", "–", "—", "(", "[", " /", "  "} {
		line, _, _ = strings.Cut(line, mark)
	}
	return line
}

// besideNumbers reads "lamp 4410", "4410 lamp" and "7. lamp 4410 noun". It keeps "ice cream 12" whole.
func besideNumbers(line string) string {
	isNumber := func(field string) bool { return !strings.ContainsFunc(field, unicode.IsLetter) }
	fields := strings.Fields(line)
	for len(fields) > 0 && isNumber(fields[0]) {
		fields = fields[1:]
	}
	if end := slices.IndexFunc(fields, isNumber); end >= 0 {
		fields = fields[:end]
	}
	return strings.Join(fields, " ")
}

// hasDefinition says whether a line is a word and its definition, and not a phrase such as "ice cream" or "New York City".
func hasDefinition(line string) bool {
	const longestName = 4
	fields := strings.Fields(line)
	return len(fields) > 2 && isWord(fields[0]) &&
		(len(fields) > longestName || slices.ContainsFunc(fields[2:], func(field string) bool { return field == strings.ToLower(field) }))
}

// beforeDefinition reads "LAMP a device that gives light".
func beforeDefinition(line string) string {
	word, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	return word
}
