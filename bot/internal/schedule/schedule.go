// Package schedule does what no request asks for: the daily post, a race's close, and the edits of live messages.
// Each job is claimed in the database first, so that of several replicas only one does it.
package schedule

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
)

const (
	tick       = 500 * time.Millisecond
	pruneEvery = 10 * time.Minute
	// requestLife is far past the platforms' last redelivery.
	requestLife = 25 * time.Hour
	// maxSending bounds the calls to the platforms that are under way.
	maxSending = 32
)

// Scheduler has what the jobs need. Set every exported field.
type Scheduler struct {
	Store     *store.Store
	Games     *play.Service
	Community *community.Service
	// Writer words a channel's messages.
	Writer func(context.Context, chat.Community, chat.Channel) text.Writer
	// Platforms are named as in a chat.Community. Another replica may serve those that are missing.
	Platforms map[string]chat.Platform
	Now       func() time.Time
	Log       *slog.Logger
}

// Run does the jobs as they come due, until ctx ends and those under way are done.
func (s *Scheduler) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { s.repeat(ctx, 2*tick, "could not look for daily posts", s.SendDailyPosts) })
	loops.Go(func() { s.repeat(ctx, pruneEvery, "could not prune old records", s.prune) })
	loops.Go(func() {
		// No round waits for the one before, so that a slow platform holds up no other channel.
		var sending errgroup.Group
		sending.SetLimit(maxSending)
		s.repeat(ctx, tick, "could not look for live messages", func(ctx context.Context) error { return s.beginUpdates(ctx, &sending) })
		_ = sending.Wait() // each logs its own failure
	})
	loops.Wait()
}

func (s *Scheduler) repeat(ctx context.Context, every time.Duration, failure string, job func(context.Context) error) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	seldom := rate.Sometimes{Interval: time.Minute}
	for {
		if err := job(ctx); err != nil && ctx.Err() == nil {
			seldom.Do(func() { s.Log.Warn(failure, "error", err) })
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (s *Scheduler) prune(ctx context.Context) error {
	now := s.Now()
	old := now.Add(-requestLife)
	return errors.Join(s.Store.PruneRequests(ctx, old), s.Store.PruneLiveMessages(ctx, now, old), s.Store.PruneLinks(ctx, old))
}

func (s *Scheduler) platformOf(community chat.Community) (chat.Platform, bool) {
	name, _, _ := strings.Cut(string(community), ":")
	platform, served := s.Platforms[name]
	return platform, served
}

// logFailure keeps quiet about a job that another replica has claimed.
func (s *Scheduler) logFailure(what string, community chat.Community, channel chat.Channel, err error) {
	if err != nil && !errors.Is(err, store.ErrConflict) {
		s.Log.Warn(what, "community", community, "channel", channel, "error", err)
	}
}

// canRetry says whether a post certainly did not go out, and may do so later. After any other failure
// it may have gone out, and once is the promise.
func canRetry(err error) bool {
	return errors.Is(err, chat.ErrNotPosted)
}
