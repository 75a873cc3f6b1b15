package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/touch"
)

// roundAnswers peeks at the open round of the channel's match, and returns the commands that solve it, longest word first.
func (p player) roundAnswers() (commands []string) {
	actor := access.Actor{Community: p.Community, Channel: p.Channel}
	slot, err := p.bot.store.LatestSlot(p.t.Context(), actor)
	must(p.t, err)
	round, err := p.bot.store.LatestRound(p.t.Context(), actor, slot.Contest, p.options.Now())
	must(p.t, err)
	for _, move := range game.LongestFirst(round.Solved().Moves) {
		if round.Puzzle.Rules.Diagonal() && !round.Puzzle.Rules.Straight() {
			commands = append(commands, move.Word)
		} else {
			commands = append(commands, command.Notation(round.Puzzle.Rules, move))
		}
	}
	return commands
}

// opens starts a match, and tells the bot which message shows it.
func (p player) opens(text string) answer {
	p.t.Helper()
	lobby := p.plays(text)
	lobby.Messages[0].Posted("lobby")
	p.bot.recording.Wait()
	return lobby
}

func TestAMatchRunsItsRoundsByItself(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, bob, cy, channel := w.player("ann"), w.player("bob").through(w.replica()), w.player("cy"), &wire{world: w}
		lobby := ann.opens("start match 1m").public().has("@ann opened a match: 3 rounds of 1 min.", "Nobody has joined yet").hasButtons("Join", "Start")
		ann.press(lobby, "Join").private().has("You’re in.")
		bob.plays("board").private().has("You’re in.")
		bob.say("hello").has("has not begun")
		bob.press(lobby, "Start").has("Only whoever opened the match")
		cy.say("start puzzle1").has("A match is open here")
		channel.runFor(5*time.Second, time.Second)
		channel.last().has("In (2): @ann, @bob")

		ann.plays("start").private().has("Round 1 of 3 begins at 12:00:1")
		ann.press(lobby, "Start").has("has begun")
		bob.say("hello").has("Round 1 begins in 0:05")
		channel.runFor(7*time.Second, time.Second)
		channel.last().has("Round 1 of 3 is on", "all-words hunt").hasButtons("Play")
		words := ann.roundAnswers()
		ann.press(lobby, "Join").private().has("Round 1 of 3", "Words found: 0 of")
		ann.plays(words[0], words[1]).private()
		finished := bob.plays(words[1], "quit").has("in this round").hasButtons("Next round")
		bob.say(words[0]).has("You have finished this round")
		channel.runFor(20*time.Second, time.Second)
		channel.last().has("Round 1 of 3 is on", "#1 @ann", "#2 @bob").lacks(words[0])

		// The round ends as soon as all have finished.
		ann.plays("quit")
		channel.runFor(4*time.Second, time.Second)
		channel.last().has("Round 2 of 3 begins at", "themed hunt", "#1 @ann")
		bob.press(finished, "Next round").has("Round 2 of 3 begins at")
		channel.runFor(15*time.Second, time.Second)
		bob.press(finished, "Next round").has("Round 2 of 3", "Theme: ")
		cy.plays(ann.roundAnswers()...).has("solved the puzzle")
		channel.runFor(4*time.Minute, 2*time.Second)

		first, second := len(words[0])*len(words[0]), len(words[1])*len(words[1])
		posts := channel.posts()
		if len(posts) != 1 {
			t.Fatalf("the match made %d posts, want only its podium", len(posts))
		}
		podium := answerOf(t, posts[0].Message).has("The match is over.", "The winner is ", "🥇", "🥉 @bob", " found ", "Best round: ", "Nobody found ").
			has(fmt.Sprintf("@ann – %d points (%[1]d + 0 + 0)", first+second)).has("@cy", "(0 + ")
		channel.last().has("results are below")
		cy.say("top match").has("The last match", fmt.Sprintf("@bob – %d points (%[1]d + 0 + 0)", second))
		cy.say("top").has("Races", "1 win")
		cy.say("solution").has(" points:")
		bob.say("hello").has("The match here is over")
		bob.press(podium, "Rematch").has("@bob opened a match: 3 rounds of 1 min.", "all-words hunt")
	})
}

