package engine

import (
	"errors"
	"strings"
)

// Refusal is a move that the rules turn down. Its text is the exact message for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// ErrQuit is what a coordinate of -1 means.
var ErrQuit = errors.New("the player quits")

const (
	notAnInteger      Refusal = "Invalid coordinate – not an integer"
	cellOutOfRange    Refusal = "Invalid coordinate – out of range"
	pathTooShort      Refusal = "Invalid path – path too short"
	notRLUD           Refusal = "Invalid path – non-RLUD input"
	pathOutOfRange    Refusal = "Invalid path – out of range"
	visitedPreviously Refusal = "Invalid path – cell visited previously"
	visitedTwice      Refusal = "Invalid path – cell visited twice"
	unknownDirection  Refusal = "Invalid path – unknown direction"
	notStraight       Refusal = "Invalid path – not a straight line"
)

func nonExistent(word string) Refusal {
	return Refusal("Invalid word – non-existent word “" + word + "”")
}

func notOnBoard(word string) Refusal   { return wordRefusal(word, "is not on the board") }
func notOnList(word string) Refusal    { return wordRefusal(word, "is not on the list") }
func alreadyFound(word string) Refusal { return wordRefusal(word, "was already found") }

func wordRefusal(word, reason string) Refusal {
	return Refusal("Invalid word – “" + word + "” " + reason)
}

// refusalCodes has each refusal without its word.
var refusalCodes = map[Refusal]string{
	notAnInteger:      "rule.not_an_integer",
	cellOutOfRange:    "rule.cell_out_of_range",
	pathTooShort:      "rule.path_too_short",
	notRLUD:           "rule.not_rlud",
	pathOutOfRange:    "rule.path_out_of_range",
	visitedPreviously: "rule.visited_previously",
	visitedTwice:      "rule.visited_twice",
	unknownDirection:  "rule.unknown_direction",
	notStraight:       "rule.not_straight",
	nonExistent(""):   "rule.non_existent",
	notOnBoard(""):    "rule.not_on_board",
	notOnList(""):     "rule.not_on_list",
	alreadyFound(""):  "rule.already_found",
}

// Code names the rule that was broken, as in "rule.path_too_short", and gives the word that the refusal quotes, if any.
// The code is also the id of the refusal's message in package locale.
func (r Refusal) Code() (code, word string) {
	before, rest, _ := strings.Cut(string(r), "“")
	if end := strings.LastIndex(rest, "”"); end >= 0 {
		word, r = rest[:end], Refusal(before+"“"+rest[end:])
	}
	return refusalCodes[r], word
}
