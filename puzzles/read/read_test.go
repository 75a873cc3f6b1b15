package read

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// The puzzle of testdata/layouts. No word touches the last column's foot, and SEALION is both a row and an entry.
const (
	riverPacked = "OTTERQB\nXMZVNKA\nHJOOMZD\nAYRLQXG\nREXKEVE\nHZSTAGR\nSEALION\n"
	riverList   = "Otter\nBadger\nSea lion\nMole\nStag\nHeron\n"
	riverWords  = "OTTER BADGER SEALION MOLE STAG HERON"
)

var riverSpaced = cellsApart(riverPacked, " ")

// cellsApart puts a separator between the letters of packed rows.
func cellsApart(packed, separator string) string {
	return eachLine(packed, func(_ int, row string) string { return strings.Join(strings.Split(row, ""), separator) })
}

func eachLine(text string, change func(i int, line string) string) string {
	var out strings.Builder
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		out.WriteString(change(i, line) + "\n")
	}
	return out.String()
}

func framed(text, before, after string) string {
	return eachLine(text, func(i int, line string) string {
		return strings.ReplaceAll(before+line+after, "%", fmt.Sprint(i+1))
	})
}

func fileOrNil(text string) []byte {
	if text == "" {
		return nil
	}
	return []byte(text)
}

// readCase is a file, or two, and how it reads. The board and words default to the river puzzle's.
type readCase struct {
	name, file, list     string
	board, words, absent string
	// warning is part of a warning. Without it, only absent words may be warned of.
	warning string
}

func (c readCase) run(t *testing.T) {
	t.Helper()
	t.Run(c.name, func(t *testing.T) {
		got, err := Puzzle([]byte(c.file), fileOrNil(c.list), puzzles.ChatLimits())
		if err != nil {
			t.Fatalf("refused: %v", err)
		}
		if c.board == "" {
			c.board = riverPacked
		}
		if c.words == "" {
			c.words = riverWords
		}
		if !slices.Equal(got.Board.Lines(), strings.Fields(c.board)) {
			t.Errorf("board %v, want %v", got.Board.Lines(), strings.Fields(c.board))
		}
		if !slices.Equal(got.Words, strings.Fields(c.words)) || !slices.Equal(got.Absent, strings.Fields(c.absent)) {
			t.Errorf("words %v and absent %v, want [%s] and [%s]", got.Words, got.Absent, c.words, c.absent)
		}
		warnings := inEnglish(got.Notes)
		if c.absent != "" {
			if len(warnings) == 0 || !strings.Contains(warnings[0], strings.ReplaceAll(c.absent, " ", ", ")) {
				t.Fatalf("warnings %q do not name %s", warnings, c.absent)
			}
			warnings = warnings[1:]
		}
		if all := strings.Join(warnings, "\n"); !strings.Contains(all, c.warning) || c.warning == "" && all != "" {
			t.Errorf("warnings %q, want %q", warnings, c.warning)
		}
	})
}

func inEnglish(texts []locale.Text) (lines []string) {
	for _, text := range texts {
		lines = append(lines, text.String())
	}
	return lines
}

func wantFault(t *testing.T, err error, message, detail string) {
	t.Helper()
	fault, ok := errors.AsType[*puzzles.Fault](err)
	if !ok {
		t.Errorf("got error %v, want a fault", err)
	} else if first, rest, _ := strings.Cut(fault.Error(), "\n"); !strings.Contains(first, message) || !strings.Contains(rest, detail) {
		t.Errorf("got error %v, want %q and %q", err, message, detail)
	}
}

