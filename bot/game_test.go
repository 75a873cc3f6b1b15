package bot

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/testdb"
)

const (
	freshPuzzle2 = "0 g n c n\n1 t i o u\n2 u p m f\n"
	afterCoin    = "0 g _ _ n\n1 t _ _ u\n2 u p m f\n"
	clearLost    = "You can no longer use every letter."
)

func TestAFirstGame(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.say("0 2 dlu").private().has("No game is running")
		ann.say("START Puzzle2.txt").public().has("@ann started puzzle2", freshPuzzle2, "Best possible: 90\n", "You can use every letter.")
		ann.say("0 0 l").private().has("Invalid path – path too short\n", freshPuzzle2)
		ann.say("a b dlu").private().has("Invalid coordinate – not an integer\n", freshPuzzle2)
		ann.say("(0, 2) DLU").public().has("Word found: coin\nWord length: 4\nPoints gained: 16\nCurrent score: 16\n", afterCoin, clearLost)
		ann.say("board").private().has(afterCoin, "Current score: 16")
		ann.say("solution").private().has("No game has ended")
		ann.say("-1 0").public().has("You didn’t completely solve the puzzle.\nYour final score is 16.\n", "Best possible: 90", "@ann found coin")
		ann.say("start puzzle1")
		ann.say("solution").private().has("puzzle2, for 90 points", "computing 0 2 ddllurul")
	})
}

func TestAPerfectGameIsSharedAndOutlastsARestart(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start puzzle1", puzzle1Moves[0]).lacks(clearLost)
		ann.in("other").plays("start puzzle2")
		w.bot = w.replica()
		end := bob.plays(puzzle1Moves[1:]...).public().has("Congratulations, you have solved the puzzle perfectly!\nYour final score is 163.\n",
			"You reached it!", "@bob found world, computer, science (138 points)", "@ann found hello (25 points)")
		if picture := end.Messages[0].Picture; picture == nil || !picture.Optional {
			t.Errorf("the ending's picture is %v", picture)
		}
		ann.say("undo").private().has("No game is running")
		bob.in("other").say("coin").has("Current score: 16")
	})
}

func TestTypedWords(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start puzzle1")
		ann.say("zebra").private().has("Invalid word – “zebra” is not on the board\n", "0 e h w o d")
		ann.say("zzz").has("Invalid word – “zzz” is not on the board\n")
		ann.say("heei").has("Invalid word – non-existent word “heei”\n")
		ann.say("qiut").has("Did you mean /hunt quit?")
		ann.say("word top").has("is not on the board").lacks("Did you mean")
		ann.say("he").has("Invalid path – path too short\n")
		ann.say("Science.").public().has("Word found: science").lacks(clearLost)
		ann.say("word hello").has("Current score: 74")
	})
}

func TestTheNoticesComeOnceAndFollowUndo(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start puzzle2", "coin").has(clearLost, "/hunt undo").lacks("No words left")
		ann.say("start").private().has("already running", afterCoin)
		ann.say("put").lacks(clearLost, "No words left")
		ann.say("fun").has("No words left")
		ann.say("hint").private().has("No words left")
		ann.plays("undo", "undo", "undo").public().has("@ann took back coin", "Current score: 0", freshPuzzle2)
		ann.say("undo").private().has("no word to take back")
		ann.plays("coin").has(clearLost)
		ann.plays("put", "fun")
		w.player("bob").say("start puzzle1").public().has("Your final score is 34.", "Best possible: 90", "@ann found coin, put, fun", "@bob started puzzle1")
	})
}

func TestWhoMayUndoAndQuit(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob, eve, admin := w.player("ann"), w.player("bob"), w.player("eve"), w.player("admin")
		ann.plays("start puzzle2")
		for _, allowed := range []player{bob, ann, admin} {
			bob.plays("coin")
			eve.say("undo").private().has("Only its finder")
			allowed.say("undo").public().has("took back coin")
		}
		for _, allowed := range []player{bob, ann, admin} {
			bob.plays("coin")
			eve.say("quit").private().has("Only the starter")
			eve.say("0 -1").private().has("Only the starter", afterCoin)
			allowed.say("quit").public().has("Your final score is 16.")
			ann.plays("start puzzle2")
		}
		w.pass(9 * time.Minute)
		bob.plays("coin")
		w.pass(game.IdleTime - time.Second)
		eve.say("quit").private()
		w.pass(time.Second)
		eve.say("quit").public()
	})
}

func TestHintsAreGradedAndLeadToAClear(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start puzzle2")
		ann.say("hint").public().has("9 letters starts at row 0, column 2").lacks("computing")
		ann.say("hint").has("/hunt computing")
		ann.plays("quit", "start 6x6")
		for !ann.stored("general").Ended {
			_, hinted, _ := strings.Cut(ann.plays("hint", "hint").text(), "play /hunt ")
			word, _, _ := strings.Cut(hinted, ",")
			ann.plays(word).lacks(clearLost)
		}
		if g := ann.stored("general"); !g.Session().Solved() {
			t.Errorf("the hints led to %v", g.Session().Position().Lines())
		}
	})
}

func TestAHintSpellsOutAReservedWord(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("tiny.txt", "q u i t"))
		admin.plays("start tiny", "hint", "hint").has("/hunt word quit")
		admin.say("word quit").has("Congratulations")
	})
}

