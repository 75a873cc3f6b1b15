package database

import (
	"context"
	"sync"
	"testing"

	"wordhunt/bot/internal/testdb"
)

func TestAReplicaHearsOfOthersChangesByNameAndNotOfItsOwn(t *testing.T) {
	t.Parallel()
	url := testdb.Postgres(t)
	var replicas [2]DB
	for i := range replicas {
		replica, err := Open(t.Context(), url)
		if err != nil {
			t.Fatal(err)
		}
		defer replica.Close()
		replicas[i] = replica
	}
	ctx, stop := context.WithCancel(t.Context())
	var following sync.WaitGroup
	defer following.Wait()
	defer stop()
	heard := make(chan string)
	following.Go(func() {
		replicas[0].Follow(ctx, func(topic string) {
			select {
			case heard <- topic:
			case <-ctx.Done():
			}
		})
	})
	// Anything comes once LISTEN has begun, and again with each poll if it fails.
	for polls := 0; polls < 3*pollsBetweenListens; {
		switch <-heard {
		case "own":
			t.Fatal("it heard itself")
		case "a\nb c":
			return
		case Anything:
			polls++
			for i, topic := range []string{"own", "a\nb c"} {
				if err := replicas[i].Notify(ctx, []string{topic}); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	t.Error("it only polls")
}
