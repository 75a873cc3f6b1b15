package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
)

const maxGroup = 128

// groupWriter commits the writes that are waiting together, so that they share one sync to disk.
// Each has a savepoint, and so succeeds or fails by itself.
type groupWriter struct {
	conn          *sql.Conn
	statements    *prepared
	checkFile     func() error
	tx            *Tx
	queue         chan *writeJob
	stop, stopped chan struct{}
}

type writeJob struct {
	work func(*Tx) error
	err  error
	done chan struct{}
}

// run makes a panic the job's own failure.
func (j *writeJob) run(tx *Tx) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v", cause)
		}
	}()
	return j.work(tx)
}

func newGroupWriter(conn *sql.Conn, checkFile func() error) *groupWriter {
	statements := &prepared{on: conn}
	w := &groupWriter{
		conn:       conn,
		statements: statements,
		checkFile:  checkFile,
		tx:         &Tx{context.Background(), statements},
		queue:      make(chan *writeJob),
		stop:       make(chan struct{}),
		stopped:    make(chan struct{}),
	}
	go w.run()
	return w
}

// write gives up only before its work is taken: after that the caller must learn what became of it.
func (w *groupWriter) write(ctx context.Context, work func(*Tx) error) error {
	job := &writeJob{work: work, done: make(chan struct{})}
	select {
	case w.queue <- job:
		<-job.done
		return job.err
	case <-ctx.Done():
		return failure(ctx.Err())
	case <-w.stop:
		return failure(sql.ErrConnDone)
	}
}

func (w *groupWriter) close() error {
	close(w.stop)
	<-w.stopped
	w.statements.close()
	return w.conn.Close()
}

func (w *groupWriter) run() {
	defer close(w.stopped)
	for {
		select {
		case job := <-w.queue:
			w.finish(w.commit(job))
		case <-w.stop:
			return
		}
	}
}

// commit runs a job and those that queue up behind it. An error undoes the whole group.
func (w *groupWriter) commit(job *writeJob) (group []*writeJob, err error) {
	if err = w.checkFile(); err == nil {
		err = w.tx.exec(`BEGIN IMMEDIATE`)
	}
	for ; job != nil; job = w.waiting(len(group)) {
		group = append(group, job)
		if err == nil {
			err = w.attempt(job)
		}
	}
	if err != nil {
		return group, err
	}
	return group, w.tx.exec(`COMMIT`)
}

// waiting gives the group's next job, or nil. If none is waiting, it lets other goroutines run and looks again:
// on a busy bot some are about to write, and a larger group saves a sync. On an idle bot that takes no time.
func (w *groupWriter) waiting(taken int) *writeJob {
	if taken == maxGroup {
		return nil
	}
	if job := w.take(); job != nil {
		return job
	}
	runtime.Gosched()
	return w.take()
}

func (w *groupWriter) take() *writeJob {
	select {
	case job := <-w.queue:
		return job
	default:
		return nil
	}
}

// attempt's error is the group's. The job's own is kept with it.
func (w *groupWriter) attempt(job *writeJob) error {
	if err := w.tx.exec(`SAVEPOINT job`); err != nil {
		return err
	}
	if job.err = job.run(w.tx); job.err != nil {
		// A full disk rolls back the whole transaction, and then the savepoint is gone.
		if err := w.tx.exec(`ROLLBACK TO job`); err != nil {
			return errors.Join(job.err, err)
		}
	}
	return w.tx.exec(`RELEASE job`)
}

func (w *groupWriter) finish(group []*writeJob, err error) {
	if err != nil {
		_ = w.tx.exec(`ROLLBACK`) // fails where SQLite has rolled back already
	}
	for _, job := range group {
		if err != nil {
			job.err = err
		}
		close(job.done)
	}
}
