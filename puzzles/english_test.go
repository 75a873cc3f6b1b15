package puzzles

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func blockedWords() []string { return LanguageOf("en").blockedWords() }

func TestEnglishIsThePinnedList(t *testing.T) {
	words := slices.Collect(EnglishWords())
	if len(words) != 116_009 {
		t.Errorf("English has %d words", len(words))
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(LanguageOf("en").listText("dictionary")))); sum != "1517cdb04698fd69fc2d42ee2e3873f7bab2d19011fade96ce291333313faf5f" {
		t.Errorf("the list's checksum is %s: stored games and best scores depend on it", sum)
	}
	if !slices.Equal(words, slices.Collect(English().Words())) {
		t.Error("English and EnglishWords differ")
	}
}

func TestBlockedSparesEverydayWords(t *testing.T) {
	for word := range strings.FieldsSeq("flood prices assess class cocky spicy shatter banana black gay lesbian dead niggle peacock grape") {
		if Blocked(word) {
			t.Errorf("%q is blocked", word)
		}
	}
	for word := range strings.FieldsSeq("fuck fucking shitty bitches wankers asses sluttiest") {
		if !Blocked(word) {
			t.Errorf("%q is not blocked", word)
		}
	}
}

func TestEnglishVocabularyIsEveryday(t *testing.T) {
	choices := slices.Concat(Recipe{}.choices()...)
	for word, want := range map[string]bool{
		"tiger": true, "morning": true, "cat": true,
		"cats": false, "walked": false, "bigger": false, "murder": false, "baud": false, "start": false,
	} {
		if slices.Contains(choices, word) != want {
			t.Errorf("%q is in the vocabulary: %t", word, !want)
		}
	}
}

func TestNewVocabularyKeepsPlantableWords(t *testing.T) {
	words := strings.Fields("kız ox help shit çiçekler elephants kız apple")
	v := NewVocabulary(words)
	if got, want := slices.Concat(recipeFrom(words).choices()...), []string{"kız", "apple", "çiçekler"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := v.Bytes(), len("kızappleçiçekler"); got != want {
		t.Errorf("Bytes is %d, want %d", got, want)
	}
}
