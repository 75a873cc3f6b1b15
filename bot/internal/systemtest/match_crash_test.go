//go:build unix

package systemtest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/testdb"
)

const (
	matchesPerWave = 8
	matchRecipe    = "match 10s all +rounds 2 +teams 2"
	// matchPlayers counts the last, who comes only for the second round.
	matchPlayers  = 4
	wordsPerRound = 5
	// idleKillGap is the longest time between two kills, which otherwise come after a random number of answers.
	idleKillGap = 3 * time.Second

	joinedMatch, roundBoard = "You’re in", "Words found"
)

// tooLate is in the answers to a move whose round has closed while the replicas were down.
var tooLate = []string{"No round is open", "The match here is over"}

var podiumLine = regexp.MustCompile(`\d+ points \(\d+ \+ \d+\)`)

// hasEvent is whether the calendar opens the target's match, rather than a command.
func (c target) hasEvent() bool { return c&4 != 0 }

// gameChannel is the second channel of a target's community, where an event starts a shared game.
func (c target) gameChannel() int { return 1_000_000 + int(c) }

// openStore lets a test read the boards that the bot has made.
func (s *stage) openStore() *store.Store {
	db, err := store.Open(s.t.Context(), s.database)
	must(s.t, err)
	s.t.Cleanup(func() { must(s.t, db.Close()) })
	return db
}

// awaitMatch reads the match in a person's channel until it is as wanted. It may be called from any goroutine, and is false if the test has failed.
func (s *stage) awaitMatch(db *store.Store, in person, wanted func(contest.Timetable) bool) (match contest.Timetable, ok bool) {
	reader := access.Actor{Community: chat.Community(fmt.Sprint("discord:", in.community)), Channel: chat.Channel(fmt.Sprint(in.channel))}
	if in.onSlack {
		reader.Community = chat.Community(fmt.Sprint("slack:T", in.community))
	}
	for deadline := time.Now().Add(patience); !s.t.Failed(); time.Sleep(100 * time.Millisecond) {
		slot, err := db.LatestSlot(s.t.Context(), reader)
		if slot != nil {
			match, err = db.Timetable(s.t.Context(), reader, slot.Contest)
		}
		if err != nil || time.Now().After(deadline) {
			s.t.Errorf("the match in channel %d has stopped at %+v: %v", in.channel, match.Match, err)
		} else if slot != nil && wanted(match) {
			return match, true
		}
	}
	return match, false
}

// playedMatch is what the players of one match have been told.
type playedMatch struct {
	target
	// opened has each round's time, as it was when the round began.
	opened []time.Time

	mu sync.Mutex
	// joined has players, and moves has "ROUND|PLAYER|WORD". Each is true if it was acknowledged, and false if it was only sent.
	joined, moves map[string]bool
}

func (m *playedMatch) note(in map[string]bool, key, said string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	in[key] = in[key] || !slices.ContainsFunc(tooLate, func(refusal string) bool { return strings.Contains(said, refusal) })
}

// together runs something for each of the numbers from 1 to count, all at once.
func together(count int, run func(number int)) {
	var running sync.WaitGroup
	for i := range count {
		running.Go(func() { run(i + 1) })
	}
	running.Wait()
}

// playMatch has all finish the first round early, and leaves the second to its deadline.
func (r *replicas) playMatch(db *store.Store, m *playedMatch) {
	if m.hasEvent() {
		r.insist(m.player(1), step{"set event daily " + time.Now().UTC().Add(5*time.Minute).Format("15:04 ") + matchRecipe, "is set"})
	} else {
		r.insist(m.player(1), step{"start " + matchRecipe, "opened a match"})
	}
	if _, ok := r.awaitMatch(db, m.player(1), func(contest.Timetable) bool { return true }); !ok {
		return
	}
	together(matchPlayers-1, func(user int) {
		m.note(m.joined, fmt.Sprint(user), r.insistOn(m.player(user), "board", joinedMatch))
	})
	together(2, func(int) { r.insistOn(m.player(1), "start", "begins at", "has begun") })
	for i := range 2 {
		match, ok := r.awaitMatch(db, m.player(1), func(t contest.Timetable) bool { return time.Now().After(t.Rounds[i].OpensAt) })
		if !ok {
			return
		}
		m.opened = append(m.opened, match.Rounds[i].OpensAt)
		answers := match.Rounds[i].Solved().Moves
		together(matchPlayers-1+i, func(user int) {
			for _, move := range answers[user : user+wordsPerRound] {
				said := r.insistOn(m.player(user), move.Word, append(tooLate, roundBoard, fmt.Sprintf(" +%d · ", move.Points()))...)
				m.note(m.moves, fmt.Sprintf("%d|%d|%s", i+1, user, move.Word), said)
				m.note(m.joined, fmt.Sprint(user), said)
			}
			if i == 0 {
				r.insistOn(m.player(user), "quit", append(tooLate, "this round")...)
			}
		})
	}
}

// makeGameEventsDue sets a daily event for a minute that has just passed. It then dates the event back, so as not to wait for a whole minute.
func (r *replicas) makeGameEventsDue(targets []target, random *rand.Rand) {
	var dating []string
	for _, c := range targets {
		setter := c.player(1)
		setter.channel = c.gameChannel()
		r.insist(setter, step{"set event daily " + time.Now().UTC().Add(-time.Minute).Format("15:04") + " puzzle1", "is set"})
		dating = append(dating, fmt.Sprintf(`UPDATE events SET since = since - 300000 WHERE channel = '%d'`, setter.channel),
			fmt.Sprintf(`UPDATE jobs SET due_at = %d WHERE subject = (SELECT id FROM events WHERE channel = '%d')`, time.Now().UnixMilli()+random.Int64N(2000), setter.channel))
	}
	testdb.Exec(r.t, r.database, dating...)
}

