package read

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"wordhunt/puzzles"
	"wordhunt/puzzles/internal/faulttest"
)

const (
	notAChar  = "Invalid matrix – cell entry is not a char"
	notLower  = "Invalid matrix – char not lowercase letter"
	notSquare = "Invalid matrix – inconsistent dimensions"
	noCells   = "Invalid matrix – empty puzzle"
)

func TestReadHunt(t *testing.T) {
	for name, file := range map[string]string{
		"spaces and tabs":   "  a\t b  é \n\n\td e\u00a0f",
		"commas":            "a,b,é\r\nd, e, f\r\n",
		"padded sheet":      "sep=;\n;;;;\n;a;b;é;;\n;d;e;f;;\n;;;;\n",
		"quoted":            "\"a\",\"b\",\"é\",\"\"\n\"d\",\"e\",\"f\",\"\"\n",
		"an empty column":   "a,,b,é\nd,,e,f",
		"decomposed, in CR": "a b e\u0301\rd e f\r",
	} {
		got, err := Puzzle([]byte(file), nil, puzzles.ChatLimits())
		if err != nil || got.Rules != "hunt" || !slices.Equal(got.Board.Lines(), []string{"abé", "def"}) {
			t.Errorf("%s: got %v, %v", name, got.Board, err)
		}
	}
}

func TestFaultyHuntKeepsItsMessage(t *testing.T) {
	for _, c := range []struct{ file, message, detail string }{
		{"", noCells, "no cells"},
		{" \n,,\n;\n", noCells, "no cells"},
		{"a b c d\ne f g\nh i j", notSquare, "Line 2 has 3 cells, but line 1 has 4."},
		{"a b\nc d\na", notSquare, "Line 3 has 1 cell,"},
		{"a b c\nd e f\n\na b", notSquare, "Line 4"},
		{"a b c d\ne f g h\n\na b c", notSquare, "Line 4"},
		{"a,,c\n,e,f", notSquare, "Line 2, cell 1"},
		{"a b\nc d 1", notLower, "Line 2, cell 3 is “1”."},
		{"1 b c\nd e f\ng h i", notLower, "Line 1, cell 1"},
		{"a , c\nd e f\ng h i", notLower, "Line 1, cell 2"},
		{"# b c\nd e f", notLower, "Line 1, cell 1"},
		{"2 2\na b\nc d", notLower, "Line 1, cell 1"},
		{"a B cc\nd e", notLower, "cell 2"},
		{"aa b c\nd e f\ng h i", notAChar, "Line 1, cell 1 is “aa”."},
		{"a b c\nd e f\ng hi", notAChar, "Line 3, cell 2"},
		{"a b c\nd e f\nghi", notAChar, "Line 3"},
		{"a b c\nd e f\nab", notAChar, "Line 3"},
		{"a b c\nd e f\nab c", notAChar, "Line 3"},
		{"a e i p\ne o l r\nee a a p", notAChar, "Line 3, cell 1"},
		{"ss e a t\nm i s s\nt e a m\ns e a t\nm e a t", notAChar, "Line 1, cell 1"},
		{"r t t m\n\ncnu r", notAChar, "Line 3, cell 1"},
		{"t n e\ne m r\na a e\nd a", notSquare, "Line 4"},
		{"a e m\ne u r i\na p m d\ne p m e", notSquare, "Line 2"},
		{"My hunt\n\na b c\nd e f", notAChar, "Line 1"},
		{"ab", notAChar, "Line 1"},
		{"ab cd\nef gh", notAChar, "Line 1"},
		{riverSpaced, notLower, "needs its list"},
		{riverPacked, notAChar, "needs its list"},
		{"River Animals\n" + riverPacked, notAChar, "needs its list"},
		{strings.Replace(riverPacked, "AYRLQXG", "AYRLQ", 1), notAChar, "needs its list"},
		{"gncn\ntiou\nupmf", notAChar, "needs its list"},
	} {
		t.Run(c.file, func(t *testing.T) {
			_, err := Hunt([]byte(c.file), puzzles.ChatLimits())
			wantFault(t, err, c.message, c.detail)
			_, err = Puzzle([]byte(c.file), nil, puzzles.ChatLimits())
			wantFault(t, err, c.message, c.detail)
		})
	}
}

