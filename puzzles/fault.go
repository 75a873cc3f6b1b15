package puzzles

import (
	"errors"
	"strings"

	"wordhunt/puzzles/internal/layout"
	"wordhunt/puzzles/locale"
)

// Fault is the refusal of a file, worded for the person who has it. Every reader's error is a *Fault.
type Fault struct {
	// Message is the first line, in English: what is wrong.
	Message string
	// Detail is the second line, in English: where, and how to mend it. It may be empty.
	Detail string
	// lines is behind a pointer so that a Fault stays comparable.
	lines *[]locale.Text
}

// newFault takes what is wrong, and then any lines on how to mend it.
func newFault(lines ...locale.Text) *Fault {
	english := inEnglish(lines)
	return &Fault{Message: english[0], Detail: strings.Join(english[1:], "\n"), lines: &lines}
}

// wordedError is an error whose message is in the catalogue, as textfile's are.
type wordedError interface {
	error
	Text() locale.Text
}

// faultOf turns the error of a package under the readers into a *Fault.
func faultOf(err error) *Fault {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault
	}
	if fault, ok := errors.AsType[*layout.Fault](err); ok {
		return newFault(fault.Lines...)
	}
	if worded, ok := errors.AsType[wordedError](err); ok {
		return newFault(worded.Text())
	}
	return newFault(locale.Verbatim(err.Error()))
}

// Error gives both lines.
func (f *Fault) Error() string {
	if f.Detail == "" {
		return f.Message
	}
	return f.Message + "\n" + f.Detail
}

// Lines gives the lines of Error as messages that can be shown in any language. The first one's ID is the fault's code.
func (f *Fault) Lines() []locale.Text {
	switch {
	case f.lines != nil:
		return *f.lines
	case f.Detail == "":
		return []locale.Text{locale.Verbatim(f.Message)}
	}
	return []locale.Text{locale.Verbatim(f.Message), locale.Verbatim(f.Detail)}
}

func inEnglish(texts []locale.Text) []string {
	var lines []string
	for _, text := range texts {
		lines = append(lines, text.String())
	}
	return lines
}
