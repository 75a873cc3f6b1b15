package read

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wordhunt/puzzles"

	"golang.org/x/text/language"
)

func TestReadList(t *testing.T) {
	for _, file := range []string{
		riverList,
		riverWords,
		"Words to find:\n" + framed(riverList, "%. ", ""),
		"Word\n" + framed(riverList, `"`, `",,`),
		"River Animals\n\n" + riverList,
		"River Animals\n" + riverWords,
		"Otter Badger Sea lion Mole Stag Heron",
		"otter badger sealion\nmole stag heron",
		"otter, badger, sea lion\nmole;stag;heron;otter",
		"Otter      Badger     Sea lion\nMole       Stag       Heron",
		framed(riverList, "", "\n"),
		strings.Replace(riverList, "\n", "\n\n", 1),
		riverSpaced + riverList,
		riverList + riverPacked,
	} {
		if got, _, err := List([]byte(file), puzzles.ChatLimits()); err != nil || !slices.Equal(got, strings.Fields(riverWords)) {
			t.Errorf("%q: got %v, %v", file, got, err)
		}
	}
	if got, _, _ := List([]byte("sword\nword\nlist\nfind"), puzzles.ChatLimits()); len(got) != 4 {
		t.Errorf("entries were taken for headings: %v", got)
	}
	_, _, err := List([]byte("Words:\n"), puzzles.ChatLimits())
	wantFault(t, err, "no words", "")
	_, _, err = List([]byte(riverList), puzzles.Limits{Words: 5, PuzzleBytes: kibibyte})
	wantFault(t, err, "the limit is 5 entries", "")
}

func TestReadDictionary(t *testing.T) {
	for _, c := range []struct {
		name, file string
		lang       language.Tag
		words      string
		skipped    int
	}{
		{"order, case and repeats", "Zebra\r\n apple \r\n\r\nZEBRA\r\nox", language.Und, "apple zebra", 0},
		{"other characters", "home-brew\nice cream\nit's\nr2d2\ncat", language.English, "cat", 4},
		{"spreadsheet", "sep=;\n\"cat\";;\n;;\ndog;;", language.Und, "cat dog", 0},
		{"Turkish", "KIZ\nKİLO", language.Turkish, "kilo kız", 0},
		{"Turkish letters elsewhere", "KIZ\nKİLO", language.Und, "kilo kiz", 0},
		{"Greek", "ΟΔΟΣ\nΣΟΦΟΣ", language.Greek, "οδος σοφος", 0},
		{"German, decomposed", "Straße\nBA\u0308R", language.German, "bär straße", 0},
	} {
		got, err := Dictionary([]byte(c.file), c.lang, puzzles.ChatLimits())
		if err != nil || !slices.Equal(got.Words, strings.Fields(c.words)) || got.Skipped != c.skipped {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
	for file, message := range map[string]string{
		"":                          "no usable words",
		"cat,dog,eel":               "no usable words",
		`{\rtf1\ansi cat}`:          "RTF",
		strings.Repeat("cat\n", 99): "the limit is 100 bytes",
	} {
		_, err := Dictionary([]byte(file), language.Und, puzzles.Limits{DictionaryBytes: 100})
		wantFault(t, err, message, "")
	}
}

func TestBuiltinPuzzlesAreTheirFiles(t *testing.T) {
	for name, want := range puzzles.Builtin() {
		file, err := os.ReadFile("../builtin/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Puzzle(file, nil, puzzles.ChatLimits()); err != nil || !reflect.DeepEqual(got.Puzzle, want) {
			t.Errorf("%s is %+v, but its file reads as %+v, %v", name, want, got.Puzzle, err)
		}
	}
}
