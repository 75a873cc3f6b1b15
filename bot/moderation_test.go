package bot

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/touch"
)

// limitedWorld has the limits that a bot has by default.
func limitedWorld(t *testing.T) *world {
	t.Parallel()
	return newWorld(t, Options{DatabaseURL: testdb.SQLite(t), RateLimit: 120, PublicURL: publicURL})
}

func (a answer) publicCount() (count int) {
	for _, message := range a.Messages {
		if message.Public {
			count++
		}
	}
	return count
}

func TestHostsRunGamesButDoNotSetOrErase(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, ann, bob, eve := w.player("admin"), w.player("ann"), w.player("bob"), w.player("eve")
		bob.Roles = []chat.Role{"members", "mods"}
		ann.say("ban fun").has("Only an admin, or a host")
		admin.plays("set hosts <@ann><@&mods>").private().has("Hosts: @ann, mods")
		for _, host := range []player{ann, bob} {
			host.upload(file("pets.txt", "c a t\nd o g")).has("Saved")
			eve.plays("start pets +hosted")
			host.plays("hint", "quit", "show pets", "remove pets", "ban fun", "allow fun", "top csv", "set daily 09:00", "set", "ban <@eve>", "allow <@eve>")
			for _, text := range []string{"set hosts off", "set language es", "set coarse on", "set channels here", "upload dictionary", "forget everything", "forget <@eve>"} {
				host.say(text).private().has("Only an admin").lacks("host")
			}
		}
		eve.say("top csv").has("Only an admin, or a host")
		admin.say("set hosts ann").has("“ann” isn’t a person or role")
		admin.plays("set hosts off").has("Hosts: none")
		ann.say("ban fun").has("Only an admin")
	})
}

func TestAMutedPlayerCannotPlayAndIsInNoRanking(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		admin, ann, eve := w.player("admin"), w.player("ann"), w.player("eve")
		eve.plays("start puzzle1", "hello")
		page := openPage(t, w.bot, eve, touch.ChannelTab)
		eve.in("race").startRace("puzzle2")
		eve.in("race").plays("coin")
		ann.in("race").plays("fun")

		admin.plays("ban <@eve> 2h").private().has("@eve is muted for 2 h")
		for _, text := range []string{"world", "top", "daily", "start", "quit", "board touch"} {
			eve.say(text).private().has("muted you here. You can play again in 2 h")
		}
		page.does(touch.Action{Verb: touch.Move, Word: "world"}, "muted you")
		ann.say("top").lacks("@eve")
		admin.in("race").plays("quit race").has("The winner is @ann!").lacks("#1 @eve", "#2")
		admin.say("ban").has("Muted players", "@eve – for another 2 h")

		w.pass(2 * time.Hour)
		eve.plays("world", "top").has("#1 @eve – 50 points", "#1 @ann – 1 win")
		admin.plays("ban <@eve>")
		eve.plays("forget me confirm")
		eve.say("computer").has("until a host lifts")
		admin.plays("allow <@eve>").has("can play again")
		admin.say("allow <@eve>").has("is not muted")
		eve.plays("computer")
		admin.say("ban <@eve> soon").has("Give a time")
		admin.say("ban <@eve> <@ann>").has("one person at a time")
	})
}

func TestHostsAndAdminsCannotBeMuted(t *testing.T) {
	w := limitedWorld(t)
	ann := w.player("ann")
	w.player("admin").plays("set hosts <@ann> <@bob> <@&mods>")
	ann.LookUp = func(_ context.Context, user chat.User) (chat.Member, error) {
		return map[chat.User]chat.Member{"boss": {IsAdmin: true}, "mod": {Roles: []chat.Role{"mods"}}}[user], nil
	}
	for _, user := range []string{"ann", "bob", "boss", "mod"} {
		ann.say("ban <@" + user + ">").has("cannot be muted")
	}
	ann.plays("ban <@admin>") // the platform did not say what they are
	w.player("admin").plays("start")
	ann.say("ban").has("Muted players: none")
}

