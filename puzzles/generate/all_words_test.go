package generate

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

// checkAllWords gives the first guarantee that a generated all-words hunt breaks.
func checkAllWords(t testing.TB, r Recipe, p engine.Puzzle) error {
	l, finder, cells := r.builtinLanguage(), engine.NewWordFinder(t.Context(), 0), r.Rows*r.Cols
	if all, _ := finder.Words(p.Board, l.Common()); !reflect.DeepEqual(all, p.Hidden) {
		return errors.New("its words are not the board's common words")
	}
	if shunned, _ := finder.Words(p.Board, l.Shunned()); len(shunned) > 0 {
		return fmt.Errorf("it spells %s", shunned[0].Word)
	}
	used, plurals := map[engine.Cell]bool{}, 0
	for _, move := range p.Hidden {
		for _, c := range move.Cells {
			used[c] = true
		}
		if slices.ContainsFunc(p.Hidden, func(other engine.Move) bool { return other.Word+"s" == move.Word }) {
			plurals++
		}
	}
	switch count, wanted := len(p.Hidden), r.wordRange(cells); {
	case len(used) != cells:
		return errors.New("a cell is in no word")
	case cells >= 16 && len(p.Hidden[0].Cells) < 7:
		return errors.New("it has no long word")
	case 3*plurals > count:
		return fmt.Errorf("%d of %d words are plurals", plurals, count)
	case count < wanted.fewest || count > wanted.most:
		return fmt.Errorf("it has %d words, not %v", count, wanted)
	}
	return nil
}

func TestAllWordsGuarantees(t *testing.T) {
	seed := uint64(0)
	for _, l := range puzzles.Languages() {
		for _, size := range []dimensions{{3, 3}, {4, 3}, {3, 6}, {4, 4}, {6, 6}} {
			for level := range 3 {
				seed++
				r := Recipe{Rows: size.rows, Cols: size.cols, Seed: seed, Locale: l.Code, Easy: level == 1, Hard: level == 2}
				made, err := Puzzle(t.Context(), engine.AllWords, r)
				if err == nil {
					err = checkAllWords(t, r, made.Puzzle)
				}
				if err != nil {
					t.Errorf("%+v: %v", r, err)
				}
			}
		}
	}
}

func TestAllWordsLevelsOfTheUsualSize(t *testing.T) {
	got := []wordRange{Recipe{Easy: true}.wordRange(16), Recipe{}.wordRange(16), Recipe{Hard: true}.wordRange(16)}
	if want := []wordRange{{15, 30}, {35, 70}, {71, 110}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAllWordsSeedsRepeatAndDiffer(t *testing.T) {
	longest := map[string]bool{}
	for seed := range uint64(20) {
		first, err := Puzzle(t.Context(), engine.AllWords, Recipe{Seed: seed})
		if again, _ := Puzzle(t.Context(), engine.AllWords, Recipe{Seed: seed}); err != nil || !reflect.DeepEqual(first, again) {
			t.Fatalf("seed %d does not repeat: %v", seed, err)
		}
		longest[first.Puzzle.Hidden[0].Word] = true
	}
	if len(longest) < 19 {
		t.Errorf("20 boards have only these longest words: %v", longest)
	}
}

// allWordsOutcome gives a puzzle's words, or the code of its fault.
func allWordsOutcome(made Generated, err error) string {
	if fault, refused := errors.AsType[*puzzles.Fault](err); refused {
		return fault.Lines()[0].ID
	}
	var words []string
	for _, move := range made.Puzzle.Hidden {
		words = append(words, move.Word)
	}
	return strings.Join(words, " ")
}

func TestAllWordsFromFewWords(t *testing.T) {
	for words, want := range map[string]string{"tiger": "tiger", "shit top": "generate.all_few_words"} {
		if got := allWordsOutcome(Puzzle(t.Context(), engine.AllWords, recipeFrom(strings.Fields(words)))); got != want {
			t.Errorf("%s gave %q, want %q", words, got, want)
		}
	}
}

func TestAllWordsOnAGivenBoard(t *testing.T) {
	for _, c := range []struct {
		rows   string
		recipe Recipe
		want   string
	}{
		{"c_t _a_", Recipe{}, "cat"},
		{"c_t _a_", Recipe{Dictionary: puzzles.English().Adjusted(nil, []string{"cat"})}, "generate.all_no_words"},
		{"shit zzpo", recipeFrom(strings.Fields("shit top zzp hit hitop")), "hitop hit zzp"},
		{"catcatcat", Recipe{}, "generate.all_board_too_large"},
	} {
		board, _ := engine.BoardOf(strings.Fields(c.rows)...)
		if got := allWordsOutcome(AllWordsOn(t.Context(), board, c.recipe)); got != c.want {
			t.Errorf("%s gave %q, want %q", c.rows, got, c.want)
		}
	}
}

// BenchmarkAllWords makes boards of seeds 0, 1, 2 … at the three levels in turn, and checks each one.
func BenchmarkAllWords(b *testing.B) {
	for _, l := range puzzles.Languages() {
		for _, side := range []int{4, 6} {
			b.Run(fmt.Sprintf("%s/%dx%[2]d", l.Code, side), func(b *testing.B) {
				Recipe{Locale: l.Code}.commonWords() // loads the language
				var times []time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					r := Recipe{Rows: side, Cols: side, Seed: seed, Locale: l.Code, Easy: seed%3 == 1, Hard: seed%3 == 2}
					start := time.Now()
					made, err := Puzzle(b.Context(), engine.AllWords, r)
					if times = append(times, time.Since(start)); err != nil {
						b.Fatal(err)
					}
					if err := checkAllWords(b, r, made.Puzzle); err != nil {
						b.Fatalf("%+v: %v", r, err)
					}
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
			})
		}
	}
}
