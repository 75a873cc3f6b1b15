package game

import (
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

const (
	phoneColumns = 13
	// mostNamed is how many words a warning names before it counts the rest.
	mostNamed = 10
)

// Setup is what is played. A game has its own copy, so that no later upload or release changes it.
type Setup struct {
	Kind Kind
	// Name is the puzzle's. It is empty for a generated board.
	Name string
	// Recipe is what followed "start", for playing again.
	Recipe  string
	Puzzle  engine.Puzzle
	Lexicon Lexicon
	// Solution is the best known for a hunt of either kind. Proven is whether nothing beats it.
	Solution  []engine.Move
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

// UsePuzzle sets the puzzle, and the kind that plays it.
func (s *Setup) UsePuzzle(puzzle engine.Puzzle) {
	s.Puzzle, s.Kind, s.BoardID = puzzle, KindOf(puzzle), Digest(puzzle.Board.Lines())
}

// Solve searches for the puzzle's best solution.
func (s Setup) Solve(dictionary *engine.Dictionary, searcher Searcher) engine.Solution {
	return s.Kind.solve(s.Puzzle, dictionary, searcher)
}

// UseSolution keeps a solution, and prefers a perfect clear that scores as much.
func (s *Setup) UseSolution(solution engine.Solution) {
	s.Solution, s.Proven, s.Clearable = solution.Moves, solution.Proven, solution.Clearable
	if len(solution.Clear) > 0 && Points(solution.Clear) >= Points(solution.Moves) {
		s.Solution = solution.Clear
	}
}

// Inspect tells an admin about a solved puzzle, after the notes from reading its file.
func (s Setup) Inspect(notes []locale.Text, blocked []string, searcher Searcher) Report {
	facts, doubts, spelled := s.Kind.inspect(s, blocked, searcher)
	if len(spelled) > 0 {
		doubts = append(doubts, locale.New("upload.spells_blocked", locale.List("Words", spelled, mostNamed)))
	}
	if s.Puzzle.Board.Cols() > phoneColumns {
		doubts = append(doubts, locale.New("upload.too_wide", locale.Count(phoneColumns)))
	}
	if s.Puzzle.Title != "" {
		facts = append(facts, locale.New("game.theme", locale.String("Title", s.Puzzle.Title)))
	}
	if len(s.Puzzle.Clues) > 0 {
		facts = append(facts, locale.New("upload.has_clues", locale.Count(len(s.Puzzle.Clues))))
	}
	return Report{Above: []locale.Text{s.Listing()}, Board: s.Puzzle.Board, Below: append(append(facts, Warnings(notes...)...), Warnings(doubts...)...)}
}

// Listing is the puzzle's name and shape.
func (s Setup) Listing() locale.Text {
	return locale.New("library.item", locale.String("Name", s.Name), locale.Nested("About", s.Shape()))
}

// Shape is such as "3 × 4 hunt".
func (s Setup) Shape() locale.Text {
	return locale.New(s.Kind.info().shape, locale.Int("Rows", s.Puzzle.Board.Rows()), locale.Int("Cols", s.Puzzle.Board.Cols()))
}

// NeedsDictionary says whether moves are checked against a dictionary.
func (s Setup) NeedsDictionary() bool { return s.Kind.info().needsDictionary }

// boardPhrase is such as "a new 5 × 5 hunt".
func (s Setup) boardPhrase() locale.Text {
	if s.Name == "" {
		return locale.New("start.new_board", locale.Nested("Shape", s.Shape()))
	}
	return locale.New("start.named_board", locale.String("Name", s.Name), locale.Nested("Shape", s.Shape()))
}

func wordList(words []string) locale.Text {
	return locale.New("upload.words", locale.Count(len(words)), locale.List("Words", words, len(words)))
}
