// Package store holds all the SQL, one set for SQLite and PostgreSQL.
package store

import (
	"context"
	"database/sql"
	"errors"

	"wordhunt/bot/internal/game"
	"wordhunt/config/dburl"
)

var (
	// ErrConflict means that someone else changed the row first: read it again and retry.
	ErrConflict = errors.New("changed by someone else")
	// ErrDuplicate means that the request has been counted before.
	ErrDuplicate = errors.New("the request was already counted")
)

// Failure is the database's own error.
type Failure struct {
	// Cause is empty where unknown.
	Cause Cause
	Err   error
}

// Cause is why the database failed, as far as players may know.
type Cause string

// The causes. The operator reads their texts, and players the catalogue's.
const (
	Full        Cause = "it is full"
	Locked      Cause = "it is locked"
	ReadOnly    Cause = "it is read-only"
	Unreachable Cause = "it does not answer"
	DiskFault   Cause = "its disk is full or failing"
	FileGone    Cause = "its file is gone"
)

func (f *Failure) Error() string { return "database: " + f.Err.Error() }
func (f *Failure) Unwrap() error { return f.Err }

// runner runs statements, on a pool or in a transaction.
type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// database is what differs between SQLite and PostgreSQL.
type database interface {
	// read runs statements outside any transaction.
	read(ctx context.Context, work func(*Tx) error) error
	// write commits durably all that work does, or none of it.
	write(ctx context.Context, work func(*Tx) error) error
	// check finds a fault that a read would not show.
	check() error
	// scrub clears deleted rows out of the database's files, as far as a client can.
	scrub(ctx context.Context)
	close() error
}

// Store is an open, migrated database. It is safe for concurrent use.
type Store struct{ db database }

// Open opens a SQLite file, creating it if need be, or a postgres:// URL, and migrates it.
func Open(ctx context.Context, url string) (*Store, error) {
	open := openSQLite
	if dburl.IsPostgres(url) {
		open = openPostgres
	}
	db, err := open(ctx, url)
	if err != nil {
		return nil, err
	}
	return &Store{db}, nil
}

// Close waits for the writes in hand.
func (s *Store) Close() error { return s.db.close() }

// Ping says whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := list(ctx, s, scanValue[int], `SELECT 1 FROM communities LIMIT 1`)
	return errors.Join(err, s.db.check())
}

// Write commits all that work does, or none of it. Work must be quick, since it holds up other writers.
func (s *Store) Write(ctx context.Context, work func(*Tx) error) error { return s.db.write(ctx, work) }

// Commit is Write together with the request's id, so that a redelivery is ErrDuplicate.
func (s *Store) Commit(ctx context.Context, actor game.Actor, work func(*Tx) error) error {
	return s.Write(ctx, func(t *Tx) error {
		if err := t.CountRequest(actor.Community, actor.RequestID, actor.Now); err != nil {
			return err
		}
		return work(t)
	})
}

// maxAttempts bounds the retries of a request that keeps losing races. Each loss is another request's win.
const maxAttempts = 50

// Retry runs attempt again while it is ErrConflict. If that never ends, the error is game.ErrBusy.
func Retry[T any](attempt func() (T, error)) (result T, err error) {
	for range maxAttempts {
		if result, err = attempt(); !errors.Is(err, ErrConflict) {
			return result, err
		}
	}
	return result, game.ErrBusy
}

// Tx is a transaction in progress.
type Tx struct {
	ctx context.Context
	run runner
}

// count runs a statement and says how many rows it changed.
func (t *Tx) count(query string, args ...any) (int64, error) {
	result, err := t.run.ExecContext(t.ctx, query, args...)
	if err != nil {
		return 0, failure(err)
	}
	rows, err := result.RowsAffected()
	return rows, failure(err)
}

// statement is a change whose result nobody waits for.
type statement struct {
	query string
	args  []any
	// unchanged, if set, is the error with which the whole write fails if the statement changes no row.
	unchanged error
}

// batcher is a runner that may put statements off until the commit.
type batcher interface{ queue(statement) }

// apply may put the statement off. Its error then comes from a later call or from Write, so only pass it on.
func (t *Tx) apply(s statement) error {
	if batch, ok := t.run.(batcher); ok {
		batch.queue(s)
		return nil
	}
	rows, err := t.count(s.query, s.args...)
	if err == nil && rows == 0 {
		return s.unchanged
	}
	return err
}

func (t *Tx) exec(query string, args ...any) error { return t.apply(statement{query, args, nil}) }

// claim applies a statement that changes no row if someone else came first, which is ErrConflict.
func (t *Tx) claim(query string, args ...any) error {
	return t.apply(statement{query, args, ErrConflict})
}

func collect[T any](t *Tx, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := t.run.QueryContext(t.ctx, query, args...)
	if err != nil {
		return nil, failure(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		all = append(all, *new(T))
		if err := scan(rows, &all[len(all)-1]); err != nil {
			return nil, failure(err)
		}
	}
	return all, failure(rows.Err())
}

func list[T any](ctx context.Context, s *Store, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	err = s.db.read(ctx, func(t *Tx) error {
		all, err = collect(t, scan, query, args...)
		return err
	})
	return all, err
}

// first is nil where there is no row.
func first[T any](all []T, err error) (*T, error) {
	if len(all) == 0 {
		return nil, err
	}
	return &all[0], err
}

func scanValue[T int | int64 | string | []byte | game.Day](rows *sql.Rows, value *T) error {
	return rows.Scan(value)
}

func failure(err error) error {
	switch {
	case err == nil, errors.Is(err, ErrConflict), errors.Is(err, ErrDuplicate):
		return err
	case lostPostgresRace(err):
		return ErrConflict
	}
	if cause := sqliteCause(err); cause != "" {
		return &Failure{cause, err}
	}
	return &Failure{postgresCause(err), err}
}
