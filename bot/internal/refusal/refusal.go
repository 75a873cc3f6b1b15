// Package refusal is the error for a request that is turned down for a reason that its sender should hear.
package refusal

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// Error names the reason by the ids and values of messages, in no language yet. Any other error is a fault of the bot's.
type Error struct {
	Lines []locale.Text
	// NoSuchWord is set if a typed word means nothing here, and so may be a mistyped command.
	NoSuchWord bool
}

// New makes an Error of one message.
func New(id string, values ...locale.Value) *Error {
	return &Error{Lines: []locale.Text{locale.New(id, values...)}}
}

// Code returns the id of the first message.
func (e *Error) Code() string { return e.Lines[0].ID }

func (e *Error) Error() string { return e.Lines[0].String() }

// And returns the Error with further lines.
func (e *Error) And(lines ...locale.Text) *Error {
	return &Error{slices.Concat(e.Lines, lines), e.NoSuchWord}
}

// From finds the Error in err, or makes one from a refusal by the rules or a fault in a file. It returns nil for any other error.
func From(err error) *Error {
	if stopped, ok := errors.AsType[game.Stopped](err); ok {
		return fromStopped(stopped)
	}
	if skipped, ok := errors.AsType[game.Skipped](err); ok {
		return fromSkipped(skipped)
	}
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused
	}
	if fault, ok := errors.AsType[*puzzles.Fault](err); ok {
		return &Error{Lines: fault.Lines()}
	}
	if broken, ok := errors.AsType[engine.Refusal](err); ok {
		err = game.Refusal{Code: broken.Code, Word: broken.Word, NoSuchWord: broken.Code == engine.NotOnBoard}
	}
	broken, ok := errors.AsType[game.Refusal](err)
	if !ok {
		return nil
	}
	refused := New(string(broken.Code), phrase.Word(broken.Word), locale.Int("Row", broken.Cell.Row), locale.Int("Col", broken.Cell.Col))
	refused.NoSuchWord = broken.NoSuchWord
	if broken.Advice != "" {
		return refused.And(locale.New(string(broken.Advice)))
	}
	return refused
}

// skippedLists has the message that lists the words which were refused for a common cause.
var skippedLists = map[engine.Code]string{
	engine.AlreadyFound: "game.skipped_found", engine.NotOnBoard: "game.skipped_absent", engine.NonExistent: "game.skipped_unknown", engine.PathTooShort: "game.skipped_short",
}

// fromSkipped gives one line for each cause.
func fromSkipped(skipped game.Skipped) *Error {
	entries, refused := map[string][]string{}, &Error{}
	for _, mistake := range skipped {
		id := "game.skipped_other"
		if cause := From(mistake.Cause); cause != nil {
			id = cmp.Or(skippedLists[engine.Code(cause.Code())], id)
		}
		entries[id] = append(entries[id], typed.Shorten(mistake.Entry))
	}
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		refused.Lines = append(refused.Lines, locale.New(id, phrase.Words(entries[id])))
	}
	refused.NoSuchWord = len(entries["game.skipped_absent"]) == len(skipped)
	return refused
}

func fromStopped(stopped game.Stopped) *Error {
	cause, at := From(stopped.Cause), phrase.Typed(stopped.Entry)
	switch {
	case cause == nil:
		return New("game.no_time_for_more", at)
	case stopped.Played == 0:
		return cause.And(locale.New("game.stopped_at_first", at))
	}
	return cause.And(locale.New("game.stopped_at", at))
}
