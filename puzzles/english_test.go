package puzzles

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEnglishIsThePinnedList(t *testing.T) {
	words := slices.Collect(LanguageOf("en").Words())
	if len(words) != 116_276 {
		t.Errorf("English has %d words", len(words))
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(LanguageOf("en").listText("dictionary")))); sum != "9ae0d41e5a172c4c614b394e64f29177f8e3b854f0692ebbe9de9d1a4a54ea5b" {
		t.Errorf("the list's checksum is %s: stored games and best scores depend on it", sum)
	}
	if !slices.Equal(words, slices.Collect(English().Words())) {
		t.Error("the list and the dictionary differ")
	}
}

func TestBlockedSparesEverydayWords(t *testing.T) {
	for word := range strings.FieldsSeq("flood prices assess class cocky spicy shatter banana black gay lesbian dead niggle peacock grape") {
		if LanguageOf("en").Blocked(word) {
			t.Errorf("%q is blocked", word)
		}
	}
	for word := range strings.FieldsSeq("fuck fucking shitty bitches wankers asses sluttiest goyim shylock kanaka poofs faggoting") {
		if !LanguageOf("en").Blocked(word) {
			t.Errorf("%q is not blocked", word)
		}
	}
}
