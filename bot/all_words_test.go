package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
	"wordhunt/engine"
)

// useSmallWords uploads a board, and a dictionary that gives it the words stare, teas, rats, eat, tea, sea and rat, and the command's name set.
func useSmallWords(w *world) {
	admin := w.player("admin")
	admin.upload(file("tiny.txt", "s t x\ne a x\nx r x\n"))
	admin.uploadDictionary("small.txt", "en", "stare teas rats eat tea sea rat set zebra")
	admin.plays("set dictionary small")
}

func TestAnAllWordsHunt(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		useSmallWords(w)
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start all tiny").has("3 × 3 all-words hunt", "Words found: 0 of 7\nLeft: 3 letters ×4, 4 letters ×2, 5 letters ×1").
			lacks("stare").hasButtons("Enter words", "Hint (−½ word)")
		if got := bob.plays("TEA").public().text(); got != "@bob: tea +9 · 1 of 7\n" {
			t.Errorf("a find takes %q", got)
		}
		mixed := ann.through(w.replica()).plays("zebra eat tea xas at 2 set rats")
		mixed.message(0).public().has("eat +9, set +1 (bonus), rats +16 · 3 of 7")
		mixed.message(1).private().has("Not on the board: zebra\nAlready found: tea\nUnder 3 letters: at, 2\nNot in my dictionary: xas")
		ann.say("tea eat").private().has("Already found: tea, eat").lacks("1 e a x")
		ann.say("board").has("1 e a x", "Words so far: eat, rats, tea")
		ann.say("undo").has("no undo")
		ann.plays("hint", "hint").has("play /hunt stare.")
		// A hint on a word costs nothing on the shorter ones within it.
		ann.plays("rat")
		bob.plays("quit").has("Words found: 4 of 7", "#1 @ann – 35 points", "Best words missed: stare, teas, sea")
		ann.say("top").has("#1 @ann – 34 points", "#2 @bob – 9 points")
		ann.say("solution").has("5 letters: stare\n4 letters: rats, teas\n3 letters: eat, rat, sea, tea")

		ann.plays("start all tiny")
		// A list may start with a command's name, where it makes no sense as that command.
		ann.say("set tea").public().has("set +1 (bonus), tea +9")
		ann.say("top zebra").private().has("I didn’t follow")
		ann.plays("stare teas rats eat sea rat").has("7 of 7", "you have solved the puzzle").lacks("missed")
	})
}

func TestAnAllWordsRaceCountsEachWordsFinders(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		useSmallWords(w)
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start race all tiny").lacks("stare")
		ann.plays("tea teas").private().has("2 of 7")
		bob.plays("tea", "quit").private().lacks("stare", "teas")
		ann.plays("quit race").has("The winner is @ann", "how many players found each: teas (1), tea (2)", "Best words missed: stare, rats, eat")
		bob.say("solution").has("4 letters: rats (0), teas (1)")
	})
}

func TestABusyChannelSeesTheBoardAgain(t *testing.T) {
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)})
	ann := w.player("ann")
	ann.plays("start all")
	for i, move := range ann.stored("general").Puzzle.Hidden[:20] {
		if shown := strings.Contains(ann.plays(move.Word).text(), "Left: "); shown != (i%10 == 9) {
			t.Errorf("word %d shows the board: %v", i+1, shown)
		}
	}
}

func TestStartingAllWords(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for text, want := range map[string]string{
			"start all":               "4 × 4 all-words hunt",
			"start ALL 3x5 +easy":     "3 × 5 all-words hunt",
			"start all 3":             "3 × 3 all-words hunt",
			"start all 3x3 spanish":   "with the dictionary spanish",
			"start all puzzle2":       "puzzle2 (3 × 4 all-words hunt)",
			"start 3x3 all":           "3 × 3 all-words hunt",
			"start all french":        "with the dictionary french",
			"start all hard":          "start all +hard",
			"start theme Key players": "One word is the key",
			"start all 7x7":           "3 to 6",
			"start all groceries":     "groceries is a word search",
			"start all puzle2":        "puzzle2",
			"start all +easy +hard":   "not both",
			"start all puzzle2 +easy": "that I make",
			"start +hard":             "+hard is for a themed",
			"start theme +hard birds": "Words to find: ",
		} {
			w.player("ann").in(chat.Channel(text)).say(text).has(want)
		}
		w.player("admin").upload(file("all.txt", "c a t\nd o g\n"))
		w.player("ann").plays("start all").has("all (2 × 3 hunt)")
	})
}

func TestTheDailyCanBeAllWordsOrAMix(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		admin.plays("set daily all").has("an all-words hunt")
		w.pass(24 * time.Hour)
		ann.plays("daily").private().has("0 of ")
		best := ann.attempt().Puzzle.Hidden[0].Word
		ann.plays("daily " + best).has("1 of ")
		admin.plays("set daily mix").has("by weekday", "Sunday: an all-words hunt", "Monday: a themed hunt", "Tuesday: a hunt")
		for _, want := range []engine.Rules{engine.AllWords, engine.Themed, engine.Hunt} { // from Wednesday
			w.pass(24 * time.Hour)
			if ann.plays("daily"); ann.attempt().Puzzle.Rules != want {
				t.Errorf("the daily is %s, want %s", ann.attempt().Puzzle.Rules, want)
			}
			if want == engine.AllWords {
				ann.say("daily solution").has(fmt.Sprintf("%s (1)", best))
			}
		}
	})
}
