package command

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/refusal"
	"wordhunt/engine"
)

// typedMove is one move as it was typed: a word, or a cell and the way on from it.
type typedMove struct{ word, row, col, way string }

// Notation writes a move as a player would type it.
func Notation(rules engine.Rules, move engine.Move) string {
	start := move.Cells[0]
	if rules.Straight() {
		return fmt.Sprintf("%d %d %s %d", start.Row, start.Col, move.Direction(), len(move.Cells))
	}
	return fmt.Sprintf("%d %d %s", start.Row, start.Col, move.Path())
}

// entry reads the move for the rules of any game.
func (m typedMove) entry() game.Entry {
	if m.word != "" {
		return game.NewEntry(game.Reading{Word: m.word})
	}
	return game.Entry{Text: strings.Join(strings.Fields(m.row+" "+m.col+" "+m.way), " "), Bending: m.asPath(), Straight: m.asLine()}
}

// readStart begins a reading with its first cell.
func readStart(row, col string) game.Reading {
	start, err := engine.ParseCell(row, col)
	if errors.Is(err, engine.ErrQuit) {
		// Alone, such a move quits. Among others it is more likely a slip.
		err = engine.Refusal{Code: engine.CellOutOfRange}
	}
	if err != nil {
		return game.Reading{Fault: err}
	}
	return game.Reading{Start: &start}
}

// asPath reads "ROW COL PATH".
func (m typedMove) asPath() game.Reading {
	r := readStart(m.row, m.col)
	if r.Start != nil {
		steps, err := engine.ParseSteps(strings.ReplaceAll(m.way, " ", ""))
		r.Cells, r.Fault = engine.Walk(*r.Start, steps), err
	}
	return r
}

var (
	separators = strings.NewReplacer(",", " ", ";", " ", "(", " ", ")", " ", "[", " ", "]", " ")
	wordFirst  = regexp.MustCompile(`^([¿¡]?[\pL\pM]\D*) (\d+) (\d+)(?: (.*))?$`)
	// oneWay is what may follow a word and its cell: the other end, or a direction, a length or both.
	oneWay = regexp.MustCompile(`^(?:\d+ \d+|(?:[-\pL]+ ?){0,2}\d*)$`)
)

// plainWay is the way with single spaces for its separators.
func (m typedMove) plainWay() string {
	return strings.Join(strings.Fields(separators.Replace(m.way)), " ")
}

// wordAndCell returns the match of wordFirst if the move is a word or a phrase and then its cell, and otherwise nil.
func (m typedMove) wordAndCell() []string {
	if match := wordFirst.FindStringSubmatch(m.row + " " + m.col + " " + m.plainWay()); match != nil && utf8.RuneCountInString(match[1]) > 1 {
		return match
	}
	return nil
}

// asLine reads the rules' "ROW COL DIRECTION LENGTH" and "ROW COL ROW COL", and also "WORD ROW COL" and "ROW COL WORD".
func (m typedMove) asLine() game.Reading {
	if match := m.wordAndCell(); match != nil {
		if !oneWay.MatchString(match[4]) {
			return game.Reading{Fault: refusal.New("form.not_understood")}
		}
		r := readStart(match[2], match[3])
		r.Word = match[1]
		return r
	}
	r := readStart(m.row, m.col)
	if r.Start == nil {
		return r
	}
	way := m.plainWay()
	switch line, err := engine.ParseWay(way); {
	case err == nil:
		r.Way = &line
	case errors.Is(err, engine.Refusal{Code: engine.UnknownDirection}):
		r.Word, r.Fault = way, err
	default:
		r.Fault = err
	}
	return r
}
