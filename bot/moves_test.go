package bot

import (
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

func TestSeveralWordsInOneCommand(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start puzzle1")
		ann.say("strat puzzle2").private().has("Did you mean /hunt start?")
		ann.say(strings.Repeat("cat ", 201)).private().has("at most 200 moves")
		ann.plays("hello world").public().has("Word found: hello\nWord found: world\n", "Current score: 50")
		ann.plays("word computer science").has("Your final score is 163.")
	})
}

func TestABareMoveGoesToTheOpenDaily(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.say("hello").has("No game is running")
		ann.plays("daily")
		commands, moves := ann.dailySolution()
		ann.plays(strings.TrimPrefix(commands[0], "daily ")).private().has("Word found: " + moves[0].Word)
		for _, text := range []string{"quit", "-1 0", "-01 0", "0 -1 rr"} {
			ann.say(text).private().has("No game is running")
		}

		ann.plays("start puzzle1", "quit")
		w.pass(5*time.Minute - time.Second)
		ann.say(moves[1].Word).has("No game is running")
		w.pass(time.Second)
		ann.plays(strings.TrimPrefix(commands[1], "daily ")).private()

		ann.plays("start race 10s puzzle1")
		w.pass(5 * time.Minute)
		ann.say(moves[2].Word).has("The race here has closed")
		w.pass(10 * time.Second)
		ann.plays(strings.TrimPrefix(commands[2], "daily ")).private()
	})
}

func TestNoWayOfQuittingSpendsADailyThatWasNotBegun(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		for _, text := range []string{"daily quit", "daily -1 0", "daily -01 0", "daily 0 -001"} {
			ann.say(text).private().has("not begun")
		}
		ann.plays("daily").has("Only you see this attempt")
	})
}

func TestAWordFindTakesWhatPeopleType(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for _, text := range []string{"4 3 right", "4 3 e", "cakes 4 3", "Cakes (4,3)", "cakes 4 7", "4 3 cakes", "4 3 4 7", "4 7 4 3", "word cakes 4 3"} {
			w.player("ann").in(chat.Channel(text)).plays("start groceries", text).public().has("Word found: CAKES\n")
		}
		ann, bob := w.player("ann"), w.player("bob")
		board := ann.plays("start groceries")
		ann.say("cakes").private().has("say where the word is")
		ann.say("cakes fish").private().has("say where the word is").lacks("command")
		ann.say("strat over").private().has("Did you mean /hunt start?")
		ann.say("cakes 0 0").private().has("“CAKES” does not start at row 0, column 0")
		ann.say("bread 4 3").private().has("“BREAD” is not on the list")
		ann.say("4 3 up").private().has("no word on the list runs that way")
		ann.enter(board, "cakes 4 3; 3 3 left").rewrites().has("Words so far: CAKES, FISH")
		ann.say("4 3 right").private().has("“CAKES” was already found")
		bob.plays("packages 0 4", "quit").has("#1 @bob – 64 points\n#2 @ann – 41 points\nThe winner is @bob!")
	})
}

func TestTheHostExplains(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("corner.txt", "c x t\nx a x"))
		admin.plays("start corner")
		admin.say("cat").has("“cat” is not on the board", "would need a diagonal step")
		admin.say("act").has("“act” is not on the board").lacks("diagonal")

		admin.upload(file("row.txt", "c a r p e t"))
		admin.in("other").plays("start row", "car").has("You can still use every letter, but your top score is now 18, not 36.")
		admin.in("other").plays("pet").lacks("still possible")
	})
}

func TestAHostedGame(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.say("start +hostde puzzle1").private().has("“+hostde”", "+hosted", "+clues", "+easy")
		ann.plays("start +hosted puzzle1").has("This game is hosted")
		moved := bob.plays("hello")
		for _, refused := range []answer{bob.say("hint"), bob.say("undo"), bob.say("quit"), bob.say("-1 0"), bob.press(moved, "Undo")} {
			refused.private().has("This game is hosted")
		}
		ann.plays("hint")
		w.player("admin").plays("undo")
		w.pass(10 * time.Minute)
		bob.say("hint").has("This game is hosted")
		end := bob.plays("quit")
		bob.press(end, "Play again").has("This game is hosted")
		ann.in("other").plays("start find apple +HOSTED pear").has("APPLE, PEAR", "This game is hosted")
	})
}

func TestAWordFindDropsNoMoveInSilence(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		board := ann.plays("start groceries")
		for _, text := range []string{"cakes 4 3, fish 3 3", "cakes 4 3\nfish 3 3", "cakes 4 3 right, fish 3 3 left", "cakes 4 3, 3 3 left"} {
			ann.enter(board, text).private().has("semicolons between moves")
		}
		for _, text := range []string{"cakes 4 3 right", "cakes 4 3 right 5", "cakes 4 3 4 7", "cakes 4 3 5"} {
			ann.plays(text).has("Word found: CAKES")
			ann.plays("undo")
		}
	})
}

func TestAdviceOnSeveralWordsNamesTheOneAtFault(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("rows.txt", "c a r p e t\nw i z a r d"))
		admin.uploadDictionary("few", "", "carpet car pet wizard wiz")
		for words, want := range map[string]string{
			"car pet":     "but car lowered your top score from 72 to 54.\n",
			"wiz car":     "Since wiz, you can no longer use every letter.\n",
			"car wiz pet": "Since wiz, you can no longer use every letter.\n",
			"car wiz":     "You can no longer use every letter. /hunt undo takes the word back.\n",
		} {
			played := admin.in(chat.Channel(words)).plays("start rows few", words).has(want)
			if strings.Count(played.text(), "use every letter") != 1 {
				t.Errorf("%q got more than one piece of advice:\n%s", words, played.text())
			}
		}
	})
}

func TestARepeatedBareMoveShowsTheDailyThatItWentTo(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("daily", "start puzzle1")
		ann.withID("shared").plays("hello world computer science")
		ann.withID("shared").say("hello world computer science").has("counted once", "puzzle1")
		w.pass(time.Hour)
		commands, _ := ann.dailySolution()
		move := strings.TrimPrefix(commands[0], "daily ")
		ann.withID("bare").plays(move)
		ann.withID("bare").say(move).private().has("counted once", "Daily #").lacks("puzzle1")
	})
}
