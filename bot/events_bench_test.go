package bot

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
)

var benchEvents = flag.Int("events", 10_000, "how many events BenchmarkEvents has fall due")

// BenchmarkEvents has an event in each of many communities fall due at the same moment, each on a new board,
// while ten other channels each make a move or an undo every 100 ms. It uses SQLite, and a platform that answers at once.
func BenchmarkEvents(b *testing.B) {
	for b.Loop() {
		w := newWorld(b, Options{DatabaseURL: testdb.SQLite(b)})
		host := func(i int) player { return w.player("admin").of(chat.Community(fmt.Sprint("test:", i))) }
		kinds := []string{"", "theme", "find", "race", "match"}
		var setting errgroup.Group
		setting.SetLimit(8)
		for i := range *benchEvents {
			setting.Go(func() error {
				host(i).say("set event daily 13:00 " + kinds[i%len(kinds)])
				return nil
			})
		}
		must(b, setting.Wait())
		if w.failures.Load() > 0 {
			b.Fatal("some events were not set")
		}

		var posts atomic.Int64
		platforms := map[string]chat.Platform{"test": {
			Post: func(context.Context, chat.Community, chat.Channel, chat.Message) error { posts.Add(1); return nil },
			Edit: func(context.Context, chat.Community, chat.Channel, chat.MessageID, chat.Message) error { return nil },
		}}
		w.setClock("2027-03-01T13:00:00Z")
		stop := keepMoving(w, 10, 100*time.Millisecond)
		began := time.Now()
		ctx, cancel := context.WithCancel(b.Context())
		var running sync.WaitGroup
		running.Go(func() { w.bot.Run(ctx, platforms) })
		for posts.Load() < int64(*benchEvents) && time.Since(began) < 15*time.Minute {
			time.Sleep(50 * time.Millisecond)
		}
		took, times := time.Since(began), stop()
		cancel()
		running.Wait()

		must(b, w.bot.runner(platforms).RunDue(b.Context()))
		for i := range *benchEvents {
			host(i).hasStarted(1)
		}
		if posts.Load() != int64(*benchEvents) || w.failures.Load() > 0 {
			b.Fatalf("%d posts, and %d moves failed", posts.Load(), w.failures.Load())
		}
		slices.Sort(times)
		b.ReportMetric(took.Seconds(), "all-posted-s")
		b.ReportMetric(float64(len(times)), "moves")
		b.ReportMetric(times[len(times)/2].Seconds()*1000, "move-median-ms")
		b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "move-p99-ms")
	}
}

// keepMoving has some channels each play and undo at a steady pace, until stop returns how long each command took.
// That counts from when it was due, so a stall is charged to all the commands that it holds up.
func keepMoving(w *world, channels int, pace time.Duration) (stop func() []time.Duration) {
	var moving sync.WaitGroup
	var stopped atomic.Bool
	times := make([][]time.Duration, channels)
	for i := range channels {
		ann := w.player("ann").in(chat.Channel(fmt.Sprint(i)))
		ann.plays("start puzzle1")
		moving.Go(func() {
			for due := time.Now().Add(pace * time.Duration(i) / time.Duration(channels)); !stopped.Load(); due = due.Add(pace) {
				time.Sleep(time.Until(due))
				ann.say([]string{puzzle1Moves[0], "undo"}[len(times[i])%2])
				times[i] = append(times[i], time.Since(due))
			}
		})
	}
	return func() []time.Duration {
		stopped.Store(true)
		moving.Wait()
		return slices.Concat(times...)
	}
}
