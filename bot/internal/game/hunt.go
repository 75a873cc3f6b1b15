package game

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// hunt is the game of bending paths in which any word of the dictionary uses up its letters.
type hunt struct{}

func (hunt) info() kindInfo {
	return kindInfo{name: "hunt", shape: "game.shape_hunt", canUndo: true, needsDictionary: true}
}

func (hunt) solve(puzzle engine.Puzzle, dictionary *engine.Dictionary, searcher Searcher) (solution engine.Solution) {
	searcher.Search(SolveTime, func(ctx context.Context) { solution = engine.Solve(ctx, puzzle.Board, dictionary, engine.Budget{}) })
	return solution
}

func (hunt) inspect(s Setup, blocked []string, searcher Searcher) (facts, doubts []locale.Text, spelled []string) {
	if s.Proven && len(s.Solution) == 0 {
		doubts = append(doubts, locale.New("upload.no_word"))
	}
	return []locale.Text{bestPossible(Points(s.Solution), s.Proven), clearPossible(s.Clearable)}, doubts, onPaths(s.Puzzle.Board, blocked, searcher)
}

// onPaths lists the words that some path spells.
func onPaths(board *engine.Board, words []string, searcher Searcher) []string {
	found, dictionary := map[string]bool{}, engine.NewDictionary(words)
	searcher.Search(NoticeTime, func(ctx context.Context) {
		// Out of time, the words seen so far are still true.
		_ = engine.EachMove(ctx, board, dictionary, func(move engine.Move) bool {
			found[move.Word] = true
			return true
		})
	})
	return slices.Sorted(maps.Keys(found))
}

func (hunt) judge(g *Game, entry Entry, searcher Searcher) (engine.Move, error) {
	return judgePath(g, entry, func(word string) (move engine.Move, err error) {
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
		searcher.Search(NoticeTime, choose)
		return move, err
	})
}

// judgePath checks a cell and its path, or has findPath look for a typed word.
func judgePath(g *Game, entry Entry, findPath func(word string) (engine.Move, error)) (engine.Move, error) {
	if entry.Word == "" {
		start, err := locate(g, entry.Row, entry.Col)
		if err != nil {
			return engine.Move{}, err
		}
		steps, err := engine.ParseSteps(strings.ReplaceAll(entry.Way, " ", ""))
		if err != nil {
			return engine.Move{}, err
		}
		return g.Session().Judge(engine.Walk(start, steps))
	}
	typedWord := typed.Lower(g.Lexicon.Language, entry.Word)
	move, err := findPath(typedWord)
	if refusal := AsError(err); refusal != nil && refusal.NoSuchWord && g.Session().Position().NeedsDiagonal(typedWord) {
		return move, refusal.And(locale.New("game.needs_diagonal"))
	}
	return move, err
}

func (hunt) assess(g *Game, searcher Searcher) Outlook {
	if g.Session().Solved() {
		return Outlook{engine.Yes, g.Session().Score()}
	}
	return lookAhead(g, g.outlook(), searcher)
}

func lookAhead(g *Game, before Outlook, searcher Searcher) (after Outlook) {
	if before.Clearable == engine.No {
		return Outlook{Clearable: engine.No}
	}
	if _, clears := g.plan(); clears {
		return Outlook{engine.Yes, before.Reach}
	}
	// A search that failed before the move would most likely fail again, so it gets only the quick look.
	limit := NoticeTime
	if before.Clearable == engine.Unknown {
		limit = 0
	}
	searcher.Search(limit, func(ctx context.Context) {
		_, after.Clearable = engine.FindClear(ctx, g.Session().Position(), g.dictionary, engine.Budget{})
	})
	if after.Clearable == engine.Yes && before.Reach > 0 {
		searcher.Search(NoticeTime, func(ctx context.Context) {
			if best := engine.Solve(ctx, g.Session().Position(), g.dictionary, engine.Budget{}); best.Proven {
				after.Reach = g.Session().Score() + best.Score
			}
		})
	}
	return after
}

// plan is the rest of the stored solution, if every move so far belongs to it and it is still the best way on.
func (g *Game) plan() (rest []engine.Move, clears bool) {
	letters := 0
	for _, move := range g.Solution {
		letters += len(move.Cells)
	}
	clears = letters == g.Puzzle.Board.Rows()*g.Puzzle.Board.Cols()
	if !clears && (!g.Proven || g.Clearable != engine.No) {
		return nil, false
	}
	rest = slices.Clone(g.Solution)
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
	if g.outlook().Clearable == engine.Yes {
		return false
	}
	var verdict engine.Verdict
	searcher.Search(NoticeTime, func(ctx context.Context) { verdict = engine.HasMove(ctx, g.Session().Position(), g.dictionary) })
	return verdict == engine.No
}

// continuation is a perfect clear if there is one.
func (h hunt) continuation(g *Game, searcher Searcher) []engine.Move {
	if rest, _ := g.plan(); len(rest) > 0 {
		return rest
	}
	solution := h.solve(engine.Puzzle{Rules: engine.Hunt, Board: g.Session().Position()}, g.dictionary, searcher)
	if solution.Clearable == engine.Unknown && g.outlook().Clearable == engine.Yes {
		// The best score used up the time, but the search after the last move did find a clear.
		searcher.Search(NoticeTime, func(ctx context.Context) {
			solution.Clear, _ = engine.FindClear(ctx, g.Session().Position(), g.dictionary, engine.Budget{})
		})
	}
	if len(solution.Clear) > 0 {
		return solution.Clear
	}
	return solution.Moves
}

// answers is the stored solution, unless the players have beaten one that was not proven.
func (hunt) answers(g *Game) ([]engine.Move, string) {
	switch {
	case g.Proven:
		return g.Solution, "game.best_solution"
	case g.Session().Score() > Points(g.Solution):
		return g.Session().Moves(), "game.solution_in_time"
	}
	return g.Solution, "game.solution_in_time"
}

func (hunt) introduce(g *Game) []locale.Text {
	if g.Proven && len(g.Solution) == 0 {
		return []locale.Text{locale.New("start.no_word")}
	}
	return []locale.Text{clearPossible(g.Clearable), locale.New("start.how_to_hunt", g.prefix()), locale.New("start.no_diagonals")}
}

func (hunt) describe(g *Game, v *View) {
	best := Points(g.Answers())
	v.Best = []locale.Text{bestPossible(best, g.Proven)}
	switch {
	case !v.Ended:
	case g.Proven && best > 0 && v.Score == best:
		v.Ending = append(v.Ending, locale.New("game.best_reached", locale.Int("Score", best)))
	default:
		v.Ending = append(v.Ending, v.Best...)
	}
}

func (hunt) review(g *Game, v *View) []locale.Text {
	if g.Proven && v.Score == Points(g.Solution) {
		return finders(g, v)
	}
	return append(finders(g, v), locale.New("game.see_solution"))
}

// bestPossible states a best score as fact only if it is proven.
func bestPossible(score int, proven bool) locale.Text {
	if !proven {
		return locale.New("game.best_at_least", locale.Int("Score", score))
	}
	return locale.New("game.best", locale.Int("Score", score))
}

func clearPossible(verdict engine.Verdict) locale.Text {
	switch verdict {
	case engine.Yes:
		return locale.New("game.clear_exists")
	case engine.No:
		return locale.New("game.no_clear")
	}
	return locale.New("game.clear_unknown")
}
