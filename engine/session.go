package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// rules is what differs between the games.
type rules interface {
	// judge changes nothing.
	judge(position *Board, start Cell, way string) (Move, error)
	// take marks an accepted move on the position.
	take(position *Board, move Move)
	solved() bool
}

// Session is one game in progress. It is not safe for concurrent use.
type Session struct {
	puzzle   Puzzle
	position *Board
	rules    rules
	moves    []Move
	last     Move
	score    int
}

// NewSession starts a game. A word-find needs no dictionary.
func NewSession(puzzle Puzzle, dictionary *Dictionary) *Session {
	s := &Session{puzzle: puzzle, position: puzzle.Board.clone()}
	switch {
	case len(puzzle.Hidden) > 0:
		s.rules = newThemedHunt(puzzle, dictionary)
	case puzzle.IsHunt():
		s.rules = newHunt(puzzle.Board, dictionary)
	default:
		s.rules = newWordFind(puzzle)
	}
	return s
}

// Locate checks a move's typed coordinates. The error is a Refusal or ErrQuit.
func (s *Session) Locate(row, col string) (Cell, error) {
	r, rowOK := parseInteger(row)
	c, colOK := parseInteger(col)
	switch {
	case !rowOK || !colOK:
		return Cell{}, notAnInteger
	case r == -1 || c == -1:
		return Cell{}, ErrQuit
	case !s.position.contains(Cell{r, c}):
		return Cell{}, cellOutOfRange
	}
	return Cell{r, c}, nil
}

// Judge checks the rest of a move, and changes nothing. For a hunt, way is the path;
// for a word-find, "DIRECTION LENGTH" or the last cell's "ROW COL". The error is a Refusal.
func (s *Session) Judge(start Cell, way string) (Move, error) {
	if !s.position.contains(start) {
		return Move{}, cellOutOfRange
	}
	return s.rules.judge(s.position, start, strings.TrimSpace(way))
}

// Apply plays a move that Judge or a solver gave for the present position.
func (s *Session) Apply(move Move) {
	s.rules.take(s.position, move)
	s.last = move
	if s.puzzle.IsBonus(move.Word) {
		s.score += bonusPoints
		return
	}
	s.moves = append(s.moves, move)
	s.score += move.Points()
}

// Position is the board as players see it: a hunt's taken letters are Used, and a word-find's
// found letters are in lower case. It follows the session as moves are applied.
func (s *Session) Position() *Board { return s.position }

// Moves lists the applied moves in order, without a themed hunt's bonus words.
func (s *Session) Moves() []Move { return s.moves }

// Score is the sum of the applied moves' points. A bonus word has 1.
func (s *Session) Score() int { return s.score }

// Solved says whether no letter (hunt) or listed word (word-find) is left.
func (s *Session) Solved() bool { return s.rules.solved() }

// Missing lists a word-find's words that are still to find, in the list's order.
func (s *Session) Missing() []string {
	if game, ok := s.rules.(*wordFind); ok {
		return game.missing()
	}
	return nil
}

// Announcement is the rules' four lines for the move applied last, or two for a bonus word.
func (s *Session) Announcement() []string {
	move := s.last
	switch {
	case move.Cells == nil:
		return nil
	case s.puzzle.IsBonus(move.Word):
		return []string{"Bonus word: " + move.Word, "Current score: " + strconv.Itoa(s.score)}
	}
	return []string{
		"Word found: " + move.Word,
		"Word length: " + strconv.Itoa(len(move.Cells)),
		"Points gained: " + strconv.Itoa(move.Points()),
		"Current score: " + strconv.Itoa(s.score),
	}
}

// Ending is the rules' two lines for a game that ends now.
func (s *Session) Ending() []string {
	verdict := "You didn’t completely solve the puzzle."
	if s.Solved() {
		verdict = "Congratulations, you have solved the puzzle perfectly!"
	}
	return []string{verdict, fmt.Sprintf("Your final score is %d.", s.score)}
}

// parseInteger takes integers of any size: one too large comes back clamped, and so off every board.
func parseInteger(text string) (int, bool) {
	n, err := strconv.ParseInt(text, 10, 32)
	// ParseInt reports an overflow before it has seen the whole text.
	overflowed := errors.Is(err, strconv.ErrRange) && strings.Trim(text[1:], "0123456789") == ""
	return int(n), err == nil || overflowed
}
