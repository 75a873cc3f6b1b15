package read

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/language"

	"wordhunt/puzzles"
	"wordhunt/puzzles/internal/faulttest"
)

// rawWorkbook is a workbook's XML, for what no spreadsheet program would write.
type rawWorkbook struct {
	rows, shared, styles string
	// sheets go before the one that has the rows.
	sheets string
	// main names the workbook's part, and spare counts further empty parts.
	main  string
	spare int
}

func (w rawWorkbook) zipped(t testing.TB) []byte {
	t.Helper()
	main := cmp.Or(w.main, "workbook.xml")
	parts := map[string]string{
		"_rels/.rels": `<Relationships><Relationship Type="x/officeDocument" Target="xl/` + main + `"/></Relationships>`,
		"xl/" + main:  `<workbook><sheets>` + w.sheets + `<sheet name="Words" r:id="a"/></sheets></workbook>`,
		"xl/_rels/" + main + ".rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/sheet.xml"/>` +
			`<Relationship Id="chart" Type="x/chartsheet" Target="chart.xml"/></Relationships>`,
		"xl/sheet.xml":         `<worksheet><sheetData>` + w.rows + `</sheetData></worksheet>`,
		"xl/sharedStrings.xml": `<sst>` + w.shared + `</sst>`,
		"xl/styles.xml":        `<styleSheet>` + w.styles + `</styleSheet>`,
	}
	for i := range w.spare {
		parts[fmt.Sprint(i)] = ""
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		header := &zip.FileHeader{Name: name}
		if len(parts[name]) > kibibyte {
			header.Method = zip.Deflate
		}
		part, err := archive.CreateHeader(header)
		if err == nil {
			_, err = part.Write([]byte(parts[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

const (
	sharedCell = `<c t="s"><v>0</v></c>`
	sharedCat  = `<si><t>cat</t></si>`
	catRow     = `<row>` + sharedCell + `</row>`
)

// withFormats has a cat, and so many numbers in each of so many formats.
func withFormats(formats, cells int, code string) rawWorkbook {
	var codes, styles, rows strings.Builder
	for i := range formats {
		fmt.Fprintf(&codes, `<numFmt numFmtId="%d" formatCode="%s"/>`, 164+i, code)
		fmt.Fprintf(&styles, `<xf numFmtId="%d"/>`, 164+i)
		rows.WriteString(strings.Repeat(fmt.Sprintf(`<row><c s="%d"><v>7</v></c></row>`, i+1), cells))
	}
	return rawWorkbook{rows: catRow + rows.String(), shared: sharedCat,
		styles: `<numFmts>` + codes.String() + `</numFmts><cellXfs><xf/>` + styles.String() + `</cellXfs>`}
}

func TestWorkbookPastALimitIsRefused(t *testing.T) {
	long := strings.Repeat("a", 180_000)
	for name, c := range map[string]struct {
		book      rawWorkbook
		id, limit string
	}{
		"one string in every cell": {rawWorkbook{rows: "<row>" + strings.Repeat(sharedCell, 16_000) + "</row>", shared: "<si><t>" + long + "</t></si>"}, "sheet_too_large", "256 KiB"},
		"inline rich text":         {rawWorkbook{rows: `<row><c t="inlineStr"><is>` + strings.Repeat("<r><t>"+long+"</t></r>", 2) + "</is></c></row>"}, "sheet_too_large", "256 KiB"},
		"a far corner":             {rawWorkbook{rows: `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`}, "sheet_too_large", "256 KiB"},
		"a row too far":            {rawWorkbook{rows: `<row r="1048577"><c><v>1</v></c></row>`}, "workbook_cell_place", "576 rows"},
		"a column too far":         {rawWorkbook{rows: `<row><c r="XFE1"><v>1</v></c></row>`}, "workbook_cell_place", "384 columns"},
		"a zip bomb":               {rawWorkbook{rows: strings.Repeat("<a>", 2*mebibyte)}, "workbook_too_large", "4 MiB"},
		"a long tag":               {rawWorkbook{rows: "<row" + strings.Repeat(` a=""`, mebibyte/4) + "/>"}, "workbook_long_value", "1 MiB"},
		"a long format":            {withFormats(1, 1, strings.Repeat("0", 256)), "workbook_formats", "255 characters"},
		"many formats":             {withFormats(251, 1, "0"), "workbook_formats", "250 formats"},
		"a missing string":         {rawWorkbook{rows: catRow}, "workbook_damaged", ""},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Puzzle(c.book.zipped(t), nil, puzzles.ChatLimits())
			faulttest.Want(t, err, "file."+c.id, c.limit)
		})
	}
	_, err := Dictionary(rawWorkbook{spare: 9995}.zipped(t), language.Und, puzzles.ChatLimits())
	faulttest.Want(t, err, "file.workbook_parts", "the limit is 10")
}

func TestWorkbookWithinTheLimitsIsRead(t *testing.T) {
	for name, book := range map[string]rawWorkbook{
		"the last cell":     {rows: `<row><c r="XFD1" t="s"><v>0</v></c></row>`},
		"the last row":      {rows: `<row r="1048576">` + sharedCell + `</row>`},
		"the most parts":    {spare: 9994},
		"the most formats":  withFormats(250, 1, strings.Repeat("0", 255)),
		"deep XML":          {rows: strings.Repeat("<a>", 20_000) + catRow},
		"many sheets":       {sheets: strings.Repeat(`<sheet name="Old" state="hidden" r:id="a"/>`, 5000)},
		"a chart in front":  {sheets: `<sheet name="Chart" r:id="chart"/>`},
		"another part name": {main: "book.xml"},
		"rich text":         {shared: `<si><r><t>c</t></r>` + strings.Repeat("<r><t/></r>", 5000) + `<r><t>_x0061_t</t></r><rPh><t>neko</t></rPh></si>`},
		"a formula":         {rows: `<row><c t="str"><f>REPT("cat",1E9)</f><v>cat</v></c></row>`},
		"merged cells":      {rows: catRow + `</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells><sheetData>`},
	} {
		book.rows, book.shared = cmp.Or(book.rows, catRow), cmp.Or(book.shared, sharedCat)
		if got, err := Dictionary(book.zipped(t), language.Und, puzzles.ChatLimits()); err != nil || !slices.Equal(got.Words, []string{"cat"}) {
			t.Errorf("%s: got %q, %v", name, got.Words, err)
		}
	}
}

func TestWorkbookCellsReadAsExcelizeShowsThem(t *testing.T) {
	book := excelize.NewFile()
	formats := []excelize.Style{{CustomNumFmt: new("d mmmm yyyy")}, {CustomNumFmt: new(`0.0 "kg"`)}, {CustomNumFmt: new("General")}}
	for id := range 50 {
		formats = append(formats, excelize.Style{NumFmt: id})
	}
	values := []any{"heron", "007", 1492, -0.25, 0.1 + 0.7, 1.5e21, 1234567890123456789, true, time.Date(1969, 7, 20, 20, 17, 0, 0, time.UTC)}
	row := 0
	for _, format := range formats {
		for _, value := range values {
			row++
			cell := fmt.Sprint("A", row)
			style, err := book.NewStyle(&format)
			if err = cmp.Or(err, book.SetCellValue("Sheet1", cell, value), book.SetCellStyle("Sheet1", cell, cell, style)); err != nil {
				t.Fatal(err)
			}
		}
	}
	file, writeErr := book.WriteToBuffer()
	want, rowsErr := book.GetRows("Sheet1")
	text, err := new(source).unpackWorkbook(file.Bytes(), mebibyte)
	if err = cmp.Or(writeErr, rowsErr, err); err != nil {
		t.Fatal(err)
	}
	got := strings.Split(string(text), "\n")
	for i := range row {
		if shown := oneLine(cellAt(want[i], 0)); strings.Trim(got[i], `"`) != shown {
			t.Errorf("%v in format %d: got %q, want %q", values[i%len(values)], i/len(values), got[i], shown)
		}
	}
}

