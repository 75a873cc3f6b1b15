// Package mosaic covers a themed hunt's board with its words, on bending paths. Each word can then be
// traced in one set of cells only, and no path spells a shunned word unless it runs along one of the words.
package mosaic

import (
	"cmp"
	"context"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/generate/internal/trie"
)

// Attempt is one try at laying words out.
type Attempt struct {
	Rows, Cols int
	// Words have at most as many letters as there are cells, and none lies within another, either way.
	Words []string
	// Shunned has the words that a path may spell only along one of Words.
	Shunned []*trie.Trie
	// Span makes the first word join two opposite sides. It must be at least as long as the shorter side.
	Span bool
	// AllowStraight lets a word lie in a straight line.
	AllowStraight bool
	// Effort bounds the search: it counts the cells that are looked at.
	Effort int
}

const (
	// pathsPerGap is how many random paths are tried on a gap before the words around it are lifted.
	pathsPerGap = 24
	// setbacksPerWord is how often that may happen, for each word, before the board is cleared.
	setbacksPerWord = 12
)

// Lay gives the board and each word's path, or nil if the effort or the context runs out.
// The cells that no word takes are the ones furthest from the centre.
func Lay(ctx context.Context, d *dice.Dice, a Attempt) (*engine.Board, []engine.Move) {
	s := newSearch(d, a)
	for round := 0; s.effort > 0 && ctx.Err() == nil; round++ {
		s.clear(round)
		if s.regionsFit() && (!a.Span || s.placeSpanning()) && s.fill(ctx) {
			return s.result()
		}
	}
	return nil, nil
}

// search is one attempt in progress. It fills the tightest gap first, and lifts a neighbour where nothing fits.
type search struct {
	*grid
	Attempt
	dice *dice.Dice
	own  *trie.Trie
	// watched has own, and then the shunned words.
	watched []*trie.Trie
}

func newSearch(d *dice.Dice, a Attempt) *search {
	own := trie.New(a.Words)
	return &search{grid: newGrid(a), Attempt: a, dice: d, own: own, watched: append([]*trie.Trie{own}, a.Shunned...)}
}

// clear empties the board and picks its blanks. Later rounds pick them more freely, since some shapes
// cannot be covered.
func (s *search) clear(round int) {
	s.effort -= len(s.cells)
	spare := len(s.cells)
	for word, letters := range s.words {
		s.lift(word)
		spare -= len(letters)
	}
	remoteness := make([]int, len(s.owners))
	for _, cell := range s.cells {
		at := s.position(cell)
		down, across := 2*at.Row+1-s.Rows, 2*at.Col+1-s.Cols
		s.owners[cell], remoteness[cell] = free, down*down+across*across+s.dice.Below(4+4*min(round, len(s.cells)))
	}
	outermost := slices.SortedStableFunc(slices.Values(s.cells), func(a, b int) int { return cmp.Compare(remoteness[b], remoteness[a]) })
	for _, cell := range outermost[:spare] {
		s.owners[cell] = blank
	}
}

func (s *search) placeSpanning() bool {
	for range pathsPerGap {
		if s.try(0, s.spanningPath(len(s.words[0]))) {
			return true
		}
	}
	return false
}

// fill places the waiting words, and says whether that worked.
func (s *search) fill(ctx context.Context) bool {
	for setbacks := 0; setbacks < setbacksPerWord*len(s.words) && s.effort > 0 && ctx.Err() == nil; {
		gap := s.smallestRegion()
		switch {
		case gap == nil:
			return true
		case s.cover(gap):
		case s.liftBeside(gap):
			setbacks++
		default:
			return false
		}
	}
	return false
}

// cover puts a word on the most enclosed cell of a gap. Long words are the hardest to fit, so they tend to go first.
func (s *search) cover(gap []int) bool {
	weights := make([]int, len(s.words))
	for word, letters := range s.words {
		if s.paths[word] == nil && len(letters) <= len(gap) {
			weights[word] = len(letters) * len(letters)
		}
	}
	if slices.Max(weights) == 0 {
		return false
	}
	dice.Shuffle(s.dice, gap)
	start := slices.MinFunc(gap, func(a, b int) int { return s.exits(a) - s.exits(b) })
	for range pathsPerGap {
		if word := s.dice.Weighted(weights); s.try(word, s.pathThrough(start, len(s.words[word]))) {
			return true
		}
	}
	return false
}

// try puts a word on a path, either way round, if the board stays fair and can still be covered.
func (s *search) try(word int, path []int) bool {
	s.effort -= len(s.words[word])
	// A spanning word with no letter to spare cannot bend.
	mayBeStraight := s.AllowStraight || s.Span && word == 0 && len(path) == min(s.Rows, s.Cols)
	if path == nil || !mayBeStraight && !bends(path) {
		return false
	}
	if s.dice.Below(2) == 0 {
		slices.Reverse(path)
	}
	s.put(word, path)
	if s.regionsFit() {
		if s.fair() {
			return true
		}
		slices.Reverse(path)
		if s.put(word, path); s.fair() {
			return true
		}
	}
	s.lift(word)
	return false
}

// liftBeside lifts one or two of the words that touch a gap, but never the spanning one. It says whether there was any.
func (s *search) liftBeside(gap []int) bool {
	var beside []int
	for _, cell := range gap {
		for _, stride := range s.strides {
			if word := s.owners[cell+stride]; word > 0 || word == 0 && !s.Span {
				beside = append(beside, word)
			}
		}
	}
	for i := range min(len(beside), 1+s.dice.Below(2)) {
		s.lift(dice.Deal(s.dice, beside, i))
	}
	return len(beside) > 0
}

func (s *search) result() (*engine.Board, []engine.Move) {
	letters, moves := slices.Repeat([]rune{engine.Used}, len(s.cells)), make([]engine.Move, len(s.paths))
	for word, path := range s.paths {
		moves[word].Word = s.Words[word]
		for offset, cell := range path {
			at := s.position(cell)
			moves[word].Cells, letters[at.Row*s.Cols+at.Col] = append(moves[word].Cells, at), s.words[word][offset]
		}
	}
	board, _ := engine.NewBoard(s.Cols, letters) // the letters are a rectangle
	return board, moves
}
