package text

import (
	"strings"
	"testing"

	"wordhunt/bot/internal/phrase"
	"wordhunt/puzzles/locale"
)

func TestARightToLeftValueDoesNotMoveTheRestOfItsLine(t *testing.T) {
	word, move := phrase.Word("שלום"), locale.String("Move", "0 6 left 4")
	for want, message := range map[string]locale.Text{
		"|שלום| 0 6 left 4":             locale.New("game.answer", word, move),
		"|שלום| 0 6 left 4 – ann":       locale.New("game.word_and_finder", word, move, phrase.Player("ann")),
		"ann found كتاب| (16 points)":   locale.New("game.finder", phrase.Player("ann"), phrase.Words([]string{"كتاب"}), phrase.Points(16)),
		"|שלום is at /hunt 0 6 left 4.": locale.New("hint.line", word, move),
		"Word found: שלום":              locale.New("rule.word_found", word),
		"שלום":                          locale.Verbatim("שלום"),
		"cat 0 6 left 4":                locale.New("game.answer", phrase.Word("cat"), move),
	} {
		var got string
		for _, span := range (Writer{Language: locale.English, Command: "hunt"}).Line(message) {
			got += strings.ReplaceAll(span.Text, leftToRightMark, "|")
		}
		if got != want {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}
