package read

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io/fs"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// openWorkbook gives the archive of an .xlsx, or nil for any other file. It looks inside the archive, since programs write its
// parts in any order.
func openWorkbook(file []byte) *zip.Reader {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil
	}
	if _, err = fs.Stat(archive, "xl/workbook.xml"); err != nil {
		return nil
	}
	return archive
}

// unpackedLimit gives the most bytes that a workbook may unpack to. It leaves room for the markup round each cell, and for a
// small workbook's styles and pictures.
func unpackedLimit(fileLimit int) int { return max(2*fileLimit, 4*mebibyte) }

// firstSheetAsCSV gives what a spreadsheet program would save, in at most limit bytes. Hidden sheets do not count.
func firstSheetAsCSV(file []byte, archive *zip.Reader, limit int) (text []byte, notes []locale.Text, err error) {
	saveAsCSV := locale.New("file.advice_save_as_csv")
	damaged := puzzles.NewFault(locale.New("file.workbook_damaged"), saveAsCSV)
	most := unpackedLimit(limit)
	if !unpacksWithin(archive, most) {
		return nil, nil, puzzles.NewFault(locale.New("file.workbook_too_large", sizeValue(most)), saveAsCSV)
	}
	// The library keeps a sheet of over a mebibyte in a temporary file, which takes a third of the memory.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: int64(most), UnzipXMLSizeLimit: mebibyte})
	if book != nil {
		defer book.Close()
	}
	if err != nil {
		return nil, nil, damaged
	}
	sheets := slices.DeleteFunc(book.GetSheetList(), func(sheet string) bool {
		visible, _ := book.GetSheetVisible(sheet) // false for a faulty name
		return !visible
	})
	if len(sheets) == 0 {
		return nil, nil, damaged
	}
	name := locale.String("Name", sheets[0])
	switch rows, fits, err := sheetRows(book, sheets[0], limit); {
	case err != nil:
		return nil, nil, damaged
	case !fits:
		return nil, nil, puzzles.NewFault(locale.New("file.sheet_too_large", sizeValue(limit)))
	case len(rows) == 0:
		return nil, nil, puzzles.NewFault(locale.New("file.first_sheet_empty", name), locale.New("file.move_sheet_first"))
	case len(sheets) > 1 && hasCells(book, sheets[1]):
		return asCSV(rows), []locale.Text{locale.New("file.first_sheet_only", name)}, nil
	default:
		return asCSV(rows), nil, nil
	}
}

// mentionUnreadSheets adds to a refusal that only a workbook's first sheet was read, since the right one may be among the
// others.
func mentionUnreadSheets(err *error, notes []locale.Text) {
	at := slices.IndexFunc(notes, func(note locale.Text) bool { return note.ID == "file.first_sheet_only" })
	if *err != nil && at >= 0 {
		*err = puzzles.NewFault(slices.Concat(asFault(*err).Lines(), notes[at:at+1])...)
	}
}

// unpacksWithin says whether an archive's parts add up to at most limit bytes. The stated sizes can be trusted: package zip
// fails on a part that is longer.
func unpacksWithin(archive *zip.Reader, limit int) bool {
	left := uint64(limit)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return false
		}
		left -= part.UncompressedSize64
	}
	return true
}

// sheetRows gives the rows up to the last that has a value. It stops when they would pass limit as CSV.
func sheetRows(book *excelize.File, sheet string, limit int) (rows [][]string, fits bool, err error) {
	reader, err := book.Rows(sheet)
	if err != nil {
		return nil, false, err
	}
	defer reader.Close()
	width, size := 0, 0
	for number := 1; reader.Next(); number++ {
		cells, err := reader.Columns()
		if err != nil {
			return nil, false, err
		}
		if len(cells) == 0 {
			continue
		}
		for _, cell := range cells {
			size += len(cell)
		}
		if width = max(width, len(cells)); size+number*width > limit {
			return nil, false, nil
		}
		rows = append(append(rows, make([][]string, number-1-len(rows))...), cells)
	}
	return rows, true, reader.Error()
}

func hasCells(book *excelize.File, sheet string) bool {
	_, fitsInNothing, err := sheetRows(book, sheet, 0)
	return err == nil && !fitsInNothing
}

// asCSV writes rows as CSV of one width. Each stays on one line, so that line numbers are row numbers.
func asCSV(rows [][]string) []byte {
	record := make([]string, len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) })))
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	for _, row := range rows {
		clear(record)
		for i, cell := range row {
			record[i] = strings.Join(strings.Fields(cell), " ")
		}
		_ = writer.Write(record) // a buffer never fails
	}
	writer.Flush()
	return text.Bytes()
}
