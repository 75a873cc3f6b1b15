package jobs

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/store"
)

const (
	// leaseTime is how long a job stays reserved for a replica that has died. A living one renews it.
	leaseTime = 10 * time.Second
	// callTimeout bounds one post or edit.
	callTimeout = 30 * time.Second
	// The pause after a failure doubles from firstPause to longestPause.
	firstPause   = 5 * time.Second
	longestPause = 15 * time.Minute
	nonceLength  = 20
)

// task is a job that this replica has leased.
type task struct {
	*Runner
	store.Job
	platform chat.Platform
	// pause is how long the job must rest once it is done.
	pause time.Duration
	// then has the writes that go with the job's being done.
	then []func(*store.Tx) error
}

// lease reserves a job for this replica. It returns nil, and no error, if another came first.
func (r *Runner) lease(ctx context.Context, job store.Job, platform chat.Platform) (*task, error) {
	t, now := &task{Runner: r, Job: job, platform: platform}, r.Now()
	err := r.Store.Write(ctx, func(tx *store.Tx) error {
		if err := tx.LeaseJob(&t.Job, now, now.Add(leaseTime)); err != nil || !job.Kind.Edits() || platform.EditGap == 0 {
			return err
		}
		return tx.ClaimEdit(job.Community, now, now.Add(platform.EditGap))
	})
	if errors.Is(err, store.ErrConflict) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return t, nil
}

// run does the job unless it is stale, and stores what became of it.
func (t *task) run(ctx context.Context) {
	var err error
	if t.StaleAt.IsZero() || t.Now().Before(t.StaleAt) {
		err = t.handle(ctx)
	} else {
		t.warn("gave up on a job", errors.New("it is stale"))
	}
	t.warn("a job failed, and will be tried again", err)
	now := t.Now()
	t.warn("could not store a job's outcome", t.Store.Write(ctx, func(tx *store.Tx) error {
		if err != nil {
			return tx.PostponeJob(&t.Job, now, now.Add(pauseAfter(err, t.Failures)))
		}
		if err := tx.FinishJob(&t.Job, now, now.Add(t.pause)); err != nil {
			return err
		}
		return tx.Do(t.then...)
	}))
}

// handle calls the job's handler under the lease. A panic is a failure like any other, or one stored job would end every replica in turn.
func (t *task) handle(ctx context.Context) (err error) {
	defer t.keepLeased(ctx)()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return handlers[t.Kind](t, ctx)
}

// pauseAfter returns how long to wait after a failure: as long as the platform asked, or else longer each time.
func pauseAfter(err error, earlierFailures int) time.Duration {
	if limited, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return max(limited.Wait, firstPause)
	}
	return min(firstPause<<min(earlierFailures, 10), longestPause)
}

// keepLeased renews the lease until stop is called.
func (t *task) keepLeased(ctx context.Context) (stop func()) {
	var renewing sync.WaitGroup
	job, done := t.Job, make(chan struct{})
	renewing.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(leaseTime / 3):
				t.warn("could not renew a lease", t.Store.Write(ctx, func(tx *store.Tx) error { return tx.RenewLease(&job, t.Now().Add(leaseTime)) }))
			}
		}
	})
	return func() {
		close(done)
		renewing.Wait()
	}
}

// errMayHaveArrived means that a post is not repeated, since the channel might then show it once too often.
var errMayHaveArrived = errors.New("an earlier post may have arrived")

// post sends a message to the job's channel. It counts the send first, so that a crash is taken for one that may have arrived.
// Where the platform would show a repeat, it sends no more than mostSends that may arrive.
func (t *task) post(ctx context.Context, message chat.Message, mostSends int) error {
	if t.Sends >= mostSends && !t.platform.Deduplicates {
		return errMayHaveArrived
	}
	t.Sends, t.Nonce = t.Sends+1, cmp.Or(t.Nonce, rand.Text()[:nonceLength])
	err := t.Store.Write(ctx, func(tx *store.Tx) error { return tx.SaveSends(&t.Job) })
	if err != nil {
		t.Sends--
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	message.Nonce = t.Nonce
	if err = t.platform.Post(ctx, t.Community, t.Channel, message); errors.Is(err, chat.ErrNotPosted) {
		t.Sends--
	}
	return err
}

// afterwards asks for a job in the transaction that finishes this one.
func (t *task) afterwards(next store.Job) {
	t.then = append(t.then, func(tx *store.Tx) error { return tx.AddJob(next) })
}

// warn logs a failure, unless it only means that another replica came first.
func (t *task) warn(what string, err error) {
	if err != nil && !errors.Is(err, store.ErrConflict) {
		t.Log.Warn(what, "job", t.Kind, "community", t.Community, "channel", t.Channel, "error", err)
	}
}
