package read

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
)

// separatorHint is the first line with which Excel is told, or tells, what parts the cells.
var separatorHint = regexp.MustCompile(`^\s*"?(?i:sep)=[,;\t]"?[,;\t ]*`)

// sizeLine is a line such as "4 4", "4x4" or "Size: 4".
var sizeLine = regexp.MustCompile(`^(?i)(?:size|rows|[:=\s,;"])*\d{1,4}(?:(?:columns|cols|[x×*:=,;"\s])+\d{1,4})?[\s,;"]*$`)

func withoutSeparatorHint(text string) string { return text[len(separatorHint.FindString(text)):] }

// Hunt reads a hunt's board, or the JSON of a themed hunt.
func Hunt(file []byte, l puzzles.Limits) (_ PuzzleFile, err error) {
	source, err := readSource(file, l)
	defer mentionUnreadSheets(&err, source.notes)
	switch {
	case err != nil:
		return PuzzleFile{}, err
	case source.isThemedHunt():
		return source.themedHunt(l)
	case source.json != nil:
		return PuzzleFile{}, puzzles.NewFault(locale.New("file.json_no_hunt"), locale.New("file.json_no_hunt_advice"))
	}
	board, err := parseHunt(source.text, l)
	if err != nil {
		return PuzzleFile{}, err
	}
	return PuzzleFile{Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: source.asSeen(board)}, Notes: source.notes}, nil
}

// huntParser gathers a hunt's letters row by row.
type huntParser struct {
	limits puzzles.Limits
	// delimited says that a spreadsheet saved the file. Elsewhere a comma is a faulty cell.
	delimited bool
	// holes says that a cell may be engine.Used.
	holes   bool
	letters []rune
	line    string // the one being read
	// firstLine is where the first row stands, and columns has the spreadsheet column of each of its cells.
	firstLine int
	columns   []int
}

// parseHunt reads a hunt's board, and refuses it at its first fault.
func parseHunt(text string, l puzzles.Limits) (*engine.Board, error) {
	text = withoutSeparatorHint(text)
	return parseCells(text, huntParser{limits: l, delimited: isDelimited(text)})
}

func parseCells(text string, p huntParser) (*engine.Board, error) {
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if line == "" {
			continue
		}
		if fault := p.addRow(number, line); fault != nil {
			if code := fault.Lines[0].ID; (code == layout.NotAChar || code == layout.NotALetter) && looksLikeWordFind(text) {
				fault.Lines[1] = layout.Sentences(fault.Lines[1], locale.New("file.needs_list"))
			}
			return nil, asFault(fault)
		}
		if p.firstLine == number { // every row is likely to be as long as the first
			rows := min(len(text)/len(line)+1, p.limits.Side)
			p.letters = append(make([]rune, 0, rows*len(p.letters)), p.letters...)
		}
	}
	board, err := engine.NewBoard(len(p.columns), p.letters)
	if err != nil {
		return nil, puzzles.NewFault(locale.New(layout.Empty), locale.New("file.no_cells"))
	}
	return board, nil
}

// isDelimited says whether most lines have a comma or a semicolon, as a spreadsheet's do.
func isDelimited(text string) bool {
	if !strings.Contains(text, ",") && !strings.Contains(text, ";") {
		return false
	}
	balance := 0
	for line := range strings.Lines(text) {
		if strings.Contains(line, ",") || strings.Contains(line, ";") {
			balance++
		} else if strings.TrimSpace(line) != "" {
			balance--
		}
	}
	return balance > 0
}

func (p *huntParser) isDelimiter(b byte) bool { return p.delimited && (b == ',' || b == ';') }

func (p *huntParser) addRow(number int, line string) *layout.Fault {
	p.line = line
	cells, column, shifted := 0, 0, 0
	for at := 0; at < len(line); {
		end := at
		for end < len(line) && line[end] != ' ' && line[end] != '\t' && !p.isDelimiter(line[end]) {
			end++
		}
		if cell := line[at:end]; cell != "" && cell != `""` {
			cells++
			if fault := p.addCell(number, cells, cell); fault != nil {
				return fault
			}
			if p.firstLine == 0 {
				p.columns = append(p.columns, column)
			} else if shifted == 0 && cells <= len(p.columns) && column != p.columns[cells-1] {
				shifted = cells
			}
		}
		if end < len(line) && p.isDelimiter(line[end]) {
			column++
		}
		at = end + 1
	}
	switch {
	case cells == 0:
	case p.firstLine == 0:
		p.firstLine = number
	case cells != len(p.columns):
		return layout.Refuse(layout.Ragged, locale.New("file.row_cells",
			locale.Int("Line", number), locale.Count(cells), locale.Int("OtherLine", p.firstLine), locale.Int("Width", len(p.columns))))
	case shifted > 0 && column > 0 && p.columns[cells-1] > 0:
		return layout.Refuse(layout.Ragged, locale.New("file.row_shifted",
			locale.Int("Line", number), locale.Int("Cell", shifted), locale.Int("OtherLine", p.firstLine)))
	case len(p.letters) > p.limits.Side*cells:
		return layoutOptions(p.limits).BoardTooLarge()
	}
	return nil
}

func (p *huntParser) addCell(line, place int, cell string) *layout.Fault {
	if len(cell) > 2 && cell[0] == '"' && cell[len(cell)-1] == '"' {
		cell = cell[1 : len(cell)-1]
	}
	r, size := utf8.DecodeRuneInString(cell)
	if size < len(cell) || !isLowerCase(r) && (!p.holes || r != engine.Used) {
		return p.cellFault(line, place, cell)
	}
	if place <= p.limits.Side {
		p.letters = append(p.letters, r)
	} else if p.firstLine == 0 {
		return layoutOptions(p.limits).BoardTooLarge()
	}
	return nil
}

// isLowerCase says whether r is a lower-case letter, or a letter of a script that has no case.
func isLowerCase(r rune) bool {
	return 'a' <= r && r <= 'z' || unicode.IsLetter(r) && !unicode.IsUpper(r) && !unicode.IsTitle(r)
}

// cellFault words what is wrong with a cell of the line that is being read.
func (p *huntParser) cellFault(line, place int, cell string) *layout.Fault {
	code, advice := layout.NotALetter, "file.cell_lower_case"
	if utf8.RuneCountInString(cell) > 1 {
		code, advice = layout.NotAChar, "file.cell_spaced"
	}
	switch {
	case strings.ContainsFunc(cell, puzzles.IsVowelSign):
		advice = "file.vowel_signs"
	case p.firstLine == 0 && sizeLine.MatchString(p.line):
		advice = "file.cell_size_line"
	}
	return layout.CellFault(code, line, place, layout.Clip(cell, 20), advice)
}

// looksLikeWordFind says whether most of the first lines are packed or in capitals.
func looksLikeWordFind(text string) bool {
	const sample = 64 * kibibyte
	balance := 0
	for line := range strings.Lines(text[:min(len(text), sample)]) {
		cells := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
		switch {
		case len(cells) == 0:
		case len(cells) == 1 && utf8.RuneCountInString(cells[0]) > 1, !strings.ContainsFunc(line, isLowerCase):
			balance++
		default:
			balance--
		}
	}
	return balance >= 0
}
