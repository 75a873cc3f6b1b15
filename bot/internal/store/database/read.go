package database

import "context"

// Row is one row of a result.
type Row interface{ Scan(into ...any) error }

// Rows is what the results of database/sql and of pgx have in common.
type Rows interface {
	Row
	Next() bool
	Err() error
}

// List reads rows outside any write.
func List[T any](ctx context.Context, db DB, scan func(Row, *T) error, query string, args ...any) (all []T, err error) {
	if err := db.read(ctx, scanInto(&all, scan), query, args...); err != nil {
		return nil, failure(err)
	}
	return all, nil
}

// Collect reads rows inside a transaction. On PostgreSQL that costs a write several round trips.
func Collect[T any](t *Tx, scan func(Row, *T) error, query string, args ...any) (all []T, err error) {
	if err := t.Read(scanInto(&all, scan), query, args...); err != nil {
		return nil, failure(err)
	}
	return all, nil
}

// ScanValue reads a row of one column.
func ScanValue[T any](row Row, value *T) error { return row.Scan(value) }

// Read runs a query, and hands its rows to consume as they arrive.
func (t *Tx) Read(consume func(Rows) error, query string, args ...any) error {
	rows, err := t.run.QueryContext(t.ctx, query, args...) //nolint:rowserrcheck // consume checks it
	if err != nil {
		return err
	}
	defer rows.Close()
	return consume(rows)
}

// scanInto returns a consumer that sets all to the scanned rows.
func scanInto[T any](all *[]T, scan func(Row, *T) error) func(Rows) error {
	return func(rows Rows) error {
		*all = nil // a read that failed in a group is run again
		for rows.Next() {
			*all = append(*all, *new(T))
			if err := scan(rows, &(*all)[len(*all)-1]); err != nil {
				return err
			}
		}
		return rows.Err()
	}
}
