package worksheet

import (
	"strings"
	"testing"

	"wordhunt/engine"
)

func TestDrawingOrder(t *testing.T) {
	for line, want := range map[string]string{
		"cat (3)":           "cat (3)",
		"ספר":               "רפס",
		"ספר = 25":          "25 = רפס",
		"ספר (דלת)":         "(תלד) רפס",
		"Key: ספר (דלת 12)": "(12 תלד) רפס :Key",
	} {
		if got := drawingOrder(line); got != want {
			t.Errorf("%+q is drawn as %+q, want %+q", line, got, want)
		}
	}
}

func TestAHebrewSheetReadsFromTheRight(t *testing.T) {
	puzzle := engine.Puzzle{Rules: engine.WordFind, Board: boardOf("קרפס/זתלד"), Words: []string{"ספר", "דלת"}}
	pages, _, _ := printed(t, withAnswers(Sheet{Puzzle: puzzle}))
	for _, want := range []string{"from right to left", "רפס", "תלד"} {
		if got := pages[0].String(); !strings.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
	}
}
