// Package xlsx reads the cells of an Excel workbook one at a time, in time and memory that follow its unpacked size.
//
// Excelize writes out the numbers. It is not given the file: it builds a whole row, with a copy of a shared string for each
// cell, before a caller can measure it.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"slices"
)

// The limits that do not depend on the caller's. Those of a sheet and of number formats are Excel's own.
const (
	MaxParts = 10_000
	// MaxTokenBytes bounds one XML tag, or the text between two.
	MaxTokenBytes   = 1 << 20
	MaxRows         = 1 << 20
	MaxColumns      = 1 << 14
	MaxFormats      = 250
	MaxFormatLength = 255
)

// These errors say which limit a workbook is past. Any other but ErrNoWorkbook means that it is damaged.
var (
	ErrParts        = errors.New("too many parts")
	ErrUnpackedSize = errors.New("too large when unpacked")
	ErrTokenSize    = errors.New("tag or text too long")
	ErrCellPlace    = errors.New("cell outside the sheet")
	ErrFormats      = errors.New("number formats too many or too long")
)

// ErrNoWorkbook says that a file is of another kind.
var ErrNoWorkbook = errors.New("not a workbook")

var (
	errDamaged = errors.New("damaged workbook")
	// errFound ends a walk early.
	errFound = errors.New("found")
)

// Book is an open workbook.
type Book struct {
	// Sheets has the first visible sheet of cells, and the second if there is one.
	Sheets []Sheet

	archive *zip.Reader
	limit   int
	shared  sharedStrings
	numbers numberFormats
}

// Sheet is a sheet of cells.
type Sheet struct{ Name, part string }

// Open reads all of a workbook but its cells. limit is the most bytes that it may unpack to.
func Open(file []byte, limit int) (*Book, error) {
	const partSignature = "PK\x01\x02" // counted first, since package zip builds its whole list of parts
	if bytes.Count(file, []byte(partSignature)) > MaxParts {
		return nil, ErrParts
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, ErrNoWorkbook
	}
	b := &Book{archive: archive, limit: limit}
	main := b.findWorkbook()
	if main == "" {
		return nil, ErrNoWorkbook
	}
	if !b.fits(archive.File...) {
		return nil, ErrUnpackedSize
	}
	worksheets, sharedPart, stylesPart := map[string]string{}, "xl/sharedStrings.xml", "xl/styles.xml"
	err = b.walkRelationships(main, func(id, kind, target string) {
		switch kind {
		case "worksheet":
			if len(worksheets) <= MaxParts {
				worksheets[id] = target
			}
		case "sharedStrings":
			sharedPart = target
		case "styles":
			stylesPart = target
		}
	})
	if err == nil && len(worksheets) > MaxParts {
		err = ErrParts
	}
	if err != nil {
		return nil, err
	}
	if err = errors.Join(b.readSheetList(main, worksheets), b.readSharedStrings(sharedPart), b.readStyles(stylesPart)); err != nil {
		return nil, err
	}
	if len(b.Sheets) == 0 {
		return nil, errDamaged
	}
	return b, nil
}

// readSheetList finds the Sheets, and the year from which dates count. worksheets has the sheets' parts by their ids.
func (b *Book) readSheetList(main string, worksheets map[string]string) error {
	return b.walkTags(main, func(tag xml.StartElement) error {
		if from1904 := attribute(tag, "date1904"); from1904 != "" {
			b.numbers.from1904 = from1904 == "1" || from1904 == "true"
		}
		part, visible := worksheets[attribute(tag, "id")], slices.Contains([]string{"", "visible"}, attribute(tag, "state"))
		if tag.Name.Local == "sheet" && part != "" && visible && len(b.Sheets) < 2 {
			b.Sheets = append(b.Sheets, Sheet{attribute(tag, "name"), part})
		}
		return nil
	})
}

// RightToLeft says whether a sheet is shown with its first column on the right. It leaves any damage for Cells to report.
func (b *Book) RightToLeft(sheet Sheet) (rightToLeft bool) {
	_ = b.walkTags(sheet.part, func(tag xml.StartElement) error {
		if tag.Name.Local != "sheetView" && tag.Name.Local != "sheetData" { // the view comes before the cells
			return nil
		}
		rightToLeft = slices.Contains([]string{"1", "true"}, attribute(tag, "rightToLeft"))
		return errFound
	})
	return rightToLeft
}
