package engine

import (
	"testing"

	"wordhunt/puzzles/locale"
)

func TestTheCatalogueHasEachRefusalWordForWord(t *testing.T) {
	for refusal, code := range refusalCodes {
		if got := locale.New(code).String(); got != string(refusal) {
			t.Errorf("%s is %q, want %q", code, got, refusal)
		}
	}
}
