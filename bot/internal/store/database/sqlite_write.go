package database

import (
	"context"
	"errors"
	"fmt"
	"runtime"
)

const maxSQLiteGroup = 128

// writeWork is what one write does.
type writeWork = func(*Tx) error

func (d *sqliteDatabase) Write(ctx context.Context, work writeWork) error {
	_, err := d.writes.do(ctx, work)
	return err
}

// commit runs a write and those that queue up behind it in one transaction, so that they share one sync to disk.
// Its error undoes the whole group.
func (d *sqliteDatabase) commit(_ context.Context, g *group[writeWork]) error {
	tx := &Tx{context.Background(), d.writer}
	err := d.Check()
	if err == nil {
		err = tx.Exec(`BEGIN IMMEDIATE`)
	}
	g.fill(maxSQLiteGroup)
	for i := 0; i < len(g.jobs) && err == nil; i++ {
		if err = inSavepoint(tx, g.jobs[i]); i == len(g.jobs)-1 {
			// On a busy bot other goroutines are about to write, and a larger group saves a sync.
			runtime.Gosched()
			g.fill(maxSQLiteGroup)
		}
	}
	if err == nil {
		err = tx.Exec(`COMMIT`)
	}
	if err != nil {
		_ = tx.Exec(`ROLLBACK`) // fails where SQLite has rolled back already
	}
	return err
}

// inSavepoint runs a write so that it fails alone, and keeps its error in the job. The error returned is the whole group's.
func inSavepoint(tx *Tx, job *job[writeWork]) error {
	if err := tx.Exec(`SAVEPOINT job`); err != nil {
		return err
	}
	if job.err = catchPanic(tx, job.work); job.err != nil {
		// A full disk rolls back the whole transaction, and then the savepoint is gone.
		if err := tx.Exec(`ROLLBACK TO job`); err != nil {
			return errors.Join(job.err, err)
		}
	}
	return tx.Exec(`RELEASE job`)
}

// catchPanic runs work, and returns its panic as an error.
func catchPanic(tx *Tx, work writeWork) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v", cause)
		}
	}()
	return work(tx)
}
