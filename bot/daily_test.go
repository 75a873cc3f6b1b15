package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/testdb"
)

func TestAnAttemptIsPrivateButForOneLine(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		board := ann.say("daily").private().has("· 1 Mar 2027", "closes in 12 h 15 min").text()
		commands, moves := ann.dailySolution()
		for _, text := range []string{commands[0], "daily board", "daily picture", "daily hint", "daily undo", "daily zzz", "daily 9 9 rr", "daily top"} {
			ann.say(text).private()
		}
		bob.in("other").say("daily").has(board)
		ann.say("daily solution").private().has("No daily has closed")
		ann.say("solution").has("No game has ended")

		end := ann.plays(commands...)
		line, ranked := end.message(1).public().text(), 0
		_, err := fmt.Sscanf(strings.SplitN(ann.say("top today").text(), "#1 @ann – ", 2)[1], "%d", &ranked)
		must(t, err)
		if want := fmt.Sprintf("@ann cleared the daily of 1 Mar 2027: %d of %d points, 1 hint, 1 undo.\n", ranked, game.Points(moves)) +
			"Daily #1 · Time: 0:00 · Streak: 1 day\n🟩🟨🟥" + strings.Repeat("🟩", len(moves)) + "\n"; line != want {
			t.Errorf("the channel saw %q, want %q", line, want)
		}
		if end.Messages[0].Public || end.Messages[1].Picture != nil {
			t.Error("the board reached the channel")
		}
		ann.say("daily").private().has("You’ve played today’s board")
		ann.say(commands[0]).private().has("You’ve played today’s board")
		bob.say("daily quit").has("@bob played the daily of 1 Mar 2027: 0 of")
		w.player("eve").say("daily quit").private().has("not begun")
		w.player("eve").of("test:other").say("daily").lacks(board)
	})
}

func TestAnAttemptAcrossMidnight(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		w.setClock("2027-03-01T23:58:00Z")
		ann.say("daily").has("1 Mar 2027", "closes in 17 min")
		commands, moves := ann.dailySolution()

		w.setClock("2027-03-02T00:02:00Z")
		bob.say("daily").has("2 Mar 2027")
		bob.say("daily solution").has("comes out in 13 min")
		ann.say("daily").has("1 Mar 2027", "closes in 13 min")
		moved := ann.plays(commands[0])

		w.setClock("2027-03-02T00:15:00Z")
		ann.say(commands[1]).private().has(fmt.Sprintf("Your attempt of 1 Mar 2027 has closed with %d points", moves[0].Points()))
		ann.press(moved, "Undo").private().has("has closed")
		bob.say("daily solution").private().has("1 Mar 2027", moves[0].Word)
		ann.say("daily").has("2 Mar 2027", "Current score: 0")
		if ranks, _ := w.bot.community.Ranking(t.Context(), access.Actor{Community: ann.Community}, leaderboard.Daily, leaderboard.OneDay(20878)); !slices.Equal(ranks, []leaderboard.Rank{{Place: 1, Player: "ann", Points: moves[0].Points(), Time: 4 * time.Minute}}) {
			t.Errorf("%s has %v", dates.Day(20878), ranks)
		}
	})
}

func TestAChangeOfTimeZoneNeverReopensOrCutsShortADay(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		ann.say("daily").has("1 Mar 2027")
		commands, _ := ann.dailySolution()

		admin.say("set timezone pacific/auckland").has("Pacific/Auckland", "01:00 on 2 Mar 2027")
		ann.say("daily").has("1 Mar 2027", "closes in 15 min")
		ann.plays(commands[0])
		w.pass(contest.Grace)
		ann.say("daily solution").has("1 Mar 2027")

		admin.say("set timezone Los Angeles").has("04:15 on 1 Mar 2027")
		w.player("bob").say("daily").has("2 Mar 2027", "closes in 44 h 0 min")
		admin.say("set timezone UTC+5:30").has("17:45 on 1 Mar 2027")
		w.player("bob").say("daily").has("2 Mar 2027", "closes in 30 h 30 min")
		for _, zone := range []string{"Mars/Olympus", "Local", "localtime", "posix/Europe/Paris", "../../etc/passwd", "UTC+15"} {
			admin.say("set timezone " + zone).has("I don’t know the time zone")
		}
		admin.say("set").has("UTC+5:30")
	})
}

func TestStreaks(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		for _, day := range []struct {
			plays  bool
			streak string
		}{{true, "1 day (longest 1)"}, {true, "2 days (longest 2)"}, {false, "2 days (longest 2)"}, {false, "0 days (longest 2)"}, {true, "1 day (longest 2)"}} {
			ann.say("daily")
			if commands, _ := ann.dailySolution(); day.plays {
				ann.plays(commands[0])
			}
			ann.say("stats").private().has("Streak: " + day.streak)
			w.pass(24 * time.Hour)
		}
	})
}

// noticeboard collects the daily posts.
type noticeboard struct {
	*world
	mu      sync.Mutex
	posts   []chat.Message
	times   []string
	failure error
}

