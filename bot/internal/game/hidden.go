package game

import (
	"cmp"
	"slices"

	"wordhunt/engine"
)

// hiddenWords is a kind in which a puzzle's Hidden words are to be found, and any other word is a bonus.
// The themed hunt and the all-words hunt differ only in their traits, and in the engine's rules.
type hiddenWords struct {
	noDeadEnd
	own traits
}

func (h hiddenWords) traits() traits { return h.own }

func (hiddenWords) solve(puzzle engine.Puzzle, _ *engine.Dictionary, _ Searcher) engine.Solution {
	return engine.Solution{Moves: puzzle.Hidden, Proven: true, Clearable: engine.Yes}
}

func (hiddenWords) answers(s Setup) []engine.Move { return s.Puzzle.Hidden }

func (hiddenWords) inspect(puzzle engine.Puzzle, unwanted []string, searcher Searcher) Inspection {
	inspection := Inspection{Unwanted: onPaths(puzzle.Board, unwanted, searcher)}
	for _, move := range puzzle.Hidden {
		inspection.Words = append(inspection.Words, move.Word)
	}
	return inspection
}

func (hiddenWords) judge(g *Game, entry Entry, _ Searcher) (engine.Move, error) {
	return judgePath(g, entry.Bending, g.Session().JudgeWord)
}

func (hiddenWords) continuation(g *Game, _ Searcher) []engine.Move { return g.Session().StillHidden() }

func (hiddenWords) wanted(g *Game) (wanted []Wanted) {
	for _, move := range g.Session().StillHidden() {
		word := g.describeWanted(move.Word, "")
		if g.Puzzle.HidesLengths {
			word.Length, word.Lengths = 0, ""
		}
		wanted = append(wanted, word)
	}
	// The order in which the words were placed would say where they are.
	slices.SortFunc(wanted, func(a, b Wanted) int { return cmp.Or(a.Length-b.Length, cmp.Compare(a.Clue, b.Clue)) })
	return wanted
}

// Guide tells something of where the words that are still to find lie.
type Guide struct {
	// Faded has the cells that none of them needs.
	Faded []engine.Cell
	// Starts has how many of them start in a cell. It is nil until a third of the words have been found.
	Starts map[engine.Cell]int
}

// guide returns the Guide of a running game whose kind gives one.
func (g *Game) guide() (guide Guide) {
	if !g.kind().traits().guides || g.Ended {
		return guide
	}
	left, board := g.Session().StillHidden(), g.Puzzle.Board
	needed, starts := map[engine.Cell]bool{}, map[engine.Cell]int{}
	for _, move := range left {
		starts[move.Cells[0]]++
		for _, cell := range move.Cells {
			needed[cell] = true
		}
	}
	for i := range board.Rows() * board.Cols() {
		if cell := (engine.Cell{Row: i / board.Cols(), Col: i % board.Cols()}); !needed[cell] && board.At(cell) != engine.Used {
			guide.Faded = append(guide.Faded, cell)
		}
	}
	if 3*len(g.Session().Moves()) >= len(g.Puzzle.Hidden) {
		guide.Starts = starts
	}
	return guide
}
