package generate

import (
	"context"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

const (
	usualAllWordsSide   = 4
	longestAllWordsSide = 6
	// longestGivenSide bounds the board that AllWordsOn takes.
	longestGivenSide = 8
	// allWordsWork bounds the solver's work for one puzzle, to about a second or two.
	allWordsWork = 1_000_000_000
)

// AllWordsOn makes the all-words hunt of a given board, which may have holes. The recipe gives only its words.
// The error is a *puzzles.Fault if the board is too large or has no common word, or the context's if that ends first.
func AllWordsOn(ctx context.Context, board *engine.Board, recipe Recipe) (Generated, error) {
	if max(board.Rows(), board.Cols()) > longestGivenSide {
		return Generated{}, puzzles.NewFault(locale.New("generate.all_board_too_large",
			dimensions{board.Rows(), board.Cols()}.asValue("Size"), locale.Int("Longest", longestGivenSide)))
	}
	words, complete := recipe.commonWords().on(board, engine.NewWordFinder(ctx, allWordsWork))
	switch {
	case ctx.Err() != nil:
		return Generated{}, ctx.Err()
	case !complete:
		return Generated{}, puzzles.NewFault(locale.New("generate.all_too_many_paths"))
	case len(words) == 0:
		return Generated{}, puzzles.NewFault(locale.New("generate.all_no_words"))
	}
	return Generated{Puzzle: engine.Puzzle{Rules: engine.AllWords, Board: board, Hidden: words}}, nil
}

// commonWords decides which words an all-words hunt asks for: those of the tier that are playable,
// and neither shunned nor reserved.
type commonWords struct{ tier, playable, shunned *engine.Dictionary }

func (r Recipe) commonWords() commonWords {
	c := commonWords{tier: r.dictionary(), playable: r.dictionary(), shunned: r.builtinLanguage().Shunned()}
	if r.Vocabulary == nil {
		c.tier = r.builtinLanguage().Common()
	}
	return c
}

func (c commonWords) has(word string) bool { return c.tier.Has(word) && c.admits(word) }

// admits says whether a word of the tier may be asked for.
func (c commonWords) admits(word string) bool {
	return c.playable.Has(word) && !c.shunned.Has(word) && !puzzles.Reserved(word)
}

// on gives a board's common words, longest first. It is not complete if the finder had to stop.
func (c commonWords) on(board *engine.Board, finder *engine.WordFinder) (words []engine.Move, complete bool) {
	words, complete = finder.Words(board, c.tier)
	return slices.DeleteFunc(words, func(m engine.Move) bool { return !c.admits(m.Word) }), complete
}
