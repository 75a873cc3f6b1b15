package bot

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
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

func TestAWordThatAnotherPlayerTookBackCountsAtTheEnd(t *testing.T) {
	const row, find = "c a r t s x d o g", "PIGX\nXOXX\nXWXX\nCOWS\n\npig\ncow\ncows"
	for name, c := range map[string]struct {
		board string
		// steps are "PLAYER COMMAND". Ann has started the game.
		steps []string
		want  string
	}{
		"after a quit":                       {row, []string{"bob cart", "ann undo", "ann quit"}, "16 points from 1 word"},
		"after a rival used its letters":     {row, []string{"bob cart", "ann undo", "ann arts", "ann quit"}, "16 points from 1 word"},
		"after a clear":                      {"c a r t", []string{"bob car", "ann undo", "ann cart"}, "9 points from 1 word"},
		"after a stuck game is replaced":     {row, []string{"bob cart", "ann undo", "ann arts dog", "ann start puzzle2"}, "16 points from 1 word"},
		"beside the finder's other words":    {row, []string{"bob cart", "ann undo", "bob dog", "ann quit"}, "25 points from 2 words"},
		"once if it stands again":            {row, []string{"bob cart", "ann undo", "ann cart", "ann quit"}, "16 points from 1 word"},
		"once if it was undone twice":        {row, []string{"bob cart", "ann undo", "bob cart", "ann undo", "ann quit"}, "16 points from 1 word"},
		"once if it was moved":               {"c a t x c a t", []string{"bob 0 0 rr", "ann undo", "ann 0 4 rr", "ann quit"}, "9 points from 1 word"},
		"in place of a worse one there":      {row, []string{"bob carts", "ann undo", "bob car", "ann quit"}, "25 points from 1 word"},
		"not beside a better one there":      {row, []string{"bob car", "ann undo", "bob art", "ann undo", "bob carts", "ann quit"}, "25 points from 1 word"},
		"beside one that crosses in a find":  {find, []string{"bob 3 0 right 4", "ann undo", "bob 3 0 right 3", "ann quit"}, "25 points from 2 words"},
		"not if the finder took it back":     {row, []string{"bob dog cart", "bob undo", "ann quit"}, "9 points from 1 word"},
		"if the finder and then a rival did": {row, []string{"bob cart", "bob undo", "bob cart", "ann undo", "ann quit"}, "16 points from 1 word"},
	} {
		t.Run(name, func(t *testing.T) {
			eachWorld(t, func(_ *testing.T, w *world) {
				w.player("admin").upload(file("board.txt", c.board))
				w.player("ann").plays("start board")
				for _, step := range c.steps {
					player, command, _ := strings.Cut(step, " ")
					w.player(chat.User(player)).plays(command)
				}
				w.player("bob").say("stats").has("Channel games: " + c.want)
			})
		})
	}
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

func TestTypedWordsEarnNothing(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start find 3x22 counterrevolutionaries").has("typed words, so it is not ranked")
		end := ann.solves().has("Your final score is 484.")
		ann.press(end, "Play again")
		ann.solves()
		ann.say("top").lacks("@ann")
	})
}

func TestAHintCostsOnlyThoseWhoAskAndCoversItsCells(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start puzzle1")
		bob.plays("hint").has("counts half for @bob")
		bob.plays("hint").has("@bob gets no ranking points")
		ann.plays("hello", "top").has("#1 @ann – 25 points")

		w.player("admin").upload(file("mirror.txt", "s t r e s s e d"))
		bob = bob.in("other")
		spelling := "0 0 rrrrrrr"
		if strings.Contains(bob.plays("start mirror", "hint", "hint").text(), "stressed") {
			spelling = "0 7 lllllll"
		}
		bob.plays(spelling, "top").lacks("@bob")
	})
}

func TestAnUnplayedBoardStaysRankedForThoseWhoSawNoAnswer(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob, eve := w.player("ann"), w.player("bob"), w.player("eve")
		ann.plays("start puzzle1")
		bob.plays("hint")
		ann.plays("quit")
		eve.plays("solution")
		ann.plays("start puzzle1").lacks("not ranked")
		bob.plays("computer")
		eve.plays("science")
		ann.plays("hello", "top").has("#1 @ann – 25 points").lacks("@bob", "@eve")
	})
}