// killAtRandom kills one replica or both, again and again until it is time to stop. It says how often.
func (r *replicas) killAtRandom(random *rand.Rand, stop func() bool) (count int) {
	for ; ; count++ {
		after := r.answers.Load() + 1 + random.Int64N(30)
		waitUpTo(time.Duration(random.Int64N(int64(idleKillGap))), func() bool { return r.answers.Load() >= after || stop() })
		if stop() {
			return count
		}
		victims := [][]int{{0}, {1}, {0, 1}}[random.IntN(3)]
		r.kill(victims...)
		r.start(victims...)
	}
}

// playWave plays some matches under kills, of which the last comes while their podiums are being posted.
func (r *replicas) playWave(db *store.Store, targets []target, random *rand.Rand) (matches []*playedMatch, kills int) {
	var playing sync.WaitGroup
	defer playing.Wait()
	r.makeGameEventsDue(targets, random)
	r.killAtPosts(targets, func(anyHeld func() bool) {
		for _, c := range targets {
			m := &playedMatch{target: c, joined: map[string]bool{}, moves: map[string]bool{}}
			matches = append(matches, m)
			playing.Go(func() { r.playMatch(db, m) })
		}
		deadline := time.Now().Add(3 * patience)
		kills = r.killAtRandom(random, func() bool { return anyHeld() || r.t.Failed() || time.Now().After(deadline) })
	})
	return matches, kills + 1
}

// checkStored fails unless all that was acknowledged is stored, and all that is stored was sent and is there once.
func checkStored(t *testing.T, c target, sent map[string]bool, stored []string) (acknowledged int) {
	for _, key := range stored {
		if _, wasSent := sent[key]; !wasSent || slices.Contains(stored[slices.Index(stored, key)+1:], key) {
			t.Errorf("%v has %s too often: %v", c, key, stored)
		}
	}
	for key, isAcknowledged := range sent {
		if isAcknowledged {
			if acknowledged++; !slices.Contains(stored, key) {
				t.Errorf("%v has lost %s: %v", c, key, stored)
			}
		}
	}
	return acknowledged
}

// checkMatch holds the database and the podium against what the players were told.
func (r *replicas) checkMatch(t *testing.T, m *playedMatch) (joins, moves int) {
	rows := func(query string) []string { return testdb.Rows(t, r.database, fmt.Sprintf(query, int(m.target))) }
	joins = checkStored(t, m.target, m.joined, rows(`SELECT REPLACE(player, 'U', '') FROM members JOIN contests c ON c.id = contest WHERE channel = '%d'`))

	var stored []string
	points := map[int][2]int{}
	for _, row := range rows(`SELECT c.serial, REPLACE(m.player, 'U', ''), m.points, m.move
		FROM moves m JOIN games g ON g.id = m.game JOIN contests c ON c.id = g.contest WHERE c.channel = '%d'`) {
		var round, user, worth int
		var word string
		_, err := fmt.Sscanf(row, "%d|%d|%d|%s", &round, &user, &worth, &word)
		must(t, err)
		sums := points[user]
		sums[round-1] += worth
		points[user], stored = sums, append(stored, fmt.Sprintf("%d|%d|%s", round, user, word))
	}
	moves = checkStored(t, m.target, m.moves, stored)

	var want []string
	for sums := range maps.Values(points) {
		want = append(want, fmt.Sprintf("%d points (%d + %d)", sums[0]+sums[1], sums[0], sums[1]))
	}
	for _, post := range r.checkOwedPosts(m.target) {
		if got := podiumLine.FindAllString(post.text, -1); len(got) == 0 || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%v has the podium %s, want %q", m.target, post.text, want)
		}
	}

	opened := []string{fmt.Sprint(m.opened[0].UnixMilli()), fmt.Sprint(m.opened[1].UnixMilli())}
	if got := rows(`SELECT opens_at FROM contests WHERE channel = '%d' AND parent <> 0 AND closed_at > opens_at ORDER BY serial`); !slices.Equal(got, opened) {
		t.Errorf("%v played rounds from %v, and has stored %v", m.target, opened, got)
	}
	// A second start of a match's event would wait for the first to end, so the event must have passed as well.
	for _, channel := range []int{int(m.target), m.gameChannel()} {
		if got := testdb.Rows(t, r.database, fmt.Sprintf(`SELECT (SELECT COUNT(*) FROM slots WHERE channel = '%d'),
			(SELECT COUNT(*) FROM events WHERE channel = '%[1]d' AND last_day = 0)`, channel))[0]; got != "1|0" {
			t.Errorf("channel %d has starts|events to come %s, want 1|0", channel, got)
		}
	}
	return joins, moves
}

func TestMatchesAndEventsOutlastKillsOfTwoReplicas(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		r, random := &replicas{stage: newStage(t, url)}, rand.New(rand.NewPCG(1, 2))
		r.start(0, 1)
		db := r.openStore()
		var matches []*playedMatch
		var killed, joins, moves int
		for killed < *kills {
			var targets []target
			for i := range matchesPerWave {
				targets = append(targets, target(len(matches)+i+1))
			}
			played, count := r.playWave(db, targets, random)
			if matches, killed = append(matches, played...), killed+count; t.Failed() {
				t.Fatalf("%s\n%s", r.bots[0].Load().log(), r.bots[1].Load().log())
			}
		}
		for _, m := range matches {
			j, n := r.checkMatch(t, m)
			joins, moves = joins+j, moves+n
		}
		t.Logf("%d kills in %d matches hit %d podiums; %d joins and %d moves were acknowledged", killed, len(matches), r.hit.Load(), joins, moves)
	})
}
