package read

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/language"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

const (
	petsBoard = "CATQ DOGZ"
	petsWords = "CAT DOG"
	// petsTheme is in the form that "generate theme" prints.
	petsTheme = `{"title": "Pets", "rows": ["cat_", "godf", "_hsi"], "words": [
		{"word": "cat", "row": 0, "col": 0, "path": "rr"}, {"word": "dog", "row": 1, "col": 2, "path": "ll"},
		{"word": "fish", "row": 1, "col": 3, "path": "dll"}]}`
)

var petsInJSON = map[string]string{
	"rows as strings":  `{"grid": ["catq", "dogz"], "words": ["cat", "dog"]}`,
	"spaced rows":      `{"Board": ["C A T Q", "D O G Z"], "word_list": ["Cat", "Dog"], "rows": 2}`,
	"rows as arrays":   "{\n\"puzzle\": [[\"C\",\"A\",\"T\",\"Q\"],\n[\"D\",\"O\",\"G\",\"Z\"]],\n\"words\": [\"CAT\", \"DOG\"], \"key\": {\"CAT\": {\"direction\": \"E\"}}}",
	"one string":       `{"grid": "CATQ\nDOGZ\n", "words": "cat, dog"}`,
	"entries in full":  `{"matrix": ["CATQ", "DOGZ"], "words": [{"word": "cat", "path": [{"x": 0}], "row": 0, "col": 0}, {"word": "dog"}]}`,
	"wrapped":          `[{"data": {"grid": ["CATQ", "DOGZ"], "wordBank": ["cat", "dog"]}}]`,
	"in a code fence":  "// my puzzle\n```json\n{\"grid\": [\"CATQ\",\n\"DOGZ\"], \"words\": [\"cat\", \"dog\"]}\n```\n",
	"ipuz":             `{"kind": ["http://ipuz.org/wordsearch#1"], "puzzle": [["C","A","T","Q"],["D","O",{"value":"G"},"Z"]], "solution": ["CAT","DOG"]}`,
	"ipuz with places": `ipuz({"kind": ["http://ipuz.org/wordsearch"], "puzzle": [["C","A","T","Q"],["D","O","G","Z"]], "solution": {"CAT": {"cells": [[1,1]]}, "DOG": {}}})`,
}

func TestReadJSON(t *testing.T) {
	for name, file := range petsInJSON {
		readCase{name: name, file: file, board: petsBoard, words: petsWords}.run(t)
		if words, _, err := List([]byte(file), puzzles.ChatLimits()); err != nil || !slices.Equal(words, strings.Fields(petsWords)) {
			t.Errorf("%s as a list: %v, %v", name, words, err)
		}
	}
	for _, c := range []readCase{
		{name: "holes", file: `{"grid": [["C","A","T",""],["D","O","G",null],[" ","-","#","Z"]], "words": ["cat","dog"]}`, board: "CAT_ DOG_ ___Z"},
		{name: "blanks in packed rows", file: `{"grid": [" CAT", "DOG ", "Q  Z"], "words": ["cat","dog"]}`, board: "_CAT DOG_ Q__Z"},
		{name: "ipuz holes", file: `{"kind": ["http://ipuz.org/wordsearch#1"], "block": "*", "puzzle": [["C","A","T","*"],["D","O","G",0]], "solution": ["CAT","DOG"]}`, board: "CAT_ DOG_"},
		{name: "absent", file: `{"grid": ["CATQ", "DOGZ"], "words": ["word", "cat", "dog"]}`, board: petsBoard, absent: "WORD"},
		{name: "escapes", file: `{"grid": ["CATE\u0301", "DOGZ"], "words": ["cat", "dog", "r2d2"]}`, board: "CATÉ DOGZ", warning: "left out: “r2d2”."},
		{name: "the list apart", file: `{"grid": ["CATQ", "DOG-"]}`, list: "cat\ndog", board: "CATQ DOG_"},
		{name: "the list in JSON", file: "C A T Q\nD O G Z", list: `{"words": ["cat", "dog"]}`, board: petsBoard},
		{name: "bare arrays", file: `["cat", "dog"]`, list: "[[\"C\",\"A\",\"T\",\"Q\"],\n[\"D\",\"O\",\"G\",\"Z\"]]", board: petsBoard},
	} {
		c.words = petsWords
		c.run(t)
	}
}

