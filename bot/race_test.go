package bot

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

// channelLog is a platform that keeps what the bot posts and edits unasked.
type channelLog struct {
	*world
	mu           sync.Mutex
	posts, edits []chat.Message
	editTimes    []time.Time
	// failure, if set, refuses every post.
	failure error
	tries   int
}

func (c *channelLog) platform() chat.Platform {
	return chat.Platform{
		EditGap: time.Second,
		Post: func(_ context.Context, _ chat.Community, _ chat.Channel, message chat.Message) error {
			c.mu.Lock()
			defer c.mu.Unlock()
			if c.tries++; c.failure == nil {
				c.posts = append(c.posts, message)
				if message.Posted != nil {
					message.Posted("posted")
				}
			}
			return c.failure
		},
		Edit: func(_ context.Context, _ chat.Community, _ chat.Channel, _ chat.MessageID, message chat.Message) error {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.edits, c.editTimes = append(c.edits, message), append(c.editTimes, c.options.Now())
			return nil
		},
	}
}

// startRace also tells the bot the id of the race's message, as an adapter does.
func (p player) startRace(recipe string) answer {
	p.t.Helper()
	started := p.plays("start race " + recipe)
	for _, message := range started.Messages {
		if message.Posted != nil {
			message.Posted("race")
		}
	}
	p.bot.recording.Wait()
	return started
}

// runFor has the replicas look for work together, every second.
func (c *channelLog) runFor(d time.Duration, replicas ...*Bot) {
	for range d / time.Second {
		c.pass(time.Second)
		var looking sync.WaitGroup
		for _, replica := range replicas {
			looking.Go(func() {
				if err := replica.runner(map[string]chat.Platform{"test": c.platform()}).RunDue(c.t.Context()); err != nil {
					c.t.Error(err)
				}
			})
		}
		looking.Wait()
	}
}

func (c *channelLog) onlyPost() answer {
	c.t.Helper()
	if len(c.posts) != 1 {
		c.t.Fatalf("expected one post, got %d:\n%s", len(c.posts), answerOf(c.t, c.posts...).text())
	}
	return answerOf(c.t, c.posts...)
}

func (c *channelLog) lastEdit() answer {
	c.t.Helper()
	return answerOf(c.t, c.edits...).message(max(0, len(c.edits)-1))
}

func TestARace(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, bob, eve, channel := w.player("ann"), w.player("bob"), w.player("eve"), &channelLog{world: w}
		replicas := []*Bot{w.bot, w.replica()}
		race := ann.startRace("30s puzzle1").public().has("@ann started a race on puzzle1", "closes at 12:00:30").lacks("e h w o d").hasButtons("Join")
		bob.say("start").private().has("A race is running here")
		bob.say("undo").private().has("not joined")

		board := ann.press(race, "Join").private().has("0 e h w o d", "closes in 0:30")
		channel.runFor(10*time.Second, replicas...)
		ann.enter(board, "hello").rewrites().private().has("Current score: 25")
		bob.plays("board").private().has("0 e h w o d")
		channel.runFor(2*time.Second, replicas...)
		bob.through(replicas[1]).plays("world").private().has("Current score: 25")
		eve.plays("hello").private()
		eve.plays("hint").private().has("this word now counts half.")
		eve.plays("undo").private()
		eve.plays("quit").private().has("The results come when the race closes")
		eve.say("world").private().has("You have finished this race")
		channel.runFor(5*time.Second, replicas...)
		const ranking = "#1 @bob – 25 points in 0:02\n#2 @ann – 25 points in 0:10\n"
		channel.lastEdit().has("3 players\n"+ranking).lacks("hello", "world", "@eve")
		eve.say("top race").has("The race so far", ranking)

		channel.runFor(13*time.Second, replicas...)
		ann.say("world").private().has("The race here has closed")
		channel.runFor(20*time.Second, replicas...)
		results := channel.onlyPost().has("The winner is @bob!\n"+ranking, "for 163 points", "computer").hasButtons("Another round")
		channel.lastEdit().has("This race is over").hasButtons()
		for i := 1; i < len(channel.editTimes); i++ {
			if gap := channel.editTimes[i].Sub(channel.editTimes[i-1]); gap < 3*time.Second {
				t.Errorf("two edits were %v apart", gap)
			}
		}
		eve.say("top").has("Races, the last 7 days\n#1 @bob – 1 win\n")
		eve.say("board").private().has(ranking)
		eve.press(results, "Another round").public().has("@eve started a race on puzzle1")
		ann.plays("hello").has("Current score: 25")
	})
}