// Hunts of likely letters are the hard case: their rows look like words, and their pieces are on the board.
func TestAHuntWithATypoIsNeverTakenForAnythingElse(t *testing.T) {
	const letters = "eeeeaaaiioottnnsrrlmdupc"
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		rows, cols := make([]string, 3+random.IntN(4)), 3+random.IntN(4)
		faulty, separator := random.IntN(len(rows)), []string{" ", "\t", ","}[random.IntN(3)]
		for i := range rows {
			cells := make([]string, cols)
			for j := range cells {
				cells[j] = string(letters[random.IntN(len(letters))])
			}
			if at := random.IntN(cols - 1); i == faulty {
				typos := [][]string{{cells[at] + cells[at], "e"}, {"e"}, {"e", "a", "t"}, {"E", "e"}, {"3", "e"}, {cells[at] + cells[at+1]}}
				cells = slices.Replace(cells, at, at+2, typos[random.IntN(len(typos))]...)
			}
			rows[i] = strings.Join(cells, separator)
		}
		file := []byte(strings.Join(rows, []string{"\n", "\n\n"}[random.IntN(2)]))
		_, want := Hunt(file, puzzles.ChatLimits())
		if _, got := Puzzle(file, nil, puzzles.ChatLimits()); got == nil || want == nil || got.Error() != want.Error() {
			t.Fatalf("%q gave %v, want %v", file, got, want)
		}
	}
}

func TestSpacedLowerCaseHuntIsNotToldOfLists(t *testing.T) {
	for _, file := range []string{"aa b c\nd e f", "a B c\nd e f"} {
		if _, err := Puzzle([]byte(file), nil, puzzles.ChatLimits()); err == nil || strings.Contains(err.Error(), "list") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestReadRefusesEveryRaggedRow(t *testing.T) {
	for _, separator := range []string{"", " ", ","} {
		for row := range 7 {
			for _, change := range []func(string) string{
				func(row string) string { return row[1:] },
				func(row string) string { return row[:6] },
				func(row string) string { return row[:5] },
				func(row string) string { return row + "Q" },
			} {
				board := cellsApart(eachLine(riverPacked, func(i int, text string) string {
					if i == row {
						return change(text)
					}
					return text
				}), separator)
				upper := strings.ToUpper(riverList)
				for _, c := range [][2]string{{board + "\n" + riverList}, {board + upper}, {upper + "\n" + board}, {board, riverList}} {
					got, err := Puzzle([]byte(c[0]), fileOrNil(c[1]), puzzles.ChatLimits())
					if err == nil {
						t.Errorf("%q was read as %v", c, got.Board.Lines())
						continue
					}
					wantFault(t, err, notSquare, "Line ")
				}
			}
		}
	}
}

func TestReadRefusesWordFinds(t *testing.T) {
	for _, c := range []struct{ name, file, list, message, detail string }{
		{"two letters in a cell", strings.Replace(riverSpaced, "L Q X", "L QU X", 1) + riverList, "", notAChar, "Line 4, cell 5 is “QU”."},
		{"a digit in a cell", strings.Replace(riverSpaced, "J O O", "J 0 O", 1) + riverList, "", notLower, "Line 3, cell 3 is “0”."},
		{"a digit in the first cell", "0" + riverSpaced[1:] + riverList, "", notLower, "Line 1, cell 1"},
		{"a mark in a packed row", strings.Replace(riverPacked, "XMZV", "XM?V", 1) + riverList, "", notLower, "Line 2, cell 3"},
		{"text inside the board", strings.Replace(riverSpaced, "A Y", "Second page\nA Y", 1) + riverList, "", "Invalid matrix", "Line 4"},
		{"a first row cut short", "TADPO\nLSDCAYAA\nIHTHLLEC\nAOCOFITT\nTSOTPPEI\nGWHTIPUO\nIPRAWWEN\nPTIUENTR\n\nSTOPPER\nWOOL\nTADPOLE\nTWITCH\nACTION\nHALF", "", notSquare, "Line 1"},
		{"title or row", "ANIMALS\nQZXJVKW\n" + riverPacked + "\n" + riverList, "", "Line 1, “ANIMALS”, could be a row", "size"},
		{"another board's list", riverSpaced + "\nzebra\nllama", "", "None of the listed words", "ZEBRA, LLAMA"},
		{"another board's word", strings.ToLower(riverSpaced) + "\nzebra", "", "None of the listed words", "ZEBRA"},
		{"another board's list above", "zebra\nllama\ncamel\n" + riverPacked, "", "None of the listed words", "ZEBRA"},
		{"another board's list apart", riverPacked, "zebra\nllama", "None of the listed words", "ZEBRA"},
		{"a column that the word holds", "s\nu\nr\na\nt", "rust", "None of the listed words", "RUST"},
		{"an empty list", riverPacked, "\n", "no words", ""},
		{"a list that is no text", riverPacked, "%PDF-1.4\n", "word list", "PDF"},
		{"a list alone", riverList, "", "no board", "upload dictionary"},
		{"a list alone on one line", "otter, badger, mole", "", "no board", "start find"},
		{"a list alone of one length", "horse\nplums\nzebra\ncamel\nsheep", "", "no board", "start find"},
		{"a list alone with words in words", "cat\ncatfish\nfish", "", "no board", "start find"},
		{"a list alone in German", "Hund\nKatze\nPferd\nSchwein\nKuh\nZiege", "", "no board", "start find"},
		{"a list alone in Russian", "кошка\nсобака\nлошадь\nкорова\nконь", "", "no board", "start find"},
		{"two lists", riverList, riverList, "no board", "start find"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := Puzzle([]byte(c.file), fileOrNil(c.list), puzzles.ChatLimits())
			wantFault(t, err, c.message, c.detail)
		})
	}
}

func TestReadLimits(t *testing.T) {
	limits := puzzles.Limits{Side: 7, Words: 6, PuzzleBytes: 32 * kibibyte}
	hunt := strings.ToLower(riverSpaced)
	for _, file := range []string{hunt, riverPacked + riverList + "otter"} {
		if _, err := Puzzle([]byte(file), nil, limits); err != nil {
			t.Errorf("refused at the limit: %v", err)
		}
	}
	for _, c := range []struct{ name, file, list, limit string }{
		{"hunt's rows", hunt + "a b c d e f g", "", "7 × 7"},
		{"hunt's columns", framed(hunt, "a ", ""), "", "7 × 7"},
		{"rows", riverPacked + "QZXJVKW\n\n" + riverList, "", "7 × 7"},
		{"thousands of rows", strings.Repeat(riverSpaced, 300) + riverList, "", "7 × 7"},
		{"columns", framed(riverPacked, "Q", ""), riverList, "7 × 7"},
		{"entries", riverPacked + riverList + "Lion", "", "6 entries"},
		{"thousands of lines", riverPacked, strings.Repeat(riverList, 500), "6 entries"},
		{"thousands on a line", riverPacked, strings.Repeat("otter,", 5000), "6 entries"},
		{"bytes", hunt + strings.Repeat("\n", 32*kibibyte), "", "32 KiB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := Puzzle([]byte(c.file), fileOrNil(c.list), limits)
			wantFault(t, err, "the limit is "+c.limit, "")
		})
	}
}

