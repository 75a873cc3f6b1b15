package bot

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/testdb"
)

func TestOnlyFirstPlaysWithoutHelpCountInFull(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start puzzle1", "hint").has("5 letters starts at row 0, column 1")
		ann.plays("hello").has("Points gained: 25")
		bob.plays("hint", "hint").has("/hunt world")
		bob.plays("world", "undo", "world", "science", "undo", "science")
		want := "The daily, the last 7 days\nNobody has scored yet. Try /hunt daily.\nChannel games, the last 7 days\n#1 @bob – 49 points\n#2 @ann – 12 points\n"
		ann.say("top").public().has(want)

		w.player("admin").upload(file("copy.txt", "e h w o d\nc e l r l\nn e l o c\nc i t u o\ns r e p m"))
		w.player("eve").in("other").plays("start copy").has("not ranked")
		w.player("eve").in("other").plays("computer")
		ann.say("top").has(want).lacks("@eve")
		ann.of("test:other").say("top all").lacks("@ann")

		w.pass(6 * 24 * time.Hour)
		ann.say("top week").has(want)
		w.pass(24 * time.Hour)
		ann.say("top").lacks("@ann")
		ann.plays("computer")
		ann.say("top all").has("#1 @ann – 76 points\n#2 @bob – 49 points\n")
		ann.say("stats").private().has("Channel games: 76 points from 2 words\n")
	})
}

func TestAWordCountsForTheLocalDate(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.plays("set timezone Pacific/Auckland", "start puzzle2", "coin") // at 01:00 on 2 March
		w.setClock("2027-03-08T10:59:00Z")
		admin.say("top").has("@admin")
		w.pass(time.Minute)
		admin.say("top").lacks("@admin")
	})
}

func TestTheFirstFinderKeepsTheCreditForAWordThatIsPlayedAgain(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start puzzle1")
		bob.plays("hello")
		ann.plays("undo", "top").lacks("@ann", "@bob")
		w.player("eve").through(w.replica()).plays("hello").has("@bob found hello first")
		ann.plays("top").has("#1 @bob – 25 points").lacks("@eve")
		ann.plays("undo", "hello", "top").has("#1 @bob – 25 points").lacks("@ann")
		bob.plays("undo", "forget me confirm")
		ann.plays("hello", "top").has("#1 @ann – 25 points")
	})
}

func TestBeingForgottenBuysNoSecondRankedAttempt(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("daily", "daily hint", "forget me confirm", "daily").has("not ranked")
		commands, _ := ann.dailySolution()
		ann.plays(commands...).has("cleared the daily", "not ranked")
		ann.say("top").lacks("@ann")
	})
}

func TestEachUndoInTheDailyCostsFive(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.say("daily")
		commands, moves := ann.dailySolution()
		ann.plays(commands[0], "daily undo")
		ann.say("stats").has("The daily: 0 points")
		ann.plays(commands[0], "daily undo")
		ann.plays(commands...).has(fmt.Sprintf("Your final score is %d.", game.Points(moves)))
		ann.say("top").has(fmt.Sprintf("#1 @ann – %d points\nChannel games", game.Points(moves)-10))
	})
}

// expectGone looks in every table, and in SQLite's files.
func expectGone(t *testing.T, w *world, id string) {
	t.Helper()
	for _, row := range testdb.Dump(t, w.options.DatabaseURL) {
		if strings.Contains(row, id) {
			t.Errorf("%s is still in %.80s", id, row)
		}
	}
	for _, suffix := range []string{"", "-wal"} {
		if content, _ := os.ReadFile(w.options.DatabaseURL + suffix); bytes.Contains(content, []byte(id)) {
			t.Errorf("%s is still in the database%s file", id, suffix)
		}
	}
}

func TestForgetMeLeavesOthersWhole(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		leaver, bob := w.player("U0LEAVER"), w.player("bob")
		leaver.plays("daily", "start puzzle1", "hello")
		commands, _ := leaver.dailySolution()
		leaver.plays(commands[0])
		bob.plays(commands[0], "world")
		leaver.plays("computer")

		leaver.say("forget me").private().has("/hunt forget me confirm")
		bob.say("top").has("@U0LEAVER")
		leaver.say("forget me confirm").private().has("Done")
		w.player("admin").say("undo").has("took back computer", "Current score: 50")
		bob.say("top all").has("#1 @bob", "#1 @bob – 25 points").lacks("#2")
		bob.say("stats").has("Streak: 1 day")
		bob.say("quit").has("Your final score is 50.", "a former player found hello")
		expectGone(t, w, "U0LEAVER")
	})
}

func TestForgetEverythingLeavesOtherCommunitiesWhole(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, neighbour := w.player("admin").of("test:T0DOOMED"), w.player("admin")
		for _, p := range []player{admin, neighbour} {
			p.upload(file("mine.txt", "c a t"))
			p.uploadDictionary("pets", "", "cat dog")
			p.plays("ban dog", "set daily 09:00", "daily", "start puzzle2", "coin")
		}
		w.player("ann").of(admin.Community).say("forget everything confirm").has("Only an admin")
		admin.say("forget everything").has("/hunt forget everything confirm")
		admin.say("board").has("Current score: 16")
		admin.withID("erase").say("forget everything confirm").has("Done")
		neighbour.plays("fun", "top").has("@admin – 25 points")
		expectGone(t, w, "T0DOOMED")

		admin.plays("start puzzle2").lacks("not ranked")
		admin.withID("erase").say("forget everything confirm").has("counted once")
		admin.plays("board")
	})
}
