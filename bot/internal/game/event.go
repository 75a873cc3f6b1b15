package game

import (
	"errors"

	"wordhunt/bot/chat"
	"wordhunt/engine"
)

// Event is something that happened in a game: one of the types below.
type Event interface{ event() }

type (
	// WordFound is a word that was accepted.
	WordFound struct {
		engine.Move
		Player chat.User
		Bonus  bool
	}
	// KeyFound tells that a word which was found is the one that gives the theme's twist away.
	KeyFound struct{ Word string }
	// CreditKept tells that a word which had been taken back still counts for the Player who found it first.
	CreditKept struct {
		Player chat.User
		Word   string
	}
	// RankLost tells that another channel has played the board first, so that the game is not ranked after all.
	RankLost struct{}
	// ClearLost tells that the board can no longer be cleared. Word is empty if it is not known which word did that.
	ClearLost struct {
		Word string
		// Latest is whether the word is the last one played, so that one undo mends it.
		Latest bool
	}
	// BestLowered tells that a word has lowered the best score that can still be reached.
	BestLowered struct {
		Word        string
		Before, Now int
		Latest      bool
	}
	// Stuck tells that no word is left.
	Stuck struct{}
	// Hinted tells that a player asked for a hint. The View has as much of the Word as may be shown.
	Hinted struct {
		Player chat.User
		Word   string
		Cost   HintCost
	}
	// Undone tells that a player took a word back.
	Undone struct {
		engine.Move
		Player chat.User
	}
	// Ended tells that a player ended the game.
	Ended struct{ Player chat.User }
	// Stopped tells that of several moves one was refused, after Played others were made. If none was, it is the error.
	Stopped struct {
		Entry  string
		Played int
		Cause  error
	}
	// Skipped has those of several moves that were refused while the rest went on. If all were, it is the error.
	Skipped []Mistake
)

// Mistake is a move that was refused.
type Mistake struct {
	Entry string
	Cause error
}

func (WordFound) event()   {}
func (CreditKept) event()  {}
func (RankLost) event()    {}
func (ClearLost) event()   {}
func (BestLowered) event() {}
func (Stuck) event()       {}
func (Hinted) event()      {}
func (Undone) event()      {}
func (Ended) event()       {}
func (Stopped) event()     {}
func (Skipped) event()     {}
func (KeyFound) event()    {}

func (s Stopped) Error() string { return "stopped at a move: " + s.Cause.Error() }
func (Skipped) Error() string   { return "every move was refused" }

// ErrBusy means that the bot had no time for a request, and changed nothing.
var ErrBusy = errors.New("too busy")

// Refusal is an action that a hosted game turns down. The engine's own rules give an engine.Refusal.
type Refusal struct {
	// Advice, unless it is empty, is the code of a second remark.
	Code, Advice engine.Code
	// Word and Cell are what the refusal is about, where it is about one.
	Word string
	Cell engine.Cell
	// NoSuchWord is set if a typed word means nothing on this board.
	NoSuchWord bool
}

func (r Refusal) Error() string { return string(r.Code) }

// The codes of a Refusal. Each is also the id of its message.
const (
	NeedsDiagonal engine.Code = "game.needs_diagonal"
	SayWhere      engine.Code = "game.say_where"
	NoWordThatWay engine.Code = "rule.no_word_that_way"
	NotThere      engine.Code = "rule.not_there"
	NoUndoNeeded  engine.Code = "game.no_undo_needed"
	NothingToUndo engine.Code = "game.nothing_to_undo"
	MayNotUndo    engine.Code = "game.may_not_undo"
	MayNotQuit    engine.Code = "game.may_not_quit"
	HostOnly      engine.Code = "game.hosted"
	HostOnlyQuits engine.Code = "game.hosted_quit"
	// NoWordLeft refuses a hint in a game that is stuck.
	NoWordLeft engine.Code = "game.stuck"
)

// codeOf returns the code of the engine's refusal, or "" for any other error.
func codeOf(err error) engine.Code {
	refusal, _ := errors.AsType[engine.Refusal](err)
	return refusal.Code
}
