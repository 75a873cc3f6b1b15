package search

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"wordhunt/bot/internal/game"
)

func TestOneCommunitysLongSearchesStarveNoOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter, began := NewLimiter(2, 3), time.Now()
		hopeless := func(actor game.Actor) (spent time.Duration) {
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
			flood.Go(func() { spent[i] = hopeless(game.Actor{Community: "flood", Received: began}) })
		}
		time.Sleep(2 * quickLook)

		limiter.For(t.Context(), game.Actor{Community: "flood", Received: began}).Search(time.Hour, func(context.Context) {})
		if time.Since(began) != 2*quickLook {
			t.Error("a short search had to wait")
		}
		if got := hopeless(game.Actor{Community: "other", Received: began}); got != replyTime-2*quickLook {
			t.Errorf("another community searched for only %v", got)
		}
		flood.Wait()
		slices.Sort(spent)
		if want := append(slices.Repeat([]time.Duration{quickLook}, 8), replyTime, replyTime); !slices.Equal(spent, want) || len(limiter.shares) != 0 {
			t.Errorf("searches ran for %v, want %v; %d shares are left", spent, want, len(limiter.shares))
		}
	})
}