func TestGamesKeepToTheirChannelsAndThreads(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		page := openPage(t, w.bot, ann, touch.ChannelTab)
		admin.plays("set daily 09:00", "set channels <#games> <#quiz>").has("games, quiz (threads included)", "The daily post goes to general")
		for _, text := range []string{"start", "daily", "top", "coin"} {
			ann.say(text).private().has("Games here are played in games, quiz.")
		}
		page.does(newHunt, "no longer one for games")
		ann.plays("help", "stats", "list")
		thread := ann.in("thread")
		thread.Parent = "quiz"
		thread.onPage(t, newHunt)
		ann.in("games").plays("start")
		admin.say("set channels games").has("“games” isn’t a channel")
		admin.plays("set channels all")
		ann.plays("start")
	})
}

func TestOneFilterStandsBeforeTheChannel(t *testing.T) {
	w := limitedWorld(t)
	admin, eve := w.player("admin"), w.player("eve")
	admin.in("es").plays("set language es here", "ban pineapple")
	for _, c := range []struct{ channel, text string }{
		{"en", "find cat: fuck"}, {"en", "find cat, FÜCK"}, {"en", "find cat: a píneapple, really"}, {"en", "theme otter seal PINEAPPLE"},
		{"en", "find cat: f u c k this"}, {"en", "find cat: oh sh1t"}, {"en", "find cat: f.u.c.k off"}, {"en", "find cat: ｆｕｃｋ"},
		{"en", "find f u c k"}, {"en", "find fu ck you"}, {"en", "find cat: fuuuck"}, {"en", "find cat: fu\u0441k"},
		{"en", "find cat: xxfuckingxx"}, {"es", "find gato: fuck"}, {"es", "find gato, coño"}, {"es", "race find gato: PÚTA"},
	} {
		if got := eve.in(chat.Channel(c.channel)).say("start "+c.text).private().lacks("uck", "UCK", "apple", "coño").text(); !strings.Contains(got, "aquí") && !strings.Contains(got, "isn’t allowed") {
			t.Errorf("%s gave %s", c.text, got)
		}
	}
	admin.plays("start find cat: who’re you, class: he’s hit Scunthorpe", "quit")
	admin.plays("start find asbestos: Fire retardant, moon: луна or Luna", "quit")
	admin.in("es").plays("start find cono: helado, año: doce meses", "quit")

	admin.uploadTheme("birds.txt", "# Shit birds\nrobin: red\ntit: blue\nwren: not a pineapple\nowl: wise\nswan: white").
		has("aren’t allowed here", "tit, pineapple, Shit", "/hunt allow WORD")
	admin.plays("start theme find birds").has("Theme: birds", "ROBIN", "left out").lacks("Shit", "TIT,", "WREN")
	admin.plays("quit", "allow tit", "start theme find birds").has("TIT")
	admin.uploadTheme("none.txt", "cock: a pineapple\nhen: no pineapple\nemu: pineapple")
	admin.in("none").say("start theme none").private().has("isn’t allowed here")
	admin.upload(file("farm.txt", "PIGX\nSHIT\n\npig\nshit")).has("aren’t allowed here", "SHIT")
	admin.in("farm").plays("start farm").has("To find (1): PIG\n")
	admin.upload(file("shit.txt", "c a t")).has("That name has a word")
}

func TestTypedBoardsAndCoarseWordsCanBeKeptOut(t *testing.T) {
	w := limitedWorld(t)
	admin, ann := w.player("admin"), w.player("ann")
	admin.upload(file("rude.txt", "d a m n\nd o g s"))
	ann.plays("start rude", "damn", "quit", "start find cat, damn", "quit")
	admin.plays("set coarse off", "set typed hosts", "set").has("only hosts and admins can start one", "Coarse words: refused")
	ann.say("start find cat dog").private().has("only hosts can start")
	admin.say("start find cat, damn").has("Word 2 of your list")
	ann.plays("start rude")
	ann.say("damn").private().has("non-existent")
	admin.plays("quit", "allow damn", "start rude", "damn")
}

