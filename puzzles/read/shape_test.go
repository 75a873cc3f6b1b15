package read

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

const (
	diamond      = "___Q___\n__FIG__\n_PLUMZ_\nKVOXWJP\n_HWQZE_\n__JVA__\n___R___\n"
	diamondWords = "FIG PLUM"
	diamondList  = "fig\nplum\n"
)

// withHoles saves rows with another separator and another sign for a hole.
func withHoles(rows, separator, hole string) string {
	return strings.ReplaceAll(cellsApart(rows, separator), "_", hole)
}

func TestReadShapedBoards(t *testing.T) {
	trimmed := func(text string) string {
		return eachLine(text, func(_ int, line string) string { return strings.TrimRight(line, " ") })
	}
	boards := map[string]string{
		"packed, dashes":      withHoles(diamond, "", "-"),
		"packed, lower case":  strings.ToLower(withHoles(diamond, "", ".")),
		"packed, hashes":      withHoles(diamond, "", "#"),
		"packed, in one cell": framed(withHoles(diamond, "", "."), "", ",,"),
		"spaced, in one cell": framed(withHoles(diamond, " ", "#"), "", ";;"),
		"spaced, dots":        withHoles(diamond, " ", "."),
		"spaced, hashes":      withHoles(diamond, " ", "#"),
		"spaced, underscores": withHoles(diamond, " ", "_"),
		"blanks":              withHoles(diamond, " ", " "),
		"blanks, trimmed":     trimmed(withHoles(diamond, " ", " ")),
		"commas":              withHoles(diamond, ",", ""),
		"quoted":              framed(withHoles(diamond, `","`, ""), `"`, `"`),
		"margins":             ";;;;;;;;;\n" + framed(withHoles(diamond, ";", ""), ";", ";;"),
		"tabs":                withHoles(diamond, "\t", ""),
		"commas and dashes":   withHoles(diamond, ",", "-"),
		"a table":             strings.Replace(framed(withHoles(diamond, " | ", " "), "| ", " |"), "\n", "\n|---|---|\n", 1),
		"numbered":            "  1 2 3 4 5 6 7\n" + framed(withHoles(diamond, " ", "."), "% ", ""),
		"under a ruled title": "Orchard\n=======\n" + withHoles(diamond, "", "-"),
		"double spaced":       framed(withHoles(diamond, ",", ""), "", "\n"),
	}
	for name, board := range boards {
		for _, c := range []readCase{
			{name: name, file: board + "\n" + diamondList},
			{name: name + ", no gap", file: board + diamondList},
			{name: name + ", list above", file: diamondList + "\n" + board},
			{name: name + ", two files", file: board, list: diamondList},
			{name: name + ", swapped", file: diamondList, list: board},
		} {
			if strings.Contains(name, "title") && strings.Contains(c.name, "above") {
				continue
			}
			c.board, c.words = diamond, diamondWords
			c.run(t)
		}
	}
}

