package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"

	"wordhunt/bot/internal/store/migrations"
	"wordhunt/config/dburl"
)

// Restore copies a backup of this or any earlier release into an empty database, in one transaction.
func Restore(ctx context.Context, url, path string) error {
	folder, err := os.MkdirTemp("", "wordhunt-restore-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	backup, err := openBackupCopy(ctx, path, filepath.Join(folder, "backup"))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer backup.Close()
	from := &Tx{ctx, backup}
	tables, err := describeTables(from)
	if err != nil {
		return err
	}

	migrated, err := Open(ctx, url)
	if err != nil {
		return err
	}
	if err := migrated.Close(); err != nil {
		return err
	}
	target, err := connectToWrite(ctx, url)
	if err != nil {
		return err
	}
	defer target.Close()
	return transact(ctx, target, nil, func(to *Tx) error {
		if err := requireEmpty(to, tables); err != nil {
			return err
		}
		return copyTables(tables, from, to)
	})
}

func connectToWrite(ctx context.Context, url string) (*sql.DB, error) {
	if dburl.IsPostgres(url) {
		return connectPostgres(ctx, url)
	}
	return connectSQLite(dburl.SQLitePath(url))
}

var (
	errNotBackup = errors.New("it is not a Word Hunt backup")
	errDamaged   = errors.New("the backup is damaged or cut short")
)

// openBackupCopy checks and migrates a copy, so that the backup itself is only read.
func openBackupCopy(ctx context.Context, path, copyPath string) (*sql.DB, error) {
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return nil, errors.New("it is a database in use, whose latest moves are in another file: make a backup of it first")
	}
	if err := copyFile(path, copyPath); err != nil {
		return nil, err
	}
	if err := checkLength(copyPath); err != nil {
		return nil, err
	}
	backup, err := connectSQLite(copyPath)
	if err != nil {
		return nil, err
	}
	if err = checkBackup(&Tx{ctx, backup}); err == nil {
		err = migrate(ctx, backup, goose.DialectSQLite3, migrations.Newest)
	}
	if err != nil {
		return nil, errors.Join(err, backup.Close())
	}
	return backup, nil
}

// sqliteMagic starts every SQLite file.
const sqliteMagic = "SQLite format 3\x00"

// checkLength compares a file's size with the one in its header. SQLite itself reads a missing end
// as zeros, and then reports a disk error, an empty database or nothing at all.
func checkLength(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	header, err := io.ReadAll(io.LimitReader(file, 32))
	if err != nil {
		return err
	}
	if !strings.HasPrefix(sqliteMagic, string(header[:min(len(header), len(sqliteMagic))])) {
		return errNotBackup
	}
	if len(header) < 32 {
		return errDamaged
	}
	pageSize, pages := int64(binary.BigEndian.Uint16(header[16:])), int64(binary.BigEndian.Uint32(header[28:]))
	if pageSize == 1 { // how the format writes a size that does not fit in two bytes
		pageSize = 1 << 16
	}
	size, err := file.Seek(0, io.SeekEnd)
	if err == nil && size < pageSize*pages {
		return fmt.Errorf("%w: it has %d of its %d bytes", errDamaged, size, pageSize*pages)
	}
	return err
}

func checkBackup(t *Tx) error {
	verdict, err := collect(t, scanValue[string], `PRAGMA integrity_check(1)`)
	switch code := sqliteCode(err); {
	case code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_CORRUPT || err == nil && verdict[0] != "ok":
		return errDamaged
	case err != nil:
		return err
	}
	version, err := schemaVersion(t, goose.DialectSQLite3)
	if err == nil && version == 0 {
		return errNotBackup
	}
	return err
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
