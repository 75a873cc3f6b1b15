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

func TestArabicLettersAreJoined(t *testing.T) {
	for text, want := range map[string]string{
		"كتاب":    "\ufedb\ufe98\ufe8e\ufe8f",
		"سلام":    "\ufeb3\ufefc\ufee1",
		"لا شيء":  "\ufefb \ufeb7\ufef2\ufe80",
		"مدرسة 2": "\ufee3\ufeaa\ufead\ufeb3\ufe94 2",
		"پیک":     "\ufb58\ufbff\ufb8f",
		"cat":     "cat",
	} {
		if got := joinArabic(text); got != want || joinArabic(got) != want {
			t.Errorf("%s is joined as %+q, want %+q", text, got, want)
		}
	}
}

func TestAnArabicSheetHasJoinedWordsThatReadFromTheRight(t *testing.T) {
	puzzle := engine.Puzzle{Rules: engine.WordFind, Board: boardOf("باتك/سملق"), Words: []string{"كتاب"}}
	pages, _, _ := printed(t, withAnswers(Sheet{Puzzle: puzzle}))
	if got, want := pages[0].String(), "\ufe8f\ufe8e\ufe98\ufedb"; !strings.Contains(got, want) {
		t.Errorf("%+q is not in %+q", want, got)
	}
}
