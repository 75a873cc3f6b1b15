package game

import (
	"cmp"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// themed is the hunt whose board is tiled by a theme's words. Any other word is a bonus.
type themed struct{}

func (themed) info() kindInfo {
	return kindInfo{name: "themed", shape: "game.shape_themed", needsDictionary: true}
}

func (themed) solve(puzzle engine.Puzzle, _ *engine.Dictionary, _ Searcher) engine.Solution {
	return engine.Solution{Moves: puzzle.Hidden, Proven: true, Clearable: engine.Yes}
}

func (themed) inspect(s Setup, blocked []string, searcher Searcher) (facts, doubts []locale.Text, spelled []string) {
	var words []string
	for _, move := range s.Puzzle.Hidden {
		words = append(words, move.Word)
	}
	return []locale.Text{wordList(words), clearPossible(engine.Yes)}, nil, onPaths(s.Puzzle.Board, blocked, searcher)
}

func (themed) judge(g *Game, entry Entry, _ Searcher) (engine.Move, error) {
	return judgePath(g, entry, g.Session().JudgeWord)
}

func (themed) assess(*Game, Searcher) Outlook { return Outlook{Clearable: engine.Yes} }

func (themed) isStuck(*Game, Searcher) bool { return false }

func (themed) continuation(g *Game, _ Searcher) []engine.Move {
	position := g.Session().Position()
	return slices.DeleteFunc(slices.Clone(g.Puzzle.Hidden), func(move engine.Move) bool { return position.At(move.Cells[0]) == engine.Used })
}

func (themed) answers(g *Game) ([]engine.Move, string) { return g.Puzzle.Hidden, "game.solution" }

func (themed) introduce(g *Game) []locale.Text {
	return []locale.Text{locale.New("start.how_to_theme"), locale.New("start.how_to_hunt", g.prefix()), locale.New("start.no_diagonals")}
}

func (t themed) describe(g *Game, v *View) {
	if v.Ended {
		return
	}
	for _, move := range t.continuation(g, nil) {
		v.Wanted = append(v.Wanted, g.wanted(move.Word, ""))
	}
	// The order in which the words were placed would say where they are.
	slices.SortFunc(v.Wanted, func(a, b Wanted) int { return cmp.Or(a.Length-b.Length, cmp.Compare(a.Clue, b.Clue)) })
	v.Goal = append(v.Goal, toFind(v.Wanted)...)
	if v.FreeHints > 0 {
		v.Goal = append(v.Goal, locale.New("hint.free_left", locale.Count(v.FreeHints)))
	}
}

func (t themed) review(g *Game, v *View) []locale.Text {
	return append(finders(g, v), missed(len(t.continuation(g, nil)))...)
}
