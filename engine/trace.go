package engine

import (
	"context"
	"strings"

	"wordhunt/engine/internal/lexicon"
	"wordhunt/engine/internal/meter"
)

// traceStepWork is what a look at one neighbour costs on the meter.
const traceStepWork = 2

// trace gives one path of such steps over unused cells that spells a typed word: letter for letter if one does, or else as Match compares.
// It needs no dictionary. It is nil if there is no path, or if a search of a few milliseconds finds
// none, which takes a board of nearly all one letter.
func (b *Board) trace(typed string, steps []Direction) (best []Cell) {
	b.eachLoosePath(typed, steps, meter.New(context.Background(), b.traceWork()), func(path []int32) (wanted, more bool) {
		cells := b.cellsAt(path)
		isExact := lexicon.Fold(b.spell(cells)) == lexicon.Fold(typed)
		if isExact || best == nil {
			best = cells
		}
		return true, !isExact
	})
	return best
}

// NeedsDiagonal says whether a typed word is on the board, but only with a diagonal step.
// It is false if a search of a few milliseconds cannot tell.
func (b *Board) NeedsDiagonal(typed string) bool {
	if path, complete := b.firstPath(typed, sideSteps); path != nil || !complete {
		return false
	}
	path, _ := b.firstPath(typed, allSteps)
	return path != nil
}

// traceWork is what a search for a typed word may cost: two looks at every cell, besides the search itself.
func (b *Board) traceWork() int64 { return pathWork + 2*traceStepWork*int64(len(b.letters)) }

// firstPath gives the first path that eachLoosePath finds. If there is none, complete says that none exists.
func (b *Board) firstPath(typed string, steps []Direction) (first []int32, complete bool) {
	m := meter.New(context.Background(), b.traceWork())
	complete = b.eachLoosePath(typed, steps, m, func(path []int32) (wanted, more bool) {
		first = path
		return true, false
	})
	return first, complete
}

// eachLoosePath visits the paths whose letters have the typed word's Loose key. If visit wants none of
// them, the paths with ñ for n follow. It says whether it got to the end. A path is only valid until
// the search goes on.
func (b *Board) eachLoosePath(typed string, steps []Direction, m *meter.Meter, visit func(path []int32) (wanted, more bool)) bool {
	key, found := Loose(typed), false
	if key == "" {
		return true
	}
	t := tracer{board: b, steps: steps, meter: m, keys: map[rune]string{}, onPath: make([]bool, len(b.letters))}
	t.visit = func(path []int32) bool {
		wanted, more := visit(path)
		found = found || wanted
		return more
	}
	if !t.fromEveryCell(key) {
		return false
	}
	if hasTilde := t.keys['ñ'] != "" || t.keys['Ñ'] != ""; found || !hasTilde || !strings.Contains(key, "n") {
		return true
	}
	t.keys['ñ'], t.keys['Ñ'] = "n", "n"
	return t.fromEveryCell(key)
}

// tracer searches depth first for the paths that spell one Loose key.
type tracer struct {
	board *Board
	steps []Direction
	meter *meter.Meter
	visit func(path []int32) bool
	// keys has the Loose key of each letter that the search has met.
	keys   map[rune]string
	onPath []bool
	path   []int32
}

func (t *tracer) fromEveryCell(key string) bool {
	for index := range t.board.letters {
		if !t.enter(t.board.cellAt(int32(index)), key) {
			return false
		}
	}
	return true
}

// enter adds a cell to the path if it spells the start of rest. It says whether the search may go on.
func (t *tracer) enter(c Cell, rest string) bool {
	if !t.meter.Spend(traceStepWork) {
		return false
	}
	index := t.board.index(c)
	if !t.board.Contains(c) || t.onPath[index] || t.board.letters[index] == Used {
		return true
	}
	key := t.keyOf(t.board.letters[index])
	rest, fits := strings.CutPrefix(rest, key)
	if !fits || key == "" {
		return true
	}
	t.path, t.onPath[index] = append(t.path, int32(index)), true
	defer func() { t.path, t.onPath[index] = t.path[:len(t.path)-1], false }()
	if rest == "" {
		return t.visit(t.path)
	}
	for _, step := range t.steps {
		if !t.enter(c.moved(step, 1), rest) {
			return false
		}
	}
	return true
}

func (t *tracer) keyOf(letter rune) string {
	key, known := t.keys[letter]
	if !known {
		key = looseLetter(letter)
		t.keys[letter] = key
	}
	return key
}