func TestAWordFind(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start groceries").has("To find (5): CAKES, MARKET")
		ann.say("4 3 right 5").public().has("Word found: CAKES\n", " 4 H P T c a k e s K I O I", "To find (4): MARKET")
		ann.say("(4,3) (4,7)").private().has("Invalid word – “CAKES” was already found\n")
		ann.say("4 3 sideways 5").has("Invalid path – unknown direction\n")
		ann.say("fish").private().has("say where the word is")
		ann.say("hint").has("8 letters starts at row 0, column 4")
		bob.plays("3 3 3 0")
		ann.say("quit").has("Your final score is 41.", "CAKES 4 3 right 5 – @ann\nFISH 3 3 left 4 – @bob\n3 words missed")
		ann.say("solution").has("for 190 points", "CAKES", "FISH", "MARKET", "PACKAGES 0 4 down 8", "WAFFLES")
		ann.plays("start groceries")
		var last answer
		for _, move := range ann.stored("general").Solved().Moves {
			last = ann.plays(command.Notation(ann.stored("general").Puzzle.Rules, move))
		}
		last.has("Congratulations", "Your final score is 190.").lacks("missed")
	})
}

func TestGeneratedBoards(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for text, want := range map[string]string{
			"start":                               "a new 5 × 5 hunt",
			"start 3 × 7":                         "a new 3 × 7 hunt",
			"start find":                          "a new 10 × 10 word search",
			"start find 8x9 apple pear":           "To find (2): APPLE, PEAR",
			"start find ice cream, tea":           "To find (2): ICE CREAM, TEA",
			"start find Fuß":                      "To find (1): FUSS",
			"start find zzyzx apple":              "not ranked",
			"start 2x2":                           "3 to 12",
			"start 0x0":                           "3 to 12",
			"start 99999999999999999999x5":        "3 to 12",
			"start find 51x5":                     "3 to 50",
			"start find 1x1":                      "3 to 50",
			"start find 4x4 watermelon":           "There is no room on 4x4 for WATERMELON.",
			"start 5x5 klingon":                   "There is no dictionary “klingon”",
			"start puzle2":                        "File could not be opened.\nThe nearest names are puzzle2, puzzle1",
			"start " + strings.Repeat("x", 1_000): "at most 1,000 characters",
		} {
			w.player("ann").in(chat.Channel(text)).say(text).has(want)
		}
	})
}

func TestButtons(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		start := ann.plays("start puzzle2")
		hinted := bob.press(start, "Hint").public().has("Hint for @bob", "9 letters")
		bob.press(hinted, "Hint").has("computing")
		moved := ann.plays("coin")
		bob.press(start, "Hint").private().has("old board")
		bob.press(moved, "Undo").private().has("Only its finder")
		ann.press(moved, "Undo").public().has("@ann took back coin")
		ann.press(start, "Hint").private().has("old board")
		again := ann.plays("coin")
		ann.press(moved, "Undo").private().has("old board")
		end := ann.plays("quit").has("Your final score is 16.")
		ann.press(again, "Undo").private().has("old board")
		bob.press(end, "Play again").public().has("@bob started puzzle2", "not ranked")
		bob.plays("quit")
		ann.press(end, "Play again").private().has("old board")
	})
}

func TestARedeliveryCountsOnce(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		for i, step := range []struct{ text, status string }{
			{"start puzzle1", ""}, {"hello", "score: 25"}, {"world", "score: 50"}, {"undo", "score: 25"}, {"hint", "score: 25"}, {"quit", "has ended"},
		} {
			ann.withID(fmt.Sprint(i)).say(step.text).public()
			ann.withID(fmt.Sprint(i)).through(w.replica()).say(step.text).private().has("counted once", step.status)
		}
		ann.withID("0").say("start puzzle1").has("counted once")
		ann.say("board").has("No game is running")
	})
}

func TestReplicasAgreeOnOneWinnerAndLoseNoOtherMove(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		replicas := []*Bot{w.bot, w.replica()}
		race := func(texts ...string) int32 {
			var accepted atomic.Int32
			var racers sync.WaitGroup
			for i := range 4 * len(texts) {
				racers.Go(func() {
					if w.player("ann").through(replicas[i%2]).say(texts[i/4]).Messages[0].Public {
						accepted.Add(1)
					}
				})
			}
			racers.Wait()
			return accepted.Load()
		}
		if started, moved := race("start puzzle1"), race(puzzle1Moves[:3]...); started != 1 || moved != 3 {
			t.Errorf("%d starts and %d moves were accepted, want 1 and 3", started, moved)
		}
		w.player("ann").say("top").has("@ann – 114 points")
	})
}

func TestALockedDatabaseGetsAnApologyAndChangesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)})
	ann := w.player("ann")
	ann.plays("start puzzle2")
	other := testdb.Connect(t, w.options.DatabaseURL)
	defer other.Close()
	lock, err := other.Begin()
	must(t, err)
	_, err = lock.Exec(`DELETE FROM requests`)
	must(t, err)
	ann.withID("retried").say("coin").private().has("Sorry, I can’t save games")
	ann.say("board").has(freshPuzzle2)
	must(t, lock.Rollback())
	ann.withID("retried").say("coin").has("Current score: 16")
}

func TestTheRateLimitIsPerPlayer(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), RateLimit: 2})
	ann := w.player("ann")
	ann.plays("start puzzle2", "board")
	ann.say("coin").private().has("more than 2 commands a minute")
	w.player("bob").say("board").has(freshPuzzle2)
	w.pass(30 * time.Second)
	ann.say("coin").has("Current score: 16")
}