func (n *noticeboard) post(_ context.Context, _ chat.Community, channel chat.Channel, message chat.Message) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.failure == nil {
		n.posts = append(n.posts, message)
		n.times = append(n.times, n.options.Now().UTC().Format("01-02 15:04 ")+string(channel))
	}
	return n.failure
}

// runFor has the replicas look at the schedule together, every quarter of an hour.
func (n *noticeboard) runFor(d time.Duration, replicas ...*Bot) {
	for range d / contest.Grace {
		var looking sync.WaitGroup
		for _, replica := range replicas {
			looking.Go(func() {
				_ = replica.runner(map[string]chat.Platform{"test": {Post: n.post}}).RunDue(n.t.Context())
			})
		}
		looking.Wait()
		n.pass(contest.Grace)
	}
}

func (n *noticeboard) expect(times ...string) {
	n.t.Helper()
	if !slices.Equal(n.times, times) {
		n.t.Errorf("posted at %q, want %q", n.times, times)
	}
}

func TestThePostGoesOutOnceADay(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, admin, n := w.player("ann"), w.player("admin"), &noticeboard{world: w}
		ann.say("daily")
		commands, moves := ann.dailySolution()
		ann.plays(commands[0])
		ann.say("set daily 13:00").has("Only an admin")
		admin.in("news").say("set daily 1pm").private().has("13:00, UTC")
		n.runFor(26*time.Hour, w.bot, w.replica())
		w.setClock("2027-03-04T23:00:00Z") // the bot was down for a day and most of the next
		n.runFor(2*time.Hour, w.replica())
		admin.say("set daily 00:00").has("00:15")
		n.runFor(time.Hour, w.bot)
		admin.say("set daily 05:00")
		n.runFor(6*time.Hour, w.bot)
		admin.say("set daily off")
		n.runFor(26*time.Hour, w.bot)
		n.expect("03-01 13:00 news", "03-02 13:00 news", "03-04 23:00 news", "03-05 01:00 general")

		answerOf(t, n.posts[0]).public().lacks("Yesterday")
		second := answerOf(t, n.posts[1]).has("2 Mar 2027", "Streak here: 1 day", fmt.Sprintf("#1 @ann – %d points", moves[0].Points()), moves[0].Word)
		ann.press(second, "Play").private().has("old board")
		w.setClock("2027-03-02T20:00:00Z")
		ann.press(second, "Play").private().has("· 2 Mar 2027")
	})
}

func TestThePostAndTheDateFollowDaylightSaving(t *testing.T) {
	for name, c := range map[string]struct {
		zone, clock, from, closes string
		posts                     []string
	}{
		"a skipped hour":     {"America/New_York", "02:30", "2027-03-13T05:00:00Z", "23 h 15", []string{"03-13 07:30", "03-14 07:30", "03-15 06:30"}},
		"a repeated hour":    {"America/New_York", "01:30", "2027-11-06T04:00:00Z", "25 h 15", []string{"11-06 05:30", "11-07 05:30", "11-08 06:30"}},
		"a skipped midnight": {"America/Havana", "00:15", "2027-03-13T05:00:00Z", "23 h 15", []string{"03-13 05:15", "03-14 05:15", "03-15 04:15"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)})
			admin, n := w.player("admin"), &noticeboard{world: w}
			w.setClock(c.from)
			admin.plays("set timezone "+c.zone, "set daily "+c.clock)
			n.runFor(24*time.Hour, w.bot)
			admin.say("daily").has("closes in " + c.closes + " min")
			n.runFor(36*time.Hour, w.bot)
			n.expect(c.posts[0]+" general", c.posts[1]+" general", c.posts[2]+" general")
		})
	}
}

func TestARefusedPostIsTriedAgainAndTheAdminIsWarned(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, n := w.player("admin"), &noticeboard{world: w, failure: chat.ErrNotPosted}
		admin.CheckPosting = func(context.Context) string { return "Invite me first." }
		admin.say("set daily 25:00").has("not a time of day")
		admin.say("set daily 09:00").private().has("Warning: Invite me first.")
		n.runFor(time.Hour, w.bot)
		n.failure = nil
		n.runFor(time.Hour, w.bot)
		n.expect("03-01 13:00 general")
	})
}

func TestTheDailysKindChangesFromTheNextDateAndAClosedOneReplays(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		admin.plays("set daily theme").has("From 2 Mar 2027 on, the daily is a themed hunt")
		ann.plays("daily").has("Daily #1").lacks("Theme")
		commands, moves := ann.dailySolution()
		ann.plays(commands[0])
		ann.say("start 2027-03-01").private().has("still open")
		ann.say("start 2027-02-28").private().has("no daily here on 28 Feb 2027")

		w.pass(24 * time.Hour)
		ann.plays("daily").has("Daily #2", "Theme: ")
		w.pass(75 * time.Second)
		commands, _ = ann.dailySolution()
		ann.plays(commands...).message(1).has("Daily #2 · Time: 1:15 · Streak: 2 days")

		admin.plays("start 2027-03-01").public().has("not ranked")
		admin.solves().has(fmt.Sprintf("Your final score is %d.", game.Points(moves)))
		admin.say("top").lacks("@admin")
	})
}