func TestLeavingThreeGamesWithoutAWordMeansAWait(t *testing.T) {
	w := limitedWorld(t)
	admin, eve := w.player("admin"), w.player("eve")
	eve.plays("start puzzle2", "coin", "quit", "start", "quit", "start race", "quit race", "start", "quit", "forget me confirm")
	eve.in("other").say("start").private().has("start another in 10:00")
	openPage(t, w.bot, eve, touch.ChannelTab).does(newHunt, "left three games")
	for range 5 {
		admin.plays("start", "quit")
	}
	w.pass(10 * time.Minute)
	eve.plays("start")
}

func TestOneMemberCannotFloodAChannel(t *testing.T) {
	for _, loop := range [][]string{{"top"}, {"picture"}, {"hint"}, {"coin", "undo"}, {"coin", "quit", "start puzzle2"}} {
		t.Run(loop[len(loop)-1], func(t *testing.T) {
			eve, public := limitedWorld(t).player("eve"), 0
			eve.plays("start puzzle2")
			for i := range 100 {
				public += eve.say(loop[i%len(loop)]).publicCount()
			}
			if public < 19 || public > 40 {
				t.Errorf("100 commands gave %d public messages", public)
			}
		})
	}
}

func TestWordsThatScoreCannotFloodAChannelEither(t *testing.T) {
	eve, public := limitedWorld(t).player("eve"), 0
	for range 15 {
		for _, text := range append([]string{"start puzzle1"}, puzzle1Moves...) {
			public += eve.say(text).publicCount()
		}
	}
	if public < 25 || public > 35 {
		t.Errorf("75 commands gave %d public messages", public)
	}
}

func TestAMemberHoldsAtMostThreeChannels(t *testing.T) {
	w := limitedWorld(t)
	for _, channel := range []chat.Channel{"a", "b", "c"} {
		w.player("eve").in(channel).plays("start race 60m")
	}
	w.player("eve").say("start +hosted").private().has("3 races or hosted games open")
	w.player("eve").plays("start")
}

func TestAWordThatWasGivenAwayGivesNoRightToQuit(t *testing.T) {
	w := limitedWorld(t)
	w.player("ann").plays("start puzzle1", "computer")
	w.player("eve").plays("hint", "hint", "hello")
	w.player("eve").say("quit").private().has("Only the starter")
}

func TestASecondRaceGivesNoHintsOnTheFirstsBoard(t *testing.T) {
	w := limitedWorld(t)
	w.player("ann").startRace("puzzle1")
	w.pass(time.Second)
	w.player("eve").in("other").startRace("puzzle1")
	w.player("eve").in("other").say("hint").private().has("give away")
	w.player("bob").plays("hint")
}

func TestARivalWhoEndsARaceBeforeScoringStillCounts(t *testing.T) {
	w := limitedWorld(t)
	w.player("eve").startRace("puzzle1")
	w.player("eve").plays("board")
	w.player("bob").plays("computer")
	w.player("eve").plays("quit race", "top").has("#1 @bob – 1 win")
}

func TestNamingAHostLiftsTheirMute(t *testing.T) {
	limitedWorld(t).player("admin").plays("ban <@eve>", "set hosts <@eve>", "ban").lacks("@eve")
}

func TestHintsAreRationedInAGameThatOthersPlay(t *testing.T) {
	w := limitedWorld(t)
	ann, eve := w.player("ann"), w.player("eve")
	ann.plays("start puzzle1", "computer")
	eve.plays("hint", "hint", "hello")
	eve.say("hint").private().has("one word a minute").lacks("row")
	ann.plays("hint", "world", "hint")
	w.pass(time.Minute)
	eve.plays("hint")
}

