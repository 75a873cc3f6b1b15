package weave

import (
	"strings"
	"testing"
)

func TestRightToLeftFillerHasOnlyEverydayLetters(t *testing.T) {
	for word, alphabet := range map[string]string{"باب": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي", "תות": "אבגדהוזחטיכלמנסעפצקרשת"} {
		letters := newFiller([]string{word}, "").alphabet
		if len(letters) < 20 || strings.Trim(string(letters), alphabet) != "" {
			t.Errorf("%s is hidden among %+q", word, letters)
		}
	}
}
