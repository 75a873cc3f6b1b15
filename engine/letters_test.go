package engine_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wordhunt/engine"
)

func TestFinalFormsAreOneLetterWithTheOrdinaryOnes(t *testing.T) {
	for _, c := range []struct{ board, words string }{
		{"λαοσ νερο", "λαος νερο"},
		{"ςαλα λαος", "σαλα λαος"},
		{"שלומ םלכה", "שלום מלכה"},
		{"קטשופ מכתבם", "קטשופ מכתבמ"},
	} {
		board, words := boardOf(t, c.board), strings.Fields(c.words)
		for _, d := range []*engine.Dictionary{engine.NewDictionary(words), engine.NewDictionary(nil).Adjusted(words, nil)} {
			solution := engine.Solve(t.Context(), board, d, engine.Budget{})
			if err := checkPlayable(board, d, solution); err != nil || solution.Score != 2*board.Cols()*board.Cols() {
				t.Errorf("%s scores %d: %v", c.board, solution.Score, err)
			}
		}
	}
}

func TestAMoveHasTheDictionarysSpelling(t *testing.T) {
	board, d := boardOf(t, "λαοσ"), engine.ParseDictionary("λαος")
	judged, err := engine.NewSession(engine.Puzzle{Rules: engine.Hunt, Board: board}, d).Judge(engine.Direction{Col: 1}.Line(engine.Cell{}, 4))
	if err != nil || judged.Word != "λαος" {
		t.Errorf("Judge gives %v, %v", judged, err)
	}
	for _, typed := range []string{"λαος", "λαοσ", "λαός"} {
		if move, err := engine.ChooseMove(t.Context(), board, d, typed, engine.Budget{}); err != nil || !reflect.DeepEqual(move, judged) {
			t.Errorf("%s gives %v, %v", typed, move, err)
		}
	}
	var listed []string
	err = engine.EachMove(t.Context(), board, d, func(m engine.Move) bool { listed = append(listed, m.Word); return true })
	if err != nil || !slices.Equal(listed, []string{"λαος"}) {
		t.Errorf("EachMove gives %q, %v", listed, err)
	}
}

func TestAHiddenWordIsFoundHoweverTheDictionarySpellsIt(t *testing.T) {
	cells := engine.Direction{Col: 1}.Line(engine.Cell{}, 4)
	for _, hidden := range []string{"λαος", "λαοσ"} {
		for _, dictionary := range []string{"λαος", "λαοσ", ""} {
			puzzle := engine.Puzzle{Rules: engine.Themed, Board: boardOf(t, "λαοσ"), Hidden: []engine.Move{{Word: hidden, Cells: cells}}}
			s := engine.NewSession(puzzle, engine.ParseDictionary(dictionary))
			if got := try(s, "0", "0", "rrr"); got != "Word found: "+hidden || !s.Solved() {
				t.Errorf("%s with the dictionary %q gives %q", hidden, dictionary, got)
			}
		}
	}
}

func TestEverySpellingIsFoundAllowedAndBanned(t *testing.T) {
	for _, spellings := range [][]string{{"λαος", "λαοσ"}, {"שלום", "שלומ", "שָׁלוֹם"}, {"كتب", "كَتَبَ"}, {"izmir", "i\u0307zmir"}} {
		for _, listed := range spellings {
			for _, other := range spellings {
				d, rule := engine.NewDictionary([]string{listed}), []string{other}
				banned, board := d.Adjusted(nil, rule), boardOf(t, spellings[0])
				switch {
				case !d.Has(other) || engine.HasMove(t.Context(), board, d) != engine.Yes:
					t.Errorf("%s is not found as %s", listed, other)
				case banned.Has(listed) || engine.HasMove(t.Context(), board, banned) != engine.No || slices.Collect(banned.Words()) != nil:
					t.Errorf("%s is not banned as %s", listed, other)
				case !banned.Adjusted(rule, nil).Has(listed):
					t.Errorf("%s is not allowed again as %s", listed, other)
				}
			}
		}
	}
}

func TestFinalFormsChangeNoMove(t *testing.T) {
	ordinary := strings.NewReplacer("ς", "σ", "ם", "מ").Replace
	checkSeeded(t, func(t *rapid.T) {
		const letters = "σςמםα"
		board := drawnHunt(rapid.Uint64().Draw(t, "seed"), 4, 4, letters)
		words := rapid.SliceOfN(wordsOf([]rune(letters), 3, 8), 20, 60).Draw(t, "words")
		plain := strings.Fields(ordinary(strings.Join(words, " ")))
		plainBoard := huntOf(4, []rune(ordinary(string(lettersOf(board)))))

		var got, want []engine.Move
		plainMoves(plainBoard, slices.Sorted(slices.Values(plain)), func(m engine.Move) { want = append(want, m) })
		err := engine.EachMove(t.Context(), board, engine.NewDictionary(words), func(m engine.Move) bool {
			got = append(got, engine.Move{Word: ordinary(m.Word), Cells: slices.Clone(m.Cells)})
			return true
		})
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("EachMove gives %v, %v; want %v", got, err, want)
		}

		all := rapid.Bool().Draw(t, "all")
		var wantPlaced []engine.Placement
		for i, word := range words {
			if slices.Index(words, word) < i {
				continue
			}
			for _, p := range engine.FindWords(plainBoard, plain[i:i+1], all) {
				p.Word = word
				wantPlaced = append(wantPlaced, p)
			}
		}
		if placed := engine.FindWords(board, words, all); !slices.Equal(placed, wantPlaced) {
			t.Fatalf("FindWords gives %v, want %v", placed, wantPlaced)
		}
	})
}