func TestNothingShowsAnOpenContestsAnswers(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, eve := w.player("admin"), w.player("eve")
		admin.uploadTheme("vocab.txt", "perro: dog\ngato: cat\npato: duck")
		admin.upload(file("quiz.txt", "c a t\nd o g"))
		for i, c := range []struct{ secret, same, end string }{
			{"race 10m +hosted theme find vocab +clues", "theme find vocab", "quit race"}, {"quiz +hosted", "quiz", "quit"},
		} {
			ended, running := eve.in(chat.Channel(fmt.Sprint("ended", i))), eve.in(chat.Channel(fmt.Sprint("running", i)))
			ended.plays("start "+c.same, "quit")
			running.plays("start " + c.same)
			admin.plays("start " + c.secret)
			for _, text := range []string{"start " + c.same, "start race " + c.same, "solution"} {
				ended.say(text).private().has("away").lacks("PERRO", "dog")
			}
			ended.say("start " + c.same).has("It is in general")
			running.say("hint").private().has("give away")
			ended.plays("picture pdf").lacks("with the answers")
			admin.plays(c.end)
			ended.plays("solution", "picture pdf").has("with the answers")
		}
	})
}

func TestWhoMayEndARace(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob, eve := w.player("ann"), w.player("bob"), w.player("eve")
		eve.startRace("60m puzzle1")
		w.pass(9 * time.Minute)
		ann.plays("hello")
		w.pass(9 * time.Minute)
		bob.say("quit race").private().has("10 idle minutes")
		w.pass(time.Minute)
		bob.plays("quit race")

		eve.startRace("60m")
		ann.plays("board", "quit")
		ann.say("quit race").private().has("a minute to join")
		bob.plays("board")
		ann.say("quit race").private()
		bob.plays("quit")
		ann.plays("quit race")

		eve.startRace("60m +hosted")
		ann.plays("board", "quit")
		ann.say("quit race").private()
		ann.press(eve.plays("quit race"), "Another round").has("@eve started a race")
		ann.say("quit race").private().has("Only the race’s starter")
	})
}

func TestALoserCannotCancelAWinByBeingForgotten(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, eve := w.player("ann"), w.player("eve")
		ann.startRace("10s puzzle1")
		ann.plays("computer")
		eve.plays("hello", "forget me confirm")
		(&channelLog{world: w}).runFor(15*time.Second, w.bot)
		ann.say("top").has("#1 @ann – 1 win")
	})
}

func TestAMoveWithoutJoiningIsTimedFromTheOpening(t *testing.T) {
	ann := limitedWorld(t).player("ann")
	ann.startRace("puzzle1")
	ann.pass(time.Minute)
	ann.plays("hello", "top race").has("25 points in 1:00")
}

func TestSlipsGetTheLikelyCommandOrAQuestion(t *testing.T) {
	admin := limitedWorld(t).player("admin")
	admin.uploadTheme("jargon.txt", "synergy\npivot\nleverage")
	for text, want := range map[string]string{
		"start theme jargon three rounds": "Did you mean the theme jargon?",
		"start hard":                      "File could not be opened.\nDid you mean /hunt start 8x8?",
		"start rcae":                      "Did you mean /hunt start race?",
		"start jargon":                    "Did you mean /hunt start theme jargon?",
		"start xylophone":                 "File could not be opened.\n/hunt list shows",
		"mute <@x>":                       "Did you mean /hunt ban @…?",
		"frobnicate 3":                    "“frobnicate”.\nSee /hunt help.",
	} {
		admin.say(text).private().has(want)
	}
	admin.plays("start theme jargon, three, rounds")
	admin.plays("set daily 09:00").lacks("moved")
	admin.in("news").plays("set daily 08:00").has("It has moved here from general")
}

func TestAnUnrankedBoardCountsInNoColumn(t *testing.T) {
	admin := limitedWorld(t).player("admin")
	admin.plays("start theme otter seal walrus", "otter seal walrus").has("Congratulations")
	if rows := strings.Count(string(admin.plays("top csv").Messages[0].File.Content), "\n"); rows != 1 {
		t.Errorf("the file has %d rows", rows)
	}
}