func TestARacesLength(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for recipe, want := range map[string]string{
			"":                  "lasts 3 min, and closes at 12:03:00",
			"10m theme space":   "closes at 12:10:00",
			"90s find 12x12":    "lasts 90 s, and closes at 12:01:30",
			"5 minutes puzzle1": "closes at 12:05:00",
			"1h 4x4":            "closes at 13:00:00",
			"9s":                "from 10 seconds to 60 minutes",
			"61m":               "from 10 seconds to 60 minutes",
		} {
			w.player("ann").in(chat.Channel("in " + recipe)).say("start race " + recipe).has(want)
		}
		w.player("ann").plays("start puzzle1")
		w.player("ann").say("start race").has("A game is already running")
	})
}

func TestResultsArePostedOnceByABotThatWasDownAtTheClose(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, channel := w.player("ann"), &channelLog{world: w, failure: chat.ErrNotPosted}
		ann.startRace("10s puzzle1")
		ann.plays("hello")
		w.player("bob").plays("computer")
		w.pass(time.Hour)
		channel.runFor(5*time.Second, w.replica())
		channel.failure = nil
		channel.runFor(30*time.Second, w.replica(), w.replica())
		channel.onlyPost().has("The winner is @bob!")
		ann.say("top all").has("#1 @bob – 1 win\n")
	})
}

func TestANewGameDoesNotLoseAClosedRacesResults(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, channel := w.player("ann"), &channelLog{world: w}
		ann.startRace("10s puzzle1")
		ann.plays("hello")
		w.pass(10 * time.Second)
		ann.plays("start puzzle2")
		channel.runFor(10*time.Second, w.bot)
		channel.onlyPost().has("The winner is @ann!")
	})
}

func TestWhereTheBotMayNotPostBoardGivesTheResults(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		channel := &channelLog{world: w, failure: chat.ErrNotPosted}
		ann.CheckPosting = func(context.Context) string { return "Invite me." }
		ann.startRace("10s puzzle1").message(1).private().has("Invite me.", "/hunt board shows them")
		ann.plays("hello")
		channel.runFor(45*time.Second, w.bot)
		if channel.tries != 3 {
			t.Errorf("the bot tried to post %d times", channel.tries)
		}
		ann.say("board").has("The winner is @ann!")
		channel.lastEdit().has("The winner is @ann!")
	})
}

func TestWhichRacesCountAWin(t *testing.T) {
	for name, c := range map[string]struct {
		recipe        string
		ann, bob      []string
		ender, whyNot string
	}{
		"run to its close":      {"puzzle1", []string{"computer"}, []string{"hello"}, "", ""},
		"all finished":          {"puzzle1", []string{"computer", "quit"}, []string{"hello", "quit"}, "ann", ""},
		"ended by the loser":    {"puzzle1", []string{"computer"}, []string{"hello"}, "bob", ""},
		"ended by the leader":   {"puzzle1", []string{"computer", "quit"}, []string{"hello"}, "ann", "the leader ended it"},
		"one scorer":            {"puzzle1", []string{"computer"}, []string{"board"}, "", "only one player scored"},
		"words that were typed": {"theme otter seal walrus", []string{"walrus"}, []string{"seal"}, "", "its words were typed"},
		"a board played before": {"puzzle2", []string{"coin"}, []string{"fun"}, "", "not new here"},
	} {
		t.Run(name, func(t *testing.T) {
			eachWorld(t, func(_ *testing.T, w *world) {
				ann, bob, channel := w.player("ann"), w.player("bob"), &channelLog{world: w}
				w.player("eve").plays("start puzzle2", "coin", "quit")
				starter := w.player(chat.User(cmp.Or(c.ender, "ann")))
				starter.startRace("10s " + c.recipe)
				ann.plays(c.ann...)
				bob.plays(c.bob...)
				if c.ender != "" {
					channel.posts = starter.plays("quit race").public().Messages
				}
				channel.runFor(15*time.Second, w.bot)
				if results := channel.onlyPost().has("The winner is @ann!", c.whyNot); c.whyNot == "" {
					results.lacks("No win")
					ann.say("top").has("#1 @ann – 1 win")
				} else {
					ann.say("top").lacks("1 win")
				}
			})
		})
	}
}