func TestThirtyWhoClearTheDailyAreRankedByTime(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for i := range 30 {
			p := w.player(chat.User(fmt.Sprint("p", i)))
			p.plays("daily")
			commands, _ := p.dailySolution()
			w.pass(time.Duration(60-i) * time.Second)
			p.plays("daily " + strings.ReplaceAll(strings.Join(commands, "; "), "daily ", ""))
		}
		slowest := w.player("p0")
		slowest.say("top today").has("Daily #1", "#1 @p29", "in 0:31", "#10 @p20", "#30 @p0", "Page 1 of 3. Next: /hunt top today 2").lacks("#11")
		slowest.say("top today 2").has("#11 @p19", "#30 @p0").lacks("#10 ")
		slowest.say("top 3").has("#21 @p9")
		slowest.say("top today 4").private().has("only 3 pages")
	})
}

func TestAdminsExportAndForgetPlayers(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, leaver, bob := w.player("admin"), w.player("U0LEAVER"), w.player("bob")
		leaver.UserName, bob.UserName = "=LEAVERNAME()", "Bob"
		leaver.plays("start puzzle1", "computer")
		bob.plays("hello")
		bob.say("top csv").has("Only an admin")
		want := "\ufeffplayer,name,daily_points,daily_words,daily_clears,channel_points,channel_words,channel_clears,race_wins\n" +
			"U0LEAVER,'=LEAVERNAME(),0,0,0,64,1,0,0\nbob,Bob,0,0,0,25,1,0,0\n"
		if got := string(admin.say("top csv").private().Messages[0].File.Content); got != want {
			t.Errorf("the file is %q, want %q", got, want)
		}
		for _, who := range []string{"<@bob>", "bob", "@Bob"} {
			admin.say("stats "+who).private().has("@bob", "25 points from 1 word")
		}
		admin.say("stats @nobody").has("I can’t tell which player")

		bob.say("forget <@U0LEAVER> confirm").has("Only an admin")
		admin.say("forget <@U0LEAVER>").has("/hunt forget U0LEAVER confirm")
		bob.say("top").has("@U0LEAVER")
		admin.plays("forget U0LEAVER confirm")
		bob.say("top").has("#1 @bob")
		expectGone(t, w, "LEAVER")
	})
}

func TestPlayersAreShownByTheirLatestName(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		ann.UserName = "Ann"
		ann.plays("start puzzle1", "hello")
		w.player("bob").plays("computer")
		ann.UserName = "Annie"
		ann.plays("help")
		names := map[string]string{}
		for _, block := range w.player("eve").through(w.replica()).say("top").Messages[0].Blocks {
			for _, span := range block.(chat.Line) {
				if span.Style == chat.Mention {
					names[span.Text] = span.Name
				}
			}
		}
		if want := map[string]string{"ann": "Annie", "bob": ""}; !maps.Equal(names, want) {
			t.Errorf("the names are %v, want %v", names, want)
		}
	})
}

func TestAnswersFromAnotherChannelEarnNothingInAGameUnderWay(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob, eve, joe := w.player("ann"), w.player("bob"), w.player("eve"), w.player("joe")
		ann.plays("start puzzle1", "hello")
		bob.in("bob's").plays("start puzzle1", "quit", "solution")
		eve.in("eve's").plays("start puzzle1", "hint", "hint")
		joe.in("joe's").plays("start puzzle1", "picture pdf").has("with the answers")
		bob.plays("world")
		eve.plays("science")
		joe.plays("computer")
		ann.say("top").has("#1 @ann – 25 points").lacks("@bob", "@eve", "@joe")
	})
}

func TestAWordThatWasTakenBackIsCreditedOnlyOnce(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		w.player("admin").upload(file("cats.txt", "c a t x c a t"))
		ann.plays("start cats", "0 0 rr", "undo", "0 0 rr")
		bob.plays("0 4 rr").lacks("keeps the credit")
		const both = "#1 @ann – 9 points\n#1 @bob – 9 points"
		ann.say("top").has(both)
		ann.plays("undo", "undo", "0 4 rr", "0 0 rr", "top").has(both)
		ann.plays("undo")
		bob.plays("0 0 rr", "top").has(both)
	})
}

func TestOnlyAPersonsMentionNamesAPlayer(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for _, text := range []string{"stats <@&123>", "stats <@**bold**>", "forget <@&123> confirm"} {
			w.player("admin").say(text).has("I can’t tell which player")
		}
	})
}