func TestReadSampleLayouts(t *testing.T) {
	want, err := os.ReadFile("testdata/layouts/expected.solution")
	names, _ := filepath.Glob("testdata/layouts/*.[tc][xs][tv]")
	if err != nil || len(names) != 11 {
		t.Fatalf("%d layouts, error %v", len(names), err)
	}
	for _, name := range names {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		got, err := Puzzle(file, nil, puzzles.ChatLimits())
		if err != nil || len(got.Notes) > 0 {
			t.Errorf("%s: error %v, warnings %q", name, err, inEnglish(got.Notes))
			continue
		}
		var solution strings.Builder
		for _, p := range engine.FindWords(got.Board, slices.Sorted(slices.Values(got.Words)), false) {
			fmt.Fprintf(&solution, "%s\t%d\t%d\t%s\t%d\n", p.Word, p.Start.Row, p.Start.Col, p.Direction, len(p.Word))
		}
		if solution.String() != string(want) {
			t.Errorf("%s gives\n%s", name, &solution)
		}
	}
}

func TestReadBoardLayouts(t *testing.T) {
	beside := func(board, between string, onLeft bool) string {
		entries := append(strings.Split("Words:\n"+riverList, "\n"), "")
		return eachLine(board, func(i int, row string) string {
			if onLeft {
				return entries[i] + between + row
			}
			return row + between + entries[i]
		})
	}
	for _, c := range []readCase{
		{name: "quoted cells", file: framed(cellsApart(riverPacked, `","`), `"`, `"`) + framed(riverList, `"`, `","",""`)},
		{name: "separator hint and margins", file: "sep=;\n;;\n" + framed(cellsApart(riverPacked, ";")+riverList, ";", ";;")},
		{name: "markdown table", file: "# River\n\n" + strings.Replace(framed(cellsApart(riverPacked, " | "), "| ", " |"), "\n", "\n|---|:-:|\n", 1) +
			"\n## Words\n" + framed(riverList, "- **", "**")},
		{name: "code fence", file: "```text\n" + riverPacked + "```\n" + framed(riverList, "* [ ] ", "")},
		{name: "drawn table", file: "┌─┬─┐\n" + framed(cellsApart(riverPacked, "│"), "│", "│\n├─┼─┤") + riverList},
		{name: "arrays", file: "[\n" + framed(cellsApart(riverPacked, "', '"), "['", "'],") + "]\n['otter', 'badger', 'sea lion', 'mole', 'stag', 'heron']"},
		{name: "comments", file: "# otter and friends\n// made today\n" + riverPacked + "# the words\n" + riverList + "# Swan\n"},
		{name: "numbers all round", file: "  0 1 2 3 4 5 6\n" + framed(riverSpaced, "% ", " %") + "  0 1 2 3 4 5 6\n" + riverList},
		{name: "packed under a ruler", file: "   1234567\n" + framed(riverPacked, "%: ", "") + framed(strings.ToUpper(riverList), "%. ", "")},
		{name: "column letters", file: "  A B C D E F G\n" + framed(riverSpaced, "% ", "") + "\n" + riverList},
		{name: "row letters", file: "  1 2 3 4 5 6 7\n" + eachLine(riverSpaced, func(i int, row string) string { return string(rune('A'+i)) + " " + row }) + riverList},
		{name: "size in words", file: "Size: 7x7\nWords: 6\n" + riverPacked + riverList},
		{name: "count before the list", file: "7\n" + riverPacked + "6\n" + riverList},
		{name: "wrong size", file: "8 7\n" + riverPacked + riverList, warning: "not the size on line 1"},
		{name: "double spaced", file: framed(riverPacked+strings.ToUpper(riverList), "", "\n")},
		{name: "stray blank lines", file: strings.NewReplacer("QB\n", "QB\n\n", "GR\n", "GR\n\n").Replace(riverPacked) + "\n" + riverList},
		{name: "one row packed", file: strings.Replace(riverSpaced, "O T T E R Q B", "OTTERQB", 1) + riverList},
		{name: "a space missing", file: strings.Replace(riverSpaced, "J O O", "JO O", 1) + riverList, warning: "Line 3"},
		{name: "rows in two cases", file: strings.Replace(riverPacked, "HJOOMZD", "hjoomzd", 1) + riverList},
		{name: "list in a column on the right", file: beside(cellsApart(riverPacked, ","), ",,", false)},
		{name: "list in a column on the left", file: beside(cellsApart(riverPacked, ";"), ";", true)},
		{name: "a column of remarks", file: framed(cellsApart(riverPacked, ";"), "", ";checked") + riverList, absent: "CHECKED", warning: "CHECKED"},
		{name: "list beside packed rows", file: beside(riverPacked, "    ", false)},
		{name: "solution after the list", file: riverSpaced + "\n" + riverList + "\nSolution:\nO T T E R . B\n. M . . N . A\nOTTER 0 0 right\n"},
		{name: "the board again", file: riverSpaced + "\n" + riverList + "\n" + riverSpaced, warning: "Line 16"},
		{name: "another list above", file: "cat\ndog\npig\nyak\n" + riverSpaced + riverList, warning: "Lines 1 to 4"},
		{name: "spaced entries", file: riverSpaced + "\nO T T E R\nM O L E", words: "OTTER MOLE"},
		{name: "two files", file: "River\n" + riverPacked, list: "Words\n" + riverList},
		{name: "two files swapped", file: riverList, list: riverSpaced},
		{name: "two files swapped, packed", file: strings.ToUpper(riverList), list: riverPacked},
		{name: "a hunt's board and a list", file: strings.ToLower(riverSpaced), list: riverList},
		{name: "a second list wins", file: riverSpaced + riverList, list: "mole", words: "MOLE", warning: "list of its own"},
		{name: "a word-find as the list", file: riverPacked, list: riverSpaced + "\n" + riverList},
		{name: "one row", file: "mtclojurer\n\nclojure\n", board: "MTCLOJURER", words: "CLOJURE"},
		{name: "one row, no gap", file: "clojurermt\nclojure", board: "CLOJURERMT", words: "CLOJURE"},
		{name: "one column", file: "s\nu\nr\na\nt\n\nrat\nrust", board: "S U R A T", words: "RAT", absent: "RUST"},
		{name: "rows that are words", file: "ATE\nILL\nLIE\n\nATE\nAIL\nALE\n", board: "ATE ILL LIE", words: "ATE AIL ALE"},
		{name: "rows of filler", file: "CATXX\nXXXXX\nXXXXX\nXXXXX\nCAT\n", board: "CATXX XXXXX XXXXX XXXXX", words: "CAT"},
		{name: "rows repeated", file: "QCATW\nZJKVB\nZJKVB\n\nCAT\n", board: "QCATW ZJKVB ZJKVB", words: "CAT"},
		{name: "a ruler over filler", file: "1 X X X\n2 C A T\n3 X X X\ncat", board: "XXX CAT XXX", words: "CAT"},
	} {
		c.run(t)
	}
}

