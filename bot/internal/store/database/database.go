// Package database runs statements on SQLite or PostgreSQL: connections, migration at start, grouped commits,
// and notifications between processes.
package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"wordhunt/config/dburl"
)

// DB is an open, migrated database. It is safe for concurrent use.
type DB interface {
	// read runs a query outside any write.
	read(ctx context.Context, consume func(Rows) error, query string, args ...any) error
	// Write commits durably all that work does, or none of it.
	Write(ctx context.Context, work func(*Tx) error) error
	// Check finds a fault that a read would not show.
	Check() error
	// Scrub clears deleted rows out of the database's files, as far as a client can.
	Scrub(ctx context.Context)
	// Notify and Follow carry news of changes between processes.
	Notify(ctx context.Context, topics []string) error
	Follow(ctx context.Context, changed func(topic string))
	// Pool returns the connections, for work that is too long for Write.
	Pool() *sql.DB
	Close() error
}

// Open opens a SQLite file, creating it if need be, or a postgres:// URL, and migrates it.
func Open(ctx context.Context, url string) (DB, error) {
	if dburl.IsPostgres(url) {
		return openPostgres(ctx, url)
	}
	return openSQLite(ctx, dburl.SQLitePath(url))
}

// ConnectToRead connects to a database without creating or migrating it. It accepts a read-only server, such as a standby.
func ConnectToRead(ctx context.Context, url string) (*sql.DB, goose.Dialect, error) {
	if dburl.IsPostgres(url) {
		config, err := postgresConfig(ctx, url)
		if err != nil {
			return nil, "", err
		}
		return stdlib.OpenDB(*config), goose.DialectPostgres, nil
	}
	path := dburl.SQLitePath(url)
	if _, err := os.Stat(path); err != nil {
		return nil, "", fmt.Errorf("there is no database at %s: check DATABASE_URL", path)
	}
	db, err := ConnectSQLite(path)
	return db, goose.DialectSQLite3, err
}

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

// failure turns a driver's error into ErrConflict or a Failure.
func failure(err error) error {
	_, wrapped := errors.AsType[*Failure](err)
	switch code := postgresCode(err); {
	case err == nil, wrapped, errors.Is(err, ErrConflict), errors.Is(err, ErrDuplicate):
		return err
	case code == "40001", code == "40P01": // a serialisation failure or a deadlock, after which a retry is safe
		return ErrConflict
	}
	return &Failure{cmp.Or(sqliteCauses[sqliteCode(err)], postgresCause(err)), err}
}