func TestReadRefusesJSON(t *testing.T) {
	themed := func(old, changed string) string { return strings.Replace(petsTheme, old, changed, 1) }
	for _, c := range []struct{ file, message, detail string }{
		{`{"name": "left-pad", "version": "1.0"}`, "is JSON, but it has no word search", "“grid”"},
		{`[1, 2, 3]`, "is JSON", ""},
		{`{}`, "is JSON", ""},
		{"{\"grid\": [\"CAT\",\n\"DOG\",],\n\"words\": []}", "JSON, but it is damaged", "line 2"},
		{`{"grid": ["CAT", "DO`, "damaged", "line 1"},
		{`{"grid": ["CAT", "DOG"]}`, "no list of words", ""},
		{`{"words": ["cat", "dog"]}`, "no board", "upload theme"},
		{`[{"grid": ["CAT"], "words": ["cat"]}, {"grid": ["DOG"], "words": ["dog"]}]`, "several puzzles", ""},
		{`{"grid": ["CAT", "DO"], "words": ["cat"]}`, notSquare, "Row 2 of the grid has 2 cells"},
		{`{"grid": [["QU", "A"]], "words": ["qua"]}`, notAChar, "Row 1, cell 1 of the grid is “QU”."},
		{`{"grid": [[1, 2]], "words": ["cat"]}`, notLower, "is “1”"},
		{`{"grid": [[]], "words": ["cat"]}`, noCells, ""},
		{`{"grid": ["CAT"], "words": ["dog"]}`, "None of the listed words", "DOG"},
		{`{"grid": ["` + strings.Repeat("A", 51) + `"], "words": ["aaa"]}`, "50 × 50", ""},
		{`{"grid": ["CAT"], "words": ["cat"` + strings.Repeat(`, "cat"`, 300) + `]}`, "300 entries", ""},
		{`{"kind": ["http://ipuz.org/crossword#1"], "puzzle": [[1, 2]]}`, "ipuz", "“crossword”"},
		{`{"kind": ["http://ipuz.org/wordsearch#1"], "zigzag": true, "puzzle": [["A"]]}`, "ipuz", "bend"},
		{themed(`"rr"`, `"rd"`), "do not fit", "The path of “cat”"},
		{themed(`"row": 0`, `"row": 9`), "do not fit", "The path of “cat”"},
		{themed(`cat_`, `cats`), "do not fit", "row 0, column 3"},
		{themed(`"fish", "row": 1, "col": 3, "path": "dll"`, `"god", "row": 1, "col": 0, "path": "rr"`), "do not fit", "shares a cell"},
		{themed(`"cat", "row": 0, "col": 0, "path": "rr"`, `"ca", "row": 0, "col": 0, "path": "r"`), "do not fit", "3 to 16 letters"},
	} {
		t.Run(c.message+c.detail, func(t *testing.T) {
			_, err := Puzzle([]byte(c.file), nil, puzzles.ChatLimits())
			wantFault(t, err, c.message, c.detail)
		})
	}
}

func TestReadThemedHunt(t *testing.T) {
	got, err := Puzzle([]byte(petsTheme), nil, puzzles.ChatLimits())
	if err != nil || got.Title != "Pets" || got.Rules != "themed" || len(got.Hidden) != 3 {
		t.Fatalf("got %+v, %v", got, err)
	}
	want := []engine.Cell{{Row: 1, Col: 3}, {Row: 2, Col: 3}, {Row: 2, Col: 2}, {Row: 2, Col: 1}}
	if fish := got.Hidden[2]; fish.Word != "fish" || !slices.Equal(fish.Cells, want) || got.Board.Lines()[2] != "_hsi" {
		t.Errorf("got %v on %v", fish, got.Board.Lines())
	}
}

