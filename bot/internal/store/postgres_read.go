package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const maxReadGroup = 32

// groupReader lets reads that are waiting for a connection share one round trip, which costs more than most of them do.
// The caller that gets a turn sends the others' queries along with its own.
type groupReader struct {
	pool    *sql.DB
	turns   chan struct{}
	waiting chan *readJob
}

type readJob struct {
	query
	err  error
	done chan struct{}
}

var errReadAbandoned = errors.New("a read in the same group panicked")

func newGroupReader(pool *sql.DB) groupReader {
	return groupReader{pool, make(chan struct{}, postgresReaders), make(chan *readJob)}
}

func (r groupReader) read(ctx context.Context, q query) error {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	job := &readJob{q, errReadAbandoned, make(chan struct{})}
	select {
	case r.waiting <- job:
		<-job.done
	case r.turns <- struct{}{}:
		defer func() { <-r.turns }()
		r.lead(ctx, job)
	case <-ctx.Done():
		return failure(ctx.Err())
	}
	return failure(job.err)
}

func (r groupReader) lead(ctx context.Context, own *readJob) {
	group := takeWaiting(own, r.waiting)
	defer func() {
		for _, job := range group {
			close(job.done)
		}
	}()
	if len(group) > 1 {
		// The others must not fail because this caller gives up.
		shared, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
		defer cancel()
		ctx = shared
	}
	err := r.send(ctx, group)
	leaveLostServer(r.pool, err)
	// One query's fault stops the whole batch, so then each is tried alone.
	alone := err != nil && len(group) > 1 && postgresCause(err) != Unreachable
	for _, job := range group {
		if alone {
			err = r.send(ctx, []*readJob{job})
		}
		job.err = err
	}
}

func takeWaiting(own *readJob, waiting <-chan *readJob) []*readJob {
	group := []*readJob{own}
	for len(group) < maxReadGroup {
		select {
		case job := <-waiting:
			group = append(group, job)
		default:
			return group
		}
	}
	return group
}

func (r groupReader) send(ctx context.Context, group []*readJob) error {
	var batch pgx.Batch
	for _, job := range group {
		batch.Queue(job.text, job.args...).Query(func(rows pgx.Rows) error { return job.consume(rows) })
	}
	conn, err := r.pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return sendBatch(ctx, conn, &batch)
}

// sendBatch takes one round trip. Outside a transaction, the batch is one.
func sendBatch(ctx context.Context, conn *sql.Conn, batch *pgx.Batch) error {
	return conn.Raw(func(driverConn any) error { return driverConn.(*stdlib.Conn).Conn().SendBatch(ctx, batch).Close() })
}