func TestReadShapeDetails(t *testing.T) {
	for _, c := range []readCase{
		{name: "a row of holes", file: "pear-\nl---f\nu---i\nm---g\n-----\n\npear\nplum\nfig", board: "PEAR_ L___F U___I M___G _____", words: "PEAR PLUM FIG"},
		{name: "no word crosses a hole", file: "C A - T\nD O G Z\n\ncat\ndog", board: "CA_T DOGZ", words: "DOG", absent: "CAT"},
		{name: "corners that no word needs", file: "-QZJ-\nOTTER\nXVKWB\n-JQZ-\n\notter", board: "_QZJ_ OTTER XVKWB _JQZ_", words: "OTTER"},
		{name: "rows of equally many letters", file: "C,Q,Z,,\n,A,J,X,\n,,T,V,K\n\ncat", board: "CQZ__ _AJX_ __TVK", words: "CAT"},
		{name: "two islands", file: "C,A,T\nQ,,Z\n,,\nD,O,G\n,,\ncat,dog,", board: "CAT Q_Z ___ DOG", words: "CAT DOG"},
		{name: "a list beside it", file: ",Q,,,cat\nC,A,T,,dog\nD,O,G,,\n,Z,,,", board: "_Q_ CAT DOG _Z_", words: "CAT DOG"},
		{name: "a hyphen in the list", file: "XRAY-\nQ---Z\n-JVK-\n\nX-RAY\n", board: "XRAY_ Q___Z _JVK_", words: "XRAY"},
		{name: "a title with dashes is no row", file: "--ZOO--\n\n" + riverPacked + "\n" + riverList},
		{name: "a solution with dots is no board", file: riverSpaced + "\n" + riverList + "\nSolution:\n" + withHoles("OTTER_B\n_M__N_A\nSEALION\n", " ", ".")},
		{name: "bullets are no holes", file: riverPacked + "\n-Otter\n-Heron\n", words: "OTTER HERON"},
	} {
		c.run(t)
	}
}

func TestAShapeIsNoExcuseForAFault(t *testing.T) {
	for _, c := range []struct{ name, file, message, detail string }{
		{"ragged, spaced", strings.Replace(withHoles(diamond, " ", "-"), "J P", "J", 1) + "\n" + diamondList, notSquare, "Line 4"},
		{"ragged, packed", strings.Replace(withHoles(diamond, "", "-"), "HWQ", "HW", 1) + "\n" + diamondList, notSquare, "Line 5"},
		{"one short row in a spreadsheet", strings.Replace(cellsApart(riverPacked, ","), "X,G\n", "X,\n", 1) + riverList, notSquare, "Line 4"},
		{"a hunt with a dash", "a b c\nd - f\ng h i", notLower, "Line 2, cell 2"},
		{"a hunt with an empty cell", "a,b,c\nd,,f\ng,h,i", notSquare, "Line 2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := Puzzle([]byte(c.file), nil, puzzles.ChatLimits())
			wantFault(t, err, c.message, c.detail)
		})
	}
}

func TestReadRandomShapes(t *testing.T) {
	a := author{rand.New(rand.NewPCG(3, 4)), slices.Collect(puzzles.English().Words())}
	for range 300 {
		rows, entries := a.puzzle()
		if min(len(rows), len(rows[0])) < 7 {
			continue // its rows may all be listed words, and then either block could be the board
		}
		board, _ := engine.BoardOf(rows...)
		var words []string
		for _, entry := range entries {
			words = append(words, puzzles.BoardSpelling(entry))
		}
		needed := map[engine.Cell]bool{}
		for _, placement := range engine.FindWords(board, words, false) {
			for _, c := range placement.Move().Cells {
				needed[c] = true
			}
		}
		// The diagonal and the last cells stay, so that no row or column becomes a margin.
		for i, row := range rows {
			cells := []byte(row)
			for j := range cells {
				if i != j && (i != len(rows)-1 || j < i) && (j != len(cells)-1 || i < j) && !needed[engine.Cell{Row: i, Col: j}] && a.sometimes(3) {
					cells[j] = engine.Used
				}
			}
			rows[i] = string(cells)
		}
		styles := [][2]string{{"", "-"}, {"", "."}, {"", "#"}, {" ", "-"}, {" ", " "}, {",", ""}, {";", "."}, {"\t", ""}}
		style, want := styles[a.IntN(len(styles))], strings.Join(rows, "\n")
		file := a.pick("", "My puzzle\n\n") + withHoles(want, style[0], style[1]) + "\n" + strings.Join(entries, "\n")
		got, err := Puzzle([]byte(file), nil, puzzles.ChatLimits())
		if err != nil || !slices.Equal(got.Board.Lines(), rows) || !slices.Equal(got.Words, words) {
			t.Fatalf("%s\ngave %v, %v, %v", file, got.Board, got.Words, err)
		}
	}
}