func TestReadLinesAsWideAsTheBoard(t *testing.T) {
	const five, wide = "HQWZP\nOJXKL\nRVBMU\nSZQJM\nETIGS\n", "QZXJVKW\n" + riverPacked
	for _, c := range []readCase{
		{name: "title", file: "ANIMALS\n" + riverPacked + "\n" + riverList, warning: "Line 1, “ANIMALS”, was not read as a row"},
		{name: "title set apart", file: "ANIMALS\n\n" + riverPacked + riverList},
		{name: "title in another case", file: "Animals\n" + riverPacked + riverList},
		{name: "title of two words", file: "MY RIVER\n" + riverPacked + riverList},
		{name: "title over spaced rows", file: "ANIMALS\n" + riverSpaced + riverList},
		{name: "spaced title", file: "A N I M A L S\n\n" + riverSpaced + riverList},
		{name: "longer spaced title", file: "W O R D   S E A R C H\n\n" + riverSpaced + riverList},
		{name: "title settled by the size", file: "8 7\nANIMALS\n" + wide + riverList, board: wide},
		{name: "unused first row", file: wide + riverList, board: wide, warning: "Line 1, “QZXJVKW”, was read as a row"},
		{name: "title in another language", file: "SKOLDAG\n" + riverPacked + "\nOTTER\nMOLE", board: "SKOLDAG\n" + riverPacked, words: "OTTER MOLE", warning: "“SKOLDAG”"},
		{name: "unused last row", file: riverPacked + "QZXJVKW\n" + strings.ToUpper(riverList), board: riverPacked + "QZXJVKW"},
		{name: "entry under its own row", file: riverPacked + "SEALION\nOTTER\n", words: "SEALION OTTER"},
		{name: "absent entry", file: riverPacked + "WAFFLES\nOTTER\nLION\n", words: "OTTER LION", absent: "WAFFLES"},
		{name: "absent entry after a gap", file: riverPacked + "\nWAFFLES\nOTTER\n", words: "OTTER", absent: "WAFFLES"},
		{name: "every entry, below", file: five + "HORSE\nPLUMS\n", board: five, words: "HORSE PLUMS"},
		{name: "every entry, above", file: "HORSE\nPLUMS\n" + five, board: five, words: "HORSE PLUMS"},
		{name: "every entry, in a second file", file: "HORSE\nPLUMS\n", list: five, board: five, words: "HORSE PLUMS"},
		{name: "heading", file: five + "WORDS\nHORSE\nPLUMS\n", board: five, words: "HORSE PLUMS"},
	} {
		c.run(t)
	}
}