func TestReadWordFindWithoutWords(t *testing.T) {
	for file, absent := range map[string]int{riverPacked: 0, "River Animals\n\n" + riverSpaced: 0, riverPacked + "\nzebra": 1} {
		got, err := WordFind([]byte(file), nil, puzzles.ChatLimits())
		if err != nil || len(got.Words) > 0 || len(got.Absent) != absent || !slices.Equal(got.Board.Lines(), strings.Fields(riverPacked)) {
			t.Errorf("%q: got %+v, %v", file, got, err)
		}
	}
}

func TestEveryReaderRefusesWhatIsNotUTF8(t *testing.T) {
	const inMacRoman = "perro,dog\rrat\x97n,mouse\r"
	limits := puzzles.ChatLimits()
	for name, read := range map[string]func([]byte) error{
		"puzzle":     func(file []byte) error { _, err := Puzzle(file, nil, limits); return err },
		"hunt":       func(file []byte) error { _, err := Hunt(file, limits); return err },
		"word-find":  func(file []byte) error { _, err := WordFind(file, nil, limits); return err },
		"list":       func(file []byte) error { _, _, err := List(file, limits); return err },
		"theme":      func(file []byte) error { _, err := Theme(file, limits); return err },
		"dictionary": func(file []byte) error { _, err := Dictionary(file, language.Spanish, limits); return err },
	} {
		t.Run(name, func(t *testing.T) {
			faulttest.Want(t, read([]byte(inMacRoman)), "file.not_utf8", "Line 2 ", "“CSV UTF-8”", ".xlsx")
			faulttest.Want(t, read([]byte("%PDF-1.7\n")), "file.not_text", "a PDF")
		})
	}
	_, err := Puzzle([]byte(riverPacked), []byte(inMacRoman), limits)
	faulttest.Want(t, err, "file.list_unreadable", "Line 2 ")
	got, err := Theme([]byte("perro,dog\rratón,mouse\r"), limits)
	if want := "perro=dog|ratón=mouse"; err != nil || shown(got.Entries) != want {
		t.Errorf("as UTF-8: got %q, %v, want %q", shown(got.Entries), err, want)
	}
}
