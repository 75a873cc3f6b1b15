package store

import (
	"context"

	"wordhunt/bot/internal/store/database"
)

// Tx is a transaction in progress. A step's error may come from a later step or from Write, so only pass it on.
type Tx struct{ tx *database.Tx }

// Do runs the steps of a transaction in order, and stops at the first that fails.
func (t *Tx) Do(steps ...func(*Tx) error) error {
	for _, step := range steps {
		if err := step(t); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tx) exec(query string, args ...any) error { return t.tx.Exec(query, args...) }

// claim runs a statement that must change a row. It is ErrConflict if someone else came first.
func (t *Tx) claim(query string, args ...any) error { return t.tx.Claim(ErrConflict, query, args...) }

type row = database.Row

// collect reads rows inside a write.
func collect[T any](t *Tx, scan func(row, *T) error, query string, args ...any) ([]T, error) {
	return database.Collect(t.tx, scan, query, args...)
}

// list reads rows outside any write.
func list[T any](ctx context.Context, s *Store, scan func(row, *T) error, query string, args ...any) ([]T, error) {
	return database.List(ctx, s.db, scan, query, args...)
}

// first returns the first row of a result, or nil if there is none.
func first[T any](all []T, err error) (*T, error) {
	if len(all) == 0 {
		return nil, err
	}
	return &all[0], err
}

// firstOrZero returns the first row of a result, or the zero value if there is none.
func firstOrZero[T any](all []T, err error) (value T, _ error) {
	if len(all) > 0 {
		value = all[0]
	}
	return value, err
}

func scanValue[T any](rows row, value *T) error { return rows.Scan(value) }