func TestReadListLayouts(t *testing.T) {
	const ice = "ICEQZ\nCREAM\nPIEXJ\nKTART\nQJZXV\n"
	for _, c := range []readCase{
		{name: "numbers on one line", list: "1. Otter 2. Badger 3) Sea lion 4.Mole (5) Stag 6 Heron"},
		{name: "letters", list: "a) Otter\nb) Badger\nc) Sea lion\nd) Mole\ne) Stag\nf) Heron"},
		{name: "roman numerals", list: "i. Otter\nii. Badger\niii. Sea lion\niv. Mole\nv. Stag\nvi. Heron"},
		{name: "bullets", list: "• Otter\n– Badger\n☐ Sea-lion\n\uf0b7\tMole\n___ Stag\n#6 Heron"},
		{name: "a word processor's bullets", list: framed(riverList, "o\t", "")},
		{name: "heading on the line", list: "Words to find: otter, badger, sea lion,\nmole; stag; heron."},
		{name: "categories", list: "Mammals: otter, badger, sea lion, mole, stag\nBirds: heron"},
		{name: "clues", list: "Otter: it swims\nBadger - it digs\nSea lion (3, 4)\nMole (4)\nStag = a deer\nHeron"},
		{name: "slashes", list: "Otter/Badger/Sea lion/Mole/Stag/Heron"},
		{name: "a series", list: "Otter, Badger, Sea lion, Mole, Stag and Heron."},
		{name: "a count for a heading", list: "6 words\n" + riverList},
		{name: "absent entries half there", list: "SEA LION\nRED STAG\nWATER MOLE\nRIVER OTTER", words: "SEALION", absent: "REDSTAG WATERMOLE RIVEROTTER"},
		{name: "dashes", list: "Otter - Badger - Sea lion - Mole - Stag - Heron"},
		{name: "tabs", list: "Otter\tBadger\tSea lion\nMole\tStag\tHeron"},
		{name: "a stray blank in an entry", list: strings.Replace(riverList, " ", "  ", 1)},
		{name: "a column that closes its gap", list: "OTTER   BADGER SEALION\nMOLE    STAG   HERON"},
		{name: "spaces on two lines", list: "otter badger sealion mole\nstag heron"},
		{name: "spaces and capitals", list: "Otter Badger Sea lion Mole Stag Heron"},
		{name: "spaces inside an entry too", list: "OTTER BADGER SEA LION MOLE STAG HERON", warning: "“SEA LION”"},
		{name: "spaces and absent words", list: "otter zebra mole", words: "OTTER MOLE", absent: "ZEBRA"},
		{name: "title, instruction and footer", list: "River Animals\nFind these words in the grid.\n\n" + riverList + "\nGood luck!\n\n© 2020 The School"},
		{name: "title of listed words", list: "Otter and Mole\n\n" + riverWords},
		{name: "title that the board has", list: "Lion\n" + framed(riverList, "%. ", ""), warning: "Line 1, “Lion”, was read as a title"},
		{name: "blank line after the first entry", list: strings.Replace(riverList, "\n", "\n\n", 1)},
		{name: "absent first entry", list: "Zebra\n" + riverList, absent: "ZEBRA"},
		{name: "absent entry longer than the board", list: "Otter\nGreat white shark\nMole", words: "OTTER MOLE", absent: "GREATWHITESHARK"},
		{name: "absent word or title", list: "Zebra\n\n" + riverList, warning: "“Zebra”, was read as a title"},
		{name: "repeats", list: riverList + "OTTER\nsea-lion\notter", warning: "counted once: OTTER, SEALION."},
		{name: "no word", list: riverList + "R2D2", warning: "“R2D2” on line"},
		{name: "a word inside a word", list: "sea\nsealion\nlion\ntt", words: "SEA SEALION LION TT"},
		{name: "the entry Solution", list: "Otter\n\nMole\n\nSolution\n\nStag", words: "OTTER MOLE STAG", absent: "SOLUTION"},
		{name: "a hash for a bullet", list: "Otter\n#Badger\nMole", words: "OTTER BADGER MOLE"},
		{name: "absent entry whose parts are there", file: ice, board: ice, list: "PIE\nICE CREAM\nTART", words: "PIE TART", absent: "ICECREAM"},
	} {
		if c.file == "" {
			c.file = riverSpaced
		}
		c.run(t)
		name, board, list := c.name, c.file, c.list
		c.name, c.file, c.list = name+", above", list+"\n\n"+board, ""
		c.run(t)
		if !strings.HasPrefix(c.warning, "Line") {
			c.name, c.file = name+", below", board+"\n"+list
			c.run(t)
		}
	}
}

