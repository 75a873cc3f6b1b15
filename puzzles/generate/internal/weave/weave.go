// Package weave lays a word-find's words out on a board, so that no line spells one of them a second
// time, or a shunned word, except within a listed word.
package weave

import (
	"context"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles/generate/internal/dice"
)

// Attempt is one try at laying a list out.
type Attempt struct {
	Rows, Cols int
	Seed       uint64
	// Tight uses whichever directions fit. Otherwise a layout uses every direction that the list allows,
	// or with fewer words a different one for each, where they fit the board.
	Tight bool
	// Effort bounds the search: it counts the spots that are weighed and the letters that are read.
	Effort int64
}

// Weave gives a full board. If it gives up, it gives instead the fewest words that were
// ever left over, which are none if the filler was at fault. No word may be longer than both sides.
func (l *List) Weave(ctx context.Context, a Attempt) (board *engine.Board, leftOver []string) {
	s := &search{grid: newGrid(l, a.Rows, a.Cols), dice: dice.New(a.Seed), tight: a.Tight}
	s.effort, s.reserve = a.Effort, a.Effort/2
	for word := range l.hosts {
		s.waiting, s.weights = append(s.waiting, word), append(s.weights, 1)
	}
	var closest []int
	for len(s.waiting) > 0 || !s.settled() {
		spent := s.effort <= 0 || ctx.Err() != nil
		if (spent || s.turns >= len(l.hosts)) && (closest == nil || len(s.waiting) < len(closest)) {
			closest = slices.Clone(s.waiting)
		}
		if spent {
			return nil, l.named(closest)
		}
		s.place()
	}
	if !s.fill(ctx) {
		return nil, nil
	}
	return s.board(), nil
}

func (l *List) named(hosts []int) []string {
	words := make([]string, len(hosts))
	for i, host := range hosts {
		words[i] = string(l.hosts[host])
	}
	slices.Sort(words)
	return words
}

// search places the waiting words in turn, each where it pushes out the least weight of other words.
// A word grows heavier each time that it is placed, so the awkward ones end up staying put.
type search struct {
	*grid
	dice    *dice.Dice
	tight   bool
	reserve int64 // the effort that is never spent on looks
	turns   int
	waiting []int
	weights []int
	pushed  []int
}

// wantsVariety says whether crossings and varied directions still count. Once the words have had a few turns each, only room
// does.
func (s *search) wantsVariety() bool { return !s.tight && s.turns <= 3*len(s.hosts) }

// place puts the first waiting word on its cheapest spot, and sends the words that it pushes out back to the queue.
func (s *search) place() {
	word := s.waiting[0]
	s.waiting = s.waiting[1:]
	s.turns++
	for _, c := range s.candidates(word) {
		s.pushed = s.rivals(s.pushed[:0], word, c.spot)
		for _, rival := range s.pushed {
			s.lift(rival)
		}
		s.put(word, c.spot)
		if !s.touchesStrayWord(word) {
			s.weights[word]++
			s.waiting = append(s.waiting, s.pushed...)
			return
		}
		s.lift(word)
		for _, rival := range s.pushed {
			s.put(rival, s.spots[rival])
		}
	}
	s.waiting = append(s.waiting, word)
}

// settled says whether a full layout will do, and lifts words if not.
func (s *search) settled() bool {
	const spareTurns = 200
	lacksCrossing := s.crossings == 0 && len(s.hosts) > 1 && s.turns < len(s.hosts)+spareTurns && s.effort > s.reserve
	for word := range s.hosts {
		// Strays are looked for again, since crossing words can keep up all the letters of a lifted one.
		if lacksCrossing || s.touchesStrayWord(word) {
			s.lift(word)
			s.waiting = append(s.waiting, word)
		}
	}
	return len(s.waiting) == 0
}

// fill gives each empty cell a letter that spells nothing watched, and says whether each had one.
func (s *search) fill(ctx context.Context) bool {
	for row := range s.rows {
		for cell := s.cell(row, 0); cell < s.cell(row, s.cols); cell++ {
			if s.letters[cell] == 0 && !s.fillCell(cell) {
				return false
			}
		}
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}

func (s *search) fillCell(cell int) bool {
	const draws = 4
	suits := func(letter rune) bool {
		s.letters[cell] = letter
		return !s.spellsStrayWord(cell)
	}
	for range draws {
		if suits(s.filler.bag[s.dice.Below(len(s.filler.bag))]) {
			return true
		}
	}
	from := s.dice.Below(len(s.filler.alphabet))
	return slices.ContainsFunc(s.filler.alphabet[from:], suits) || slices.ContainsFunc(s.filler.alphabet[:from], suits)
}
