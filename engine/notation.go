package engine

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ParseCell reads a move's typed coordinates. The error is ErrQuit or the Refusal NotAnInteger.
// The cell may be off the board: the rules ask Board.Contains before they read the rest of the move.
func ParseCell(row, col string) (Cell, error) {
	r, rowOK := parseInteger(row)
	c, colOK := parseInteger(col)
	switch {
	case !rowOK || !colOK:
		return Cell{}, Refusal{Code: NotAnInteger}
	case r == -1 || c == -1:
		return Cell{}, ErrQuit
	}
	return Cell{r, c}, nil
}

// parseInteger reads a decimal integer of any size. One too large comes back clamped, and so off every board.
func parseInteger(text string) (int, bool) {
	n, err := strconv.ParseInt(text, 10, 32)
	// ParseInt reports an overflow before it has seen the whole text.
	overflowed := errors.Is(err, strconv.ErrRange) && strings.Trim(text[1:], "0123456789") == ""
	return int(n), err == nil || overflowed
}

var stepLetters = map[rune]Direction{
	'r': right, 'l': left, 'u': up, 'd': down,
	'R': right, 'L': left, 'U': up, 'D': down,
}

// ParseSteps reads a hunt's path of r, l, u and d, in either case. The error is the Refusal PathTooShort or NotRLUD.
func ParseSteps(text string) ([]Direction, error) {
	text = strings.TrimSpace(text)
	if utf8.RuneCountInString(text)+1 < ShortestWord {
		return nil, Refusal{Code: PathTooShort}
	}
	var steps []Direction
	for _, letter := range text {
		step, known := stepLetters[letter]
		if !known {
			return nil, Refusal{Code: NotRLUD}
		}
		steps = append(steps, step)
	}
	return steps, nil
}

// Walk gives the start cell and each cell that the steps lead to, whether or not they are on a board.
func Walk(start Cell, steps []Direction) []Cell {
	cells := append(make([]Cell, 0, 1+len(steps)), start)
	for i, step := range steps {
		cells = append(cells, cells[i].moved(step, 1))
	}
	return cells
}

// Path spells a move's steps in r, l, u and d. A diagonal step is two letters in brackets, as in "r(dl)u",
// which ParseSteps refuses.
func (m Move) Path() string {
	var path strings.Builder
	for i := 1; i < len(m.Cells); i++ {
		step := directionBetween(m.Cells[i-1], m.Cells[i])
		path.WriteString([3][3]string{
			{"(ul)", "u", "(ur)"},
			{"l", "", "r"},
			{"(dl)", "d", "(dr)"},
		}[step.Row+1][step.Col+1])
	}
	return path.String()
}

// Way says how a straight line runs from its first cell: as far as End if that is set, or else in Direction.
type Way struct {
	Direction Direction
	// Length counts the line's cells. It is 0 if none was given.
	Length int
	End    *Cell
}

// ParseWay reads "DIRECTION LENGTH", a direction alone, or the last cell's "ROW COL".
// The error is the Refusal UnknownDirection, NotAnInteger, or PathTooShort for a length under 1.
func ParseWay(text string) (Way, error) {
	fields := strings.Fields(text)
	if len(fields) == 0 {
		return Way{}, Refusal{Code: UnknownDirection}
	}
	last, lastIsNumber := parseInteger(fields[len(fields)-1])
	if row, isNumber := parseInteger(fields[0]); isNumber && len(fields) == 2 {
		if !lastIsNumber {
			return Way{}, Refusal{Code: NotAnInteger}
		}
		return Way{End: &Cell{row, last}}, nil
	}
	if direction, known := parseDirection(strings.Join(fields, "")); known {
		return Way{Direction: direction}, nil
	}
	direction, known := parseDirection(strings.Join(fields[:len(fields)-1], ""))
	switch {
	case !known:
		return Way{}, Refusal{Code: UnknownDirection}
	case !lastIsNumber:
		return Way{}, Refusal{Code: NotAnInteger}
	case last < 1:
		return Way{}, Refusal{Code: PathTooShort}
	}
	return Way{Direction: direction, Length: last}, nil
}

// directionNames holds every accepted spelling, without hyphens or spaces.
var directionNames = func() map[string]Direction {
	vertical := [3][4]string{{"up", "u", "north", "n"}, {}, {"down", "d", "south", "s"}}
	horizontal := [3][4]string{{"left", "l", "west", "w"}, {}, {"right", "r", "east", "e"}}
	names := map[string]Direction{}
	for row, verticals := range vertical {
		for col, horizontals := range horizontal {
			for style := range verticals {
				v, h := verticals[style], horizontals[style]
				names[v+h], names[h+v] = Direction{row - 1, col - 1}, Direction{row - 1, col - 1}
			}
		}
	}
	delete(names, "")
	return names
}()

var withoutJoiners = strings.NewReplacer("-", "", "_", "", "–", "")

// parseDirection reads a name such as "up-left", "diagonal-up-left", "ul" or "NW".
func parseDirection(text string) (Direction, bool) {
	name := withoutJoiners.Replace(strings.ToLower(text))
	name, diagonal := strings.CutPrefix(name, "diagonal")
	d, known := directionNames[name]
	return d, known && (!diagonal || d.Row != 0 && d.Col != 0)
}
