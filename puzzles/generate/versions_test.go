package generate

import (
	"fmt"
	"slices"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/internal/faulttest"
)

func TestVersionsOfAWordFindHaveTheSameWordsOnDifferentBoards(t *testing.T) {
	for name, r := range map[string]Recipe{
		"a list":             {Theme: themeOf(everydayWords(1, 25, 3, 8)...), WholeTheme: true},
		"too many for 10x10": {Theme: themeOf(everydayWords(1, 60, 3, 8)...), WholeTheme: true, Rows: 10, Cols: 10, Easy: true},
		"a built-in theme":   {Theme: &puzzles.Themes("")[0]},
	} {
		versions, err := Versions(t.Context(), engine.WordFind, r, 12)
		if err != nil {
			t.Fatal(name, err)
		}
		boards, first := map[string]bool{}, versions[0].Puzzle
		for _, version := range versions {
			p := version.Puzzle
			boards[fmt.Sprint(p.Board.Lines())] = true
			if !slices.Equal(p.Words, first.Words) || p.Board.Rows() != first.Board.Rows() || len(engine.FindWords(p.Board, p.Words, false)) != len(p.Words) {
				t.Errorf("%s: %q on %s", name, p.Words, p.Board.Lines())
			}
		}
		if len(boards) != 12 {
			t.Errorf("%s: %d different boards", name, len(boards))
		}
	}
}

func TestVersionsAreNeverRepeated(t *testing.T) {
	_, err := Versions(t.Context(), engine.Themed, Recipe{Theme: themeOf("lion")}, 40)
	faulttest.Want(t, err, "generate.few_versions", "different boards")
}
