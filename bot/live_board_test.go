package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func (a answer) hasButtons(labels ...string) answer {
	a.t.Helper()
	var got []string
	for _, message := range a.Messages {
		for _, button := range message.Buttons {
			got = append(got, button.Label)
		}
	}
	if !slices.Equal(got, labels) {
		a.t.Fatalf("the buttons are %q, want %q under:\n%s", got, labels, a.text())
	}
	return a
}

func TestAWholeGameRewritesOneMessage(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		board := ann.plays("start puzzle1").has("Press Enter words").hasButtons("Enter words", "Hint (−½ word)", "Undo")
		board = bob.enter(board, "Hello, world").rewrites().public().has(
			"0 e _ _ _ _", "Word found: world\nWord length: 5\nPoints gained: 25\nCurrent score: 50\nFound by @bob\nWords so far: hello, world\n")
		board = ann.press(board, "Hint").rewrites().has("Word found: world", "Hint for @ann")
		board = bob.press(board, "Undo").rewrites().has("Current score: 25\nWords so far: hello\n", "@bob took back world").lacks("Word found")
		ann.enter(board, "0 2 rdru; 2 4 ddluldl; science").rewrites().hasButtons("Play again").has(
			"Word found: science", "Congratulations", "Your final score is 163.", "@ann found computer, science", "@bob found hello, world").lacks("/hunt solution")
	})
}

func TestMovesStopAtTheFirstRefusal(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		board := ann.plays("start puzzle1")
		ann.enter(board, "zebra hello").private().has("“zebra” is not on the board", "I stopped at “zebra”").lacks("Word found", "e h w o d")
		ann.enter(board, "?!").private().has("I didn’t follow that")

		partly := ann.enter(board, "hello zebra world")
		partly.message(0).rewrites().has("Current score: 25")
		partly.message(1).private().has("“zebra” is not on the board", "I stopped at “zebra”")
		ann.say("world; 9 9 rrr; science").message(1).private().has("Invalid coordinate – out of range", "I stopped at “9 9 rrr”")
		ann.say("board").private().has("Current score: 50").lacks("Word found")
	})
}

func TestAFormOutlastsOthersMovesButNotItsGame(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		first := ann.plays("start puzzle1")
		form := bob.press(first, "Enter words")
		ann.plays("hello")
		bob.through(w.replica()).submit(form, "world").rewrites().has("Words so far: hello, world")
		bob.enter(first, "science").rewrites()
		bob.press(first, "Undo").private().has("old board")

		ann.plays("quit", "start puzzle1")
		bob.press(first, "Enter words").private().has("old board")
		bob.submit(form, "hello").private().has("old board")
		bob.in("other").plays("start puzzle1")
		bob.in("other").submit(form, "hello").private().has("old board")
	})
}

func TestAPressOnAPrivateLookAtASharedBoardAnswersTheChannel(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		if moved := ann.enter(ann.plays("start puzzle1", "board").private(), "hello").public(); moved.Messages[0].Replace {
			t.Error("only the sender would see the move")
		}
	})
}

func TestTheDailysBoardIsRewrittenPrivately(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		board := ann.plays("daily")
		commands, moves := ann.dailySolution()
		all := strings.ReplaceAll(strings.Join(commands, "; "), "daily ", "")
		board = ann.enter(board, moves[0].Word).rewrites().private().has("Word found: " + moves[0].Word).lacks("Found by")
		w.player("bob").press(board, "Undo").private().has("old board")
		end := ann.enter(ann.press(board, "Undo").rewrites().private(), all)
		end.message(0).rewrites().private().has("Congratulations")
		end.message(1).public().has("@ann cleared the daily").lacks(moves[0].Word)
	})
}

func TestHelpStartsEachKindByButton(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		help := ann.plays("help")
		ann.in("a").press(help, "Themed hunt").public().has("6 × 6 themed hunt")
		ann.in("b").press(help, "Hunt").public().has("5 × 5 hunt", "no diagonals")
		ann.in("c").press(help, "Word search").public().has("10 × 10 word search")
		ann.in("d").press(help, "Race").public().hasButtons("Join")
		ann.press(help, "Daily").private().has("Daily #")
	})
}

func TestTheFirstReleasesButtonsStillWork(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		press := func(format string, number int64) answer {
			presser := ann
			presser.Button = fmt.Sprintf(format, number)
			return presser.send()
		}
		ann.plays("start puzzle1", "hello", "daily")
		shared, attempt := ann.stored("general"), ann.attempt()
		press("%d:1:hint", shared.ID).public().has("Hint for @ann")
		press("%d:1:undo", shared.ID).public().has("took back hello")
		press("%d:0:daily hint", attempt.ID).private().has("Hint: ")
		press("0:%d:daily", int64(20878)).private().has("· 1 Mar 2027")
		ann.plays("quit")
		press("%d:2:start", shared.ID).public().has("@ann started puzzle1")
	})
}
