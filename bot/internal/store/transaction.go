package store

import (
	"context"

	"wordhunt/bot/internal/dates"
)

// Tx is a transaction in progress.
type Tx struct {
	ctx context.Context
	run runner
}

// Do runs the steps of a transaction in order, and stops at the first that fails.
func (t *Tx) Do(steps ...func(*Tx) error) error {
	for _, step := range steps {
		if err := step(t); err != nil {
			return err
		}
	}
	return nil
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

// row and cursor are what the results of database/sql and of pgx have in common.
type (
	row    interface{ Scan(into ...any) error }
	cursor interface {
		row
		Next() bool
		Err() error
	}
)

// query is a read, and what to do with its rows. It may be run more than once.
type query struct {
	text    string
	args    []any
	consume func(cursor) error
}

func (t *Tx) read(q query) error {
	rows, err := t.run.QueryContext(t.ctx, q.text, q.args...) //nolint:rowserrcheck // consume checks it
	if err != nil {
		return failure(err)
	}
	defer rows.Close()
	return failure(q.consume(rows))
}

// scanInto sets all only once every row has been read.
func scanInto[T any](all *[]T, scan func(row, *T) error) func(cursor) error {
	return func(rows cursor) error {
		var scanned []T
		for rows.Next() {
			scanned = append(scanned, *new(T))
			if err := scan(rows, &scanned[len(scanned)-1]); err != nil {
				return err
			}
		}
		if err := rows.Err(); err != nil {
			return err
		}
		*all = scanned
		return nil
	}
}

// collect reads inside a write. On PostgreSQL that costs the write several round trips.
func collect[T any](t *Tx, scan func(row, *T) error, text string, args ...any) (all []T, err error) {
	err = t.read(query{text, args, scanInto(&all, scan)})
	return all, err
}

func list[T any](ctx context.Context, s *Store, scan func(row, *T) error, text string, args ...any) (all []T, err error) {
	if err := s.db.read(ctx, query{text, args, scanInto(&all, scan)}); err != nil {
		return nil, err
	}
	return all, nil
}

// first is nil where there is no row.
func first[T any](all []T, err error) (*T, error) {
	if len(all) == 0 {
		return nil, err
	}
	return &all[0], err
}

func scanValue[T int | int64 | string | []byte | dates.Day](rows row, value *T) error {
	return rows.Scan(value)
}