func TestARaceIsScoredAsTheDailyIs(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.startRace("puzzle1")
		ann.plays("hint", "hello", "world", "undo", "computer")
		ann.say("top race").has("#1 @ann – 71 points") // half of 25, and 64, less 5
		w.player("admin").upload(file("pond.json", pond))
		ann.in("other").startRace("pond")
		ann.in("other").plays("sea bar", "toad").has("Current score: 18")
		ann.in("other").say("top race").has("#1 @ann – 16 points")
	})
}

func TestRacesShareTheirCommunitysEdits(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		channel := &channelLog{world: w}
		for i := range 6 {
			ann := w.player("ann").in(chat.Channel(fmt.Sprint("room", i)))
			ann.startRace("puzzle1")
			ann.plays("hello")
		}
		channel.runFor(10*time.Second, w.bot, w.replica())
		if len(channel.edits) != 6 {
			t.Fatalf("%d edits for 6 races", len(channel.edits))
		}
		for i := 1; i < len(channel.editTimes); i++ {
			if gap := channel.editTimes[i].Sub(channel.editTimes[i-1]); gap < time.Second {
				t.Errorf("two edits were %v apart", gap)
			}
		}
	})
}

func TestARacerWhoKnowsTheAnswersIsNeitherAnnouncedNorCounted(t *testing.T) {
	for name, c := range map[string]struct{ before, during []string }{
		"from a solution":    {before: []string{"start puzzle1", "quit", "solution"}},
		"from a hint":        {before: []string{"start puzzle1", "hint", "quit"}},
		"by being forgotten": {during: []string{"hint", "hint", "forget me confirm"}},
	} {
		t.Run(name, func(t *testing.T) {
			eachWorld(t, func(_ *testing.T, w *world) {
				ann, eve, channel := w.player("ann"), w.player("eve"), &channelLog{world: w}
				eve.plays(c.before...)
				ann.startRace("10s puzzle1")
				ann.plays("board").lacks("cannot win")
				ann.plays("hello")
				eve.plays(append(c.during, "board")...).has("cannot win")
				eve.plays("computer")
				channel.runFor(15*time.Second, w.bot)
				channel.onlyPost().has("The winner is @ann!\n#1 @ann", "Not ranked: @eve – 64 points")
				ann.say("top").has("#1 @ann – 1 win").lacks("@eve")
			})
		})
	}
}

func TestSolutionDoesNotGiveAwayARaceOrAHostedGame(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		for _, c := range []struct{ recipe, quit, want string }{
			{"race puzzle1", "quit race", "would give away"},
			{"+hosted puzzle1", "quit", "would give away"},
			{"race puzzle2", "quit race", "computer"},
			{"puzzle1", "quit", "computer"},
		} {
			ann.plays("start puzzle1", "quit", "start "+c.recipe)
			bob.say("solution").private().has(c.want)
			ann.plays(c.quit)
		}
	})
}

func TestARefusedHintThatStartsTheClockShowsTheBoard(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		w.player("ann").startRace("puzzle1 +hosted")
		w.player("bob").say("hint").private().has("This game is hosted", "0 e h w o d")
	})
}
