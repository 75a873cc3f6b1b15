package generate

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/dice"
)

// recipeFrom generates from an uploaded dictionary.
func recipeFrom(words []string) Recipe {
	return Recipe{Vocabulary: NewVocabulary(words), Dictionary: engine.NewDictionary(words)}
}

// entries gives words without clues.
func entries(words ...string) (list []puzzles.Entry) {
	for _, word := range words {
		list = append(list, puzzles.Entry{Word: word})
	}
	return list
}

// madeUpWords gives random words, repeats included, with lengths in a range.
func madeUpWords(seed uint64, count, shortest, longest int, alphabet string) []string {
	d, letters := dice.New(seed), []rune(alphabet)
	words := make([]string, count)
	for i := range words {
		word := make([]rune, shortest+d.Below(longest-shortest+1))
		for j := range word {
			word[j] = letters[d.Below(len(letters))]
		}
		words[i] = string(word)
	}
	return words
}

var everydayByLength = sync.OnceValue(Recipe{}.plantable)

// everydayWords draws words with lengths in a range, none within another.
func everydayWords(seed uint64, count, shortest, longest int) []string {
	d, deck := dice.New(seed), slices.Concat(everydayByLength()[shortest:longest+1]...)
	var words []string
	for i := 0; len(words) < count; i++ {
		if word := dice.Deal(d, deck, i); !isNested(word, words) {
			words = append(words, word)
		}
	}
	return words
}

// wantFault checks that a recipe was refused, and parts of the refusal's English text.
func wantFault(t *testing.T, err error, parts ...string) {
	t.Helper()
	if _, refused := errors.AsType[*puzzles.Fault](err); !refused {
		t.Fatalf("got %v, want a fault with %q", err, parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}

func blockedWords() []string {
	return slices.DeleteFunc(shunnedIn("en"), func(word string) bool { return !puzzles.LanguageOf("en").Blocked(word) })
}

func bothGames(ctx context.Context, r Recipe) (huntErr, findErr error) {
	_, huntErr = Puzzle(ctx, engine.Hunt, r)
	_, findErr = Puzzle(ctx, engine.WordFind, r)
	return huntErr, findErr
}

func TestGeneratorsRefuseBadSizes(t *testing.T) {
	for _, size := range [][2]int{{2, 5}, {5, 0}, {-4, -4}, {4097, 5}, {1 << 30, 1 << 30}} {
		huntErr, findErr := bothGames(t.Context(), Recipe{Rows: size[0], Cols: size[1]})
		wantFault(t, huntErr, "3 to 12")
		wantFault(t, findErr, "3 to 4096")
	}
	_, err := Puzzle(t.Context(), engine.Hunt, Recipe{Rows: 12, Cols: 13})
	wantFault(t, err, "3 to 12")
}

func TestGeneratorsRefuseSmallDictionaries(t *testing.T) {
	for _, r := range []Recipe{
		recipeFrom(nil),
		recipeFrom([]string{"cat", "horse", "rabbit"}),
		recipeFrom([]string{"elephants", "crocodiles", "chimpanzees"}),
		{Dictionary: engine.NewDictionary([]string{"kız", "çiçek"})},
	} {
		huntErr, findErr := bothGames(t.Context(), r)
		wantFault(t, huntErr, "too few words")
		wantFault(t, findErr, "too few words")
	}
}

func TestGeneratorsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, r := range []Recipe{{}, {Entries: entries("cat")}, {Rows: 4, Cols: 4, Entries: entries("elephant")}} {
		if huntErr, findErr := bothGames(ctx, r); !errors.Is(huntErr, context.Canceled) || !errors.Is(findErr, context.Canceled) {
			t.Errorf("%+v gave %v and %v", r, huntErr, findErr)
		}
		if _, err := Puzzle(ctx, engine.Themed, r); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v gave %v for a themed hunt", r, err)
		}
	}
}

func TestAPuzzleHasTheRulesThatWereAskedFor(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Hunt, engine.WordFind, engine.Themed} {
		if made, err := Puzzle(t.Context(), rules, Recipe{}); err != nil || made.Puzzle.Rules != rules {
			t.Errorf("%s: got %q, %v", rules, made.Puzzle.Rules, err)
		}
	}
	if _, err := Puzzle(t.Context(), "chess", Recipe{}); err == nil {
		t.Error("unknown rules gave a puzzle")
	}
}

// People share seeds, so a change to these boards is a change to the product.
func TestSeedsArePinned(t *testing.T) {
	for _, c := range []struct {
		recipe     Recipe
		hunt, find string
	}{
		{Recipe{Seed: 1}, "iffoz cimoo latig uarao nderd", "UCFPZLTDMM ECAOCHANTD LCNSTCEENH CETDUEDUOR AKRECARWOA TNOCNULRDE NNWODTUHSN EAMDCUNICS TEEEUMHECP LJDCNNOYRN"},
		{Recipe{Rows: 6, Cols: 6, Seed: 2}, "lauste casinr sphmir ulumce rnewle gevoin", "YDLROW NLNBEM DIOCDI ONAMRL DPNHBK SJSDCY"},
		{Recipe{Rows: 4, Cols: 12, Seed: 1<<64 - 1, Entries: entries("cat", "horse", "rabbit")}, "telrwliuceun sslaajntaeae bitsoptehctv asponetwitre", "AAUKWNWHORSE TAACTAATAOOE HEAARLUAIRUF SEETIBBARADI"},
	} {
		hunt, err := Puzzle(t.Context(), engine.Hunt, c.recipe)
		if err != nil {
			t.Fatal(err)
		}
		find, err := Puzzle(t.Context(), engine.WordFind, c.recipe)
		if err != nil {
			t.Fatal(err)
		}
		if gotHunt, gotFind := strings.Join(hunt.Puzzle.Board.Lines(), " "), strings.Join(find.Puzzle.Board.Lines(), " "); gotHunt != c.hunt || gotFind != c.find {
			t.Errorf("seed %d gave %q, %q", c.recipe.Seed, gotHunt, gotFind)
		}
	}
}
