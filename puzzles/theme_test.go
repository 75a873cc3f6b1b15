package puzzles

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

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

func TestNoThemeTitleHasAnAnswerOrAShunnedWord(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, l *Language) {
		for _, theme := range Themes(l.Code) {
			title := strings.FieldsFunc(l.Tiles(strings.ToLower(theme.Title)), func(r rune) bool { return !unicode.IsLetter(r) })
			if slices.ContainsFunc(title, l.Shunned().Has) {
				t.Errorf("%s: %q has a blocked or coarse word", theme.Name, theme.Title)
			}
			for _, entry := range theme.Entries {
				word := l.Tiles(entry.Word)
				if slices.Contains(title, word) || slices.Contains(title, word+"s") || slices.Contains(title, word+"es") {
					t.Errorf("%s: %q has the answer %q", theme.Name, theme.Title, entry.Word)
				}
			}
		}
	})
}

func TestNoTwoThemesShareManyWords(t *testing.T) {
	const most = 8
	for _, code := range locale.Codes() {
		themesWith := map[string][]string{}
		for _, theme := range Themes(code) {
			shared := map[string][]string{}
			for _, entry := range theme.Entries {
				for _, other := range themesWith[entry.Word] {
					shared[other] = append(shared[other], entry.Word)
				}
				themesWith[entry.Word] = append(themesWith[entry.Word], theme.Name)
			}
			for other, words := range shared {
				if len(words) > most {
					t.Errorf("%s: %s and %s share %q", code, theme.Name, other, words)
				}
			}
		}
	}
}

func TestEnglishHasThemesWithAKeyWord(t *testing.T) {
	withKey := 0
	for _, theme := range Themes("") {
		keys := slices.DeleteFunc(slices.Clone(theme.Entries), func(entry Entry) bool { return !entry.Key })
		if len(keys) > 1 {
			t.Errorf("%s has the key words %v", theme.Name, keys)
		}
		withKey += len(keys)
	}
	if withKey < 40 {
		t.Errorf("only %d themes have a key word", withKey)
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
