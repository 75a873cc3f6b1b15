package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

var (
	// versionCount is "x4" or "4x".
	versionCount = regexp.MustCompile(`^(?:[x×](\d+)|(\d+)[x×])$`)
	// spacedSize is "12 x 12".
	spacedSize = regexp.MustCompile(`\b(\d+) [x×] (\d)`)
)

func parsePicture(in input) Action {
	words := strings.Fields(spacedSize.ReplaceAllString(strings.ToLower(in.from(1)), "${1}x$2"))
	paper, theme := strings.Join(words, " "), slices.Index(words, "theme")
	switch {
	case in.arg(0) == "":
		return Picture{in.target}
	case in.arg(0) != "pdf":
	case paper == "" || isPaper(paper):
		return Worksheet{in.target, paper == "letter"}
	case theme >= 0 && in.target.Contest == nil:
		return parseThemeWorksheets(slices.Delete(words, theme, theme+1))
	}
	return nil
}

func isPaper(word string) bool { return word == "a4" || word == "letter" }

// parseThemeWorksheets reads a theme's name and the options, in any order. Only the last of a kind is an option,
// so a theme may be named "letter" or "find".
func parseThemeWorksheets(words []string) ThemeWorksheets {
	wanted := ThemeWorksheets{Recipe: action.Recipe{Rules: engine.Themed, WholeTheme: true}, Versions: 1}
	recipe := &wanted.Recipe
	cut := func(matches func(string) bool) string {
		for i, word := range slices.Backward(words) {
			if word = strings.TrimRight(word, ",;."); matches(word) {
				words = slices.Delete(words, i, i+1)
				return word
			}
		}
		return ""
	}
	has := func(option string) bool { return cut(func(word string) bool { return word == option }) != "" }

	if has("find") {
		recipe.Rules = engine.WordFind
	}
	if count := cut(versionCount.MatchString); count != "" {
		// A number too large comes back clamped, and is refused as out of bounds.
		versions, _ := strconv.ParseInt(strings.Trim(count, "x×"), 10, 16)
		wanted.Versions = int(versions)
	}
	recipe.Size, _ = cutSize([]string{cut(sizeFirst.MatchString)})
	recipe.Clues, recipe.Easy, recipe.Hard = has("+clues"), has("+easy"), has("+hard")
	wanted.Letter = cut(isPaper) == "letter"
	unknown := cut(func(word string) bool { return strings.HasPrefix(word, "+") })
	switch recipe.Theme = strings.Join(words, " "); {
	case unknown != "":
		wanted.Mistake = refusal.New("game.sheets_option", phrase.Typed(unknown))
	case recipe.Theme == "":
		wanted.Mistake = refusal.New("bot.misuse").And(locale.New("help.picture_pdf_theme"))
	case recipe.Easy && recipe.Rules != engine.WordFind, recipe.Hard && recipe.Rules != engine.Themed:
		wanted.Mistake = refusal.New("game.sheets_level")
	}
	return wanted
}
