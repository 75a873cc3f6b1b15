package touchboard

import (
	"strings"
	"testing"

	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/text"
	"wordhunt/puzzles/locale"
)

func TestNothingThatAStartCanSayOnThePageQuotesChat(t *testing.T) {
	for _, code := range locale.Codes() {
		w := wording{Writer: text.Writer{Language: code, Command: "hunt"}}
		ids := []string{
			"library.no_such_theme", "library.no_such_dictionary", "library.nearest_puzzles", "library.see_list", "game.already_running",
			"race.already_running", "race.bad_duration", "daily.replay", "daily.none_that_day", "daily.still_open", "daily.too_few_words",
		}
		for _, topic := range []string{"start", "generate", "themes", "limit"} {
			for id := range locale.Templates(code, topic) {
				// These explain chat's own grammar, and only chat says them.
				if !strings.HasPrefix(id, "start.how_to_") && id != "start.unknown_option" {
					ids = append(ids, id)
				}
			}
		}
		for _, id := range ids {
			if line := w.reword(locale.New(id))[0]; strings.Contains(line, "/hunt") || strings.Contains(line, "+") {
				t.Errorf("%s %s is %q", code, id, line)
			}
		}
	}
}

func TestOnlyTheSentencesWithACommandAreLeftOut(t *testing.T) {
	w := wording{Writer: text.Writer{Language: locale.English, Command: "hunt"}}
	got := w.reword(locale.New("start.theme_or_words", phrase.Name("st. ives")))[0]
	if want := "Did you mean the theme st. ives? For a board of the words that you typed, put commas between them."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
