package layout

import (
	"cmp"
	"slices"

	"wordhunt/engine"
)

// reader tries the readings of one sheet.
type reader struct {
	Options
	sheet
	// latest is the last reading tried, which is often asked for twice running.
	latest *reading
	// given is the list from a second file, or nil.
	given []phrase
	// alphabet is how many different letters the board and the list have.
	alphabet int
}

func newReader(o Options, s sheet, given []phrase) *reader {
	return &reader{Options: o, sheet: s, given: given, alphabet: alphabetOf(s.lines, given)}
}

// reading is one choice of the lines that are the board, and what follows from it.
type reading struct {
	rows    span
	board   *engine.Board
	letters []rune
	// own is the list in the board's file, and list the one to play with.
	own, list list
	points    int
	// plain says that the layout alone chose the board.
	plain bool
	// rival is the next best choice from the same block, or nil.
	rival *reading
}

// convincing says that the board accounts for most of what else there is.
func (r *reader) convincing(got *reading) bool {
	found := countTelling(got.list.entries)
	unexplained := len(r.lines) - got.rows.length() - mostTitles - countFound(got.own.entries)
	return got.plain || 2*found > len(got.list.entries) && found > unexplained
}

// countTelling counts the entries found, but for spaced ones: those may be the rows of the true board.
func countTelling(entries []entry) int {
	found := 0
	for i := range entries {
		if entries[i].found && entries[i].line.spacing != spaced {
			found++
		}
	}
	return found
}

// bestOfBlocks gives the best reading of the most likely block, or nil if there is no block.
func (r *reader) bestOfBlocks() (*reading, error) {
	var best *reading
	for _, b := range blocksOf(r.lines) {
		if b.width > r.Side || b.evident && b.length() > r.Side+2*mostWideStrays {
			return nil, r.BoardTooLarge()
		}
		got, err := r.bestOf(b)
		if err != nil {
			return nil, err
		}
		if r.convincing(got) || b.evident {
			return got, nil
		}
		if best == nil || r.beats(got, best) {
			best = got
		}
		if r.tries(b) == leastTries && !r.isWordy(best.rows) {
			break
		}
	}
	return best, nil
}

func (r *reader) beats(got, best *reading) bool {
	if isWordy := r.isWordy(got.rows); isWordy != r.isWordy(best.rows) {
		return !isWordy && got.rows.length() >= min(best.rows.length(), 3)
	}
	return countTelling(got.list.entries) > countTelling(best.list.entries)
}

const leastTries = 2

// tries is how many seams are tried at each end of a block. It keeps the work in proportion to the file.
func (r *reader) tries(b block) int {
	const budget, costOfEntry = 2 << 20, 64
	return max(leastTries, budget/(b.cells()+costOfEntry*(len(r.lines)+len(r.given))))
}

// bestOf moves one end of the board at a time to its best seam, while that gains points.
func (r *reader) bestOf(b block) (*reading, error) {
	letters := r.lettersOf(b.span)
	seams := r.seams(b, letters)
	if len(seams) == 0 {
		return r.try(b.span, letters)
	}
	b.copies = map[string]int{}
	for _, l := range r.lines[b.from:b.to] {
		b.copies[l.cells]++
	}
	const mostRounds = 5
	var best, rival, before *reading
	tried := map[span]bool{}
	choices := []span{b.span}
	for range mostRounds {
		for _, rows := range choices {
			tried[rows] = true
			got, err := r.try(rows, letters[(rows.from-b.from)*b.width:(rows.to-b.from)*b.width])
			if err != nil {
				return nil, err
			}
			if got.points = r.weigh(b, got); best == nil || got.points > best.points {
				best, rival = got, best
			} else if rival == nil || got.points > rival.points {
				rival = got
			}
		}
		if best == before {
			break
		}
		choices, before = r.neighbours(b, best.rows, seams, tried), best
	}
	best.rival = rival
	return best, nil
}

func (r *reader) lettersOf(rows span) []rune {
	if r.latest != nil && r.latest.rows == rows {
		return r.latest.letters
	}
	return capitals(r.lines[rows.from:rows.to])
}

// neighbours gives the untried spans that differ from rows at one end: if there are too many, those that look best.
func (r *reader) neighbours(b block, rows span, seams []int, tried map[span]bool) []span {
	var choices []span
	for _, seam := range seams {
		for _, choice := range []span{{seam, rows.to}, {rows.from, seam}} {
			if choice.length() > 0 && !tried[choice] {
				choices = append(choices, choice)
			}
		}
	}
	most := r.tries(b)
	if len(choices) <= most {
		return choices
	}
	rough := func(s span) int { return r.shapePoints(s) + r.edgePoints(s.from) + r.edgePoints(s.to) }
	slices.SortStableFunc(choices, func(x, y span) int { return cmp.Compare(rough(y), rough(x)) })
	return choices[:most]
}

// try reads the sheet with the given rows as its board.
func (r *reader) try(rows span, letters []rune) (*reading, error) {
	if r.latest != nil && r.latest.rows == rows {
		return new(*r.latest), nil
	}
	board, err := engine.NewBoard(r.lines[rows.from].width, letters)
	if err != nil {
		return nil, err
	}
	above, aboveFits := phrasesOf(r.lines[:rows.from], r.mostPhrases())
	below, belowFits := phrasesOf(r.lines[rows.to:], r.mostPhrases())
	if !aboveFits || !belowFits {
		return nil, r.ListTooLong()
	}
	got := &reading{rows: rows, board: board, letters: letters}
	o := newOracle(board, letters, len(above)+len(below)+len(r.given))
	o.settle(func() {
		got.own = either(o.listOf(above), o.listOf(below))
		if got.list = got.own; r.given != nil {
			got.list = o.listOf(r.given)
		}
	})
	r.latest = new(*got)
	return got, nil
}

// isWordy says that lines look more like the words of a list than like rows.
func (r *reader) isWordy(lines span) bool {
	rows := r.lines[lines.from:lines.to]
	if rows[0].spacing == spaced {
		return false
	}
	if len(rows) < 4 { // a few words of one length follow one another in any list
		return r.meanWordiness(rows) > gibberish+1
	}
	return r.meanWordiness(rows) > unknownScript+1
}

func (r *reader) meanWordiness(rows []line) int {
	const samples = 16
	sum, count := 0, 0
	for i := 0; i < len(rows); i += 1 + len(rows)/samples {
		sum += r.wordiness(&rows[i])
		count++
	}
	return sum / count
}

func (r *reader) wordiness(l *line) int {
	if l.width > longestWord {
		return gibberish
	}
	return r.Language().wordiness(l.letters())
}
