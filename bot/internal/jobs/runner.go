// Package jobs does all that the bot does unprompted. A job is written in the transaction that causes it,
// is leased by one replica, and is done only when the platform has taken it.
package jobs

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/schedule"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
)

const (
	tick = 250 * time.Millisecond
	// maxRunning bounds each platform's jobs that are under way.
	maxRunning = 32
	pruneEvery = 10 * time.Minute
	// requestLife is how long request ids and expired links are kept: far past the platforms' last redelivery.
	requestLife = 25 * time.Hour
)

// Runner has what the jobs need. Set every field.
type Runner struct {
	Store       *store.Store
	Games       *play.Service
	Communities *community.Service
	Schedule    *schedule.Service
	// Writer words a channel's messages.
	Writer func(context.Context, chat.Community, chat.Channel) text.Writer
	// Platforms are named as in a chat.Community. The jobs of any other wait for a replica that serves it.
	Platforms map[string]chat.Platform
	Now       func() time.Time
	Log       *slog.Logger
}

// Run does the jobs as they fall due, until ctx ends and those under way are done.
func (r *Runner) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { r.repeat(ctx, pruneEvery, nil, "could not prune old records", r.Prune) })
	for name := range r.Platforms {
		loops.Go(func() {
			q := r.newQueue(name)
			r.repeat(ctx, tick, q.freed, "could not look for jobs", func(ctx context.Context) error {
				_, err := q.startDue(ctx)
				return err
			})
			q.running.Wait()
		})
	}
	loops.Wait()
}

// RunDue does all the jobs that are due now, and those that they cause, and then returns.
func (r *Runner) RunDue(ctx context.Context) error {
	for name := range r.Platforms {
		for q, started := r.newQueue(name), true; started; q.running.Wait() {
			var err error
			if started, err = q.startDue(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// repeat calls work at every interval, and whenever wake signals.
func (r *Runner) repeat(ctx context.Context, every time.Duration, wake <-chan struct{}, failure string, work func(context.Context) error) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	seldom := rate.Sometimes{Interval: time.Minute}
	for ctx.Err() == nil {
		if err := work(ctx); err != nil && ctx.Err() == nil {
			seldom.Do(func() { r.Log.Warn(failure, "error", err) })
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		case <-wake:
		}
	}
}

// Prune deletes finished jobs, old request ids and expired links.
func (r *Runner) Prune(ctx context.Context) error {
	now := r.Now()
	old := now.Add(-requestLife)
	return errors.Join(r.Store.PruneJobs(ctx, now.Add(-time.Minute)), r.Store.PruneRequests(ctx, old), r.Store.PruneLinks(ctx, old))
}

// queue starts one platform's jobs.
type queue struct {
	*Runner
	name    string
	running sync.WaitGroup
	// places has an element for each job under way, and freed signals that one has ended.
	places, freed chan struct{}
}

func (r *Runner) newQueue(name string) *queue {
	return &queue{Runner: r, name: name, places: make(chan struct{}, maxRunning), freed: make(chan struct{}, 1)}
}

// startDue leases as many due jobs as there is room for, and starts them. It says whether it started any.
func (q *queue) startDue(ctx context.Context) (started bool, err error) {
	room := cap(q.places) - len(q.places)
	if room == 0 {
		return false, nil
	}
	due, err := q.Store.DueJobs(ctx, q.name, q.Now(), 4*maxRunning)
	platform := q.Platforms[q.name]
	due = takeTurns(due, platform.EditGap > 0)
	// The leases are taken together, so that they share a commit.
	var leasing errgroup.Group
	leased := make([]*task, min(room, len(due)))
	for i := range leased {
		leasing.Go(func() (err error) {
			leased[i], err = q.lease(ctx, due[i], platform)
			return err
		})
	}
	err = errors.Join(err, leasing.Wait())
	for _, t := range leased {
		if t != nil {
			started = true
			q.start(ctx, t)
		}
	}
	return started, err
}

func (q *queue) start(ctx context.Context, t *task) {
	q.places <- struct{}{}
	q.running.Go(func() {
		// A shutdown waits for the job, since a post that is cut short might have to be repeated.
		t.run(context.WithoutCancel(ctx))
		<-q.places
		select {
		case q.freed <- struct{}{}:
		default:
		}
	})
}

// takeTurns keeps each channel's first job and, where edits are paced, each community's first edit.
func takeTurns(due []store.Job, paced bool) (chosen []store.Job) {
	type place struct {
		community chat.Community
		channel   chat.Channel
	}
	busy, editing := map[place]bool{}, map[chat.Community]bool{}
	for _, job := range due {
		at, edits := place{job.Community, job.Channel}, paced && job.Kind.Edits()
		if busy[at] || edits && editing[job.Community] {
			continue
		}
		busy[at], editing[job.Community] = job.Channel != "", editing[job.Community] || edits
		chosen = append(chosen, job)
	}
	return chosen
}
