package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/touch"
)

// call is one post or edit that reached a wire.
type call struct {
	at      time.Time
	channel chat.Channel
	isEdit  bool
	chat.Message
}

// wire is a platform that logs every call, and answers each post as the test says.
type wire struct {
	*world
	deduplicates bool
	// answer, if set, gives a post's error. Uneditable keeps back the ids of posts.
	answer     func(call) error
	uneditable bool

	mu    sync.Mutex
	calls []call
}

func (p *wire) log(channel chat.Channel, isEdit bool, message chat.Message) call {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.calls = append(p.calls, call{p.options.Now(), channel, isEdit, message})
	return p.calls[len(p.calls)-1]
}

// runFor does the jobs that are due, at every step of the clock.
func (p *wire) runFor(d, step time.Duration) {
	runner := p.bot.runner(map[string]chat.Platform{"test": {
		EditGap: time.Second, Deduplicates: p.deduplicates,
		Post: func(_ context.Context, _ chat.Community, channel chat.Channel, message chat.Message) (err error) {
			if made := p.log(channel, false, message); p.answer != nil {
				err = p.answer(made)
			}
			if err == nil && message.Posted != nil && !p.uneditable {
				message.Posted("posted")
			}
			return err
		},
		Edit: func(_ context.Context, _ chat.Community, channel chat.Channel, _ chat.MessageID, message chat.Message) error {
			p.log(channel, true, message)
			return nil
		},
	}})
	for range d / step {
		p.pass(step)
		must(p.t, runner.RunDue(p.t.Context()))
	}
}

// posts returns the calls that were no edits.
func (p *wire) posts() []call {
	return slices.DeleteFunc(slices.Clone(p.calls), func(c call) bool { return c.isEdit })
}

func (p *wire) last() answer { return answerOf(p.t, p.calls[len(p.calls)-1].Message) }

// raceToItsClose leaves the world a second before a race's results are due.
func raceToItsClose(w *world) {
	ann := w.player("ann")
	ann.startRace("10s puzzle1")
	ann.plays("hello")
	w.pass(10 * time.Second)
}

func (p player) onPage(t *testing.T, action touch.Action) {
	t.Helper()
	openPage(t, p.bot, p, touch.ChannelTab).does(action, "")
}

var newHunt = touch.Action{Verb: touch.Start, NewGame: touch.NewGame{Kind: "hunt", Side: 4}}

func TestResultsThatDidNotArriveAreTriedWithGrowingPausesForAnHour(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p := &wire{world: w, answer: func(call) error { return chat.ErrNotPosted }}
		raceToItsClose(w)
		p.runFor(2*time.Minute, 5*time.Second)
		if waited, err := w.bot.OldestDueJob(t.Context()); waited != 115*time.Second {
			t.Errorf("the oldest job has waited %v, %v", waited, err)
		}
		p.runFor(2*time.Hour, time.Minute)
		var pauses []time.Duration
		posts := p.posts()
		for i := 1; i < len(posts); i++ {
			pauses = append(pauses, posts[i].at.Sub(posts[i-1].at))
		}
		if len(pauses) != 10 || pauses[0] != 5*time.Second || !slices.IsSorted(pauses) || posts[len(posts)-1].at.Sub(posts[0].at) > time.Hour {
			t.Errorf("the pauses were %v", pauses)
		}
		must(t, w.bot.runner(nil).Prune(t.Context()))
		if left := testdb.Rows(t, w.options.DatabaseURL, `SELECT kind FROM jobs`); len(left) > 0 {
			t.Errorf("these jobs were not pruned: %v", left)
		}
	})
}

func TestRetryAfterIsKept(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p := &wire{world: w}
		p.answer = func(call) error {
			p.answer = nil
			return fmt.Errorf("%w: %w", chat.ErrNotPosted, &chat.RetryAfterError{Wait: 10 * time.Minute})
		}
		raceToItsClose(w)
		p.runFor(15*time.Minute, 30*time.Second)
		if posts := p.posts(); len(posts) != 2 || posts[1].at.Sub(posts[0].at) != 10*time.Minute {
			t.Errorf("got %+v", posts)
		}
	})
}

