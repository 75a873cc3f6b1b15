package search

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"wordhunt/bot/internal/access"
)

func TestOneCommunitysLongSearchesStarveNoOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter, began := NewLimiter(2, 3), time.Now()
		hopeless := func(actor access.Actor) (spent time.Duration) {
			limiter.For(t.Context(), actor).Search(time.Hour, func(ctx context.Context) {
				start := time.Now()
				<-ctx.Done()
				spent += time.Since(start)
			})
			return spent
		}
		spent := make([]time.Duration, 10)
		var flood sync.WaitGroup
		for i := range spent {
			flood.Go(func() { spent[i] = hopeless(access.Actor{Community: "flood", Received: began}) })
		}
		time.Sleep(4 * quickLook)

		limiter.For(t.Context(), access.Actor{Community: "flood", Received: began}).Search(time.Hour, func(context.Context) {})
		if time.Since(began) != 4*quickLook {
			t.Error("a short search had to wait")
		}
		if got := hopeless(access.Actor{Community: "other", Received: began}); got != replyTime-4*quickLook {
			t.Errorf("another community searched for only %v", got)
		}
		flood.Wait()
		slices.Sort(spent)
		if want := append(slices.Repeat([]time.Duration{quickLook}, 8), replyTime, replyTime); !slices.Equal(spent, want) || len(limiter.shares) != 0 {
			t.Errorf("searches ran for %v, want %v; %d shares are left", spent, want, len(limiter.shares))
		}
	})
}

func TestACommunitysQuickLooksTakeTurnsAndHoldUpNoOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter, began := NewLimiter(1, 1), time.Now()
		hopeless := func(ctx context.Context) { <-ctx.Done() }
		var flood sync.WaitGroup
		for range 60 {
			flood.Go(func() { limiter.Unhurried(t.Context(), "flood").Search(0, hopeless) })
		}
		synctest.Wait()
		if limiter.Unhurried(t.Context(), "other").Search(0, hopeless); time.Since(began) != quickLook {
			t.Errorf("another community's look ended after %v", time.Since(began))
		}
		if flood.Wait(); time.Since(began) != 30*quickLook {
			t.Errorf("sixty looks, two at a time, took %v", time.Since(began))
		}
	})
}
