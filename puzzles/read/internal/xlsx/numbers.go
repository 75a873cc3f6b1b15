package xlsx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// maxWork bounds the formatting of numbers, which is slow. It is enough for thousands, so only a dictionary's counts go past it.
const maxWork = 64 << 10

// numberFormats shows numbers and dates in their cells' formats.
type numberFormats struct {
	// ids has the format of each cell style, and codes the workbook's own formats by their ids.
	ids      []uint16
	codes    map[uint16]string
	from1904 bool
	// work counts the bytes of numbers and formats so far.
	work int
	// scratch is a workbook whose one cell shows each number in turn. styles has its style for each format used so far.
	scratch *excelize.File
	styles  map[uint16]int
}

func (b *Book) readStyles(part string) error {
	b.numbers.codes = map[uint16]string{}
	list := "" // the one being read: others have tags of the same names
	return b.walkTags(part, func(tag xml.StartElement) error {
		id, _ := strconv.ParseUint(cmp.Or(attribute(tag, "numFmtId"), "0"), 10, 16)
		switch name := tag.Name.Local; {
		case name == "numFmts", name == "cellXfs", name == "cellStyleXfs", name == "dxfs":
			list = name
		case name == "numFmt" && list == "numFmts":
			b.numbers.codes[uint16(id)] = cmp.Or(attribute(tag, "formatCode16"), attribute(tag, "formatCode"))
		case name == "xf" && list == "cellXfs":
			b.numbers.ids = append(b.numbers.ids, uint16(id))
		}
		return nil
	})
}

// show writes a number or a date in the format of a cell style. Any other value stays as it is, and so do all after maxWork.
func (n *numberFormats) show(value, cellStyle string) (string, error) {
	const sheet, cell = "Sheet1", "A1"
	const workPerCell = 10
	if n.work > maxWork {
		return value, nil
	}
	var put func() error
	if number, err := strconv.ParseFloat(value, 64); err == nil && math.Abs(number) <= math.MaxFloat64 { // Excelize never ends a fraction of NaN
		value = strconv.FormatFloat(number, 'f', -1, 64)
		// SetCellFloat would cut the last digits off, where a reader rounds them.
		put = func() error { return n.scratch.SetCellDefault(sheet, cell, value) }
	} else if date, err := time.Parse(time.RFC3339, value); err == nil {
		put = func() error { return n.scratch.SetCellValue(sheet, cell, date) }
	} else {
		return value, nil
	}
	var id uint16
	if i, _ := strconv.Atoi(cellStyle); i > 0 && i < len(n.ids) {
		id = n.ids[i]
	}
	style, err := n.style(id)
	if err != nil {
		return "", err
	}
	n.work += workPerCell + len(value) + len(n.codes[id])
	if err = errors.Join(put(), n.scratch.SetCellStyle(sheet, cell, cell, style)); err != nil {
		return "", err
	}
	return n.scratch.GetCellValue(sheet, cell)
}

// style gives the scratch workbook's style for a format.
func (n *numberFormats) style(id uint16) (style int, err error) {
	const lastBuiltIn = 163
	if style, known := n.styles[id]; known {
		return style, nil
	}
	if len(n.styles) == MaxFormats || utf8.RuneCountInString(n.codes[id]) > MaxFormatLength {
		return 0, ErrFormats
	}
	if n.scratch == nil {
		n.scratch, n.styles = excelize.NewFile(), map[uint16]int{}
		if err = n.scratch.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &n.from1904}); err != nil {
			return 0, err
		}
	}
	// A longer denominator overflows in Excelize, whose search for the fraction may then never end.
	const mostDigits = 18
	if code := n.codes[id]; code != "" && !strings.Contains(code, strings.Repeat("?", mostDigits+1)) {
		style, err = n.scratch.NewStyle(&excelize.Style{CustomNumFmt: &code})
	} else if id > 0 && id <= lastBuiltIn {
		style, err = n.scratch.NewStyle(&excelize.Style{NumFmt: int(id)})
	}
	n.styles[id] = style
	return style, err
}
