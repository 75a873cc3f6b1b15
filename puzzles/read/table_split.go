package read

import (
	"bufio"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"

	"wordhunt/puzzles"
)

const (
	// cellSeparators part a spreadsheet's cells.
	cellSeparators = "\t,;|"
	// anyMark stands for any clueMark.
	anyMark = "mark"
)

var (
	// ownSeparator is one that people choose in Quizlet, such as "##" or " / ".
	ownSeparator = regexp.MustCompile(`[#@~$%^*+/\\<>_]{2,}| [#@~$%^*+/\\<>•·] `)
	spacedMark   = regexp.MustCompile(` [-–—=]+>? `)
)

// splitRows parts the lines into cells, at the separator that most of them have. A line of another form goes by its own.
func (l *list) splitRows(lines []string) {
	filled := slices.DeleteFunc(slices.Clone(lines), isRule)
	if len(filled) == 1 {
		if lines = splitCards(filled[0]); len(lines) == 1 && l.Header == nil {
			l.readOneLine(lines[0])
			return
		}
		filled = lines
	}
	sample := spread(filled)
	if l.separator == "" || !most(sample, func(line string) bool { return strings.Contains(line, l.separator) }) {
		l.separator = commonSeparator(sample)
	}
	usual := commonest(sample, func(line string) int { return strings.Count(line, l.separator) })
	splitter := newCellSplitter(l.separator)
	for text := strings.Join(lines, "\n"); text != ""; {
		line, rest, _ := strings.Cut(text, "\n")
		switch {
		case isRule(line):
		case l.separator == "" || !l.isRow(line, usual):
			for _, row := range typedRows(line, l.separator == "") {
				l.addRow(row)
			}
		default:
			var cells []string
			cells, rest = splitter.cutRow(text)
			l.addRow(cells)
		}
		text = rest
	}
}

// addRow cleans a row's cells and adds it, unless it is empty. A lone cell may be "word: clue", which makes two.
func (l *list) addRow(row []string) {
	row = cleanCells(row)
	if at := slices.IndexFunc(row, hasLetter); l.separator != "" && count(row, hasLetter) == 1 && cellAt(row, at+1) == "" {
		if entry := parseEntry(withoutListMarker(row[at])); entry.Clue != "" {
			row = padded(row, at+2)
			row[at], row[at+1] = entry.Word, entry.Clue
		}
	}
	if slices.ContainsFunc(row, func(cell string) bool { return !isRule(cell) }) {
		l.Rows = append(l.Rows, row)
	}
}

// isRow says whether a line is a row of the table, whose rows usually have so many separators, and was not typed among them.
func (l *list) isRow(line string, usual int) bool {
	separators := strings.Count(line, l.separator)
	if l.separator != "," && l.separator != ";" {
		return separators > 0 || strings.HasPrefix(line, `"`)
	}
	return separators > 0 && firstSeparator(line) != anyMark || strings.HasPrefix(line, `"`) || usual > 1 && separators >= usual
}

// readOneLine reads a file of one line as typed words are read.
func (l *list) readOneLine(line string) {
	if cells := typedRows(line, false)[0]; namesColumns(cells) {
		l.Header = cleanCells(cells)
		return
	}
	for _, entry := range splitEntries(strings.NewReplacer("\t", ",", "|", ",", `"`, "").Replace(withoutListMarker(line))) {
		l.addRow(typedRow(entry))
	}
}

// splitCards parts a line such as "cat,gato;dog,perro" into cards, if one separator leaves another in each of them.
func splitCards(line string) []string {
	for _, between := range slices.Concat([]string{";", "|"}, ownSeparator.FindAllString(line[:min(len(line), maxLineBytes)], 2)) {
		cards := slices.DeleteFunc(strings.Split(line, between), isBlank)
		sample := spread(cards)
		within := commonSeparator(sample)
		isCard := func(card string) bool {
			_, back, found := strings.Cut(card, within)
			return found && (within != "," || !strings.HasPrefix(back, " ")) || within == "" && between != ";" && markAt(card) >= 0
		}
		if len(cards) > 1 && (within != "" || between != ";" && markAt(cards[0]) >= 0) && count(sample, isCard) == len(sample) {
			return cards
		}
	}
	return []string{line}
}