func TestAnswersAndDirectionsAreNoWords(t *testing.T) {
	rule := " " + strings.Repeat("─", 13) + "\n"
	const list = "OTTER, BADGER, SEALION, MOLE, STAG, HERON"
	for _, c := range []readCase{
		{name: "CSV", file: "WORD SEARCH\n" + cellsApart(riverPacked, ",") + "\"\"\nWord List:\n" + strings.ReplaceAll(list, " ", "") +
			"\n\"* Words can go E, NE, SE, and, S.\"\n\"\"\nAnswer Key (*Secret Words): \n\"OTTER E @ (1, 1)\",\"*LION E @ (4, 7)\"\n"},
		{name: "ruled text", file: "  WORD SEARCH\n" + rule + framed(riverSpaced, " ", " ") + rule + "Find words going S, and, E:\n" + list +
			"\n\nAnswer Key (*Secret Words): OTTER E @ (1, 1), MOLE SE @ \n(2, 2), STAG E @ (3,\n6)\n"},
		{name: "older text", file: "-----------\nWORD SEARCH\n-----------\n" + riverSpaced + "\nFind these words: " + list +
			"\n* Words can go N, and, W.\n\nAnswer Key: OTTER E @ (1, 1), LION E @ (4, 7)"},
		{name: "a worksheet", file: riverSpaced + "\nWords may run across, down, or diagonally\n" + riverList + "Answers:\nOtter: row 1, column 1, E\nMole: row 2, column 2, SE"},
		{name: "a list of directions", file: "U P Q Z\nD O W N\n\nWords: up, down", board: "UPQZ DOWN", words: "UP DOWN"},
	} {
		c.run(t)
	}
}

func TestReadTitleAndClues(t *testing.T) {
	swims := map[string]string{"OTTER": "it swims, and dives", "MOLE": "it digs"}
	for _, c := range []struct {
		file, list, title string
		clues             map[string]string
	}{
		{"River Animals\n\n" + riverSpaced + "\nOtter: it swims, and dives\nMole - it digs\nStag (4)", "", "River Animals", swims},
		{"Name: ____\nTitle: Zoo\n\n1. Otter (it swims, and dives)\n2. Mole (4): it digs\n\n" + riverSpaced, "", "Zoo", swims},
		{"Otter: it swims, and dives\nMole: it digs", "# At the river\n" + riverSpaced, "At the river", swims},
		{cellsApart(riverPacked, ",") + ",,\nWord,Clue\nOtter,\"it swims, and dives\",,\nMole,it digs,,", "", "", swims},
		{`{"title": "Zoo", "grid": ["OTTER", "MOLEQ"], "words": {"otter": "it swims, and dives", "mole": "it digs"}}`, "", "Zoo", swims},
		{riverSpaced + "\nOtter: it swims, and dives, Mole: it digs", "", "", swims},
		{riverSpaced + "\nOtter- it swims, and dives\nMole -it digs", "", "", swims},
		{riverSpaced + "\n1. Otter—it swims, and dives\n2. Mole--it digs", "", "", swims},
		{riverPacked, "Otter=it swims, and dives\nMole=it digs", "", swims},
		{riverSpaced + "\nOtter -> it swims, and dives\nMole→it digs", "", "", swims},
		{riverSpaced + "\nOtter– it swims, and dives\nMole– it digs", "", "", swims},
		{riverSpaced + "\nOtter=swims\nMole→digs", "", "", map[string]string{"OTTER": "swims", "MOLE": "digs"}},
		{riverSpaced + "\nSea- lion\nOt- ter\nMole", "", "", nil},
		{"WORD SEARCH\nFind the animals.\n7 7\n" + riverSpaced + "\nOtter - Badger - Mole", "", "", nil},
		{"sep=,\n" + cellsApart(riverPacked, ",") + "\nOtter\nMole", "", "", nil},
		{"```csv\n" + cellsApart(riverPacked, ",") + "\nOtter\nMole\n```", "", "", nil},
		{riverSpaced + "\nMammals: otter, mole\nBirds: heron", "", "", nil},
		{"G A T O Q\nP E R R O\nC A T Z J\nP E Z X K\n\ngato: cat\nperro: dog\npez: fish", "", "", map[string]string{"GATO": "cat", "PERRO": "dog", "PEZ": "fish"}},
	} {
		got, err := Puzzle([]byte(c.file), fileOrNil(c.list), puzzles.ChatLimits())
		if err != nil || got.Title != c.title || !maps.Equal(got.Clues, c.clues) || len(got.Notes) > 0 {
			t.Errorf("%q: title %q, clues %q, warnings %q, error %v", c.file, got.Title, got.Clues, inEnglish(got.Notes), err)
		}
	}
}

