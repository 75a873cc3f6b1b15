package engine

import (
	"errors"
	"strings"
)

// ErrQuit is what a coordinate of -1 means.
var ErrQuit = errors.New("the player quits")

// Refusal is the error for a move that the rules turn down. It can be compared with ==.
type Refusal struct {
	Code Code
	// Word is the word that was refused. It is empty if the fault lies in the cells.
	Word string
}

// Error gives the code and the word, for logs. Players get the message that the code names.
func (r Refusal) Error() string { return strings.TrimSpace(string(r.Code) + " " + r.Word) }

// Code names a broken rule. It is also the id of the rule's message in package locale.
type Code string

// The faults in a move's cells.
const (
	NotAnInteger      Code = "rule.not_an_integer"
	CellOutOfRange    Code = "rule.cell_out_of_range"
	PathTooShort      Code = "rule.path_too_short"
	NotRLUD           Code = "rule.not_rlud"
	PathOutOfRange    Code = "rule.path_out_of_range"
	VisitedPreviously Code = "rule.visited_previously"
	VisitedTwice      Code = "rule.visited_twice"
	NotAdjacent       Code = "rule.not_adjacent"
	UnknownDirection  Code = "rule.unknown_direction"
	NotStraight       Code = "rule.not_straight"
)

// The faults in a move's word.
const (
	NonExistent  Code = "rule.non_existent"
	NotOnBoard   Code = "rule.not_on_board"
	NotOnList    Code = "rule.not_on_list"
	AlreadyFound Code = "rule.already_found"
)
