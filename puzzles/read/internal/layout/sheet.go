package layout

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// sheet is a file without its blank lines, comments, rules, rulers and size lines.
type sheet struct {
	lines []line
	// sizes are the numbers on the size lines, the first of which is line sizeLine.
	sizes    []int
	sizeLine int
}

const (
	// spareLines is room for titles and headings, beyond the rows and entries that the limits allow.
	spareLines = 1000
	// longestNote bounds the lines that can be a size line or a separator hint.
	longestNote = 60
	mostSizes   = 4
)

var (
	comment  = regexp.MustCompile("^(?:#+(?:$|[^#0-9])|//|```|<!--|\"?(?i:sep)=.\"?[,;\\s]*$)")
	sizeNote = regexp.MustCompile(`^(?i)(?:(?:grid|board|size|dimensions|rows|columns|cols|width|height|words|by|[x×*:=,;"()\s])*\d+)+` +
		`(?:rows|columns|cols|words|[,;")\s])*$`)
	number = regexp.MustCompile(`\d+`)
)

func scan(text string, o Options) (sheet, error) {
	most := o.Side + o.Words + spareLines
	s := sheet{lines: make([]line, 0, min(strings.Count(text, "\n")+1, most))}
	n, words, gap, heading := 0, 0, false, ""
	underRuler := -1 // the line after the first ruler
	for raw := range strings.SplitSeq(text, "\n") {
		n++
		raw = strings.Trim(raw, " \t")
		switch {
		case raw == "":
			gap = true
		case !strings.ContainsFunc(raw, unicode.IsLetter) && isRuler(raw):
			if underRuler < 0 {
				underRuler = len(s.lines)
			}
			gap = true
		case isSizeNote(raw):
			s.noteSizes(n, raw)
			gap = true
		case !strings.ContainsFunc(raw, unicode.IsLetter):
			gap = true
		case isComment(raw), endsInColon(raw):
			gap, heading = true, raw
		case len(s.lines) == most && s.lines[most-1].spacing == spaced:
			return sheet{}, o.BoardTooLarge()
		case len(s.lines) == most:
			return sheet{}, o.ListTooLong()
		default:
			l := measure(n, raw)
			if !l.loose() {
				words += l.tokens
			}
			if words > mostJoined*most {
				return sheet{}, o.ListTooLong()
			}
			l.first = len(s.lines) == 0
			if l.gap = gap; heading != "" {
				l.heading, l.afterKey = aboutList.MatchString(heading), aboutKey.MatchString(heading)
			}
			gap, heading = false, ""
			s.lines = append(s.lines, l)
		}
	}
	if underRuler >= 0 {
		s.sizes = nil // the tens of a ruler look like a size line
		s.dropRowLetters(underRuler)
	}
	s.dropColumnLetters()
	return s, nil
}

// isComment spares a row whose first cell is #, which is a fault to report, and "#Badger", which may be an entry.
func isComment(text string) bool {
	if word, marked := strings.CutPrefix(text, "#"); marked && word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return false
	}
	mayBe := strings.ContainsRune("#/`<", rune(text[0])) || strings.Contains(text[:min(len(text), 5)], "=")
	return mayBe && comment.MatchString(text[:min(len(text), longestNote)]) && !startsAsRow(text)
}

// endsInColon knows a line that is a heading and nothing else, in a spreadsheet's cell or in bold too.
func endsInColon(text string) bool {
	const frame = " \t,;|\"*_"
	if !strings.HasSuffix(strings.TrimRight(text, frame), ":") {
		return false
	}
	text = strings.Trim(text, frame)
	return !startsAsRow(text) && !hasWideGap(text) && !strings.ContainsAny(text, ",;|")
}

// startsAsRow spares a row that has a heading beside it, or a faulty cell.
func startsAsRow(text string) bool {
	l := measure(0, text)
	return l.singles >= 3 && 2*l.singles > l.tokens
}

func isSizeNote(text string) bool {
	if len(text) > longestNote || !strings.ContainsFunc(text, isDigit) {
		return false
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return !strings.ContainsAny(text, ".-/")
	}
	numbers := 0
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return !isDigit(r) }) {
		numbers++
	}
	// A numbered entry may be "3. Rows", and a numbered row all X.
	if numbers == 1 && isDigit(rune(text[0])) || strings.Count(text, "x")+strings.Count(text, "X") >= numbers {
		return false
	}
	return sizeNote.MatchString(text)
}

// isRuler knows column numbers, apart or packed.
func isRuler(text string) bool {
	digits := strings.Map(func(r rune) rune {
		if isDigit(r) {
			return r
		}
		return -1
	}, text)
	for _, start := range []string{"012", "123", "000102", "010203"} {
		if strings.HasPrefix(digits, start) {
			fields := strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })
			return len(fields) == 1 || len(fields) > 2 && len(fields[0]) == len(start)/3
		}
	}
	return false
}

func (s *sheet) noteSizes(lineNumber int, text string) {
	if len(s.sizes) > mostSizes {
		return
	}
	for _, digits := range number.FindAllString(text, -1) {
		if size, err := strconv.Atoi(digits); err == nil && size > 0 {
			if len(s.sizes) == 0 {
				s.sizeLine = lineNumber
			}
			s.sizes = append(s.sizes, size)
		}
	}
}

// dropRowLetters takes A, B, C … off the rows under a ruler.
func (s *sheet) dropRowLetters(first int) {
	end := first
	for ; end < len(s.lines); end++ {
		l := &s.lines[end]
		if r, _ := utf8.DecodeRuneInString(l.cells); l.numbered || !l.loose() || unicode.ToUpper(r) != rune('A'+end-first) {
			break
		}
	}
	if end-first < 4 || end < len(s.lines) && s.lines[end].spacing == spaced {
		return
	}
	for i := first; i < end; i++ {
		old := s.lines[i]
		s.lines[i] = measure(old.number, strings.TrimLeft(old.cells[1:], ".:)"))
		s.lines[i].gap, s.lines[i].numbered = old.gap, true
	}
}

// dropColumnLetters removes a line of A, B, C … over or under numbered rows.
func (s *sheet) dropColumnLetters() {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	kept := s.lines[:0]
	labels := func(l *line, i int) bool {
		return i >= 0 && i < len(s.lines) && s.lines[i].numbered && s.lines[i].width == l.width
	}
	for i := range s.lines {
		l := &s.lines[i]
		if l.numbered || l.width < 2 || !labels(l, i-1) && !labels(l, i+1) ||
			!strings.HasPrefix(l.letters(), alphabet[:min(l.width, len(alphabet))]) {
			kept = append(kept, *l)
		}
	}
	s.lines = kept
}

// sizeFit says how well the size lines describe a board: the first numbers best, as a count of words tends to come last.
func (s *sheet) sizeFit(rows, cols int) int {
	fit := 0
	for i, size := range s.sizes {
		pair := i+1 < len(s.sizes) && (size == rows && s.sizes[i+1] == cols || size == cols && s.sizes[i+1] == rows)
		switch whole := pair || size == rows && rows == cols; {
		case whole && i == 0:
			return sizeStated
		case whole:
			fit = sizeStated / 2
		case size == rows && len(s.sizes) == 1:
			fit = sizeStated / 3
		}
	}
	return fit
}