func TestOnlyAWorkbooksFirstNumbersAreFormatted(t *testing.T) {
	text, err := new(source).unpackWorkbook(withFormats(1, 5000, strings.Repeat("0", 255)).zipped(t), mebibyte)
	if rows := strings.Fields(string(text)); err != nil || len(rows) != 5001 || rows[1] != strings.Repeat("0", 254)+"7" || rows[5000] != "7" {
		t.Errorf("got %d rows, %v", len(rows), err)
	}
}

func TestWhatIsNoNumberIsNotFormatted(t *testing.T) {
	book := withFormats(1, 0, "???/?")
	book.rows = `<row><c s="1"><v>NaN</v></c><c s="1"><v>-Inf</v></c></row>`
	if text, err := new(source).unpackWorkbook(book.zipped(t), kibibyte); err != nil || string(text) != "NaN,-Inf\n" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestAFractionOfTooManyDigitsIsNotFormatted(t *testing.T) {
	book := withFormats(1, 0, "?/"+strings.Repeat("?", 19))
	book.rows = `<row><c s="1"><v>0.3</v></c></row>`
	if text, err := new(source).unpackWorkbook(book.zipped(t), kibibyte); err != nil || string(text) != "0.3\n" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestDictionaryLeavesOutLongWords(t *testing.T) {
	limits, longest := puzzles.ChatLimits(), strings.Repeat("é", puzzles.LongestEntry)
	_, err := Dictionary(bytes.Repeat([]byte("a"), limits.DictionaryBytes), language.Und, limits)
	faulttest.Want(t, err, "file.dictionary_empty", "more than 100 letters")
	wantShort(t, err)
	got, err := Dictionary([]byte("cat\n"+longest+"\n"+longest+"s"), language.Und, limits)
	if err != nil || !slices.Equal(got.Words, []string{"cat", longest}) || len(got.Notes) != 1 || got.Notes[0].ID != "themes.too_long" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestJSONPastALimitIsRefused(t *testing.T) {
	for file, id := range map[string]string{
		`{"grid":` + strings.Repeat("[", 10_000):                           "file.json_too_deep",
		`{"grid":["` + strings.Repeat("a", 51) + `"]}`:                     "file.board_too_large",
		`{"grid":["` + strings.Repeat("a ", 50) + `a"]}`:                   "file.board_too_large",
		`{"grid":["` + strings.Repeat("a,", 5000) + `a"]}`:                 "file.board_too_large",
		`{"grid":[[` + strings.Repeat(`"a",`, 5000) + `"a"]]}`:             "file.board_too_large",
		`{"words":["zz"],"grid":["` + strings.Repeat("a ", 49) + `a"]}`:    "file.none_on_board",
		`{"words":[` + strings.Repeat(`"ab",`, 300) + `"a"],"grid":["a"]}`: "file.list_too_long",
	} {
		_, err := Puzzle([]byte(file), nil, puzzles.ChatLimits())
		faulttest.Want(t, err, id)
	}
}

func wantShort(t *testing.T, shown ...any) {
	t.Helper()
	if text := fmt.Sprint(shown...); len(text) > 2*kibibyte {
		t.Errorf("%d bytes are shown: %.200s", len(text), text)
	}
}

func TestLongTextIsNeverShownWhole(t *testing.T) {
	const board = "C A T\nD O G\nX Y Z\n\ncat\ndog\n"
	limits := puzzles.ChatLimits()
	for _, unit := range []string{"q", "qu ", "-", "\u0301", "7"} {
		long := "b" + strings.Repeat(unit, 5000) + "x"
		files := [][]byte{rawWorkbook{sheets: `<sheet name="` + long + `" r:id="a"/>`}.zipped(t)}
		for _, form := range []string{"%s", board + "%s", board + "cat: %s", "Title: %s\n\n" + board, "cat\ndog\nowl\n%s", "word,%s\ncat,1\ndog,2",
			`{"title":"%[1]s","grid":["cat"],"words":["cat","%[1]s",{"word":"at","clue":"%[1]s"}]}`, `{"grid":[["%s"]]}`, `{"kind":["ipuz.org/%s"]}`} {
			files = append(files, fmt.Appendf(nil, form, long))
		}
		for _, file := range files {
			puzzle, puzzleErr := Puzzle(file, nil, limits)
			theme, themeErr := Theme(file, limits)
			dictionary, dictionaryErr := Dictionary(file, language.Und, limits)
			_, notes, listErr := List(file, limits)
			wantShort(t, puzzleErr, puzzle.Title, puzzle.Words, puzzle.Clues, themeErr, theme.Title, theme.Entries, dictionaryErr, dictionary.Sample, listErr)
			for _, note := range slices.Concat(puzzle.Notes, theme.Notes, dictionary.Notes, notes) {
				wantShort(t, note.String())
			}
		}
	}
}

// FuzzReadWorkbook changes the XML inside the archive, since a change to the archive's bytes only fails its checksums.
func FuzzReadWorkbook(f *testing.F) {
	for _, code := range []string{"0.00%", "d mmm yy h:mm AM/PM", "# ??/??", "[$-409]#,##0;[Red](0.0E+00);;@", "[h]:mm:ss.00"} {
		f.Add(catRow+`<row r="3"><c r="B3" s="1"><v>45000.25</v></c><c t="inlineStr"><is><t>a_x000D_</t></is></c></row>`, sharedCat, code, -1.5)
	}
	f.Fuzz(func(t *testing.T, rows, shared, code string, number float64) {
		book := withFormats(1, 0, code)
		book.rows, book.shared = fmt.Sprintf(`<row><c s="1"><v>%v</v></c></row>%s`, number, rows), shared
		text, err := new(source).unpackWorkbook(book.zipped(t), fuzzLimits.PuzzleBytes)
		if !isRefusal(t, err) && len(text) > 3*fuzzLimits.PuzzleBytes { // quotes can triple a cell
			t.Fatalf("%d bytes of text", len(text))
		}
	})
}
