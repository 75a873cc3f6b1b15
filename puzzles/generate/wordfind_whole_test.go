package generate

import (
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles/internal/faulttest"
)

func TestWholeThemeIsPlacedOrNamedAsLeftOut(t *testing.T) {
	for _, c := range []struct {
		name           string
		words          []string
		rows, cols     int
		longest, least int
	}{
		{"a few", everydayWords(1, 6, 3, 6), 0, 0, 8, 6},
		{"a few, with room to spare", everydayWords(1, 6, 3, 6), 20, 20, 8, 6},
		{"sixty", everydayWords(1, 60, 3, 8), 0, 0, 23, 60},
		{"sixty on a narrow board", everydayWords(1, 60, 3, 8), 8, 12, 12, 12},
		{"the elements", strings.Fields(elements), 0, 0, wholeThemeSide, 85},
		{"a thousand", everydayWords(1, 1000, 4, 8), 0, 0, wholeThemeSide, 100},
		{"a thousand on the largest board", everydayWords(1, 1000, 4, 8), 50, 50, 50, 250},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, easy := range []bool{false, true} {
				made, err := Puzzle(t.Context(), engine.WordFind, Recipe{Rows: c.rows, Cols: c.cols, Theme: themeOf(c.words...), WholeTheme: true, Easy: easy})
				if err != nil {
					t.Fatal(err)
				}
				p := made.Puzzle
				if max(p.Board.Rows(), p.Board.Cols()) > c.longest || c.rows > 0 && p.Board.Rows() > c.rows || len(p.Words) < c.least || len(made.Notes) > 0 {
					t.Errorf("%dx%d has %d words, and the notes %v", p.Board.Rows(), p.Board.Cols(), len(p.Words), made.Notes)
				}
				found := linesOf(p.Board, p.Words)
				for _, word := range c.words {
					if placed := len(found[strings.ToUpper(word)]) > 0; placed == slices.Contains(made.LeftOut, word) {
						t.Errorf("%s: placed and left out are both %v", word, placed)
					}
				}
			}
		})
	}
}

func TestWholeThemeNamesWhatIsLeftOutAsWritten(t *testing.T) {
	r := Recipe{Rows: 6, Cols: 6, Theme: themeOf("pera", "Melocotón", "uva"), WholeTheme: true, Locale: "es"}
	made, err := Puzzle(t.Context(), engine.WordFind, r)
	if err != nil || !slices.Equal(made.LeftOut, []string{"Melocotón"}) {
		t.Errorf("got %q, %v", made.LeftOut, err)
	}
	r.Theme = themeOf("Melocotón")
	_, err = Puzzle(t.Context(), engine.WordFind, r)
	faulttest.Want(t, err, "generate.theme_misfits", "6x6")
}
