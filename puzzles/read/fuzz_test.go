package read

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

var fuzzLimits = puzzles.Limits{Side: 12, Words: 20, PuzzleBytes: 8 * kibibyte, DictionaryBytes: 4 * kibibyte}

func fuzzSeeds(f *testing.F) [][]byte {
	f.Helper()
	seeds := [][]byte{[]byte("g n c n\nt i o u\nu p m f\n"), []byte(riverList), []byte(riverPacked), []byte("\xff\xfea\x00 \x00b\x00"), []byte("sep=;\n\"ß\";İ;\n"),
		[]byte("a,b,c,,Words:\nd,e,f,,1. abc (3)\ng,h,i,,a) Aei - x\n"), []byte("# T\n  1 2 3\nA x y z\n|--|\nSolution:\n. . . y")}
	seeds = append(seeds, []byte(petsTheme), workbook(f, withHoles(diamond, ",", "")+diamondList), []byte("D IJ K\nति त ली\nA B C\nAnswer Key: A E @ (1, 1)"))
	for _, style := range [][2]string{{"", "-"}, {" ", "."}, {" ", " "}, {",", ""}} {
		seeds = append(seeds, []byte("Fruit\n\n"+withHoles(diamond, style[0], style[1])+"\nfig: soft, plum: red"))
	}
	for _, file := range petsInJSON {
		seeds = append(seeds, []byte(file))
	}
	for _, dictionary := range publishedDictionaries {
		seeds = append(seeds, []byte(dictionary.file))
	}
	names, _ := filepath.Glob("testdata/layouts/*")
	for _, name := range names {
		file, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		seeds = append(seeds, file)
	}
	return seeds
}

// isRefusal checks that an error is fit to show.
func isRefusal(t *testing.T, err error) bool {
	t.Helper()
	if fault, ok := errors.AsType[*puzzles.Fault](err); err != nil && (!ok || len(fault.Lines()) == 0 || !utf8.ValidString(err.Error()) || len(err.Error()) > 4*kibibyte) {
		t.Fatalf("unfit error %q", err)
	}
	return err != nil
}

func checkWords(t *testing.T, words []string, most int) {
	t.Helper()
	if len(words) > most || len(slices.Compact(slices.Sorted(slices.Values(words)))) != len(words) {
		t.Fatalf("too many words, or some twice: %q", words)
	}
	for _, word := range words {
		if word == "" || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) || r == puzzles.Hole }) {
			t.Fatalf("%q is no word", word)
		}
	}
}

func checkReading(t *testing.T, got PuzzleFile) {
	t.Helper()
	if got.Board.Rows() > fuzzLimits.Side || got.Board.Cols() > fuzzLimits.Side {
		t.Fatalf("board past the limit: %q", got.Board.Lines())
	}
	checkWords(t, []string{strings.ReplaceAll(strings.Join(got.Board.Lines(), ""), string(engine.Used), "")}, 1)
	checkWords(t, slices.Concat(got.Words, got.Absent), fuzzLimits.Words)
	if found := engine.FindWords(got.Board, slices.Concat(got.Words, got.Absent), false); !slices.Equal(found, got.Placements) || len(found) != len(got.Words) {
		t.Fatalf("%q holds %v, but the words are %q and the absent %q", got.Board.Lines(), found, got.Words, got.Absent)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range fuzzSeeds(f) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		hunt, huntErr := Hunt(file, fuzzLimits)
		if !isRefusal(t, huntErr) {
			checkReading(t, hunt)
		}
		got, err := Puzzle(file, nil, fuzzLimits)
		if !isRefusal(t, err) {
			checkReading(t, got)
		}
		if isHunt := err == nil && !got.Rules.Straight(); isHunt != (huntErr == nil) {
			t.Fatalf("as a hunt: %v; as an upload: %v, %v", huntErr, got, err)
		}
	})
}

func FuzzReadWordFind(f *testing.F) {
	for _, seed := range fuzzSeeds(f) {
		f.Add(seed, []byte(riverList))
		f.Add([]byte(riverPacked), seed)
		f.Add(seed, []byte{})
	}
	f.Fuzz(func(t *testing.T, file, words []byte) {
		if got, err := WordFind(file, fileOrNil(string(words)), fuzzLimits); !isRefusal(t, err) {
			checkReading(t, got)
		}
	})
}

func FuzzReadList(f *testing.F) {
	for _, seed := range fuzzSeeds(f) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if words, _, err := List(file, fuzzLimits); !isRefusal(t, err) {
			checkWords(t, words, fuzzLimits.Words)
		}
	})
}

func FuzzReadDictionary(f *testing.F) {
	for i, seed := range fuzzSeeds(f) {
		f.Add(seed, uint8(i))
	}
	languages := []language.Tag{language.Und, language.Turkish, language.Greek, language.Lithuanian}
	f.Fuzz(func(t *testing.T, file []byte, lang uint8) {
		got, err := Dictionary(file, languages[int(lang)%len(languages)], fuzzLimits)
		if isRefusal(t, err) {
			return
		}
		checkWords(t, got.Words, len(file))
		if len(got.Words) == 0 || !slices.IsSorted(got.Words) {
			t.Fatalf("words %q", got.Words)
		}
	})
}
