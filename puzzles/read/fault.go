package read

import (
	"errors"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
)

// asFault turns the error of a package under the readers into a *puzzles.Fault.
func asFault(err error) *puzzles.Fault {
	if fault, ok := errors.AsType[*puzzles.Fault](err); ok {
		return fault
	}
	if fault, ok := errors.AsType[*layout.Fault](err); ok {
		return puzzles.NewFault(fault.Lines...)
	}
	return puzzles.NewFault(locale.Verbatim(err.Error()))
}