// workbook makes a sheet of each text, whose cells are apart by commas.
func workbook(t testing.TB, sheets ...string) []byte {
	t.Helper()
	book := excelize.NewFile()
	for i, text := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		if _, err := book.NewSheet(name); err != nil {
			t.Fatal(err)
		}
		for row, line := range strings.Split(text, "\n") {
			if err := book.SetSheetRow(name, fmt.Sprint("B", row+2), new(strings.Split(line, ","))); err != nil {
				t.Fatal(err)
			}
		}
	}
	var file bytes.Buffer
	if err := book.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestReadWorkbook(t *testing.T) {
	river := "River\n\n" + cellsApart(riverPacked, ",") + "\n" + riverList
	for _, c := range []readCase{
		{name: "word-find", file: string(workbook(t, river, ""))},
		{name: "more sheets", file: string(workbook(t, river, "notes")), warning: "first sheet, “Sheet1”"},
		{name: "shaped", file: string(workbook(t, withHoles(diamond, ",", ""))), list: string(workbook(t, diamondList)), board: diamond, words: diamondWords},
	} {
		c.run(t)
	}
	if got, err := Hunt(workbook(t, "a,b\nc,d"), puzzles.ChatLimits()); err != nil || !slices.Equal(got.Board.Lines(), []string{"ab", "cd"}) {
		t.Errorf("hunt: %+v, %v", got, err)
	}
	if got, err := Dictionary(workbook(t, "Word,Count\ncafé,2\nlamp,1"), language.Polish, puzzles.ChatLimits()); err != nil || !slices.Equal(got.Words, []string{"café", "lamp"}) {
		t.Errorf("dictionary: %+v, %v", got, err)
	}
	var long strings.Builder
	for i := range 200 {
		fmt.Fprintln(&long, i, strings.Repeat("a", 30_000))
	}
	for message, file := range map[string][]byte{
		"is empty": workbook(t, "", river),
		"too large when unpacked: the limit is 4 MiB": workbook(t, long.String()),
		"first sheet is too large":                    workbook(t, strings.Repeat(strings.Repeat("a", 30_000)+"\n", 10)),
		"could not be read":                           bytes.ReplaceAll(workbook(t, river), []byte("sheet1.xml"), []byte("sheet9.xml")),
	} {
		_, err := Puzzle(file, nil, puzzles.ChatLimits())
		wantFault(t, err, message, "")
	}
}

func TestARefusalSaysThatOnlyTheFirstSheetWasRead(t *testing.T) {
	file, limits := workbook(t, "2026", "a,b\nc,d"), puzzles.ChatLimits()
	_, asPuzzle := Puzzle(file, nil, limits)
	_, asHunt := Hunt(file, limits)
	_, asWordFind := WordFind(file, nil, limits)
	_, asSecondFile := Puzzle([]byte(riverPacked), file, limits)
	_, _, asList := List(file, limits)
	_, asTheme := Theme(file, limits)
	_, asDictionary := Dictionary(file, language.Und, limits)
	for i, err := range []error{asPuzzle, asHunt, asWordFind, asSecondFile, asList, asTheme, asDictionary} {
		if strings.Count(fmt.Sprint(err), "first sheet, “Sheet1”") != 1 {
			t.Errorf("reader %d gave %v", i, err)
		}
	}
}

