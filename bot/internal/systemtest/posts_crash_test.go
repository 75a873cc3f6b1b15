//go:build unix

package systemtest

import (
	"errors"
	"flag"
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

var postKills = flag.Int("post-kills", 1, "how many times the crash test of posts kills both replicas on each database")

const (
	// channelsPerRound have a race's results or a daily post due at each kill.
	channelsPerRound = 24
	// aimTime is how long a kill waits for more posts, since the bot may not send them all at once.
	aimTime = 3 * time.Second
	// recoveryTime is far past the 10 s after which a dead replica's posts are free again.
	recoveryTime = 45 * time.Second

	raceIsOver      = "The race is over."
	matchIsOver     = "The match is over."
	dailyInvitation = "press Play"
)

var (
	rightRanking = regexp.MustCompile(`(?s)#1 .*163 points.*#2 .*114 points.*#3 .*50 points`)
	oneWin       = regexp.MustCompile(`Races won: 1\b`)
)

// target is a channel, alone in its community, that is owed one post. Any eight in a row have every mix of its traits.
type target int

func (c target) onSlack() bool { return c&1 != 0 }

// takenBeforeKill is false if the kill comes just before the platform would take the post.
func (c target) takenBeforeKill() bool { return c&2 != 0 }

// hasRace is false if the post is the daily's.
func (c target) hasRace() bool { return c&4 != 0 }

func (c target) player(user int) person {
	return person{onSlack: c.onSlack(), community: int(c), channel: int(c), user: user}
}

func (c target) String() string {
	return fmt.Sprintf("channel %d (Slack %v, taken before the kill %v)", int(c), c.onSlack(), c.takenBeforeKill())
}

func isOwedPost(c call) bool {
	return !c.isEdit && (strings.Contains(c.text, raceIsOver) || strings.Contains(c.text, matchIsOver) || strings.Contains(c.text, dailyInvitation))
}

// replicas is two bots on one database, of which either or both may be killed and started again.
type replicas struct {
	*stage
	bots [2]atomic.Pointer[process]
	// answers counts the commands that were answered, and hit the posts that were under way at a kill.
	answers, hit atomic.Int64
}

func (r *replicas) kill(which ...int) {
	for _, i := range which {
		r.bots[i].Load().stop(syscall.SIGKILL)
	}
}

func (r *replicas) start(which ...int) {
	for _, i := range which {
		r.bots[i].Store(r.launch("HUNT_ADMINS=U1"))
	}
}

// insist sends a command to each replica in turn, until one has answered it.
func (r *replicas) insist(from person, step step) { r.insistOn(from, step.text, step.announced) }

// insistOn is insist for a command with several right answers. It gives the one that came.
func (r *replicas) insistOn(from person, text string, anyOf ...string) string {
	a := act{id: int(r.serial.Add(1)), text: text}
	for try := a.id; r.t.Context().Err() == nil; try++ {
		said, err := r.ask(r.bots[try%2].Load(), from, a, append(anyOf, countedOnce, busy)...)
		if errors.Is(err, errGone) || strings.Contains(said, busy) {
			time.Sleep(5 * time.Millisecond)
			continue
		} else if err != nil {
			r.t.Error(err)
		}
		r.answers.Add(1)
		return said
	}
	return ""
}

// race has three players score 163, 114 and 50.
func (r *replicas) race(c target) {
	r.insist(c.player(1), step{"start race 10s puzzle1", "started a race"})
	var racing sync.WaitGroup
	for user := 1; user <= 3; user++ {
		racing.Go(func() {
			for _, step := range perfectGame[1 : len(perfectGame)+1-user] {
				r.insist(c.player(user), step)
			}
		})
	}
	racing.Wait()
}

// makeDailyPostDue sets the post for the morning, in a zone where it is about noon.
func (r *replicas) makeDailyPostDue(c target) {
	r.insist(c.player(1), step{fmt.Sprintf("set timezone UTC%+d", 12-time.Now().UTC().Hour()), "UTC"})
	r.insist(c.player(1), step{"set daily 06:00", "I will post the daily"})
}

// playRaces kills one replica at a random moment in the races.
func (r *replicas) playRaces(targets []target, random *rand.Rand) {
	var racing sync.WaitGroup
	defer racing.Wait()
	victim, after := random.IntN(2), r.answers.Load()+random.Int64N(int64(4*len(targets)))
	for _, c := range targets {
		if c.hasRace() {
			racing.Go(func() { r.race(c) })
		}
	}
	r.bots[victim].Load().await("answers", func() bool { return r.answers.Load() >= after })
	r.kill(victim)
	r.start(victim)
}

// round plays the races, holds up every owed post at the platform, and kills both replicas before any is answered.
func (r *replicas) round(targets []target, random *rand.Rand) {
	r.killAtPosts(targets, func(anyHeld func() bool) {
		r.playRaces(targets, random)
		r.bots[0].Load().await("a race's results", anyHeld)
		for _, c := range targets {
			if !c.hasRace() {
				r.makeDailyPostDue(c)
			}
		}
	})
}

// killAtPosts holds up the targets' owed posts at the platform while play runs. Then it kills both replicas, and waits for the posts.
func (r *replicas) killAtPosts(targets []target, play func(anyHeld func() bool)) {
	killed, before := make(chan struct{}), r.hit.Load()
	release := sync.OnceFunc(func() { close(killed) })
	defer release()
	r.intercept(func(c call, take func()) {
		var to target
		if _, err := fmt.Sscan(c.channel, &to); err != nil || !isOwedPost(c) || !slices.Contains(targets, to) {
			take()
			return
		}
		if to.takenBeforeKill() {
			take()
		}
		r.hit.Add(1)
		<-killed
	})
	play(func() bool { return r.hit.Load() > before })
	waitUpTo(aimTime, func() bool { return r.hit.Load()-before >= int64(len(targets)) })
	r.kill(0, 1)
	r.intercept(nil)
	release()
	r.start(0, 1)
	waitUpTo(recoveryTime, func() bool {
		return !slices.ContainsFunc(targets, func(c target) bool { return len(r.owedPosts(c)) == 0 })
	})
	// The repeats of the posts that were taken fall due with those of the others.
	time.Sleep(2 * time.Second)
}

func (r *replicas) owedPosts(c target) []call {
	return slices.DeleteFunc(r.shown(int(c)), func(c call) bool { return !isOwedPost(c) })
}

// checkOwedPosts gives a target's owed posts. There must be one, or on Slack, which cannot tell a repeat, at most two.
func (r *replicas) checkOwedPosts(c target) []call {
	posts, most := r.owedPosts(c), 1
	if c.onSlack() {
		most = 2
	}
	if len(posts) == 0 || len(posts) > most {
		r.t.Errorf("%v got its post %d times", c, len(posts))
	}
	return posts
}

func waitUpTo(limit time.Duration, happened func() bool) {
	for deadline := time.Now().Add(limit); !happened() && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
}

func TestPostsOutlastKillsOfTwoReplicas(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		r, random := &replicas{stage: newStage(t, url)}, rand.New(rand.NewPCG(1, 2))
		r.start(0, 1)
		var targets []target
		for round := 0; round < *postKills && !t.Failed(); round++ {
			for range channelsPerRound {
				targets = append(targets, target(len(targets)+1))
			}
			r.round(targets[round*channelsPerRound:], random)
		}

		doubled := 0
		for _, c := range targets {
			posts := r.checkOwedPosts(c)
			doubled += max(len(posts)-1, 0)
			if !c.hasRace() {
				continue
			}
			if slices.ContainsFunc(posts, func(post call) bool { return !rightRanking.MatchString(post.text) }) {
				t.Errorf("%v has the wrong results: %.2000v", c, posts)
			}
			if said, _ := r.timed(r.bots[0].Load(), c.player(1), act{text: "stats"}, "Races won"); !oneWin.MatchString(said) {
				t.Errorf("%v: the winner's record is %s", c, said)
			}
		}
		t.Logf("%d kills of both replicas hit %d of %d posts; %d came twice", *postKills, r.hit.Load(), len(targets), doubled)
	})
}
