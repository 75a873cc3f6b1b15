package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"wordhunt/config/dburl"
)

// A backup is a SQLite database, whichever kind it was taken from. The migrations that keep
// old databases opening therefore keep old backups opening too.

// Backup copies one moment of the database to a file, whole or not at all. It changes nothing in the database.
func Backup(ctx context.Context, url, path string) error {
	if err := refuseDatabase(url, path); err != nil {
		return err
	}
	source, dialect, err := connectExisting(ctx, url)
	if err != nil {
		return err
	}
	defer source.Close()
	draft, err := os.CreateTemp(filepath.Dir(path), ".wordhunt-backup-*")
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return err
	}
	snapshot := &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}
	if err := transact(ctx, source, snapshot, func(from *Tx) error { return writeBackup(from, dialect, draft.Name()) }); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func writeBackup(from *Tx, dialect goose.Dialect, path string) error {
	version, err := schemaVersion(from, dialect)
	if err != nil {
		return fmt.Errorf("the database: %w", err)
	}
	if version == 0 {
		return errors.New("the database holds nothing of Word Hunt's: check DATABASE_URL")
	}
	backup, err := connectSQLite(path)
	if err != nil {
		return err
	}
	defer backup.Close()
	if err := migrate(from.ctx, backup, goose.DialectSQLite3, version); err != nil {
		return err
	}
	return transact(from.ctx, backup, nil, func(to *Tx) error {
		tables, err := describeTables(to)
		if err != nil {
			return err
		}
		return copyTables(tables, from, to)
	})
}

// connectExisting accepts a read-only server, so that a backup can be taken from a standby.
func connectExisting(ctx context.Context, url string) (*sql.DB, goose.Dialect, error) {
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
	db, err := connectSQLite(path)
	return db, goose.DialectSQLite3, err
}

// refuseDatabase keeps a backup off any database, and off the files that SQLite keeps beside one.
func refuseDatabase(url, path string) error {
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if strings.HasSuffix(path, suffix) {
			return fmt.Errorf("SQLite would take %s for a file of its own: name another", path)
		}
	}
	target, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if !target.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", path)
	}
	if own, err := os.Stat(dburl.SQLitePath(url)); err == nil && os.SameFile(own, target) {
		return fmt.Errorf("%s is the database itself: name another file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// In SQLite's header, a 2 at offset 18 means WAL mode, which every bot's database is in and no backup.
	header := make([]byte, 19)
	if _, err := io.ReadFull(file, header); err == nil && bytes.HasPrefix(header, []byte(sqliteMagic)) && header[18] == 2 {
		return fmt.Errorf("%s is a database, not an earlier backup: name another file", path)
	}
	return nil
}
