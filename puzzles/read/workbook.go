package read

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/layout"
	"wordhunt/puzzles/read/internal/xlsx"
	"wordhunt/puzzles/textfile"
)

var errSheetTooLarge = errors.New("sheet too large")

// unpackedLimit gives the most bytes that a workbook may unpack to. It leaves room for the markup round each cell, and for a
// small workbook's styles and pictures.
func unpackedLimit(fileLimit int) int { return max(2*fileLimit, 4*mebibyte) }

// unpackWorkbook gives a workbook's first visible sheet as a spreadsheet program would save it in CSV, or refuses it if that
// is over limit bytes. It keeps in s what CSV cannot say. It gives any other file back as it is.
func (s *source) unpackWorkbook(file []byte, limit int) (text []byte, err error) {
	book, err := xlsx.Open(file, unpackedLimit(limit))
	if errors.Is(err, xlsx.ErrNoWorkbook) {
		return file, nil
	}
	var width int
	if err == nil {
		text, width, err = sheetAsCSV(book, book.Sheets[0], limit)
	}
	if err != nil {
		return nil, workbookFault(err, limit)
	}
	name := locale.String("Name", layout.Clip(oneLine(book.Sheets[0].Name), 40))
	if len(text) == 0 {
		return nil, puzzles.NewFault(locale.New("file.first_sheet_empty", name), locale.New("file.move_sheet_first"))
	}
	if len(book.Sheets) > 1 && hasCells(book, book.Sheets[1]) {
		s.notes = []locale.Text{locale.New("file.first_sheet_only", name)}
	}
	if !book.RightToLeft(book.Sheets[0]) {
		s.columnsFromLeft = width
	}
	return text, nil
}

// workbookFault names the limit that a workbook is past, or else calls it damaged.
func workbookFault(err error, limit int) *puzzles.Fault {
	cause := locale.New("file.workbook_damaged")
	switch {
	case errors.Is(err, errSheetTooLarge):
		return puzzles.NewFault(locale.New("file.sheet_too_large", sizeValue(limit)))
	case errors.Is(err, xlsx.ErrUnpackedSize):
		cause = locale.New("file.workbook_too_large", sizeValue(unpackedLimit(limit)))
	case errors.Is(err, xlsx.ErrParts):
		cause = locale.New("file.workbook_parts", locale.Int("Limit", xlsx.MaxParts))
	case errors.Is(err, xlsx.ErrTokenSize):
		cause = locale.New("file.workbook_long_value", sizeValue(xlsx.MaxTokenBytes))
	case errors.Is(err, xlsx.ErrCellPlace):
		cause = locale.New("file.workbook_cell_place", locale.Int("Rows", xlsx.MaxRows), locale.Int("Columns", xlsx.MaxColumns))
	case errors.Is(err, xlsx.ErrFormats):
		cause = locale.New("file.workbook_formats", locale.Int("Limit", xlsx.MaxFormats), locale.Int("Length", xlsx.MaxFormatLength))
	}
	return puzzles.NewFault(cause, locale.New("file.advice_save_as_csv"))
}

// mentionUnreadSheets adds to a refusal that only a workbook's first sheet was read, since the right one may be among the
// others.
func mentionUnreadSheets(err *error, notes []locale.Text) {
	at := slices.IndexFunc(notes, func(note locale.Text) bool { return note.ID == "file.first_sheet_only" })
	if *err != nil && at >= 0 {
		*err = puzzles.NewFault(slices.Concat(asFault(*err).Lines(), notes[at:at+1])...)
	}
}

func hasCells(book *xlsx.Book, sheet xlsx.Sheet) bool {
	_, _, err := sheetAsCSV(book, sheet, 0)
	return errors.Is(err, errSheetTooLarge)
}

// sheetAsCSV writes the rows up to the last that has a value, all of one width. Each stays on one line, so that line numbers
// are row numbers. It measures each cell against limit before it copies it.
func sheetAsCSV(book *xlsx.Book, sheet xlsx.Sheet, limit int) (text []byte, width int, err error) {
	var ragged bytes.Buffer
	var row []string
	var widths []int // of the rows in ragged
	writer := csv.NewWriter(&ragged)
	endRow := func() {
		_ = writer.Write(row) // a buffer never fails
		widths, row = append(widths, max(1, len(row))), row[:0]
	}
	size := 0
	err = book.Cells(sheet, func(cell xlsx.Cell) error {
		if cell.Row > limit {
			return errSheetTooLarge
		}
		for len(widths)+1 < cell.Row {
			endRow()
		}
		for len(row)+1 < cell.Column {
			row = append(row, "")
		}
		if width, size = max(width, len(row)+1), size+len(cell.Text); width > (limit-size)/(len(widths)+1) {
			return errSheetTooLarge
		}
		row = append(row, textfile.WithSingleSpaces(cell.Text))
		return nil
	})
	if err != nil || width == 0 {
		return nil, 0, err
	}
	endRow()
	writer.Flush()
	text, commas := make([]byte, 0, size+width*len(widths)), strings.Repeat(",", width)
	for _, filled := range widths {
		line, _, _ := bytes.Cut(ragged.Bytes(), []byte("\n"))
		text = append(append(append(text, line...), commas[filled:]...), '\n')
		ragged.Next(len(line) + 1)
	}
	return text, width, nil
}
