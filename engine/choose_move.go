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

// ChooseMove finds the path for a typed word. If there are several, it prefers those that keep a perfect
// clear possible, and then the best score left, as far as the budget lets it tell. If the word cannot be
// played exactly as typed, it plays one that Match would accept: "cle" plays "clé", and "ratón" plays "raton".
//
// As for any move, the path is checked before the word. The error is a Refusal, unless the search ended
// before it found any path: then it is the context's error, or context.DeadlineExceeded if the steps ran out.
func ChooseMove(ctx context.Context, position *Board, d *Dictionary, word string, b Budget) (Move, error) {
	m := b.meter(ctx)
	options, err := optionsFor(ctx, position, d, word, m)
	if err != nil {
		return Move{}, err
	}
	if len(options) > 1 && len(position.letters) <= smallBoardCells {
		c := chooser{rest: position.clone(), position: position, dictionary: d, meter: m}
		options = c.sortByScore(c.preferClearable(options))
	}
	return d.moveAlong(position, options[0].path), nil
}

// optionsFor gives at least one playable path for a typed word, or ChooseMove's error.
func optionsFor(ctx context.Context, position *Board, d *Dictionary, word string, m *meter.Meter) ([]*option, error) {
	firstLook := context.WithoutCancel(ctx)
	known := d.Has(word)
	if known {
		options, complete := exactPaths(word, position, meter.New(firstLook, pathWork))
		if len(options) == 0 && !complete {
			options, complete = exactPaths(word, position, m)
		}
		if len(options) > 0 {
			return options, nil
		}
		if !complete && !lacksLetters(position, word) {
			return nil, cmp.Or(ctx.Err(), context.DeadlineExceeded)
		}
	}
	options, nonWord, complete := loosePaths(word, position, d, meter.New(firstLook, position.traceWork()))
	switch {
	case len(options) > 0:
		return options, nil
	case utf8.RuneCountInString(lexicon.Fold(word)) < ShortestWord:
		return nil, Refusal{Code: PathTooShort}
	case nonWord != "" && !known:
		return nil, Refusal{NonExistent, nonWord}
	case known || complete || lacksLetters(position, word):
		return nil, Refusal{NotOnBoard, word}
	}
	return nil, Refusal{NonExistent, word}
}

// option is one path of the word, with what is known of the position after it.
type option struct {
	path      []int32
	clearable Verdict
	// score is the move's points and the best that is known to follow.
	score int
}

func (o *option) points() int { return len(o.path) * len(o.path) }

// optionSet collects one path for each set of cells.
type optionSet struct {
	options  []*option
	cellSets [][]int32
}

// add keeps a path, unless an earlier one has the same cells. It says whether the search for paths may go on.
func (s *optionSet) add(path []int32, m *meter.Meter) bool {
	cells := slices.Sorted(slices.Values(path))
	if at, seen := slices.BinarySearchFunc(s.cellSets, cells, slices.Compare); !seen {
		o := &option{path: slices.Clone(path)}
		o.score = o.points()
		s.cellSets, s.options = slices.Insert(s.cellSets, at, cells), append(s.options, o)
	}
	return m.Spend(32*len(path)) && len(s.options) < maxPaths
}

// exactPaths gives the paths that spell word letter for letter, and says whether the search got to the end.
func exactPaths(word string, position *Board, m *meter.Meter) (options []*option, complete bool) {
	var walker lexicon.Walker
	var set optionSet
	walker.Reset(lexicon.New(slices.Values([]string{word})), position.grid(), m)
	complete = walker.Walk(0, len(position.letters), func(path []int32) bool { return set.add(path, m) })
	return set.options, complete
}

// loosePaths gives the paths of the dictionary's words that match a typed one. If it meets matching
// letters that are no word, nonWord has them.
func loosePaths(typed string, position *Board, d *Dictionary, m *meter.Meter) (options []*option, nonWord string, complete bool) {
	var set optionSet
	complete = position.eachLoosePath(typed, sideSteps, m, func(path []int32) (wanted, more bool) {
		word := position.spell(position.cellsAt(path))
		if d.Has(word) {
			return true, set.add(path, m)
		}
		if nonWord == "" || word == typed {
			nonWord = word
		}
		return false, m.Spend(32 * len(path))
	})
	return set.options, nonWord, complete
}

// lacksLetters says whether the board has too few of one of the word's letters. A large board is not counted.
func lacksLetters(position *Board, word string) bool {
	if len(position.letters) > smallBoardCells {
		return false
	}
	supply := map[rune]int{}
	for _, letter := range position.letters {
		supply[lexicon.FoldLetter(letter)]++
	}
	for _, letter := range lexicon.Fold(word) {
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

// inTurns calls judge on the position after each option, doubling the work allowed every round. An option
// drops out once judge settles it, or returns with work to spare.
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

// preferClearable gives the options that keep a perfect clear; failing that, those that may; failing that, all.
func (c *chooser) preferClearable(options []*option) []*option {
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

// sortByScore sorts the options by the score that is left after them, the highest first.
func (c *chooser) sortByScore(options []*option) []*option {
	if len(options) == 1 {
		return options
	}
	c.inTurns(options, func(o *option) bool {
		s := newSolver(c.rest, c.dictionary, c.meter)
		defer s.release()
		best := s.bestPlay(nil)
		o.score = max(o.score, o.points()+best.score)
		return best.proven()
	})
	slices.SortStableFunc(options, func(a, b *option) int { return cmp.Compare(b.score, a.score) })
	return options
}
