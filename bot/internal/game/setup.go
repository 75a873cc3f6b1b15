package game

import (
	"wordhunt/bot/chat"
	"wordhunt/engine"
)

// Setup is what is played. A game has its own copy, so that no later upload or release changes it.
type Setup struct {
	// Name is the puzzle's. It is empty for a generated board.
	Name string
	// ThemeName names the saved or built-in theme that the board was made from, if any.
	ThemeName string
	// Recipe is what was asked for, as JSON, for playing again.
	Recipe     string
	Puzzle     engine.Puzzle
	Dictionary DictionaryID
	// Best is the best known solution, where the kind stores one. Proven is whether nothing beats it.
	Best      []engine.Move
	Proven    bool
	Clearable engine.Verdict
	// BoardID is the board's digest, by which the community remembers having played it.
	// It is empty where the board was marked as played before the game began.
	BoardID string
	// Ranked is whether the game counts in the standings.
	Ranked bool
	// Hosted keeps hints, undos and quitting for the starter and admins.
	Hosted bool
	// ShowClues shows the puzzle's clues in place of its words.
	ShowClues bool
}

// DictionaryID identifies a game's words by their content, so that they stay the same whatever is uploaded or banned later.
type DictionaryID struct {
	// Base is the digest of a dictionary's list.
	Base string
	// Rules is the digest of a list of "+allowed" and "-banned" words, or empty.
	Rules string
	// Language is the tag that sets the case rules.
	Language string
}

// Outline is what may be said of a puzzle without showing it.
type Outline struct {
	// Name is empty for a generated board.
	Name       string
	Rules      engine.Rules
	Rows, Cols int
}

// Solution is a board with its best known solution.
type Solution struct {
	Outline
	Board  *engine.Board
	Moves  []engine.Move
	Proven bool
	// Theme and KeyWord are the puzzle's, or empty.
	Theme, KeyWord string
	// Forms says how the words are shown.
	Forms engine.Forms
	// Finders has, for a contest, who found each word that was found.
	Finders map[string]Finders
}

// Finders are the entrants of a contest who found one word.
type Finders struct {
	Count int
	// First found it after the fewest other words.
	First chat.User
}

// Inspection is what whoever uploads a puzzle should know about its words.
type Inspection struct {
	// Words are those to find, where the puzzle has a list. Repeated are those of them that stand on the board more than once.
	Words, Repeated []string
	// Unwanted are the words that were looked for, and that the board spells.
	Unwanted []string
}

func (s Setup) kind() kind { return kinds[s.Puzzle.Rules] }

// UsePuzzle sets the puzzle and its BoardID.
func (s *Setup) UsePuzzle(puzzle engine.Puzzle) {
	s.Puzzle, s.BoardID = puzzle, Digest(puzzle.Board.Lines()...)
}

// Solve searches for the puzzle's best solution.
func (s Setup) Solve(dictionary *engine.Dictionary, searcher Searcher) engine.Solution {
	return s.kind().solve(s.Puzzle, dictionary, searcher)
}

// UseSolution keeps a solution, and prefers a perfect clear that scores as much.
func (s *Setup) UseSolution(solution engine.Solution) {
	s.Best, s.Proven, s.Clearable = solution.Moves, solution.Proven, solution.Clearable
	if len(solution.Clear) > 0 && Points(solution.Clear) >= Points(solution.Moves) {
		s.Best = solution.Clear
	}
}

// Solved returns the board with its best known solution.
func (s Setup) Solved() Solution {
	return Solution{
		Outline: s.Outline(), Board: s.Puzzle.Board, Moves: s.kind().answers(s), Proven: s.Proven,
		Theme: s.Puzzle.Title, KeyWord: s.Puzzle.KeyWord, Forms: s.Puzzle.Forms,
	}
}

// Inspect looks the puzzle over, and searches it for unwanted words.
func (s Setup) Inspect(unwanted []string, searcher Searcher) Inspection {
	return s.kind().inspect(s.Puzzle, unwanted, searcher)
}

// Outline returns the puzzle's name, rules and size.
func (s Setup) Outline() Outline {
	return Outline{Name: s.Name, Rules: s.Puzzle.Rules, Rows: s.Puzzle.Board.Rows(), Cols: s.Puzzle.Board.Cols()}
}

// SkipsMistakes says whether several moves go on after one that is refused.
func (s Setup) SkipsMistakes() bool { return s.kind().traits().skipsMistakes }

// NeedsDictionary says whether moves are checked against a dictionary.
func (s Setup) NeedsDictionary() bool { return s.kind().traits().needsDictionary }
