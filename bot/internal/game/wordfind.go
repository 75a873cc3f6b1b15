package game

import (
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"wordhunt/engine"
)

// wordFind is the game of straight lines and a word list.
type wordFind struct{ noDeadEnd }

func (wordFind) traits() traits { return traits{canUndo: true} }

// solve stores no moves, since finding them again is quicker than reading them.
func (wordFind) solve(engine.Puzzle, *engine.Dictionary, Searcher) engine.Solution {
	return engine.Solution{Proven: true, Clearable: engine.Yes}
}

func (wordFind) answers(s Setup) []engine.Move {
	return placements(s.Puzzle.Board, slices.SortedStableFunc(slices.Values(s.Puzzle.Words), collate.New(language.Und).CompareString))
}

func (wordFind) inspect(puzzle engine.Puzzle, unwanted []string, _ Searcher) Inspection {
	inspection := Inspection{Words: puzzle.Words, Repeated: repeatedOnBoard(puzzle)}
	for _, move := range placements(puzzle.Board, strings.Fields(strings.ToUpper(strings.Join(unwanted, " ")))) {
		inspection.Unwanted = append(inspection.Unwanted, move.Word)
	}
	return inspection
}

// repeatedOnBoard lists the words that stand in two places. A palindrome read from its other end is not one.
func repeatedOnBoard(puzzle engine.Puzzle) (repeated []string) {
	firsts := map[string]engine.Move{}
	for _, placement := range engine.FindWords(puzzle.Board, puzzle.Words, true) {
		first, seen := firsts[placement.Word]
		if !seen {
			firsts[placement.Word] = placement.Move()
		} else if !slices.Contains(repeated, placement.Word) && !sameCells(first, placement.Move()) {
			repeated = append(repeated, placement.Word)
		}
	}
	return repeated
}

func (wordFind) judge(g *Game, entry Entry, _ Searcher) (engine.Move, error) {
	r := entry.Straight
	word, isListed := engine.Match(g.Puzzle.Meant(r.Word), g.Puzzle.Words)
	if isListed {
		r.Fault = nil // what follows a cell is no direction, but it is a word of the list
	}
	switch err := r.check(g.Puzzle.Board); {
	case err != nil:
		return engine.Move{}, err
	case r.Cells != nil:
		return judgeEitherWay(g, r.Cells)
	case r.Start == nil:
		return engine.Move{}, Refusal{Code: SayWhere, NoSuchWord: !isListed}
	case r.Way != nil:
		return judgeWay(g, *r.Start, *r.Way)
	case !isListed:
		return engine.Move{}, engine.Refusal{Code: engine.NotOnList, Word: strings.ToUpper(r.Word)}
	}
	return judgeWordAt(g, word, *r.Start)
}

// judgeWay checks a line given by its first cell and a way on from there.
// A direction with a length of 0 stands for the longest word still to find that runs that way.
func judgeWay(g *Game, start engine.Cell, way engine.Way) (engine.Move, error) {
	board := g.Puzzle.Board
	if way.End == nil && way.Length == 0 {
		var lines [][]engine.Cell
		for length := max(board.Rows(), board.Cols()); length > 0; length-- {
			lines = append(lines, way.Direction.Line(start, length))
		}
		return firstAccepted(g, Refusal{Code: NoWordThatWay}, lines...)
	}
	switch line, err := board.Line(start, way); {
	case err != nil:
		return engine.Move{}, err
	case way.End != nil:
		return judgeEitherWay(g, line.Cells)
	default:
		return g.Session().Judge(line.Cells)
	}
}

// judgeEitherWay checks a line, and reads it backwards if it is not on the list.
func judgeEitherWay(g *Game, cells []engine.Cell) (engine.Move, error) {
	move, err := g.Session().Judge(cells)
	if codeOf(err) != engine.NotOnList {
		return move, err
	}
	backwards := slices.Clone(cells)
	slices.Reverse(backwards)
	return firstAccepted(g, err, backwards)
}

// judgeWordAt checks a listed word with the cell of either of its ends.
func judgeWordAt(g *Game, word string, cell engine.Cell) (engine.Move, error) {
	var lines [][]engine.Cell
	for _, placement := range engine.FindWords(g.Puzzle.Board, []string{word}, true) {
		if cells := placement.Move().Cells; cell == cells[0] || cell == cells[len(cells)-1] {
			lines = append(lines, cells)
		}
	}
	return firstAccepted(g, Refusal{Code: NotThere, Word: word, Cell: cell}, lines...)
}

// firstAccepted returns the first line that the rules accept. Failing that, a word found before is the likeliest meaning.
func firstAccepted(g *Game, otherwise error, lines ...[]engine.Cell) (engine.Move, error) {
	for _, line := range lines {
		move, err := g.Session().Judge(line)
		if err == nil {
			return move, nil
		}
		if codeOf(err) == engine.AlreadyFound {
			otherwise = err
		}
	}
	return engine.Move{}, otherwise
}

func (wordFind) continuation(g *Game, _ Searcher) []engine.Move {
	return placements(g.Puzzle.Board, g.Session().Missing())
}

func (wordFind) wanted(g *Game) (wanted []Wanted) {
	for _, missing := range g.Session().Missing() {
		wanted = append(wanted, g.describeWanted(missing, g.Puzzle.Forms.Written(missing)))
	}
	return wanted
}

// placements returns the first placement of each word that the board has.
func placements(board *engine.Board, words []string) []engine.Move {
	var moves []engine.Move
	for _, placement := range engine.FindWords(board, words, false) {
		moves = append(moves, placement.Move())
	}
	return moves
}