func TestAPostThatMayHaveArrivedIsRepeatedOnlyAsFarAsIsSafe(t *testing.T) {
	for name, c := range map[string]struct {
		deduplicates bool
		cause        func(*testing.T, *world)
		posts        int
	}{
		"results under a nonce": {true, func(_ *testing.T, w *world) { raceToItsClose(w) }, 4},
		"results":               {false, func(_ *testing.T, w *world) { raceToItsClose(w) }, 2},
		"a daily post":          {false, func(_ *testing.T, w *world) { w.player("admin").plays("set daily 09:00") }, 2},
		"a board under a nonce": {true, func(t *testing.T, w *world) { w.player("ann").onPage(t, newHunt) }, 4},
		"a board":               {false, func(t *testing.T, w *world) { w.player("ann").onPage(t, newHunt) }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			eachTouchWorld(t, func(t *testing.T, w *world) {
				p := &wire{world: w, deduplicates: c.deduplicates, answer: func(call) error { return errors.New("no answer") }}
				c.cause(t, w)
				p.runFor(20*time.Second, 5*time.Second)
				w.bot = w.replica()
				p.runFor(40*time.Second, 5*time.Second)
				posts := p.posts()
				if len(posts) != c.posts || posts[0].Nonce == "" || posts[0].Nonce != posts[len(posts)-1].Nonce {
					t.Errorf("want %d posts under one nonce, got %+v", c.posts, posts)
				}
			})
		})
	}
}

func TestADailyPostComesOnceThePlatformIsBackButNotAfterItsDay(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		var arrived []string
		p := &wire{world: w, answer: func(c call) error {
			if c.at.UTC().Day() == 1 || c.at.UTC().Hour() < 13 {
				return chat.ErrNotPosted
			}
			arrived = append(arrived, c.at.UTC().Format("02 15h ")+textOf(c.Blocks[:1]))
			return nil
		}}
		w.player("admin").plays("set daily 09:00")
		p.runFor(30*time.Hour, 20*time.Minute)
		if len(arrived) != 1 || !strings.HasPrefix(arrived[0], "02 13h Daily #") {
			t.Errorf("got %q", arrived)
		}
	})
}

func TestADailyPostThatNeverArrivedComesWhenItIsSetAgain(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p, admin := &wire{world: w, answer: func(call) error { return chat.ErrNotPosted }}, w.player("admin")
		for _, setting := range []string{"09:00", "off"} {
			admin.plays("set daily " + setting)
			p.runFor(time.Minute, 20*time.Second)
		}
		p.calls, p.answer = nil, nil
		for range 2 {
			admin.in("news").plays("set daily 09:00")
			p.runFor(time.Minute, 20*time.Second)
		}
		if len(p.calls) != 1 || p.calls[0].channel != "news" {
			t.Errorf("got %+v", p.calls)
		}
	})
}

func TestABoardThatAMoveOvertookIsBroughtUpToDate(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		p, ann := &wire{world: w}, w.player("ann")
		ann.plays("start puzzle1")
		ann.onPage(t, touch.Action{Verb: touch.Move, Word: "hello"})
		p.answer = func(call) error {
			ann.say("world")
			return nil
		}
		p.runFor(10*time.Second, 5*time.Second)
		p.last().has("Current score: 50")
	})
}

func TestChannelsTakeTurnsAndAGameThatEndedUnseenIsNotPosted(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		p, admin := &wire{world: w}, w.player("admin")
		for range 8 {
			admin.onPage(t, newHunt)
			admin.plays("quit")
			w.pass(time.Millisecond)
		}
		for range 3 {
			admin.onPage(t, newHunt)
			admin.onPage(t, touch.Action{Verb: touch.Quit})
			w.pass(time.Millisecond)
		}
		w.player("bob").in("other").onPage(t, touch.Action{Verb: touch.Start, NewGame: touch.NewGame{Kind: "hunt", Side: 4, RaceSeconds: 60}})
		p.runFor(2*time.Second, time.Second)
		p.last().has("@bob started a race")
		p.runFor(30*time.Second, time.Second)
		if len(p.calls) != 1 {
			t.Errorf("got %d calls, the last:\n%s", len(p.calls), p.last().text())
		}
	})
}

func TestTheChannelsNewestBoardIsTheTrueOne(t *testing.T) {
	for _, uneditable := range []bool{false, true} {
		t.Run(fmt.Sprint("uneditable ", uneditable), func(t *testing.T) {
			eachTouchWorld(t, func(t *testing.T, w *world) {
				p, ann := &wire{world: w, uneditable: uneditable}, w.player("ann")
				drag := func(word string, isEdit bool) {
					t.Helper()
					ann.onPage(t, touch.Action{Verb: touch.Move, Word: word})
					p.runFor(20*time.Second, 5*time.Second)
					if p.last().has("Word found: " + word); p.calls[len(p.calls)-1].isEdit != isEdit {
						t.Errorf("%s: want an edit to be %v", word, isEdit)
					}
				}
				ann.plays("start puzzle1")
				drag("hello", false)
				drag("world", !uneditable)
				ann.plays("computer")
				drag("science", false)
			})
		})
	}
}

func TestAForgottenRacerLeavesTheRacesMessage(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		p, ann := &wire{world: w}, w.player("ann")
		ann.startRace("puzzle1")
		ann.plays("hello")
		p.runFor(10*time.Second, 5*time.Second)
		p.last().has("#1 @ann")
		ann.plays("forget me confirm")
		p.runFor(10*time.Second, 5*time.Second)
		p.last().lacks("ann")
	})
}
