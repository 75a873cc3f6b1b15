package bot

import (
	"strings"
	"testing"
	"time"

	"wordhunt/bot/touch"
)

func TestAChallengeIsPlayedOverDaysBesideTheChannelsGame(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, ann, bob, cy, channel := w.player("admin"), w.player("ann"), w.player("bob"), w.player("cy"), &wire{world: w}
		admin.upload(file("pond.json", pond))
		ann.say("start challenge 3d pond").has("Only an admin")
		ann.plays("start puzzle1")
		invitation := admin.opens("start challenge 3d pond").public().has("@admin set challenge 1: pond", "It closes 2027-03-04 12:00 UTC").lacks("crab").hasButtons("Play")
		ann.plays("hello").public().has("Word found: hello")

		board := ann.press(invitation, "Play").private().has("Challenge 1", "0 c r a b", "closes in 3 days")
		ann.enter(board, "crab").rewrites().private().has("Word found: crab")
		bob.UserName = "=Bob"
		bob.plays("board challenge 1 hint", "board challenge crab").private()
		cy.plays("board challenge")
		channel.runFor(time.Minute, 10*time.Second)
		w.pass(48*time.Hour - time.Minute)
		channel.last().has("3 players").lacks("@ann")
		board = ann.through(w.replica()).press(invitation, "Play").has("0 _ _ _ _")
		ann.enter(board, "seal toad").has("You finished with 48 points. The results come in 24 h")
		ann.say("board challenge 1 sea").has("You have finished this challenge")
		bob.say("quit challenge").has("Only a host")
		bob.say("top challenge csv").has("Only an admin")
		bob.say("top challenge").public().has("Challenge 1 so far", "#1 @ann – 48 points", "#2 @bob – 8 points")

		report := admin.plays("top challenge 1 csv").private().has("3 players have opened it", "seal (2), toad (2), crab (1)")
		want := "\ufeffplayer,name,points,seconds,hints,finished,found_count,missed_count,found,missed\n" +
			"ann,,48,172800,0,true,3,0,\"crab, seal, toad\",\n" + "bob,'=Bob,8,0,1,false,1,2,crab,\"seal, toad\"\n" + "cy,,0,0,0,false,0,3,,\"crab, seal, toad\"\n"
		if got := string(report.Messages[0].File.Content); got != want {
			t.Errorf("the report is\n%s", got)
		}

		channel.runFor(25*time.Hour, 30*time.Minute)
		if posts := channel.posts(); len(posts) != 1 {
			t.Fatalf("the challenge made %d posts, want only its results", len(posts))
		}
		answerOf(t, channel.posts()[0].Message).has("Challenge 1 is over.", "The winner is @ann", "crab 0 0 rrr")
		bob.say("board challenge 1 seal").has("has closed")
		bob.press(invitation, "Play").has("Challenge 1 is over.")
		bob.plays("world").public().has("Current score: 50")
	})
}

func TestFiveChallengesMayBeOpenInAChannel(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.say("top challenge").has("no such challenge")
		admin.say("start challenge 30m").has("from 1 hour to 14 days")
		admin.say("start challenge 15d").has("from 1 hour to 14 days")
		for range 5 {
			admin.plays("start challenge 1h theme birds")
		}
		admin.say("board").has("No game is running", "board challenge 5")
		admin.say("start challenge 1h").has("1, 2, 3, 4, 5")
		admin.in("other").plays("start challenge").has("challenge 1")
		admin.say("quit challenge").has("Say which")
		admin.plays("quit challenge 2").public().has("ended the challenge early", "Challenge 2 is over").lacks("solution")
		admin.say("quit challenge 2").has("has closed")
		admin.say("top challenge 9").has("no such challenge")
		admin.plays("start challenge 2w all").has("challenge 6")
		admin.upload(file("challenge.txt", "c a t\nd o g\n"))
		w.player("ann").plays("start challenge").has("challenge (2 × 3 hunt)")
	})
}

func TestAChallengesWordSearchHoldsTheWholeTheme(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.uploadTheme("food.txt", strings.Join(strings.Fields(
			"apple bread butter carrot cheese cherry garlic grape honey lemon mango melon olive onion pasta peach pepper potato rice salad tomato watermelon"), "\n"))
		admin.plays("start challenge 1d find theme food").lacks("did not fit")
		w.player("ann").plays("board challenge").has("To find (22)")
		small := admin.plays("start challenge 1d theme find 6x6 food")
		small.message(0).public().lacks("watermelon")
		small.message(1).private().has("did not fit", "watermelon")
	})
}

func TestAChallengeOnThePage(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		secret, tab, _ := strings.Cut(secretIn(ann.press(admin.plays("start challenge 1d puzzle1"), "Open board")), "/")
		page := watchLink(t, w.bot, secret, touch.Tab(tab))
		if tab != "challenge-1" || page.view.Game != nil || page.view.Contest.Title != "Challenge 1" {
			t.Fatalf("the tab %q shows %s", tab, page.json())
		}
		page.does(touch.Action{Verb: touch.Join, Tab: touch.Tab(tab)}, "")
		page.sees(`"rows"`).does(touch.Action{Verb: touch.Move, Tab: touch.Tab(tab), Word: "hello"}, "hello +25")
		page.sees(`"hello"`)
		ann.say("top challenge").has("@ann – 25 points")
	})
}
