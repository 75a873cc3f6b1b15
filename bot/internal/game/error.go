package game

import (
	"errors"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// ErrBusy means that the bot had no time for a request, and changed nothing.
var ErrBusy = errors.New("too busy")

// Error is a request turned down for a reason that its sender should hear. Any other error is a fault of the bot's.
type Error struct {
	Lines []locale.Text
	// View, if set, is shown under the lines.
	View *View
	// NoSuchWord is set if a typed word means nothing here, and so may be a mistyped command.
	NoSuchWord bool
}

// Refuse makes an Error of one message.
func Refuse(id string, values ...locale.Value) *Error {
	return &Error{Lines: []locale.Text{locale.New(id, values...)}}
}

// Code is the id of the first message.
func (e *Error) Code() string { return e.Lines[0].ID }

func (e *Error) Error() string { return e.Lines[0].String() }

// And gives the Error with further lines.
func (e *Error) And(lines ...locale.Text) *Error {
	longer := *e
	longer.Lines = slices.Concat(e.Lines, lines)
	return &longer
}

// Showing gives the Error with a game's board under it.
func (e *Error) Showing(view View) *Error {
	shown := *e
	shown.View = &view
	return &shown
}

// AsError finds the Error in err, or makes one from a refusal of the engine's or a fault in a file or recipe.
// It is nil for any other error.
func AsError(err error) *Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	if fault, ok := errors.AsType[*puzzles.Fault](err); ok {
		return &Error{Lines: fault.Lines()}
	}
	if broken, ok := errors.AsType[engine.Refusal](err); ok {
		code, word := string(broken.Code), broken.Word
		refusal := Refuse(code, locale.String("Word", word))
		refusal.NoSuchWord = code == "rule.not_on_board"
		return refusal
	}
	return nil
}

// Outdated refuses a button that was made for another game, or an earlier turn.
func Outdated(daily bool) *Error {
	if daily {
		return Refuse("daily.outdated_button")
	}
	return Refuse("game.outdated_button")
}

// NoGame refuses a request for a channel's game where none is running.
func NoGame() *Error {
	refusal := Refuse("game.not_running")
	refusal.NoSuchWord = true
	return refusal
}
