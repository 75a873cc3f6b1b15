package database

import (
	"context"
	"database/sql"
)

// Tx is a transaction in progress.
type Tx struct {
	ctx context.Context
	run runner
}

// runner runs statements, on a pool or in a transaction.
type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Transact runs work in a plain transaction, which joins no group and has no time limit.
func Transact(ctx context.Context, db *sql.DB, work func(*Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return failure(err)
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(&Tx{ctx, &prepared{on: tx}}); err != nil {
		return err
	}
	return failure(tx.Commit())
}

// Snapshot lets work read one moment of the database.
func Snapshot(ctx context.Context, db *sql.DB, work func(*Tx) error) error {
	tx, err := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return failure(err)
	}
	defer func() { _ = tx.Rollback() }()
	return work(&Tx{ctx, tx})
}

// Count runs a statement at once, and says how many rows it changed.
func (t *Tx) Count(query string, args ...any) (int64, error) {
	result, err := t.run.ExecContext(t.ctx, query, args...)
	if err != nil {
		return 0, failure(err)
	}
	rows, err := result.RowsAffected()
	return rows, failure(err)
}

// Exec runs a statement. PostgreSQL may put it off until the commit, and its error then comes from a later call or from Write.
func (t *Tx) Exec(query string, args ...any) error { return t.Claim(nil, query, args...) }

// Claim is Exec, but the whole write fails with the error unchanged if the statement changes no row.
func (t *Tx) Claim(unchanged error, query string, args ...any) error {
	if batch, ok := t.run.(*postgresWrite); ok {
		batch.queued = append(batch.queued, statement{query, args, unchanged})
		return nil
	}
	rows, err := t.Count(query, args...)
	if err == nil && rows == 0 {
		return unchanged
	}
	return err
}
