package xlsx

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Cell is a cell that has a value, as a spreadsheet program shows it. Row and Column count from 1.
type Cell struct {
	Row, Column int
	Text        string
}

// Cells visits a sheet's cells in the file's order. It stops at visit's first error, and returns it.
func (b *Book) Cells(sheet Sheet, visit func(Cell) error) error {
	var cell Cell
	var kind, style string
	var content textContent
	complete := false
	err := b.walk(sheet.part, func(token xml.Token) (err error) {
		content.add(token)
		switch tag := token.(type) {
		case xml.StartElement:
			if tag.Name.Local == "c" {
				kind, style, content.text = attribute(tag, "t"), attribute(tag, "s"), content.text[:0]
			}
			return cell.moveTo(tag)
		case xml.EndElement:
			complete = tag.Name.Local == "worksheet"
			if tag.Name.Local != "c" || len(content.text) == 0 {
				return nil
			}
			if cell.Text, err = b.cellText(kind, style, content.take()); err != nil || cell.Text == "" {
				return err
			}
			if cell.Row < 1 || cell.Row > MaxRows || cell.Column > MaxColumns {
				return ErrCellPlace
			}
			return visit(cell)
		}
		return nil
	})
	if err == nil && !complete {
		return errDamaged
	}
	return err
}

// moveTo goes to the place that a row's or a cell's tag states, or to the next if it states none.
func (c *Cell) moveTo(tag xml.StartElement) (err error) {
	switch place := attribute(tag, "r"); {
	case tag.Name.Local == "row" && place == "":
		c.Row, c.Column = c.Row+1, 0
	case tag.Name.Local == "row":
		c.Column = 0
		c.Row, err = strconv.Atoi(place)
	case tag.Name.Local == "c" && place == "":
		c.Column++
	case tag.Name.Local == "c":
		c.Column, _, err = excelize.CellNameToCoordinates(place)
	}
	if err != nil {
		return ErrCellPlace
	}
	return nil
}

// cellText gives what a cell shows. A formula shows its saved result, and is never worked out.
func (b *Book) cellText(kind, style, value string) (string, error) {
	switch {
	case kind == "s":
		return b.shared.at(value)
	case kind == "inlineStr":
		return unescape(value), nil
	case kind == "str":
		return value, nil
	case kind == "b" && value == "1":
		return "TRUE", nil
	case kind == "b":
		return "FALSE", nil
	}
	return b.numbers.show(value, style)
}

// textContent gathers the text of a cell or a shared string, which may come in runs. It leaves out phonetic guides.
type textContent struct {
	text             []byte
	inValue, inGuide bool
}

func (t *textContent) add(token xml.Token) {
	switch token := token.(type) {
	case xml.StartElement:
		t.inValue, t.inGuide = token.Name.Local == "t" || token.Name.Local == "v", t.inGuide || token.Name.Local == "rPh"
	case xml.EndElement:
		t.inValue, t.inGuide = false, t.inGuide && token.Name.Local != "rPh"
	case xml.CharData:
		if t.inValue && !t.inGuide {
			t.text = append(t.text, token...)
		}
	}
}

// take gives the text so far, and starts afresh.
func (t *textContent) take() string {
	text := string(t.text)
	t.text = t.text[:0]
	return text
}

// escape is how a workbook writes a character that XML cannot hold.
var escape = regexp.MustCompile(`_x[0-9a-fA-F]{4}_`)

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escape.ReplaceAllStringFunc(text, func(code string) string {
		character, _ := strconv.Unquote(`"\u` + code[2:6] + `"`) // half of a surrogate pair is dropped
		return character
	})
}

// sharedStrings has the strings that cells refer to by number, end to end.
type sharedStrings struct {
	text strings.Builder
	ends []uint32
}

func (b *Book) readSharedStrings(part string) error {
	var content textContent
	b.shared.ends = []uint32{0}
	return b.walk(part, func(token xml.Token) error {
		content.add(token)
		if tag, closes := token.(xml.EndElement); closes && tag.Name.Local == "si" {
			b.shared.text.WriteString(unescape(content.take()))
			b.shared.ends = append(b.shared.ends, uint32(b.shared.text.Len()))
		}
		return nil
	})
}

// at gives a string without copying it.
func (s *sharedStrings) at(number string) (string, error) {
	i, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || i < 0 || i >= len(s.ends)-1 {
		return "", errDamaged
	}
	return s.text.String()[s.ends[i]:s.ends[i+1]], nil
}
