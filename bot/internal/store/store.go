// Package store holds all the SQL, one set for SQLite and PostgreSQL.
package store

import (
	"context"
	"database/sql"
	"errors"

	"wordhunt/bot/internal/access"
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
	// read runs a query outside any write.
	read(ctx context.Context, q query) error
	// write commits durably all that work does, or none of it.
	write(ctx context.Context, work func(*Tx) error) error
	// check finds a fault that a read would not show.
	check() error
	// scrub clears deleted rows out of the database's files, as far as a client can.
	scrub(ctx context.Context)
	// notify and follow carry news of changes between processes.
	notify(ctx context.Context, topics []string) error
	follow(ctx context.Context, changed func(topic string))
	close() error
}

// Store is an open, migrated database. It is safe for concurrent use.
type Store struct {
	db database
	// AfterCommit, if it is set before the Store is used, hears of each Commit that has succeeded. It must not wait.
	AfterCommit func(access.Actor)
}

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
	return &Store{db: db}, nil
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

// Commit writes the steps together with the request's id, so that a redelivery is ErrDuplicate.
func (s *Store) Commit(ctx context.Context, actor access.Actor, steps ...func(*Tx) error) error {
	err := s.Write(ctx, func(t *Tx) error {
		if err := t.CountRequest(actor.Community, actor.RequestID, actor.Now); err != nil {
			return err
		}
		return t.Do(steps...)
	})
	if err == nil && s.AfterCommit != nil {
		s.AfterCommit(actor)
	}
	return err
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
