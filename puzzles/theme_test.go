package puzzles

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"wordhunt/puzzles/locale"
)

func TestBuiltinThemesCanBeNamedAndTheirWordsPlayed(t *testing.T) {
	for _, code := range locale.Codes() {
		titles := map[string]bool{}
		for _, theme := range Themes(code) {
			if theme.Name == "find" || titles[theme.Title] {
				t.Errorf("%s %s has the name of a command, or the title of another theme", code, theme.Name)
			}
			titles[theme.Title] = true
			for _, entry := range theme.Entries {
				if word := LanguageOf(code).Tiles(entry.Word); Reserved(word) || !FitsThemedHunt(word) {
					t.Errorf("%s %s cannot have %q", code, theme.Name, entry.Word)
				}
			}
		}
	}
}

func TestEnglishHasItsThemes(t *testing.T) {
	var names []string
	for _, theme := range Themes("") {
		names = append(names, theme.Name)
	}
	if len(names) < 150 || !slices.IsSorted(names) || Themes("xx") != nil {
		t.Errorf("the themes are %q", names)
	}
	for _, name := range []string{"birds", "fruit", "space", "kitchen"} {
		if !slices.Contains(names, name) {
			t.Errorf("there is no theme %s", name)
		}
	}
}

func TestNoEnglishTitleGivesAnAnswerAway(t *testing.T) {
	for _, theme := range Themes("") {
		title := EntryParts(strings.ToLower(theme.Title))
		for _, entry := range theme.Entries {
			if slices.Contains(title, entry.Word) || slices.Contains(title, entry.Word+"s") {
				t.Errorf("%s: %q has the answer %q", theme.Name, theme.Title, entry.Word)
			}
		}
	}
}

func TestEveryLanguageHasEnoughThemes(t *testing.T) {
	plainName := regexp.MustCompile(`^[a-z]+$`)
	inEveryLanguage(t, func(t *testing.T, l *Language) {
		themes := Themes(l.Code)
		if len(themes) < 30 {
			t.Errorf("there are only %d themes", len(themes))
		}
		for _, theme := range themes {
			seen := map[string]bool{}
			for _, entry := range theme.Entries {
				word := l.Tiles(strings.ToLower(entry.Word))
				if seen[word] || l.shunned().Has(word) || !l.Dictionary().Has(word) {
					t.Errorf("%s: %q is repeated, coarse or not in the dictionary", theme.Name, entry.Word)
				}
				seen[word] = true
			}
			if !plainName.MatchString(theme.Name) || theme.Title == "" || len(seen) < 24 {
				t.Errorf("%q has the title %q and %d words", theme.Name, theme.Title, len(seen))
			}
		}
	})
}
