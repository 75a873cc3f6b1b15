package game

import (
	"context"
	"errors"
	"maps"
	"slices"

	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
)

// hunt is the game of bending paths in which any word of the dictionary uses up its letters.
type hunt struct{}

func (hunt) traits() traits { return traits{canUndo: true, needsDictionary: true} }

func (hunt) answers(s Setup) []engine.Move { return s.Best }

func (hunt) wanted(*Game) []Wanted { return nil }

func (hunt) solve(puzzle engine.Puzzle, dictionary *engine.Dictionary, searcher Searcher) (solution engine.Solution) {
	searcher.Search(solveTimeout, func(ctx context.Context) { solution = engine.Solve(ctx, puzzle.Board, dictionary, engine.Budget{}) })
	return solution
}

func (hunt) inspect(puzzle engine.Puzzle, unwanted []string, searcher Searcher) Inspection {
	return Inspection{Unwanted: onPaths(puzzle.Board, unwanted, searcher)}
}

// onPaths lists the words that some path spells.
func onPaths(board *engine.Board, words []string, searcher Searcher) []string {
	found, dictionary := map[string]bool{}, engine.NewDictionary(words)
	searcher.Search(moveSearchTimeout, func(ctx context.Context) {
		// Out of time, the words seen so far are still true.
		_ = engine.EachMove(ctx, board, dictionary, func(move engine.Move) bool {
			found[move.Word] = true
			return true
		})
	})
	return slices.Sorted(maps.Keys(found))
}

func (hunt) judge(g *Game, entry Entry, searcher Searcher) (engine.Move, error) {
	return judgePath(g, entry.Bending, func(word string) (move engine.Move, err error) {
		choose := func(ctx context.Context) {
			move, err = engine.ChooseMove(ctx, g.Session().Position(), g.dictionary, word, engine.Budget{})
			if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
				err = ErrBusy
			}
		}
		// Comparing a word's paths would repeat the search for a clear that has just failed, so any path will do.
		if g.outlook().Clearable == engine.Unknown {
			if searcher.Search(0, choose); !errors.Is(err, ErrBusy) {
				return move, err
			}
		}
		searcher.Search(moveSearchTimeout, choose)
		return move, err
	})
}

// judgePath checks a path, or has findPath look for a typed word.
func judgePath(g *Game, r Reading, findPath func(word string) (engine.Move, error)) (engine.Move, error) {
	if err := r.check(g.Puzzle.Board); err != nil {
		return engine.Move{}, err
	}
	if r.Word == "" {
		return g.Session().Judge(r.Cells)
	}
	word := typed.Lower(g.Dictionary.Language, g.Puzzle.Meant(r.Word))
	move, err := findPath(word)
	if codeOf(err) == engine.NotOnBoard && g.Session().Position().NeedsDiagonal(word) {
		err = Refusal{Code: engine.NotOnBoard, Advice: NeedsDiagonal, Word: word, NoSuchWord: true}
	}
	return move, err
}

func (hunt) assess(g *Game, searcher Searcher) Outlook {
	if g.Session().Solved() {
		return Outlook{engine.Yes, g.Session().Score()}
	}
	return lookAhead(g, g.outlook(), searcher)
}

// lookAhead works out the outlook after a word, with as little searching as the outlook before it allows.
func lookAhead(g *Game, before Outlook, searcher Searcher) (after Outlook) {
	if before.Clearable == engine.No {
		return Outlook{Clearable: engine.No}
	}
	if _, clears := g.plan(); clears {
		return Outlook{engine.Yes, before.Reach}
	}
	// A search that failed before the move would most likely fail again, so it gets only the quick look.
	limit := moveSearchTimeout
	if before.Clearable == engine.Unknown {
		limit = 0
	}
	searcher.Search(limit, func(ctx context.Context) {
		_, after.Clearable = engine.FindClear(ctx, g.Session().Position(), g.dictionary, engine.Budget{})
	})
	if after.Clearable == engine.Yes && before.Reach > 0 {
		searcher.Search(moveSearchTimeout, func(ctx context.Context) {
			if best := engine.Solve(ctx, g.Session().Position(), g.dictionary, engine.Budget{}); best.Proven {
				after.Reach = g.Session().Score() + best.Score
			}
		})
	}
	return after
}

// plan returns the rest of the stored solution, if every move so far belongs to it and it is still the best way on.
func (g *Game) plan() (rest []engine.Move, clears bool) {
	letters := 0
	for _, move := range g.Best {
		letters += len(move.Cells)
	}
	clears = letters == g.Puzzle.Board.Rows()*g.Puzzle.Board.Cols()
	if !clears && (!g.Proven || g.Clearable != engine.No) {
		return nil, false
	}
	rest = slices.Clone(g.Best)
	for _, played := range g.Session().Moves() {
		at := slices.IndexFunc(rest, func(planned engine.Move) bool { return sameCells(planned, played) })
		if at < 0 {
			return nil, false
		}
		rest = slices.Delete(rest, at, at+1)
	}
	return rest, clears
}

func (hunt) isStuck(g *Game, searcher Searcher) bool {
	if !g.MayBeStuck() {
		return false
	}
	var verdict engine.Verdict
	searcher.Search(moveSearchTimeout, func(ctx context.Context) { verdict = engine.HasMove(ctx, g.Session().Position(), g.dictionary) })
	return verdict == engine.No
}

// continuation prefers a perfect clear to the best score.
func (h hunt) continuation(g *Game, searcher Searcher) []engine.Move {
	if rest, _ := g.plan(); len(rest) > 0 {
		return rest
	}
	solution := h.solve(engine.Puzzle{Rules: engine.Hunt, Board: g.Session().Position()}, g.dictionary, searcher)
	if solution.Clearable == engine.Unknown && g.outlook().Clearable == engine.Yes {
		// The best score used up the time, but the search after the last move did find a clear.
		searcher.Search(moveSearchTimeout, func(ctx context.Context) {
			solution.Clear, _ = engine.FindClear(ctx, g.Session().Position(), g.dictionary, engine.Budget{})
		})
	}
	if len(solution.Clear) > 0 {
		return solution.Clear
	}
	return solution.Moves
}
