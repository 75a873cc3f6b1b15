package puzzles

import (
	"strings"

	"wordhunt/puzzles/locale"
)

// Fault is the refusal of a file or a recipe, worded for the person who gave it.
type Fault struct{ lines []locale.Text }

// NewFault makes a fault from what is wrong, followed by any lines on how to mend it.
func NewFault(lines ...locale.Text) *Fault { return &Fault{lines} }

// Lines gives the fault as messages that can be shown in any language. The first one's ID is the fault's code.
func (f *Fault) Lines() []locale.Text { return f.lines }

// Error gives the lines in English.
func (f *Fault) Error() string {
	english := make([]string, len(f.lines))
	for i, line := range f.lines {
		english[i] = line.String()
	}
	return strings.Join(english, "\n")
}
