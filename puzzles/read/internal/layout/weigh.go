package layout

import (
	"slices"
	"strings"

	"wordhunt/puzzles"
)

// The points of a reading. Each is roughly the log of the odds that its sign gives.
const (
	sizeStated = 15 // a size line gives the board's rows and columns
	leastFind  = 6  // a listed word is on the board; a long one gives more
	wideFind   = 7  // a line as wide as the rows is on the board, and so is an entry
	square     = 4

	lostRow       = -20 // a line left off the board is spaced letters that spell nothing, has a hole, or goes on with the row numbers
	spacingChange = -13 // two neighbouring rows differ in spacing, or only one is numbered
	casingChange  = -7
	innerGap      = -6 // a blank line inside the board
	rowsOfWords   = -4 // most rows spell words, as a list's lines do
	seamlessEdge  = -3 // nothing shows where the board starts or ends
	absentEntry   = -3 // a line that the board lacks stands in the list
	strayUnder    = -6 // a line under the board is neither a row nor part of a list

	// A reading that leads by less than tooClose is refused, and one that leads by less than clearLead gets a warning.
	tooClose  = 2
	clearLead = 6
)

func (r *reader) weigh(b block, got *reading) int {
	s := strays{reader: r, block: b, listed: map[*line]string{}, seen: map[string]bool{}}
	first, last := r.lines[b.from].number, r.lines[b.to-1].number
	for _, e := range got.own.entries {
		switch {
		case !e.found, e.line.spacing == spaced:
		case first <= e.line.number && e.line.number <= last && e.line.width == b.width:
			s.listed[e.line] = e.word
		default:
			s.seen[e.word] = true
		}
	}
	s.alone = len(s.seen) == 0 && r.given == nil
	for _, e := range got.list.entries {
		if r.given != nil && e.found {
			s.seen[e.word] = true
		}
	}
	rows := got.rows
	points := r.shapePoints(rows) + r.rowPoints(rows) + r.edgePoints(rows.from) + r.edgePoints(rows.to)
	for word := range s.seen {
		points += max(leastFind, surprise(word, b.cells()))
	}
	if s.amongWords = r.meanWordiness(r.lines[rows.from:rows.to]) >= 0; s.amongWords {
		points += rowsOfWords
	}
	above := side{row: rows.from, step: -1, lines: rows.from - b.from, inList: r.listGoesOn(b.from, b.from-1)}
	below := side{row: rows.to - 1, step: 1, lines: b.to - rows.to, inList: r.listGoesOn(b.to, b.to)}
	return points + s.points(above) + s.points(below)
}

// side is the lines of a block that lie beyond one end of the board.
type side struct {
	// row is the board's outermost, and step leads away from it over so many lines.
	row, step, lines int
	// inList says that a list goes on beyond them.
	inList bool
}

// listGoesOn says that the line outside a block's end could be the next entry after the line inside.
func (r *reader) listGoesOn(end, outside int) bool {
	if !r.runsOn(end) {
		return false
	}
	before, after := &r.lines[end-1], &r.lines[end]
	return before.casing == after.casing && before.numbered == after.numbered && !isHeading(&r.lines[outside])
}

// strays weighs the lines of a block that a reading leaves off the board.
type strays struct {
	*reader
	block block
	// listed has the block's lines that are entries on the board, and seen the words that have had their points.
	listed map[*line]string
	seen   map[string]bool
	// alone says that there is no list but what the block may hold.
	alone bool
	// amongWords says that the rows spell words too, so that a line's doing so tells nothing.
	amongWords bool
}

func (s strays) points(side side) int {
	points, setOff := 0, false
	for n := 1; n <= side.lines; n++ {
		i := side.row + n*side.step
		setOff = setOff || s.isSeam(max(i, i-side.step))
		l := &s.lines[i]
		word, found := s.listed[l]
		letters := l.letters()
		repeated := s.seen[letters]
		s.seen[letters] = true
		switch {
		case l.spacing == spaced && l.width > 1 && s.wordiness(l) < 0, strings.ContainsRune(letters, puzzles.Hole),
			l.numbered && l.countsOn(&s.lines[side.row], n*side.step):
			points += lostRow
		case setOff && repeated, n > 1 && !found && l.spacing != spaced && s.lines[side.row].spacing == spaced:
		case found && !setOff && s.isFiller(l):
			points += gibberish
		case found && repeated:
		case found && setOff:
			points += max(leastFind, surprise(word, s.block.cells()))
		case found && (side.inList || s.alone):
			points += min(wideFind, surprise(word, s.block.cells()))
		case found && s.given == nil:
			points += s.wordiness(l) + 2
		case isHeading(l):
			points += surelyWords
		case setOff && side.inList:
			points += max(s.wordiness(l), absentEntry)
		case side.step > 0 && !side.inList && !setOff, s.amongWords, repeated:
			points += min(s.wordiness(l), strayUnder)
		case !setOff && s.wordiness(l) < surelyWords-1: // filler often looks somewhat like a word
			points += max(s.wordiness(l)+seamlessEdge, gibberish)
		default:
			points += s.wordiness(l)
		}
	}
	return points
}

// isFiller knows rows such as XXXXX, which a board repeats without their being words.
func (s strays) isFiller(l *line) bool {
	const mostCopies = 3 // as a row, and twice as an entry
	letters := []rune(l.letters())
	slices.Sort(letters)
	return len(slices.Compact(letters)) <= min(2, l.width/2) || s.block.copies[l.cells] > mostCopies
}

func (r *reader) shapePoints(rows span) int {
	width := r.lines[rows.from].width
	points := r.sizeFit(rows.length(), width)
	if rows.length() == width {
		points += square
	}
	return points
}

// rowPoints weighs the changes of layout inside a board. What changes throughout is the board's own style.
func (r *reader) rowPoints(rows span) int {
	const mostChanges = 2
	var gaps, spacings, casings int
	for i := rows.from + 1; i < rows.to; i++ {
		before, l := &r.lines[i-1], &r.lines[i]
		if l.gap {
			gaps++
		}
		if l.spacing != before.spacing || l.numbered != before.numbered {
			spacings++
		}
		if l.casing != before.casing {
			casings++
		}
	}
	if gaps > 1 {
		gaps = min(gaps, rows.length()-1-gaps)
	}
	return innerGap*min(gaps, mostChanges) + spacingChange*min(spacings, mostChanges) + casingChange*min(casings, mostChanges)
}

func (r *reader) edgePoints(at int) int {
	if r.isSeam(at) {
		return 0
	}
	return seamlessEdge
}

// isSeam says that the layout shows a break before a line.
func (r *reader) isSeam(at int) bool {
	return at == 0 || at == len(r.lines) || r.lines[at].gap || r.lines[at].style != r.lines[at-1].style
}

// runsOn says that a line follows the one before with no gap.
func (r *reader) runsOn(at int) bool { return at > 0 && at < len(r.lines) && !r.lines[at].gap }