func TestReadOtherAlphabets(t *testing.T) {
	for _, c := range []readCase{
		{name: "ß as SS", file: "STRASSE\nQXJZKVW\n\nStraße", board: "STRASSE QXJZKVW", words: "STRASSE"},
		{name: "ß as ß", file: "f u ß\nq x j\n\nFuß", board: "FUß QXJ", words: "FUß"},
		{name: "capital ß", file: "F U ẞ\nQ X J\n\nfuß", board: "FUẞ QXJ", words: "FUẞ"},
		{name: "Turkish capitals", file: "K I Z Q\nK İ L O\n\nkız\nkilo", board: "KIZQ KİLO", words: "KIZ KİLO"},
		{name: "Turkish lower case", file: "k ı z q\nk i l o\n\nKIZ\nKİLO", board: "KIZQ KİLO", words: "KIZ KİLO"},
		{name: "Greek", file: "ΟΔΟΣ\nΞΨΖΧ\nΦΩΣΘ\nΓΚΛΜ\n\nοδός\nφως", board: "ΟΔΟΣ ΞΨΖΧ ΦΩΣΘ ΓΚΛΜ", words: "ΟΔΟΣ ΦΩΣ", warning: "“οδός” as ΟΔΟΣ"},
		{name: "decomposed", file: "c a f e\u0301\nq x j z\n\nCafé", board: "CAFÉ QXJZ", words: "CAFÉ"},
		{name: "accent that the board has elsewhere", file: "A N O\nÑ U Z\n\naño\nñu", board: "ANO ÑUZ", words: "ÑU", absent: "AÑO"},
		{name: "no case", file: "ね こ あ\nい ぬ か\n\nねこ、いぬ", board: "ねこあ いぬか", words: "ねこ いぬ"},
	} {
		c.run(t)
	}
}

func TestDocumentedExamples(t *testing.T) {
	page, err := os.ReadFile("../../docs/files.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := strings.Split(string(page), "```text\n")
	for _, example := range examples[2:4] {
		file, _, _ := strings.Cut(example, "```")
		readCase{name: "word-find", file: file, words: "OTTER BADGER SEALION"}.run(t)
	}
}
