//go:build unix

package systemtest

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
)

// An event that started twice would end its own game, and so take a second slot.
func TestEventsStartOnceThroughKillsOfTwoReplicas(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		t.Parallel()
		r := &replicas{stage: newStage(t, url)}
		r.start(0, 1)
		count := func(from string) int {
			n, _ := strconv.Atoi(testdb.Rows(t, url, `SELECT COUNT(*) FROM `+from)[0])
			return n
		}
		// Each event was set an hour ago and is 55 minutes away, until its community moves one zone east.
		when := time.Now().UTC().Add(55 * time.Minute).Format("15:04")
		for c := target(1); c <= channelsPerRound; c++ {
			r.insist(c.player(1), step{"set event daily " + when + " 8x8", "is set"})
		}
		testdb.Exec(t, url, `UPDATE events SET since = since - 3600000`)
		for c := target(1); c <= channelsPerRound; c++ {
			r.insist(c.player(1), step{"set timezone UTC+1", "UTC+1"})
			if c%8 == 0 {
				waitUpTo(aimTime, func() bool { return count("slots") > int(c)-8 })
				r.kill(0, 1)
				r.start(0, 1)
			}
		}
		waiting := fmt.Sprintf(`jobs WHERE kind = 'event_timer' AND leased_until = 0 AND pending > 0 AND due_at > %d`, time.Now().Add(time.Hour).UnixMilli())
		waitUpTo(recoveryTime, func() bool { return count(waiting) == channelsPerRound })
		if timers, first, all := count(waiting), count("slots WHERE number = 1"), count("slots"); timers != channelsPerRound || first != channelsPerRound || all != first {
			t.Errorf("of %d events, %d started, with %d starts in all, and %d wait for tomorrow", channelsPerRound, first, all, timers)
		}
	})
}
