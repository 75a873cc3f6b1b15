package engine

import (
	"slices"
	"unicode/utf8"
)

// bonusPoints is what a bonus word scores.
const bonusPoints = 1

// Session is one game in progress. It is not safe for concurrent use.
type Session struct {
	puzzle   Puzzle
	position *Board
	referee  referee
	// hidden has the puzzle's Hidden words, each with whether it has been found.
	hidden map[string]bool
	moves  []Move
	score  int
}

// NewSession starts a game by the puzzle's rules, which must be Known. A word-find needs no dictionary.
func NewSession(puzzle Puzzle, dictionary *Dictionary) *Session {
	if !puzzle.Rules.Known() {
		panic("engine: a puzzle has the unknown rules “" + string(puzzle.Rules) + "”")
	}
	hidden := make(map[string]bool, len(puzzle.Hidden))
	for _, move := range puzzle.Hidden {
		hidden[move.Word] = false
	}
	return &Session{puzzle: puzzle, hidden: hidden, position: puzzle.Board.clone(), referee: games[puzzle.Rules].newReferee(puzzle, dictionary)}
}

// Judge gives the move that a list of cells makes, and changes nothing. The list may hold anything.
// The error is a Refusal.
func (s *Session) Judge(cells []Cell) (Move, error) {
	switch {
	case len(cells) == 0:
		return Move{}, Refusal{Code: PathTooShort}
	case !s.position.Contains(cells[0]):
		return Move{}, Refusal{Code: CellOutOfRange}
	}
	return s.referee.judge(s.position, cells)
}

// Apply plays a move that Judge or a solver gave for the present position.
func (s *Session) Apply(move Move) {
	s.referee.take(s.position, move)
	if s.IsBonus(move.Word) {
		s.score += bonusPoints
		return
	}
	if _, isHidden := s.hidden[move.Word]; isHidden {
		s.hidden[move.Word] = true
	}
	s.moves = append(s.moves, move)
	s.score += move.Points()
}

// IsBonus says whether a word that was played is a bonus word: any but the Hidden ones, under rules that have a bonus.
func (s *Session) IsBonus(word string) bool {
	_, isHidden := s.hidden[word]
	return s.puzzle.Rules.HasBonus() && !isHidden
}

// StillHidden lists the puzzle's Hidden words that have not been found, in the puzzle's order.
func (s *Session) StillHidden() []Move {
	return slices.DeleteFunc(slices.Clone(s.puzzle.Hidden), func(move Move) bool { return s.hidden[move.Word] })
}

// Position is the board as players see it: a hunt's taken letters are Used, and a word-find's
// found letters are in lower case. It follows the session as moves are applied.
func (s *Session) Position() *Board { return s.position }

// Moves lists the applied moves in order, without bonus words.
func (s *Session) Moves() []Move { return s.moves }

// Score is the sum of the applied moves' points. A bonus word scores 1.
func (s *Session) Score() int { return s.score }

// Solved says whether nothing is left to find.
func (s *Session) Solved() bool { return s.referee.solved() }

// Missing lists a word-find's words that are still to find, in the list's order.
func (s *Session) Missing() []string {
	if game, ok := s.referee.(*wordFind); ok {
		return game.missing()
	}
	return nil
}

// JudgeWord checks a word that was typed without its path, and changes nothing. It takes any path, which
// suits a game with Hidden words; in a hunt the path matters, and ChooseMove finds the best. The error is a Refusal.
func (s *Session) JudgeWord(typed string) (Move, error) {
	var hidden []string
	for _, move := range s.StillHidden() {
		hidden = append(hidden, move.Word)
	}
	if word, found := Match(typed, hidden); found {
		return s.puzzle.Hidden[slices.IndexFunc(s.puzzle.Hidden, func(move Move) bool { return move.Word == word })], nil
	}
	if utf8.RuneCountInString(typed) < ShortestWord {
		return Move{}, Refusal{Code: PathTooShort}
	}
	cells := s.position.trace(typed, s.puzzle.Rules.steps())
	if cells == nil {
		return Move{}, Refusal{NotOnBoard, typed}
	}
	return s.Judge(cells)
}
