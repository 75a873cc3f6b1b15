//go:build unix

package systemtest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
)

const raceIsOver = "The race is over."

// results gives the posts, or else the edits, that have a race's results.
func results(shown []call, edits bool) []call {
	return slices.DeleteFunc(shown, func(c call) bool { return c.isEdit != edits || !strings.Contains(c.text, raceIsOver) })
}

// replicas is two bots on one database, of which either or both may be killed and started again.
type replicas struct {
	*stage
	bots  [2]atomic.Pointer[process]
	kills int
	// answers counts the racers' commands, and posts the results that have reached a platform.
	answers, posts atomic.Int64
}

func (r *replicas) kill(which ...int) {
	for _, i := range which {
		r.bots[i].Load().stop(syscall.SIGKILL)
		r.kills++
	}
}

func (r *replicas) start(which ...int) {
	for _, i := range which {
		r.bots[i].Store(r.launch())
	}
}

// insist sends a command to each replica in turn, until one has answered it.
func (r *replicas) insist(from person, step step) {
	a := act{id: int(r.serial.Add(1)), text: step.text}
	for try := a.id; r.t.Context().Err() == nil; try++ {
		said, err := r.ask(r.bots[try%2].Load(), from, a, step.announced, countedOnce, busy)
		if errors.Is(err, errGone) || strings.Contains(said, busy) {
			continue
		} else if err != nil {
			r.t.Error(err)
		}
		r.answers.Add(1)
		return
	}
}

// race has three players score 163, 114 and 50, in a community and channel of the race's number.
func (r *replicas) race(number int) {
	player := func(user int) person {
		return person{onSlack: number%2 == 0, community: number, channel: number, user: user}
	}
	r.insist(player(1), step{"start race puzzle1", "started a race"})
	var racing sync.WaitGroup
	for user := 1; user <= 3; user++ {
		racing.Go(func() {
			for _, step := range perfectGame[1 : len(perfectGame)+1-user] {
				r.insist(player(user), step)
			}
		})
	}
	racing.Wait()
}

// passTime moves the open races past their close. One whose message was lost in a kill first gets a new one, as it would in that time.
func (r *replicas) passTime() {
	now, passed := time.Now().UnixMilli(), (3*time.Minute + 2*time.Second).Milliseconds()
	testdb.Exec(r.t, r.database,
		`UPDATE live_messages SET edit_after = 0 WHERE changes > shown`,
		fmt.Sprintf(`UPDATE games SET started_at = started_at - %d, closes_at = closes_at - %[1]d, active_at = active_at - %[1]d,
				scored_at = CASE WHEN scored_at > 0 THEN scored_at - %[1]d ELSE 0 END
			WHERE community IN (SELECT community FROM live_messages WHERE closes_at > %d AND message <> '')`, passed, now),
		fmt.Sprintf(`UPDATE live_messages SET closes_at = closes_at - %d
			WHERE closes_at > %d AND EXISTS (SELECT 1 FROM games WHERE id = game AND games.closes_at < %[2]d)`, passed, now))
}

// owes says whether any live message has something due, as the condition defines that.
func (r *replicas) owes(condition string) bool {
	return len(testdb.Rows(r.t, r.database, `SELECT game FROM live_messages WHERE `+condition)) > 0
}

// round plays two races, and kills during their moves, before their close, or while their results go out.
func (r *replicas) round(n int, random *rand.Rand) {
	var racing sync.WaitGroup
	answers := r.answers.Load()
	racing.Go(func() { r.race(2*n + 1) })
	racing.Go(func() { r.race(2*n + 2) })
	switch n % 3 {
	case 0:
		victim, after := random.IntN(2), answers+random.Int64N(19)
		r.bots[victim].Load().await("answers", func() bool { return r.answers.Load() >= after })
		r.kill(victim)
		r.start(victim)
		racing.Wait()
		r.passTime()
	case 1:
		racing.Wait()
		r.kill(0, 1)
		r.passTime()
		r.start(0, 1)
	case 2:
		racing.Wait()
		r.passTime()
		posts := r.posts.Load()
		for deadline := time.Now().Add(2 * time.Second); r.posts.Load() == posts && time.Now().Before(deadline); {
			time.Sleep(100 * time.Microsecond)
		}
		r.kill(0, 1)
		r.start(0, 1)
	}
}

// finish lets the dead replicas' claims run out, and waits until nothing is owed to any channel.
func (r *replicas) finish() {
	for i := range r.bots {
		r.bots[i].Load().stop(syscall.SIGTERM)
	}
	testdb.Exec(r.t, r.database, `UPDATE live_messages SET busy_until = 0`)
	r.start(0, 1)
	r.bots[0].Load().await("results", func() bool {
		r.passTime()
		time.Sleep(100 * time.Millisecond)
		return !r.owes(fmt.Sprint(`closes_at > 0 OR announce_at > 0 OR changes > shown OR busy_until > `, time.Now().UnixMilli()))
	})
}

var rightRanking = regexp.MustCompile(`(?s)#1 .*163 points.*#2 .*114 points.*#3 .*50 points`)

