package read

import (
	"errors"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
)

// wordedError is an error whose message is in the catalogue, as textfile's are.
type wordedError interface {
	error
	Text() locale.Text
}

// faultOf turns the error of a package under the readers into a *puzzles.Fault.
func faultOf(err error) *puzzles.Fault {
	if fault, ok := errors.AsType[*puzzles.Fault](err); ok {
		return fault
	}
	if fault, ok := errors.AsType[*layout.Fault](err); ok {
		return puzzles.NewFault(fault.Lines...)
	}
	if worded, ok := errors.AsType[wordedError](err); ok {
		return puzzles.NewFault(worded.Text())
	}
	return puzzles.NewFault(locale.Verbatim(err.Error()))
}