func TestTeamsAreRankedByTheirAverage(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob, cy, dee, channel := w.player("ann"), w.player("bob"), w.player("cy"), w.player("dee"), &wire{world: w}
		ann.opens("start match puzzle1 +teams 2").has("1 round of 2 min", "🔴 Foxes: nobody yet")
		ann.plays("board").has("🔴 Foxes")
		seat := bob.plays("board").has("🔵 Whales").hasButtons("Play", "🔴 Foxes")
		bob.press(seat, "🔴 Foxes").has("🔴 Foxes")
		bob.plays("board").has("🔴 Foxes")
		cy.plays("board").has("🔵 Whales")
		dee.plays("board team red", "quit").has("You have left the match")
		dee.say("board team 3").has("from 1 to 2")
		w.player("admin").plays("start match")
		w.pass(6 * time.Second)
		bob.say("board team 2").has("only in the lobby")
		ann.plays(puzzle1Moves[2])
		bob.plays(puzzle1Moves[0])
		cy.plays(puzzle1Moves[3])
		dee.plays("board") // a latecomer who only looks does not halve the Whales' average
		channel.runFor(3*time.Minute, 5*time.Second)
		answerOf(w.t, channel.posts()[0].Message).has("The 🔵 Whales win!", "#1 🔵 Whales – 49 points on average", "#2 🔴 Foxes – 45 points on average", "🥇 @ann 🔴 – 64 points")

		cy.plays("forget me confirm")
		ann.say("top match").has("#1 🔴 Foxes").lacks("@cy")
	})
}

func TestALobbyThatNobodyStartsCloses(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, channel := w.player("ann"), &wire{world: w}
		w.pass(time.Microsecond) // the store keeps milliseconds
		ann.opens("start match").has("or a host begins it")
		ann.plays("board")
		channel.runFor(14*time.Minute, time.Minute)
		ann.say("start puzzle1").has("A match is open here")
		channel.runFor(10*time.Minute, time.Minute)
		if posts := channel.posts(); len(posts) > 0 {
			t.Errorf("an unused lobby posted:\n%s", answerOf(t, posts[0].Message).text())
		}
		channel.last().has("closed before it began")
		ann.say("solution").has("No game has ended")
		ann.plays("start puzzle1")
	})
}

func TestStartingAMatch(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for text, want := range map[string]string{
			"start match":                           "3 rounds of 2 min",
			"start +rounds=2 match 30s find +teams": "🔵 Whales",
			"start match theme +Rounds 4 +hard":     "4 rounds",
			"start match +easy +rounds2":            "2 rounds",
			"start match +rounds 11":                "from 1 to 10 rounds",
			"start match +rounds":                   "from 1 to 10 rounds",
			"start match +teams 1":                  "from 2 to 8 teams",
			"start match +teams 99999999":           "from 2 to 8 teams",
			"start match 3 rounds":                  "+rounds 3",
			"start match 2h":                        "A round lasts",
			"start race +teams 2":                   "are for a match",
			"start match puzzle1 +rounds 2":         "only one round",
			"board team 1":                          "No match is open",
			"quit round":                            "didn’t follow",
		} {
			w.player("admin").in(chat.Channel(text)).say(text).has(want)
		}
		w.player("admin").upload(file("match.txt", "c a t\nd o g\n"))
		w.player("ann").plays("start match").has("match (2 × 3 hunt)")
	})
}

func TestEndingAMatchEarly(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.opens("start match theme birds")
		ann.plays("start")
		w.pass(6 * time.Second)
		bob.plays("hint", ann.roundAnswers()[0], "quit")
		bob.say("quit match").has("Only whoever opened the match")
		w.player("cy").in("elsewhere").say("start theme birds").has("would give its answers away")
		ann.plays("quit match").public().has("@ann ended the match early", "The winner is @bob").lacks(" + 0")
		w.pass(3 * time.Minute)
		bob.say("top match").has("@bob").lacks(" + 0")
		ann.plays("start theme birds")
	})
}

func TestTheScreenOnlyWatchesAndKeepsTheBoardSecret(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.opens("start match puzzle1")
		bob.say("board screen").has("is for a host")
		secret, isScreen := strings.CutSuffix(secretIn(ann.plays("board screen")), "/screen")
		screen := watchLink(t, w.bot, secret, touch.ChannelTab)
		if !isScreen || !screen.view.Screen || screen.view.Match.Phase != touch.Lobby {
			t.Fatalf("the screen shows %s", screen.json())
		}
		screen.does(touch.Action{Verb: touch.Join}, "only watches")
		page := openPage(t, w.bot, bob, touch.ChannelTab)
		page.does(touch.Action{Verb: touch.Join}, "")
		ann.plays("start")
		w.pass(6 * time.Second)
		// The page has the board without having asked for it, under an ID that its first move does not change.
		board := page.sees(`"rows"`).view.Game.ID
		page.does(touch.Action{Verb: touch.Move, Word: "hello"}, "hello +25")
		if page.sees(`"hello"`).view.Game.ID != board {
			t.Errorf("the board %s became %s", board, page.view.Game.ID)
		}
		if shown := screen.sees(`"gain":25`).json(); strings.Contains(shown, `"rows"`) || strings.Contains(shown, "hello") {
			t.Errorf("the screen gives the round away: %s", shown)
		}
		ann.plays("quit match")
		if screen.sees("The winner is bob").view.Solution == nil || !page.sees(`"results"`).view.Results.Won {
			t.Errorf("the match ends as %s and %s", screen.json(), page.json())
		}
	})
}
