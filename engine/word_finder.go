package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wordhunt/engine/internal/lexicon"
	"wordhunt/engine/internal/meter"
)

// WordFinder is the solver of the AllWords rules: it finds the distinct words of one board after another,
// on one allowance of work. It is not safe for concurrent use.
type WordFinder struct {
	meter  *meter.Meter
	finder lexicon.Finder
}

// NewWordFinder allows the work of all its searches together, in units of about one array access; 0 means no limit.
// They also stop when ctx ends.
func NewWordFinder(ctx context.Context, work int64) *WordFinder {
	return &WordFinder{meter: meter.New(ctx, cmp.Or(work, meter.Unlimited))}
}

// Count counts a board's distinct words. If the search had to stop, complete is false and some may be missing.
func (f *WordFinder) Count(board *Board, dictionary *Dictionary) (count int, complete bool) {
	complete = f.finder.Find(dictionary.words, board.grid(), f.meter)
	return f.finder.Count(), complete
}

// Words gives the words that Count counts, each with one path: the longest first, and then in alphabetical order.
func (f *WordFinder) Words(board *Board, dictionary *Dictionary) (words []Move, complete bool) {
	count, complete := f.Count(board, dictionary)
	words = make([]Move, count)
	var path []int32
	for i := range words {
		path = f.finder.AppendPath(path[:0], i)
		cells := board.cellsAt(path)
		words[i] = Move{Word: dictionary.words.Spelling(board.spell(cells)), Cells: cells}
	}
	slices.SortFunc(words, func(a, b Move) int {
		if len(a.Cells) != len(b.Cells) {
			return len(b.Cells) - len(a.Cells)
		}
		return strings.Compare(a.Word, b.Word)
	})
	const listingWork = 300 // for each word
	f.meter.Spend(listingWork * count)
	return words, complete
}