func TestARefusalNamesTheTrueCause(t *testing.T) {
	const signs = "vowel signs"
	for _, c := range []struct{ file, message, detail string }{
		{"D IJ K B X\nM O L E N\nP IJ L Q W\n\ndijk\nmolen\npijl", notAChar, "Line 1, cell 2 is “IJ”."},
		{"LL,A,N,Q\nC,W,CH,Z\nDD,A,X,J\n\nllan\ncwch", notAChar, "Line 1, cell 1 is “LL”."},
		{"Q Z J X\nQU I T K\nV W B H\n\nquit", notAChar, "Line 2, cell 1 is “QU”."},
		{"3 4\nl a m p\nd e s k\nr u g s", notLower, "size line"},
		{"2x2\na b\nc d", notAChar, "size line"},
		{"क कि\nम ल", notAChar, signs},
		{"บ้านปลา\nแมวน้ำดี\nหมูกินงู\n\nบ้าน\nหมู", "", signs},
		{"பூ னை ம\nநா ய் ல\n\nபூனை\nநாய்", "", signs},
		{"perro: dog\ngato: cat\npez: fish", "no board", "upload theme"},
	} {
		_, err := Puzzle([]byte(c.file), nil, puzzles.ChatLimits())
		if err == nil || !strings.Contains(err.Error(), c.message) || !strings.Contains(err.Error(), c.detail) {
			t.Errorf("%q: got %v", c.file, err)
		}
	}
	_, err := WordFind([]byte("ति त ली\nस ड़ क\n\nतितली\nसड़क"), nil, puzzles.ChatLimits())
	wantFault(t, err, signs, "Line 1 has “ति”")
}

func TestReadLettersWithSeveralForms(t *testing.T) {
	for _, c := range []readCase{
		{name: "Hebrew final forms", file: "ש ל ו מ\nק ז ט צ\n\nשלום", board: "מולש צטזק", words: "שלום"},
		{name: "Hebrew vowel points", file: "ס פ ר ק\nד ל ת ז\n\nסֵפֶר\nדֶּלֶת", board: "קרפס זתלד", words: "ספר דלת"},
		{name: "Arabic vowel points", file: "ك ت ب ق\nق ل م ز\n\nكَتَبَ\nقَلَم", board: "قبتك زملق", words: "كتب قلم"},
		{name: "direction marks", file: "\u202bס פ ר ק\u202c\n\u2067ד ל ת ז\u2069\n\nספר", board: "קרפס זתלד", words: "ספר"},
		{name: "İzmir", file: "I Z M I R\nQ X J K W\n\nİzmir", board: "IZMIR QXJKW", words: "IZMIR", warning: "“İzmir” as IZMIR"},
	} {
		c.run(t)
	}
}

func TestALongListIsCountedBeforeTheSearch(t *testing.T) {
	const most = 200_000
	limits := puzzles.Limits{Side: 50, Words: most, PuzzleBytes: 8 * mebibyte}
	var list strings.Builder
	for i := range most {
		fmt.Fprintf(&list, "word%c%c%c%c\n", 'a'+i%26, 'a'+i/26%26, 'a'+i/676%26, 'a'+i/17576)
	}
	atLimit := "River Animals\n\n" + riverPacked + "\nWords:\n" + list.String()
	for extra, want := range map[string]bool{"": false, "WORDAAAA": false, "otter": true} {
		if got := listIsTooLong(atLimit+extra, limits); got != want {
			t.Errorf("with %q: too long is %v", extra, got)
		}
	}
}
