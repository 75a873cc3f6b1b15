package generate

import (
	"slices"
	"testing"

	"wordhunt/engine"
)

func TestAWholeThemeIsHeldWithoutItsArticles(t *testing.T) {
	made, err := Puzzle(t.Context(), engine.WordFind, Recipe{Locale: "es", WholeTheme: true, Theme: themeOf("la cuchara", "el melocotón", "azul")})
	p := made.Puzzle
	if err != nil || !slices.Equal(p.Words, []string{"CUCHARA", "MELOCOTON", "AZUL"}) || made.LeftOut != nil {
		t.Fatalf("got %q without %q, %v", p.Words, made.LeftOut, err)
	}
	if got := p.Forms.Written("MELOCOTON"); got != "EL MELOCOTÓN" || p.Meant("el melocoton") != "MELOCOTON" {
		t.Errorf("it is written %q, among %v", got, p.Forms)
	}
}

func TestAnAnswerIsBlankedInItsClue(t *testing.T) {
	for _, c := range []struct{ answer, clue, want string }{
		{"magnet", "A magnet pulls iron, as Magnets do", "A ___ pulls iron, as ___s do"},
		{"ice cream", "Ice-cream is cold ice", "___ is cold ice"},
		{"imán", "un IMAN", "un ___"},
		{"plat", "the plate", "the plate"},
		{"along", "a long way", "a long way"},
		{"hotel", "Hotel", ""},
	} {
		if got := blankAnswer(c.clue, c.answer); got != c.want {
			t.Errorf("%q as the clue of %q became %q, want %q", c.clue, c.answer, got, c.want)
		}
	}
}
