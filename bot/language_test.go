package bot

import (
	"strings"
	"testing"
	"time"

	"wordhunt/bot/internal/game"
	"wordhunt/puzzles/locale"
)

func TestALanguageIsOneSetting(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		ann.plays("start puzzle2")
		ann.say("set language es").has("Only an admin")
		admin.say("set language klingon").has("es (Español)")
		admin.plays("set language Spanish").has("Español").lacks("spanish")
		ann.plays("coin").has("coin").lacks("Word found")
		ann.in("english words").plays("start puzzle1", "hello")

		admin.upload(file("casa.txt", "r a t o n\nn i ñ o s"))
		board := ann.in("clase").plays("start casa")
		if got, english := board.Messages[0].Buttons[0].Label, "Enter words"; got == english || board.Language != "es" {
			t.Errorf("the button is %q, in %q", got, board.Language)
		}
		ann.in("clase").plays("Ratón", "NIÑOS").has(locale.New("rule.solved").In("es"))
		ann.of("test:other").say("help").has("play a word that you see")
	})
}

func TestAChannelHasALanguageOfItsOwn(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin := w.player("admin")
		french := admin.in("français")
		admin.plays("set language pt")
		french.plays("set language fr here", "start theme")
		admin.plays("start", "board").has("Trilha de palavras 5 × 5\n")
		french.plays("daily")
		for g, want := range map[*game.Game]string{admin.stored("français"): "fr", admin.stored("general"): "pt", admin.attempt(): "pt"} {
			if got := g.Dictionary.Language; got != want {
				t.Errorf("the words of %s are in %q, want %q", g.Puzzle.Board.Lines(), got, want)
			}
		}
		french.through(w.replica()).solves().has(locale.New("rule.solved").In("fr"))
		french.plays("set language off here")
		admin.plays("set language en")
		french.say("help").has("play a word that you see")
	})
}

func TestAnUploadHidesABuiltInDictionaryOfItsName(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("casa.txt", "c a s a z"))
		admin.plays("start casa spanish", "casa", "quit")
		admin.uploadDictionary("spanish", "", "saz")
		admin.plays("start casa spanish")
		admin.say("casa").has("non-existent")
		admin.plays("saz")
	})
}

func TestWordsAreTypedAsPeopleTypeThem(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		for _, c := range []struct{ word, board, typed string }{
			{"clé", "c l é x", "cle"},
			{"лёд", "л ё д х", "лед"},
			{"λόγος", "λ ό γ ο σ χ", "ΛΟΓΟΣ"},
			{"שָׁלוֹם", "ש ל ו מ א", "שלום"},
			{"İzmir", "i z m i r x", "İzmir"},
		} {
			admin.uploadDictionary("words", "", c.word).has("1 word")
			admin.upload(file("board.txt", c.board)).has("Saved")
			admin.plays("set dictionary words", "start board", c.typed).has("Word found")
			admin.plays("quit", "ban "+c.typed, "start board")
			admin.say(c.typed).has("non-existent")
			admin.plays("quit")
		}
	})
}

func TestARuleOnAnAccentedWordHoldsInEveryDictionary(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("keys.txt", "c l é\né t é"))
		admin.uploadDictionary("mots", "fr", "clé thé")
		admin.plays("set language fr", "ban clé", "allow été", "set language en", "start keys mots")
		admin.say("0 0 rr").has("non-existent word “clé”")
		admin.plays("1 0 rr", "quit", "set language fr", "remove word clé été", "set language en")
		admin.say("ban").has("none")
		admin.say("allow").has("none")
	})
}

func TestAReplayKeepsItsDailysLanguage(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.plays("daily")
		commands, _ := admin.dailySolution()
		w.pass(24 * time.Hour)
		admin.plays("set language es", "start 2027-03-01")
		for _, command := range commands {
			admin.plays(strings.TrimPrefix(command, "daily "))
		}
	})
}
