package generate

import (
	"slices"
	"strings"
	"testing"

	"wordhunt/puzzles"
)

func TestEnglishVocabularyIsEveryday(t *testing.T) {
	plantable := slices.Concat(Recipe{}.plantable()...)
	for word, want := range map[string]bool{
		"tiger": true, "morning": true, "cat": true,
		"cats": false, "walked": false, "bigger": false, "murder": false, "baud": false, "start": false,
	} {
		if slices.Contains(plantable, word) != want {
			t.Errorf("%q is in the vocabulary: %t", word, !want)
		}
	}
}

func TestNewVocabularyKeepsPlantableWords(t *testing.T) {
	words := strings.Fields("kız ox help shit çiçekler elephants kız apple")
	v := NewVocabulary(words)
	if got, want := slices.Concat(recipeFrom(words).plantable()...), []string{"kız", "apple", "çiçekler"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := v.Bytes(), len("kızappleçiçekler"); got != want {
		t.Errorf("Bytes is %d, want %d", got, want)
	}
}

func TestEveryLanguageHasEnoughEverydayWords(t *testing.T) {
	for _, l := range puzzles.Languages() {
		if count := len(slices.Concat(Recipe{Locale: l.Code}.plantable()...)); count < 2000 {
			t.Errorf("only %d words of %s can be planted", count, l.Name)
		}
	}
}
