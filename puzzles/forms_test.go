package puzzles_test

import (
	"slices"
	"strings"
	"testing"

	"wordhunt/puzzles"
)

func formsOf(list string) ([]puzzles.Form, []string) {
	var entries []puzzles.Entry
	for word := range strings.SplitSeq(list, " + ") {
		entries = append(entries, puzzles.Entry{Word: word})
	}
	return puzzles.Forms(entries)
}

func TestFormsKeepArticlesAndNotesOffTheBoard(t *testing.T) {
	for _, c := range []struct{ list, words, articles string }{
		{"ice cream + yo-yo + o'clock + el perro", "ice cream + yo-yo + o'clock + el perro", ""},
		{"la cuchara + El tenedor + el/la dentista + la + azul", "cuchara + tenedor + dentista + la + azul", "la el"},
		{"l'eau + L’école + le pain + aujourd'hui", "eau + école + pain + aujourd'hui", "l' le"},
		{"to run + to give up + the end + today", "run + give up + end + today", "to the"},
		{"der Baum, die Bäume + die Gabel, -n + la ola", "Baum + Gabel + la ola", "der die"},
		{"the end + a lot + b + c + d + e + f + g + h", "the end + a lot + b + c + d + e + f + g + h", ""},
		{"camarero/camarera + rey / reina + cansado/a", "camarero + rey + cansado", ""},
		{"(sich) waschen + auf|stehen + colo(u)r + run [v.] + (note)", "waschen + aufstehen + color + run + ", ""},
		{"¿Hola, qué tal?", "Hola qué tal?", ""},
	} {
		forms, articles := formsOf(c.list)
		var words []string
		for _, form := range forms {
			words = append(words, form.Word)
		}
		if got := strings.Join(words, " + "); got != c.words || strings.Join(articles, " ") != c.articles {
			t.Errorf("%q gives %q without %q, want %q without %q", c.list, got, articles, c.words, c.articles)
		}
	}
}

func TestFormsSayWhatMayBeTyped(t *testing.T) {
	forms, _ := formsOf("el rey / la reina + el niño/a + (sich) waschen")
	for i, want := range [][]string{
		{"el rey / la reina", "el rey", "rey", "la reina", "reina"},
		{"el niño/a", "el niño", "niño"},
		{"(sich) waschen", "sich waschen", "waschen"},
	} {
		if !slices.Equal(forms[i].Typed, want) {
			t.Errorf("%q may be typed as %q, want %q", forms[i].Written, forms[i].Typed, want)
		}
	}
}
