package bot

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
)

// playsDaily finds the first words of today's solution, and quits unless that clears the board.
func (p player) playsDaily(words int) answer {
	p.t.Helper()
	p.say("daily")
	commands, moves := p.dailySolution()
	if p.attempt().Puzzle.Rules.Diagonal() { // such a path cannot be typed
		for i, move := range moves {
			commands[i] = "daily word " + move.Word
		}
	}
	if words < len(commands) {
		commands = append(commands[:words], "daily quit")
	}
	return p.plays(commands...)
}

const everyWord = 1000

// opensScoreboard finishes the daily, and has the platform take the public result as a message that can be edited.
func (p player) opensScoreboard(words int) {
	p.t.Helper()
	p.playsDaily(words).message(1).public().Messages[0].Posted("first")
	p.bot.recording.Wait()
}

func TestFinishersShareOneMessage(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p, admin, ann, bob := &wire{world: w}, w.player("admin"), w.player("ann"), w.player("bob")
		ann.opensScoreboard(1)
		bob.through(w.replica()).playsDaily(everyWord).private().has("@bob cleared the daily", "🟩")
		w.player("eve").in("other").playsDaily(0).message(1).public().has("@eve played")
		p.runFor(5*time.Second, time.Second)
		_, moves := ann.dailySolution()
		p.last().has("Daily #1 · 1 Mar 2027: 2 have finished", "\n"+strings.Repeat("🟩", len(moves))+" @bob",
			"\n🟩"+strings.Repeat("⬜", len(moves)-1)+" @ann").lacks("@eve")
		for _, move := range moves {
			p.last().lacks(" " + move.Word + " ")
		}
		w.player("joe").press(p.last(), "Play").private().has("· 1 Mar 2027")

		for _, step := range []struct{ command, has, lacks string }{
			{"ban <@bob>", "1 has finished", "@bob"}, {"allow <@bob>", "@bob", "1 has"},
			{"forget <@ann> confirm", "@bob", "@ann"}, {"forget <@bob> confirm", "no results", "@"},
		} {
			admin.plays(step.command)
			p.runFor(5*time.Second, time.Second)
			p.last().has(step.has).lacks(step.lacks)
		}
		if len(p.posts()) > 0 {
			t.Errorf("the bot posted %v", p.posts())
		}
		w.pass(24 * time.Hour)
		bob.playsDaily(1).message(1).public()
		admin.plays("forget everything confirm")
		for _, table := range []string{"scoreboards", "activity"} {
			if left := testdb.Rows(t, w.options.DatabaseURL, `SELECT community FROM `+table); len(left) > 0 {
				t.Errorf("%s still has %v", table, left)
			}
		}
	})
}

func TestFiveHundredFinishersFitOneMessage(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p := &wire{world: w}
		w.player("ann").opensScoreboard(1)
		for i := 2; i <= 500; i++ {
			w.player(chat.User(fmt.Sprintf("%019d", i))).plays("daily", "daily quit").private()
			if w.pass(time.Millisecond); i%10 == 0 {
				p.runFor(time.Second, time.Second)
			}
			if i == 30 {
				p.runFor(5*time.Second, time.Second)
				if shown := p.last().has("30 have finished").text(); strings.Count(shown, "@") != 30 {
					t.Errorf("not all are named in:\n%s", shown)
				}
			}
		}
		p.runFor(5*time.Second, time.Second)
		if shown := p.last().has("500 have finished", "@ann", "And 490 more, most recently @0000000000000000500").text(); len(shown) > 1800 {
			t.Errorf("the message has %d bytes", len(shown))
		}
		for i, c := range p.calls {
			if !c.isEdit || i > 0 && c.at.Sub(p.calls[i-1].at) < 3*time.Second {
				t.Fatalf("call %d is a post, or came too soon", i)
			}
		}
	})
}

func TestResultsStayPublicWhereTheBotCannotEdit(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		for _, name := range []chat.User{"ann", "bob"} {
			p := w.player(name)
			p.CanPost = func(context.Context) bool { return false }
			if result := p.playsDaily(1).message(1).public().has("played the daily", "🟩⬜"); result.Messages[0].Posted != nil {
				t.Error("a message that cannot be edited would become the scoreboard")
			}
		}
		// Where only a trial can tell, no id comes back.
		w.player("eve").playsDaily(1).message(1).public()
		w.player("joe").playsDaily(1).message(1).public()
	})
}

func TestAScoreboardThatIsGoneIsReplacedOrGivenUp(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		var posts []chat.Message
		var refusal error
		runner := w.bot.runner(map[string]chat.Platform{"test": {
			Edit: func(context.Context, chat.Community, chat.Channel, chat.MessageID, chat.Message) error {
				return chat.ErrNotEditable
			},
			Post: func(_ context.Context, _ chat.Community, _ chat.Channel, message chat.Message) error {
				if refusal == nil {
					posts = append(posts, message)
					message.Posted("second")
				}
				return refusal
			},
		}})
		w.player("ann").opensScoreboard(1)
		must(t, runner.RunDue(t.Context()))
		answerOf(t, posts...).has("1 has finished", "@ann")
		w.player("bob").playsDaily(1).private()
		refusal = chat.ErrNotPosted
		w.pass(5 * time.Second)
		must(t, runner.RunDue(t.Context()))
		w.player("eve").playsDaily(1).message(1).public().has("@eve played")
	})
}

func TestAllWordsSquaresAreToScale(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		w.player("admin").plays("set daily all")
		w.pass(24 * time.Hour)
		ann := w.player("ann")
		ann.opensScoreboard(0)
		_, moves := ann.dailySolution()
		for words, filled := range map[int]int{0: 0, 1: 1, len(moves) / 2: 5, len(moves) - 1: 9, len(moves): 10} {
			w.player(chat.User(fmt.Sprint("finds", words))).playsDaily(words).has("\n" + strings.Repeat("🟩", filled) + strings.Repeat("⬜", 10-filled) + "\n")
		}
	})
}