// commonSeparator gives what parts the cells of most lines, or "" for single words and for lines such as "word: clue".
func commonSeparator(lines []string) string {
	if most(lines, func(line string) bool { return strings.Contains(line, "\t") }) {
		return "\t"
	}
	own := commonest(lines, func(line string) string { return ownSeparator.FindString(line[:min(len(line), maxLineBytes)]) })
	hasOwnFirst := func(line string) bool {
		before, _, found := strings.Cut(line, own)
		return found && hasLetter(before) && firstSeparator(before) == "" && (own[0] != ' ' || markAt(line) < 0 && !strings.Contains(line, ","))
	}
	if own != "" && own != "__" && most(lines, hasOwnFirst) {
		return own
	}
	votes := map[string]int{}
	for _, line := range lines {
		separator := firstSeparator(line)
		if separator == "," && hasGrammar(line) {
			separator = anyMark
		} else if before, _, found := strings.Cut(line, ";"); separator == "," && found && strings.Count(before, ",") == strings.Count(before, ", ") {
			votes[";"]++ // as in "Gabel, -n;fork"
		}
		votes[separator]++
	}
	common, mostVotes := "", votes[anyMark]
	for _, separator := range []string{"\t", ";", ",", "|"} {
		if votes[separator] > mostVotes {
			common, mostVotes = separator, votes[separator]
		}
	}
	return common
}

// hasGrammar says whether a line's first comma is part of the word, as in "Gabel, -n - fork".
func hasGrammar(line string) bool {
	_, after, _ := strings.Cut(line, ",")
	return strings.HasPrefix(after, " ") && spacedMark.MatchString(after)
}

// commonest gives the value that most items have, and of equally common ones the first to get there.
func commonest[T any, V comparable](items []T, value func(T) V) (best V) {
	votes := map[V]int{}
	for _, item := range items {
		v := value(item)
		if votes[v]++; votes[v] > votes[best] {
			best = v
		}
	}
	return best
}

// firstSeparator gives the first separator in a line: one of cellSeparators, or anyMark, or "" if it has neither.
func firstSeparator(line string) string {
	line = strings.TrimLeft(line, "-–— ") // a bullet is no mark
	if quoted, found := strings.CutPrefix(line, `"`); found {
		line = quoted[strings.IndexByte(quoted, '"')+1:]
	}
	at := strings.IndexAny(line, cellSeparators)
	switch {
	case at >= 0 && markAt(line[:at]) < 0:
		return line[at : at+1]
	case markAt(line) >= 0:
		return anyMark
	}
	return ""
}

// cellSplitter reads a spreadsheet's rows one by one, so that a stray quote harms no other row.
type cellSplitter struct {
	separator string
	buffer    *bufio.Reader
}

func newCellSplitter(separator string) cellSplitter {
	return cellSplitter{separator, bufio.NewReader(nil)}
}

// cutRow gives the cells of a text's first row, and the text after it. A quoted cell may take several lines.
func (s cellSplitter) cutRow(text string) (cells []string, rest string) {
	line, rest, _ := strings.Cut(text, "\n")
	if len(s.separator) > 1 || !strings.Contains(line, `"`) {
		return joinProse(strings.Split(line, s.separator), s.separator), rest
	}
	reader := s.reader(text)
	cells, err := reader.Read()
	if err == nil {
		return cells, text[reader.InputOffset():]
	} else if !errors.Is(err, csv.ErrBareQuote) {
		return strings.Split(line, s.separator), rest
	}
	reader = s.reader(line)
	reader.LazyQuotes = true
	cells, _ = reader.Read() // lazy quotes never fail
	return cells, rest
}

func (s cellSplitter) reader(text string) *csv.Reader {
	s.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(s.buffer)
	reader.Comma, reader.TrimLeadingSpace = rune(s.separator[0]), s.separator != "\t"
	return reader
}

// joinProse puts back the commas of a clue, which have a space after them where the row's first has none: "brave,bold, fearless".
func joinProse(cells []string, separator string) []string {
	if separator != "," || len(cells) < 3 || len(cells) > maxColumns || strings.HasPrefix(cells[1], " ") {
		return cells
	}
	joined := cells[:2]
	for _, cell := range cells[2:] {
		if strings.HasPrefix(cell, " ") && hasLetter(joined[len(joined)-1]) {
			joined[len(joined)-1] += separator + cell
		} else {
			joined = append(joined, cell)
		}
	}
	return joined
}

// typedRows splits a line into rows by its own form. Among lines with marks, a word may have a comma.
func typedRows(line string, amongMarks bool) (rows [][]string) {
	line = strings.Trim(withoutListMarker(line), " \t\n,;")
	switch separator := firstSeparator(line); {
	case separator == "," && amongMarks && hasGrammar(line):
		return [][]string{spacedMark.Split(line, 2)}
	case separator == "|" && markAt(line) >= 0: // as in "auf|stehen - to get up"
		return [][]string{typedRow(parseEntry(line))}
	case separator != "" && separator != anyMark:
		return [][]string{strings.Split(line, separator)}
	}
	for _, entry := range entriesWithMarks(line) {
		rows = append(rows, typedRow(entry))
	}
	return rows
}

func typedRow(entry puzzles.Entry) []string {
	if entry.Clue == "" {
		return []string{strings.Trim(entry.Word, `"`)}
	}
	return []string{strings.Trim(entry.Word, `"`), entry.Clue}
}
