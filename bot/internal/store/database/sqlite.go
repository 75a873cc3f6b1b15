package database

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
)

// lockWait is how long another program's lock is waited for. The apology still fits a reply's 3 s.
const lockWait = "busy_timeout(1500)"

// sqliteDatabase reads on a pool, and writes on one connection.
type sqliteDatabase struct {
	path            string
	opened          os.FileInfo
	pool            *sql.DB
	writeConn       *sql.Conn
	readers, writer *prepared
	writes          grouper[writeWork]
}

func openSQLite(ctx context.Context, path string) (DB, error) {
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
	pool, err := ConnectSQLite(path, "journal_mode(WAL)", "synchronous(FULL)", "secure_delete(ON)", "temp_store(MEMORY)",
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
	d := &sqliteDatabase{path: path, opened: opened, pool: pool, writeConn: conn, readers: &prepared{on: pool}, writer: &prepared{on: conn}}
	d.writes = newGrouper(1, d.commit)
	return d, nil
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

// ConnectSQLite opens an existing file as it is, without migrating it.
func ConnectSQLite(path string, pragmas ...string) (*sql.DB, error) {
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

// migrateSQLite brings a file to the newest schema. It sets no pragma that writes, so that a file which it refuses stays untouched.
func migrateSQLite(ctx context.Context, path string) error {
	db, err := ConnectSQLite(path)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = whileLocked(ctx, func() (struct{}, error) {
		return struct{}{}, Migrate(ctx, db, goose.DialectSQLite3, migrations.Newest)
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

// read runs a query on the pool. It drops the deadline, which would cost the driver a goroutine a statement: in WAL mode a read never waits.
func (d *sqliteDatabase) read(ctx context.Context, consume func(Rows) error, query string, args ...any) error {
	return (&Tx{context.WithoutCancel(ctx), d.readers}).Read(consume, query, args...)
}

// Check notices a file that was deleted or replaced. SQLite would go on committing to the one that it has open.
func (d *sqliteDatabase) Check() error {
	if now, err := os.Stat(d.path); err != nil || !os.SameFile(d.opened, now) {
		return &Failure{FileGone, fmt.Errorf("%s was deleted or replaced: restart the bot", d.path)}
	}
	return nil
}

// Scrub empties the write-ahead log. It holds up writers, so it soon gives way to a long reader and leaves the log to be overwritten.
func (d *sqliteDatabase) Scrub(ctx context.Context) {
	_, _ = d.pool.ExecContext(context.WithoutCancel(ctx), `PRAGMA busy_timeout(50); PRAGMA wal_checkpoint(TRUNCATE); PRAGMA `+lockWait)
}

func (d *sqliteDatabase) Pool() *sql.DB { return d.pool }

// Close waits for the group that is being committed, and closes the file.
func (d *sqliteDatabase) Close() error {
	d.writes.turns <- struct{}{}
	defer func() { <-d.writes.turns }()
	d.writer.close()
	return errors.Join(d.writeConn.Close(), d.pool.Close())
}

func sqliteCode(err error) int {
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		return failed.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

var sqliteCauses = map[int]Cause{
	sqlite3.SQLITE_BUSY:     Locked,
	sqlite3.SQLITE_LOCKED:   Locked,
	sqlite3.SQLITE_FULL:     Full,
	sqlite3.SQLITE_READONLY: ReadOnly,
	sqlite3.SQLITE_IOERR:    DiskFault,
}
