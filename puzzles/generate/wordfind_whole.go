package generate

import (
	"context"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// wholeThemeSide bounds the board of a whole theme when no size is asked for. It takes about a hundred words.
// Its cells are 6 mm wide on a sheet of A4, and a larger board is too fine to mark with a pencil or a finger.
const wholeThemeSide = 30

// wordFindOfWholeTheme places as many of the theme's words as fit, the earlier ones first, on the smallest board
// that takes them within the size that was asked for.
func (r Recipe) wordFindOfWholeTheme(ctx context.Context, largest dimensions) (Generated, error) {
	if !r.sized() {
		largest = dimensions{wholeThemeSide, wholeThemeSide}
	}
	list := r.spellAll(r.Theme.Entries, r.capitals)
	for words := wordsWithin(largest, list.words); len(words) > 0 && ctx.Err() == nil; {
		board, leftOver := r.newFindGenerator(words).onSmallest(ctx, r.Seed, largest)
		if board != nil {
			p := r.puzzle(board, list, words)
			p.Words = words
			return Generated{Puzzle: p, LeftOut: r.entriesNotAmong(words)}, nil
		}
		if len(leftOver) == 0 {
			// The filler kept spelling a word a second time, which is likeliest of the shortest.
			leftOver = []string{slices.MinFunc(words, func(a, b string) int { return countLetters(a) - countLetters(b) })}
		}
		words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(leftOver, word) })
	}
	return Generated{}, puzzles.NewFault(locale.New("generate.theme_misfits", largest.asValue("Size")))
}

// wordsWithin takes each word in turn that a board still has the length and the cells for.
func wordsWithin(size dimensions, words []string) (taken []string) {
	room := size.cells() * snug / 100
	for _, word := range words {
		if letters := countLetters(word); letters <= min(room, max(size.rows, size.cols)) && len(taken) < puzzles.ChatLimits().Words {
			taken, room = append(taken, word), room-letters
		}
	}
	return taken
}

// onSmallest lays the words out on the smallest board that leaves room for some filler, or else on the largest.
// If that fails too, it gives the words that were left over there.
func (g findGenerator) onSmallest(ctx context.Context, seed uint64, largest dimensions) (board *engine.Board, leftOver []string) {
	for side := max(shortestSide, g.list.Longest()); ; side++ {
		size := dimensions{min(side, largest.rows), min(side, largest.cols)}
		if size != largest && size.cells()*roomy < g.list.Letters()*100 {
			continue
		}
		if board, leftOver = g.list.Weave(ctx, g.briefAttempt(seed, size)); board != nil || size == largest || ctx.Err() != nil {
			return board, leftOver
		}
	}
}

// entriesNotAmong names, as written, the theme's entries that are none of a word-find's words.
func (r Recipe) entriesNotAmong(words []string) (written []string) {
	forms, _ := puzzles.Forms(r.Theme.Entries)
	for _, form := range forms {
		if word, err := r.spellOne(form, r.capitals); err != nil || !slices.Contains(words, word) {
			written = append(written, form.Written)
		}
	}
	return written
}
