// Package store holds the queries, one set for SQLite and PostgreSQL.
package store

import (
	"context"
	"errors"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store/database"
)

// The errors of a write that lost a race, and of a request that was counted before.
var (
	ErrConflict  = database.ErrConflict
	ErrDuplicate = database.ErrDuplicate
)

// Failure is the database's own error.
type Failure = database.Failure

// Anything is the topic that Follow reports when it cannot tell what has changed.
const Anything = database.Anything

// Store is an open, migrated database. It is safe for concurrent use.
type Store struct {
	db database.DB
	// AfterCommit, if it is set before the Store is used, hears of each Commit that has succeeded. It must not wait.
	AfterCommit func(access.Actor)
}

// Open opens a SQLite file, creating it if need be, or a postgres:// URL, and migrates it.
func Open(ctx context.Context, url string) (*Store, error) {
	db, err := database.Open(ctx, url)
	if err != nil {
		return nil, err
	}
	return &Store{db: db}, nil
}

// Close closes the database, once the writes under way have ended.
func (s *Store) Close() error { return s.db.Close() }

// Ping says whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := list(ctx, s, scanValue[int], `SELECT 1 FROM communities LIMIT 1`)
	return errors.Join(err, s.db.Check())
}

// Write commits all that work does, or none of it. Work must be quick, since it holds up other writers.
func (s *Store) Write(ctx context.Context, work func(*Tx) error) error {
	return s.db.Write(ctx, func(tx *database.Tx) error { return work(&Tx{tx}) })
}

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

// Notify tells other processes that follow the database of changes that have been committed.
func (s *Store) Notify(ctx context.Context, topics []string) error {
	return s.db.Notify(ctx, topics)
}

// Follow reports the changes that other processes make, until ctx ends. It misses none while the database answers,
// but may report Anything in their place.
func (s *Store) Follow(ctx context.Context, changed func(topic string)) { s.db.Follow(ctx, changed) }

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
