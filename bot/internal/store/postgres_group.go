package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const maxTripGroup = 32

// tripGrouper lets callers that are waiting for a connection share one round trip and one transaction,
// which cost more than most statements do. The caller that gets a turn sends the others' statements with its own.
type tripGrouper struct {
	pool    *sql.DB
	timeout time.Duration
	// opening, if set, is the first statement of each trip.
	opening string
	turns   chan struct{}
	waiting chan *tripJob
}

type tripJob struct {
	addTo func(*pgx.Batch)
	// shared is whether the trip held others' statements too, so that err may be theirs.
	shared bool
	err    error
	done   chan struct{}
}

var errAbandoned = errors.New("a statement in the same group panicked")

func newTripGrouper(pool *sql.DB, turns int, timeout time.Duration, opening string) tripGrouper {
	return tripGrouper{pool, timeout, opening, make(chan struct{}, turns), make(chan *tripJob)}
}

// send gives up only before its statements are taken: after that the caller must learn what became of them.
func (g tripGrouper) send(ctx context.Context, addTo func(*pgx.Batch)) (shared bool, err error) {
	job := &tripJob{addTo: addTo, err: errAbandoned, done: make(chan struct{})}
	select {
	case g.waiting <- job:
		<-job.done
	case g.turns <- struct{}{}:
		defer func() { <-g.turns }()
		g.lead(ctx, job)
	case <-ctx.Done():
		return false, ctx.Err()
	}
	return job.shared, job.err
}

func (g tripGrouper) lead(ctx context.Context, own *tripJob) {
	group := takeWaiting(own, g.waiting)
	defer func() {
		for _, job := range group {
			job.shared = len(group) > 1
			close(job.done)
		}
	}()
	if len(group) > 1 {
		// The others must not fail because this caller gives up.
		shared, cancel := context.WithTimeout(context.WithoutCancel(ctx), g.timeout)
		defer cancel()
		ctx = shared
	}
	err := sendOnPool(ctx, g.pool, func(batch *pgx.Batch) {
		if g.opening != "" {
			batch.Queue(g.opening)
		}
		for _, job := range group {
			job.addTo(batch)
		}
	})
	for _, job := range group {
		job.err = err
	}
}

func takeWaiting(own *tripJob, waiting <-chan *tripJob) []*tripJob {
	group := []*tripJob{own}
	for len(group) < maxTripGroup {
		select {
		case job := <-waiting:
			group = append(group, job)
		default:
			return group
		}
	}
	return group
}

func sendOnPool(ctx context.Context, pool *sql.DB, addTo func(*pgx.Batch)) (err error) {
	defer func() { leaveLostServer(pool, err) }()
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return sendBatch(ctx, conn, addTo)
}

// sendBatch takes one round trip. Outside a transaction, the batch is one.
func sendBatch(ctx context.Context, conn *sql.Conn, addTo func(*pgx.Batch)) error {
	var batch pgx.Batch
	addTo(&batch)
	return conn.Raw(func(driverConn any) error { return driverConn.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close() })
}
