package engine

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"wordhunt/engine/internal/lexicon"
	"wordhunt/engine/internal/meter"
)

const (
	// maxPaths is the most paths of one word that are compared.
	maxPaths = 256
	// pathWork is what the search for a word's paths may cost, however small the budget.
	pathWork = 1 << 20
	// firstChoiceWork is each path's first turn, so that one hard path cannot use up the others' time.
	firstChoiceWork = 1 << 23
)

// ChooseMove finds a typed word's path: of several, one that keeps a perfect clear, and of those
// one that leaves the best score, as far as the budget lets it tell. As for any move, the path is checked
// before the word. The error is a Refusal, unless the search ended before it found any path: then it is
// the context's, or for spent steps context.DeadlineExceeded.
func ChooseMove(ctx context.Context, position *Board, d *Dictionary, word string, b Budget) (Move, error) {
	if utf8.RuneCountInString(word) < lexicon.ShortestWord {
		return Move{}, pathTooShort
	}
	m := b.meter(ctx)
	options, complete := pathsOf(word, position, meter.New(context.WithoutCancel(ctx), pathWork))
	if len(options) == 0 && !complete && d.Has(word) {
		options, complete = pathsOf(word, position, m)
	}
	switch {
	case len(options) == 0 && (complete || lacksLetters(position, word)):
		return Move{}, notOnBoard(word)
	case !d.Has(word):
		return Move{}, nonExistent(word)
	case len(options) == 0:
		return Move{}, cmp.Or(ctx.Err(), context.DeadlineExceeded)
	case len(options) > 1 && len(position.letters) <= smallBoard:
		c := chooser{rest: position.clone(), position: position, dictionary: d, meter: m}
		options = c.bestScoring(c.keepingClear(options))
	}
	return position.moveAlong(options[0].path), nil
}

// option is one path of the word, with what is known of the position after it.
type option struct {
	path      []int32
	clearable Verdict
	score     int
}

// pathsOf gives one path for each set of cells.
func pathsOf(word string, position *Board, m *meter.Meter) (options []*option, complete bool) {
	var walker lexicon.Walker
	walker.Reset(lexicon.New([]string{word}), position.grid(), m)
	var cellSets [][]int32
	complete = walker.Walk(0, len(position.letters), func(path []int32) bool {
		cells := slices.Sorted(slices.Values(path))
		if at, seen := slices.BinarySearchFunc(cellSets, cells, slices.Compare); !seen {
			cellSets, options = slices.Insert(cellSets, at, cells), append(options, &option{path: slices.Clone(path)})
		}
		return m.Spend(32*len(path)) && len(options) < maxPaths
	})
	return options, complete
}

// lacksLetters says whether a count of a small board's letters rules the word out.
func lacksLetters(position *Board, word string) bool {
	if len(position.letters) > smallBoard {
		return false
	}
	supply := map[rune]int{}
	for _, letter := range position.letters {
		supply[letter]++
	}
	for _, letter := range word {
		if supply[letter]--; supply[letter] < 0 {
			return true
		}
	}
	return false
}

// chooser compares the positions that a word's paths leave.
type chooser struct {
	position, rest *Board
	dictionary     *Dictionary
	meter          *meter.Meter
}

// inTurns gives each option ever longer turns at judge, until it is settled or gives up within its turn.
func (c *chooser) inTurns(options []*option, judge func(*option) (settled bool)) {
	open := slices.Clone(options)
	for share := int64(firstChoiceWork); len(open) > 0 && !c.meter.Out(); share = doubled(share) {
		open = slices.DeleteFunc(open, func(o *option) (done bool) {
			if !c.meter.Spend(len(c.rest.letters)) {
				return true
			}
			for _, index := range o.path {
				c.rest.letters[index] = Used
			}
			c.meter.Within(share, func() { done = judge(o) || !c.meter.Out() })
			for _, index := range o.path {
				c.rest.letters[index] = c.position.letters[index]
			}
			return done
		})
	}
}

// keepingClear gives the options that keep a perfect clear; failing that, those that may; failing that, all.
func (c *chooser) keepingClear(options []*option) []*option {
	c.inTurns(options, func(o *option) bool {
		_, o.clearable = findClear(c.rest, c.dictionary, c.meter)
		return o.clearable != Unknown
	})
	for _, verdict := range []Verdict{Yes, Unknown} {
		if kept := slices.DeleteFunc(slices.Clone(options), func(o *option) bool { return o.clearable != verdict }); len(kept) > 0 {
			return kept
		}
	}
	return options
}

// bestScoring sorts the options by the score that is left after them, the highest first.
func (c *chooser) bestScoring(options []*option) []*option {
	if len(options) == 1 {
		return options
	}
	c.inTurns(options, func(o *option) bool {
		s := newSolver(c.rest, c.dictionary, c.meter)
		defer s.release()
		best := s.bestPlay(nil)
		o.score = max(o.score, best.score)
		return best.proven()
	})
	slices.SortStableFunc(options, func(a, b *option) int { return cmp.Compare(b.score, a.score) })
	return options
}
