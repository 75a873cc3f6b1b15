package layout

import (
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"wordhunt/puzzles/locale"
)

// The codes of a board's faults, in either game.
const (
	NotAChar   = "file.not_a_char"
	NotALetter = "file.not_a_letter"
	Ragged     = "file.ragged"
	Empty      = "file.empty"
)

// Fault is the refusal of a file.
type Fault struct {
	// Lines says what is wrong, and then perhaps how to mend it.
	Lines []locale.Text
	// BoardOnly says that the file shows no sign of a list, so that it may be meant as a hunt.
	BoardOnly bool
}

func (f *Fault) Error() string { return f.Lines[0].String() }

// Refuse makes a fault from the code of a message without values, and the advice that follows it.
func Refuse(code string, advice locale.Text) *Fault {
	return &Fault{Lines: []locale.Text{locale.New(code), advice}}
}

// CellFault says which cell is wrong. advice is a message's id.
func CellFault(code string, line, cell int, text, advice string) *Fault {
	return Refuse(code, locale.New("file.at_cell",
		locale.Int("Line", line), locale.Int("Cell", cell), locale.String("Text", text), locale.Nested("Advice", locale.New(advice))))
}

// VowelSigns is the refusal of a script whose syllables take several characters.
func VowelSigns(line int, text string) *Fault {
	return Refuse("file.vowel_signs", locale.New("file.vowel_signs_advice", locale.Int("Line", line), quoted(text)))
}

// Sentences puts two messages on one line.
func Sentences(first, second locale.Text) locale.Text {
	return locale.New("file.sentences", locale.Nested("First", first), locale.Nested("Second", second))
}

// ListAlone is the refusal of a list that comes with no board.
func ListAlone() *Fault { return Refuse("file.list_alone", locale.New("file.list_alone_advice")) }

// BoardTooLarge is the refusal of a board past the limit.
func (o Options) BoardTooLarge() *Fault {
	return &Fault{Lines: []locale.Text{locale.New("file.board_too_large", locale.Int("Side", o.Side))}}
}

// ListTooLong is the refusal of a list past the limit.
func (o Options) ListTooLong() *Fault {
	limit := message.NewPrinter(language.English).Sprint(o.Words)
	return &Fault{Lines: []locale.Text{locale.New("file.list_too_long", locale.String("Limit", limit))}}
}

func emptyList() *Fault { return Refuse("file.list_empty", locale.New("file.list_empty_advice")) }

// note is a message that names the line and quotes it.
func (l *line) note(id string) locale.Text {
	return locale.New(id, locale.Int("Line", l.number), quoted(l.text))
}

func quoted(text string) locale.Value { return locale.String("Text", excerpt(text)) }
