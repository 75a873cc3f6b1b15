//go:build unix

package systemtest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
)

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

	posts, ranking := slices.DeleteFunc(s.shown(1), func(c call) bool { return !isOwedPost(c) }), regexp.MustCompile(`(?s)#1 .*89 points.*50 points.*and 480 more`)
	if len(posts) != 1 || !ranking.MatchString(posts[0].text) {
		b.Fatalf("the results are %.3000v", posts)
	}
	stored := testdb.Rows(b, s.database, `SELECT COUNT(*), SUM(points), (SELECT player FROM standings WHERE day = 0 AND leaderboard = 'races') FROM games WHERE contest <> 0`)[0]
	if want := fmt.Sprintf("%d|%d|%d", players, 50*(players-1)+89, winner); strings.Replace(stored, "U", "", 1) != want {
		b.Fatalf("players, points and winner are %s, want %s", stored, want)
	}
	s.reportEdits(b, 1)
	bot.stop(syscall.SIGTERM)
	report(b, first, 0.99, "first-p99-ms")
	report(b, second, 0.99, "second-p99-ms")
	b.ReportMetric(float64(bot.cpu().Milliseconds()), "bot-CPU-ms")
}

// reportEdits fails if two edits in a channel came within 3 s.
func (s *stage) reportEdits(b *testing.B, channel int) {
	edits := slices.DeleteFunc(s.shown(channel), func(c call) bool { return !c.isEdit })
	var gaps []time.Duration
	for i := 1; i < len(edits); i++ {
		gaps = append(gaps, edits[i].at.Sub(edits[i-1].at))
	}
	if len(gaps) == 0 || slices.Min(gaps) < 3*time.Second {
		b.Fatalf("the gaps between edits are %v", gaps)
	}
	report(b, gaps, 0, "least-edit-gap-ms")
	b.ReportMetric(float64(len(edits)), "edits")
}
