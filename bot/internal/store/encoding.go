package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"wordhunt/engine"
)

// The types here are the columns' formats. Stored data outlives releases, so they never change.

// decoder reads a text column.
type decoder func(text string) error

func (d decoder) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("expected text, found %T", column)
	}
	return d(text)
}

// instant is a time in Unix milliseconds, 0 being the zero time.
type instant time.Time

func (i instant) Value() (driver.Value, error) {
	if time.Time(i).IsZero() {
		return int64(0), nil
	}
	return time.Time(i).UnixMilli(), nil
}

func (i *instant) Scan(column any) error {
	millis, ok := column.(int64)
	if !ok {
		return fmt.Errorf("expected a time, found %T", column)
	}
	if millis != 0 {
		*i = instant(time.UnixMilli(millis))
	}
	return nil
}

func joinLines(lines []string) string { return strings.Join(lines, "\n") }

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

func intoLines(lines *[]string) decoder {
	return func(text string) error {
		*lines = splitLines(text)
		return nil
	}
}

func intoBoard(board **engine.Board) decoder {
	return func(text string) (err error) {
		*board, err = engine.BoardOf(splitLines(text)...)
		return err
	}
}

func encodeEach[T any](items []T, encode func(T) string) string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = encode(item)
	}
	return joinLines(lines)
}

func intoEach[T any](items *[]T, into func(*T) decoder) decoder {
	return func(text string) error {
		for _, line := range splitLines(text) {
			var item T
			if err := into(&item)(line); err != nil {
				return err
			}
			*items = append(*items, item)
		}
		return nil
	}
}

// encodeMove writes "WORD ROW,COL ROW,COL …".
func encodeMove(move engine.Move) string {
	text := []byte(move.Word)
	for _, cell := range move.Cells {
		text = strconv.AppendInt(append(text, ' '), int64(cell.Row), 10)
		text = strconv.AppendInt(append(text, ','), int64(cell.Col), 10)
	}
	return string(text)
}

func intoMove(move *engine.Move) decoder {
	return func(text string) error {
		word, cells, _ := strings.Cut(text, " ")
		*move = engine.Move{Word: word, Cells: make([]engine.Cell, 0, len(word))}
		for cell := range strings.SplitSeq(cells, " ") {
			rowText, colText, _ := strings.Cut(cell, ",")
			row, rowErr := strconv.Atoi(rowText)
			col, colErr := strconv.Atoi(colText)
			if rowErr != nil || colErr != nil {
				return fmt.Errorf("malformed move %q", text)
			}
			move.Cells = append(move.Cells, engine.Cell{Row: row, Col: col})
		}
		return nil
	}
}

func encodeJSON(value any) string {
	text, _ := json.Marshal(value) // strings, slices and maps of strings cannot fail
	return string(text)
}

// intoJSON decodes a JSON column. It leaves the value alone if the column is empty.
func intoJSON(value any) decoder {
	return func(text string) error {
		if text == "" {
			return nil
		}
		return json.Unmarshal([]byte(text), value)
	}
}

// storedTheme is what a puzzle has besides its board and list.
type storedTheme struct {
	Title        string                `json:"title,omitempty"`
	Clues        map[string]string     `json:"clues,omitempty"`
	Hidden       string                `json:"hidden,omitempty"`
	KeyWord      string                `json:"keyWord,omitempty"`
	HidesLengths bool                  `json:"hidesLengths,omitempty"`
	Forms        map[string]storedForm `json:"forms,omitempty"`
}

// storedForm is an engine.Form.
type storedForm struct {
	Written string   `json:"written"`
	Typed   []string `json:"typed,omitempty"`
	Lengths []int    `json:"lengths,omitempty"`
}

func encodeTheme(p engine.Puzzle) string {
	if p.Title == "" && len(p.Clues) == 0 && len(p.Hidden) == 0 && len(p.Forms) == 0 {
		return ""
	}
	forms := map[string]storedForm{}
	for word, form := range p.Forms {
		forms[word] = storedForm(form)
	}
	return encodeJSON(storedTheme{p.Title, p.Clues, encodeEach(p.Hidden, encodeMove), p.KeyWord, p.HidesLengths, forms})
}

func intoTheme(p *engine.Puzzle) decoder {
	return func(text string) error {
		var theme storedTheme
		if err := intoJSON(&theme)(text); err != nil {
			return err
		}
		p.Title, p.Clues, p.KeyWord, p.HidesLengths = theme.Title, theme.Clues, theme.KeyWord, theme.HidesLengths
		if len(theme.Forms) > 0 {
			p.Forms = engine.Forms{}
		}
		for word, form := range theme.Forms {
			p.Forms[word] = engine.Form(form)
		}
		return intoEach(&p.Hidden, intoMove)(theme.Hidden)
	}
}
