package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"wordhunt/bot/internal/store/migrations"
	"wordhunt/config/dburl"
)

// lockWait is how long another program's lock is waited for. The apology still fits a reply's 3 s.
const lockWait = "busy_timeout(1500)"

// sqliteDatabase reads on a pool, and writes on one connection.
type sqliteDatabase struct {
	file    sqliteFile
	pool    *sql.DB
	readers *prepared
	writer  *groupWriter
}

// sqliteFile notices a file that was deleted or replaced. SQLite would go on committing to the one that it has open.
type sqliteFile struct {
	path   string
	opened os.FileInfo
}

func (f sqliteFile) check() error {
	if now, err := os.Stat(f.path); err != nil || !os.SameFile(f.opened, now) {
		return &Failure{FileGone, fmt.Errorf("%s was deleted or replaced: restart the bot", f.path)}
	}
	return nil
}

func openSQLite(ctx context.Context, location string) (database, error) {
	path := dburl.SQLitePath(location)
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	if err := migrateSQLite(ctx, path); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	opened, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	file := sqliteFile{path, opened}
	pool, err := connectSQLite(path, "journal_mode(WAL)", "synchronous(FULL)", "secure_delete(ON)", "temp_store(MEMORY)",
		"wal_autocheckpoint(4000)", "journal_size_limit(33554432)")
	if err != nil {
		return nil, err
	}
	connections := 1 + min(max(4, runtime.GOMAXPROCS(0)), 16)
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	// Switching a new file to WAL does not wait for a second process that is doing the same.
	conn, err := whileLocked(ctx, func() (*sql.Conn, error) { return pool.Conn(ctx) })
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), pool.Close())
	}
	return &sqliteDatabase{file: file, pool: pool, readers: &prepared{on: pool}, writer: newGroupWriter(conn, file.check)}, nil
}

// createPrivate makes a missing file readable by its owner alone, and gives clearer errors than SQLite does.
func createPrivate(path string) error {
	// An existing file is left unopened: closing it would drop this process's locks on it.
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder, not a database file", path)
	} else if err == nil {
		return nil
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func connectSQLite(path string, pragmas ...string) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	dsn := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: url.Values{"mode": {"rw"}, "_pragma": append([]string{lockWait}, pragmas...)}.Encode(),
	}
	return sql.Open("sqlite", dsn.String())
}

// migrateSQLite sets no pragma that writes, so that a file which it refuses stays untouched.
func migrateSQLite(ctx context.Context, path string) error {
	db, err := connectSQLite(path)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = whileLocked(ctx, func() (struct{}, error) {
		return struct{}{}, migrate(ctx, db, goose.DialectSQLite3, migrations.Newest)
	})
	return err
}

// whileLocked tries again where a second process, starting at the same moment, got in the way.
func whileLocked[T any](ctx context.Context, attempt func() (T, error)) (T, error) {
	return backoff.Retry(ctx, func() (T, error) {
		result, err := attempt()
		if code := sqliteCode(err); err != nil && code != sqlite3.SQLITE_BUSY && code != sqlite3.SQLITE_ERROR {
			err = backoff.Permanent(err)
		}
		return result, err
	}, backoff.WithBackOff(backoff.NewConstantBackOff(50*time.Millisecond)), backoff.WithMaxElapsedTime(5*time.Second))
}

// read drops the deadline, which would cost the driver a goroutine a statement: in WAL mode a read never waits.
func (d *sqliteDatabase) read(ctx context.Context, q query) error {
	return (&Tx{context.WithoutCancel(ctx), d.readers}).read(q)
}

func (d *sqliteDatabase) write(ctx context.Context, work func(*Tx) error) error {
	return d.writer.write(ctx, work)
}

func (d *sqliteDatabase) check() error { return d.file.check() }

// scrub holds up writers while it waits, so it soon gives way to a long reader, and leaves the log to be overwritten in time.
func (d *sqliteDatabase) scrub(ctx context.Context) {
	_, _ = d.pool.ExecContext(context.WithoutCancel(ctx), `PRAGMA busy_timeout(50); PRAGMA wal_checkpoint(TRUNCATE); PRAGMA `+lockWait)
}

func (d *sqliteDatabase) close() error { return errors.Join(d.writer.close(), d.pool.Close()) }

func sqliteCode(err error) int {
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		return failed.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

func sqliteCause(err error) Cause {
	switch sqliteCode(err) {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return Locked
	case sqlite3.SQLITE_FULL:
		return Full
	case sqlite3.SQLITE_READONLY:
		return ReadOnly
	case sqlite3.SQLITE_IOERR:
		return DiskFault
	}
	return ""
}
