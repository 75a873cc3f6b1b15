package read

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

func TestABoardIsAsItsAuthorSawIt(t *testing.T) {
	const (
		rows = "ס פ ר ק\nד ל ת ז\nג ט ב ח\n"
		list = "ספר\nדלת\n"
	)
	commas := strings.ReplaceAll(rows, " ", ",") + "\n" + list
	packed := strings.ReplaceAll(rows, " ", "") + "\n" + list
	book, err := excelize.OpenReader(bytes.NewReader(workbook(t, commas)))
	if err != nil {
		t.Fatal(err)
	}
	var fromRight bytes.Buffer
	if err := cmp.Or(book.SetSheetView("Sheet1", 0, &excelize.ViewOptions{RightToLeft: new(true)}), book.Write(&fromRight)); err != nil {
		t.Fatal(err)
	}
	// The first word starts with the first letter of the file.
	onRight := engine.Placement{Word: "ספר", Start: engine.Cell{Col: 3}, Direction: engine.Direction{Col: -1}}
	onLeft := engine.Placement{Word: "ספר", Direction: engine.Direction{Col: 1}}
	for name, c := range map[string]struct {
		file, words string
		want        engine.Placement
	}{
		"spaced":               {file: rows + "\n" + list, want: onRight},
		"packed":               {file: packed, want: onRight},
		"CSV":                  {file: commas, want: onRight},
		"JSON":                 {file: `{"grid": ["ספרק", "דלתז"], "words": ["ספר"]}`, want: onRight},
		"two files":            {file: rows, words: list, want: onRight},
		"one Latin letter":     {file: strings.Replace(rows, "ח", "X", 1) + "\n" + list, want: onRight},
		"sheet from the right": {file: fromRight.String(), want: onRight},
		"sheet of packed rows": {file: string(workbook(t, packed)), want: onRight},
		"sheet from the left":  {file: string(workbook(t, commas)), want: onLeft},
		"sheet as second file": {file: list, words: string(workbook(t, strings.ReplaceAll(rows, " ", ","))), want: onLeft},
		"grid from chat":       {file: strings.NewReplacer(" ", "\u200e ", "\n", "\u200e\n").Replace(rows) + "\n" + list, want: onLeft},
		"mostly Latin":         {file: "ס פ ר Q\nC A T Z\nD O G X\n\nספר\ncat\ndog", want: onLeft},
	} {
		var words []byte
		if c.words != "" {
			words = []byte(c.words)
		}
		got, err := Puzzle([]byte(c.file), words, puzzles.ChatLimits())
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got.Placements[0] != c.want || !slices.Equal(got.Placements, engine.FindWords(got.Board, got.Words, false)) {
			t.Errorf("%s: the words are at %v on %q", name, got.Placements, got.Board.Lines())
		}
	}
	for _, readHunt := range []func() (PuzzleFile, error){
		func() (PuzzleFile, error) { return Hunt([]byte(rows), puzzles.ChatLimits()) },
		func() (PuzzleFile, error) { return Puzzle([]byte(rows), nil, puzzles.ChatLimits()) },
	} {
		if got, err := readHunt(); err != nil || got.Board.At(onRight.Start) != 'ס' {
			t.Errorf("a hunt's first letter is not at the top right: %v", err)
		}
	}
}