// A kill between claiming the results and posting them costs the post. The race's own message then shows them.
func TestRacesOutlastKillsOfTwoReplicas(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		r, random := &replicas{stage: newStage(t, url)}, rand.New(rand.NewPCG(1, 2))
		r.beforeAnswer(func(c call) {
			if !c.isEdit && strings.Contains(c.text, raceIsOver) {
				r.posts.Add(1)
			}
		})
		r.start(0, 1)
		races := 0
		for ; r.kills < *kills && !t.Failed(); races += 2 {
			r.round(races/2, random)
		}
		r.finish()

		onlyEdited := 0
		for channel := 1; channel <= races; channel++ {
			posts, edits := results(r.shown(channel), false), results(r.shown(channel), true)
			all := slices.Concat(posts, edits)
			if len(posts) > 1 || len(all) == 0 || slices.ContainsFunc(all, func(c call) bool { return !rightRanking.MatchString(c.text) }) {
				t.Errorf("race %d has %d posts and %d edits with results: %.2000v", channel, len(posts), len(edits), r.shown(channel))
			}
			if len(posts) == 0 {
				onlyEdited++
			}
		}
		for query, want := range map[string]string{
			`SELECT COUNT(*), SUM(points) FROM moves`:                                                        fmt.Sprintf("%d|%d", 9*races, (163+114+50)*races),
			`SELECT COUNT(*), SUM(wins) FROM standings WHERE day = 0 AND wins > 0 AND player IN ('1', 'U1')`: fmt.Sprintf("%d|%[1]d", races),
		} {
			if got := testdb.Rows(t, url, query)[0]; got != want {
				t.Errorf("%s gave %s, want %s", query, got, want)
			}
		}
		t.Logf("%d kills; %d races, %d commands announced; results posted for %d, and only edited in for %d",
			r.kills, races, r.answers.Load(), races-onlyEdited, onlyEdited)
	})
}

// BenchmarkRace has 500 players of one channel each send a move within a second, and another four seconds later.
// The first move also joins the race. A move is timed from when it was due.
func BenchmarkRace(b *testing.B) {
	b.Run("discord", func(b *testing.B) { crowdedRace(b, false) })
	b.Run("slack", func(b *testing.B) { crowdedRace(b, true) })
}

func crowdedRace(b *testing.B, onSlack bool) {
	const players, winner = 500, 250
	s := newStage(b, testdb.SQLite(b))
	bot := s.launch()
	player := func(user int) person { return person{onSlack: onSlack, community: 1, channel: 1, user: user} }
	s.say(bot, player(0), "start race 10s puzzle1", "started a race")

	first, second := make([]time.Duration, players), make([]time.Duration, players)
	var racing sync.WaitGroup
	began := time.Now()
	for user := range players {
		moveAt := func(after time.Duration, text, want string) time.Duration {
			due := began.Add(after + time.Second*time.Duration(user)/players)
			time.Sleep(time.Until(due))
			s.timed(bot, player(user), act{text: text}, want)
			return time.Since(due)
		}
		racing.Go(func() {
			first[user] = moveAt(0, "hello", "Current score: 25")
			if user == winner {
				second[user] = moveAt(4*time.Second, perfectGame[3].text, "Current score: 89")
			} else {
				second[user] = moveAt(4*time.Second, "world", "Current score: 50")
			}
		})
	}
	racing.Wait()
	time.Sleep(time.Until(began.Add(16 * time.Second)))

	posts, ranking := results(s.shown(1), false), regexp.MustCompile(`(?s)#1 .*89 points.*50 points.*and 480 more`)
	if len(posts) != 1 || !ranking.MatchString(posts[0].text) {
		b.Fatalf("the results are %.3000v", posts)
	}
	stored := testdb.Rows(b, s.database, `SELECT COUNT(*), SUM(points), (SELECT player FROM standings WHERE day = 0 AND wins = 1) FROM games WHERE race > 0`)[0]
	if want := fmt.Sprintf("%d|%d|%d", players, 50*(players-1)+89, winner); strings.Replace(stored, "U", "", 1) != want {
		b.Fatalf("players, points and winner are %s, want %s", stored, want)
	}
	edits := slices.DeleteFunc(s.shown(1), func(c call) bool { return !c.isEdit })
	var gaps []time.Duration
	for i := 1; i < len(edits); i++ {
		gaps = append(gaps, edits[i].at.Sub(edits[i-1].at))
	}
	if len(gaps) == 0 || slices.Min(gaps) < 3*time.Second {
		b.Fatalf("the gaps between edits are %v", gaps)
	}
	bot.stop(syscall.SIGTERM)
	report(b, first, 0.99, "first-p99-ms")
	report(b, second, 0.99, "second-p99-ms")
	report(b, gaps, 0, "least-edit-gap-ms")
	b.ReportMetric(float64(len(edits)), "edits")
	b.ReportMetric(float64(bot.cpu().Milliseconds()), "bot-CPU-ms")
}
