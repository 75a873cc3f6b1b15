// Package backup copies a database to a file, and back. A backup is a SQLite database, whichever kind it was taken from,
// so the migrations that keep old databases opening keep old backups opening too.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/store/database"
	"wordhunt/config/dburl"
)

// sqliteMagic starts every SQLite file.
const sqliteMagic = "SQLite format 3\x00"

// Save copies one moment of the database to a file, whole or not at all. It changes nothing in the database.
func Save(ctx context.Context, url, path string) error {
	if err := refuseDatabase(url, path); err != nil {
		return err
	}
	source, dialect, err := database.ConnectToRead(ctx, url)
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
	err = database.Snapshot(ctx, source, func(from *database.Tx) error { return writeBackup(ctx, from, dialect, draft.Name()) })
	if err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// writeBackup gives an empty file the source's schema and rows.
func writeBackup(ctx context.Context, from *database.Tx, dialect goose.Dialect, path string) error {
	version, err := database.SchemaVersion(from, dialect)
	if err != nil {
		return fmt.Errorf("the database: %w", err)
	}
	if version == 0 {
		return errors.New("the database holds nothing of Word Hunt's: check DATABASE_URL")
	}
	backup, err := database.ConnectSQLite(path)
	if err != nil {
		return err
	}
	defer backup.Close()
	if err := database.Migrate(ctx, backup, goose.DialectSQLite3, version); err != nil {
		return err
	}
	return database.Transact(ctx, backup, func(to *database.Tx) error {
		tables, err := describeTables(to)
		if err != nil {
			return err
		}
		return copyTables(tables, from, to)
	})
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
	// In SQLite's header, a 2 at offset 18 means WAL mode, which every bot's database is in and no backup.
	header, err := readStart(path, 19)
	if len(header) == 19 && strings.HasPrefix(header, sqliteMagic) && header[18] == 2 {
		return fmt.Errorf("%s is a database, not an earlier backup: name another file", path)
	}
	return err
}

// readStart reads a file's first bytes, or all of a shorter file.
func readStart(path string, length int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(length)))
	return string(start), err
}
