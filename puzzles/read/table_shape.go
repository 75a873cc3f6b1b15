package read

import (
	"math"
	"slices"
	"strings"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// stackTables puts tables that stand side by side under one another. They are equally wide, and either an empty column parts
// them or the header repeats itself.
func (l *list) stackTables() {
	sample, top := spread(l.Rows), l.Header
	if len(sample) == 0 || l.Width() > maxColumns {
		return
	} else if top == nil {
		top = sample[0]
	}
	var tables [][]int
	apart := true
	for at := range l.Width() {
		switch name := cellAt(top, at); {
		case name == "" && len(filledCells(column(sample, at))) == 0:
			apart = true
		case apart || name != "" && name == cellAt(top, tables[0][0]) && headingOf(name).role != noRole:
			tables, apart = append(tables, []int{at}), false
		default:
			tables[len(tables)-1] = append(tables[len(tables)-1], at)
		}
	}
	// Under headers, a table may have further columns that the others lack.
	if named := slices.DeleteFunc(slices.Clone(tables), func(columns []int) bool { return !namesColumns(cellsAt(top, columns)) }); len(named) > 1 {
		tables = named
		for i, columns := range tables {
			tables[i] = columns[:min(len(columns), len(tables[0]))]
		}
	}
	if len(tables) < 2 || slices.ContainsFunc(tables, func(columns []int) bool {
		return len(columns) < 2 || len(columns) != len(tables[0]) || namesColumns(cellsAt(top, columns)) != namesColumns(cellsAt(top, tables[0]))
	}) {
		return
	}
	var rows [][]string
	for n, columns := range tables {
		for i, row := range l.Rows {
			if row = cellsAt(row, columns); n > 0 && i == 0 && namesColumns(row) {
				l.headings = append(l.headings, row...)
			} else if len(filledCells(row)) > 0 {
				rows = append(rows, row)
			}
		}
	}
	if l.Rows = rows; l.Header != nil {
		l.Header = cellsAt(l.Header, tables[0])
	}
	l.doubts = append(l.doubts, locale.New("themes.stacked", locale.Int("Tables", len(tables))))
}

func cellsAt(row []string, columns []int) (cells []string) {
	for _, at := range columns {
		cells = append(cells, cellAt(row, at))
	}
	return cells
}

// reshape gives each entry one row, where a row has several entries or an entry has several lines or too many cells.
func (l *list) reshape(lines []string) {
	if l.Header == nil {
		l.splitRowsOfWords()
		if !l.pairParagraphs(lines) && l.Width() == 1 {
			l.pairWords()
		}
	}
	width := len(l.Header)
	if l.Header == nil {
		width = l.Width()
		for _, row := range l.Rows {
			if len(row) > 1 {
				width = min(width, len(row))
			}
		}
	}
	// A clue's commas make more cells than the table has columns. So do a few rows that end early, in a table that is wider.
	if width < 2 || l.separator == "\t" || l.separator == "|" || width > 2 && l.Header == nil {
		width = maxColumns
	}
	for i, row := range l.Rows {
		if width = min(width, maxColumns); len(row) > width {
			l.Rows[i] = append(row[:width-1:width-1], truncate(strings.Join(filledCells(row[width-1:]), ", "), longestCell))
		}
	}
	l.Header = l.Header[:min(len(l.Header), maxColumns)]
}

// splitRowsOfWords gives each word a row, in a list with several to a line. A table's further columns would repeat themselves,
// or have phrases.
func (l *list) splitRowsOfWords() {
	cells := slices.DeleteFunc(slices.Concat(spread(l.Rows)...), func(cell string) bool { return !hasLetter(cell) })
	rows, spaces := len(spread(l.Rows)), strings.Count(strings.Join(cells, ""), " ")
	isGrid := 3*len(cells) > 7*rows && 4*spaces < len(cells) && 10*len(slices.Compact(slices.Sorted(slices.Values(cells)))) >= 9*len(cells)
	for at := range min(l.Width(), maxColumns) {
		c := contentOf(column(spread(l.Rows), at))
		isGrid = isGrid && (!c.filled || c.varied && (c.words || at == 0))
	}
	mostAlone := most(l.Rows, func(row []string) bool { return count(row, hasLetter) == 1 })
	var split [][]string
	for _, row := range l.Rows {
		words := filledCells(row)
		switch {
		case len(words) > 1 && count(words, func(cell string) bool { return strings.HasSuffix(cell, ")") && parseEntry(cell).Clue != "" }) == len(words) && l.separator == ",":
			for _, cell := range words {
				split = append(split, typedRow(parseEntry(cell)))
			}
		case isGrid || mostAlone && isListOfWords(words):
			split = slices.AppendSeq(split, slices.Chunk(words, 1))
		default:
			split = append(split, row)
		}
	}
	if l.Rows = split; isGrid {
		l.doubts = append(l.doubts, locale.New("themes.all_words"))
	}
}

// pairParagraphs reads a word above its clue, if blank lines part the whole list into such pairs.
func (l *list) pairParagraphs(lines []string) (paired bool) {
	var pairs [][]string
	inPair := false
	for _, line := range lines {
		switch {
		case isRule(line):
			inPair = false
		case inPair:
			pairs[len(pairs)-1] = append(pairs[len(pairs)-1], line)
		default:
			pairs, inPair = append(pairs, []string{line}), true
		}
	}
	isPair := func(pair []string) bool {
		return len(pair) == 2 && firstSeparator(pair[0]) == "" && !listItem.MatchString(pair[1])
	}
	if len(pairs) < 3 || count(pairs, isPair) < len(pairs) {
		return false
	}
	for _, pair := range pairs {
		cleanCells(pair)
	}
	l.Rows, l.separator = pairs, "\n"
	// Single words of one language may as well be a list in groups of two.
	if cells := slices.Concat(spread(pairs)...); contentOf(column(spread(pairs), 1)).single && shareIn(puzzles.LanguageOf(locale.English), cells) > 0.75 {
		l.doubts = append(l.doubts, noteOn("themes.paired", []string{strings.Join(pairs[0], ": ")})...)
	}
	return true
}

// pairWords looks in one column for words with their translations, on alternate lines or with a space between them. It reads them
// so if it knows both languages, and otherwise names its doubt.
func (l *list) pairWords() {
	const fewestPairs = 3
	cells := column(l.Rows, 0)
	var spaced [][]string
	for _, cell := range cells {
		if words := strings.Fields(cell); len(words) == 2 {
			spaced = append(spaced, words)
		}
	}
	pairs := spaced
	if len(spaced) < len(cells) {
		pairs = slices.Collect(slices.Chunk(cells, 2))
	}
	if len(pairs) < fewestPairs || len(pairs[len(pairs)-1]) < 2 {
		return
	}
	left, right := column(spread(pairs), 0), column(spread(pairs), 1)
	english := puzzles.LanguageOf(locale.English)
	gap := shareIn(english, right) - shareIn(english, left)
	leansOtherWay := func(other *puzzles.Language) bool {
		return math.Copysign(1, gap)*(shareIn(other, left)-shareIn(other, right)) >= 0.5
	}
	example := []string{strings.Join(pairs[0], ": ")}
	switch {
	case !contentOf(left).varied || !contentOf(right).varied:
	case math.Abs(gap) >= 0.5 && slices.ContainsFunc(puzzles.Languages(), leansOtherWay):
		l.Rows, l.doubts = pairs, append(l.doubts, noteOn("themes.paired", example)...)
	case math.Abs(gap) >= 0.6 && math.Abs(gap)*float64(len(left)) >= 4, contentOf(left).single && contentOf(right).long, len(spaced) == len(cells) && shareIn(english, slices.Concat(left, right)) < 0.5:
		l.doubts = append(l.doubts, noteOn("themes.maybe_pairs", example)...)
	}
}

// shareIn gives the share of cells that end in a common word of a language.
func shareIn(language *puzzles.Language, cells []string) float64 {
	return float64(count(cells, func(cell string) bool {
		return language.Common().Has(language.Tiles(strings.ToLower(cell[strings.LastIndexByte(cell, ' ')+1:])))
	})) / float64(len(cells))
}

// noteCrowded lists the rows that were read as one entry and may be several. Under a spreadsheet's header, a cell is one clue
// whatever it holds.
func (l *list) noteCrowded(choice columnChoice) {
	if l.Header != nil && l.separator != "" {
		return
	}
	var phrases []string
	for i, entry := range entriesOf(l.Table) {
		switch {
		case choice.texts > 3 && choice.texts%2 == 0:
			l.crowded = append(l.crowded, strings.Join(l.Rows[i], ", "))
		case l.separator == "" && mayBeSeveral(entry):
			l.crowded = append(l.crowded, entry.Word+": "+entry.Clue)
		case entry.Clue == "" && strings.Count(entry.Word, " ") > 1:
			phrases = append(phrases, entry.Word)
		}
	}
	if 2*len(phrases) > len(l.Rows) { // as in "cat dog owl" on every line
		l.crowded = append(l.crowded, phrases...)
	}
}
