package game

import (
	"cmp"
	"slices"

	"wordhunt/engine"
)

// themed is the hunt whose board is tiled by a theme's words. Any other word is a bonus.
type themed struct{ noDeadEnd }

func (themed) traits() traits { return traits{needsDictionary: true} }

func (themed) solve(puzzle engine.Puzzle, _ *engine.Dictionary, _ Searcher) engine.Solution {
	return engine.Solution{Moves: puzzle.Hidden, Proven: true, Clearable: engine.Yes}
}

func (themed) answers(s Setup) []engine.Move { return s.Puzzle.Hidden }

func (themed) inspect(puzzle engine.Puzzle, unwanted []string, searcher Searcher) Inspection {
	inspection := Inspection{Unwanted: onPaths(puzzle.Board, unwanted, searcher)}
	for _, move := range puzzle.Hidden {
		inspection.Words = append(inspection.Words, move.Word)
	}
	return inspection
}

func (themed) judge(g *Game, entry Entry, _ Searcher) (engine.Move, error) {
	return judgePath(g, entry.Bending, g.Session().JudgeWord)
}

func (themed) continuation(g *Game, _ Searcher) []engine.Move {
	position := g.Session().Position()
	return slices.DeleteFunc(slices.Clone(g.Puzzle.Hidden), func(move engine.Move) bool { return position.At(move.Cells[0]) == engine.Used })
}

func (t themed) wanted(g *Game) (wanted []Wanted) {
	for _, move := range t.continuation(g, nil) {
		wanted = append(wanted, g.describeWanted(move.Word, ""))
	}
	// The order in which the words were placed would say where they are.
	slices.SortFunc(wanted, func(a, b Wanted) int { return cmp.Or(a.Length-b.Length, cmp.Compare(a.Clue, b.Clue)) })
	return wanted
}
