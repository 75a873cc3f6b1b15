package puzzles

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles/internal/dice"
)

// recipeFrom generates from an uploaded dictionary.
func recipeFrom(words []string) Recipe {
	return Recipe{Vocabulary: NewVocabulary(words), Dictionary: engine.NewDictionary(words)}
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

var everydayByLength = sync.OnceValue(Recipe{}.choices)

// everydayWords draws words with lengths in a range, none within another.
func everydayWords(seed uint64, count, shortest, longest int) []string {
	d, deck := dice.New(seed), slices.Concat(everydayByLength()[shortest:longest+1]...)
	var words []string
	for i := 0; len(words) < count; i++ {
		if word := dice.Deal(d, deck, i); !nested(word, words) {
			words = append(words, word)
		}
	}
	return words
}

func wantImpossible(t *testing.T, err error, parts ...string) {
	t.Helper()
	if _, is := errors.AsType[Impossible](err); !is {
		t.Fatalf("got %v, want an Impossible with %q", err, parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}

func bothGames(ctx context.Context, r Recipe) (huntErr, findErr error) {
	_, _, huntErr = GenerateHunt(ctx, r)
	_, findErr = GenerateWordFind(ctx, r)
	return huntErr, findErr
}

func TestGeneratorsRefuseBadSizes(t *testing.T) {
	for _, size := range [][2]int{{2, 5}, {5, 0}, {-4, -4}, {4097, 5}, {1 << 30, 1 << 30}} {
		huntErr, findErr := bothGames(t.Context(), Recipe{Rows: size[0], Cols: size[1]})
		wantImpossible(t, huntErr, "3 to 12")
		wantImpossible(t, findErr, "3 to 4096")
	}
	_, _, err := GenerateHunt(t.Context(), Recipe{Rows: 12, Cols: 13})
	wantImpossible(t, err, "3 to 12")
}

func TestGeneratorsRefuseSmallDictionaries(t *testing.T) {
	for _, r := range []Recipe{
		recipeFrom(nil),
		recipeFrom([]string{"cat", "horse", "rabbit"}),
		recipeFrom([]string{"elephants", "crocodiles", "chimpanzees"}),
		{Dictionary: engine.NewDictionary([]string{"kız", "çiçek"})},
	} {
		huntErr, findErr := bothGames(t.Context(), r)
		wantImpossible(t, huntErr, "too few words")
		wantImpossible(t, findErr, "too few words")
	}
}

func TestGeneratorsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, r := range []Recipe{{}, {Words: []string{"cat"}}, {Rows: 4, Cols: 4, Words: []string{"elephant"}}} {
		if huntErr, findErr := bothGames(ctx, r); !errors.Is(huntErr, context.Canceled) || !errors.Is(findErr, context.Canceled) {
			t.Errorf("%+v gave %v and %v", r, huntErr, findErr)
		}
		if _, err := r.ThemedHunt(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v gave %v for a themed hunt", r, err)
		}
	}
}

// People share seeds, so a change to these boards is a change to the product.
func TestSeedsArePinned(t *testing.T) {
	for _, c := range []struct {
		recipe     Recipe
		hunt, find string
	}{
		{Recipe{Seed: 1}, "iffoz cimoo latig uarao nderd", "CPJDCNOYLR RNCROEZCAC TENTACLEUD KOCMAHCGSE ACEAUICUAF CMOHRTAHCE JNWODTUHSA EMCHLSAAOT HICRZONEEE LUTHSODUNO"},
		{Recipe{Rows: 6, Cols: 6, Seed: 2}, "ytnell bourba birumc llatno irebvt onyuer", "YDLROW NLNBEM DIOCDI ONAMRL DPNHBK SJSDCY"},
		{Recipe{Rows: 4, Cols: 12, Seed: 1<<64 - 1, Words: []string{"cat", "horse", "rabbit"}}, "telrwliuceun sslaajntaeae bitsoptehctv asponetwitre", "AAUKWNWHORSE TAACTAATAOOE HEAARLUAIRUF SEETIBBARADI"},
	} {
		hunt, _, err := GenerateHunt(t.Context(), c.recipe)
		if err != nil {
			t.Fatal(err)
		}
		find, err := GenerateWordFind(t.Context(), c.recipe)
		if err != nil {
			t.Fatal(err)
		}
		if gotHunt, gotFind := strings.Join(hunt.Lines(), " "), strings.Join(find.Board.Lines(), " "); gotHunt != c.hunt || gotFind != c.find {
			t.Errorf("seed %d gave %q, %q", c.recipe.Seed, gotHunt, gotFind)
		}
	}
}
