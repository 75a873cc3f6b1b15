package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/store/database"
)

var (
	errNotBackup = errors.New("it is not a Word Hunt backup")
	errDamaged   = errors.New("the backup is damaged or cut short")
)

// Restore copies a backup of this or any earlier release into an empty database, in one transaction.
func Restore(ctx context.Context, url, path string) error {
	folder, err := os.MkdirTemp("", "wordhunt-restore-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	backup, err := openCopy(ctx, path, filepath.Join(folder, "backup"))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	defer backup.Close()
	target, err := database.Open(ctx, url)
	if err != nil {
		return err
	}
	err = database.Snapshot(ctx, backup.Pool(), func(from *database.Tx) error {
		return database.Transact(ctx, target.Pool(), func(to *database.Tx) error { return restoreTables(from, to) })
	})
	return errors.Join(err, target.Close())
}

// openCopy checks and migrates a copy, so that the backup itself is only read.
func openCopy(ctx context.Context, path, copyPath string) (database.DB, error) {
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return nil, errors.New("it is a database in use, whose latest moves are in another file: make a backup of it first")
	}
	size, err := copyFile(path, copyPath)
	if err != nil {
		return nil, err
	}
	if err := checkBackup(ctx, copyPath, size); err != nil {
		return nil, err
	}
	return database.Open(ctx, copyPath)
}

// checkBackup refuses a file that is not a whole backup that this release can read.
func checkBackup(ctx context.Context, path string, size int64) error {
	if start, err := readStart(path, len(sqliteMagic)); err != nil {
		return err
	} else if !strings.HasPrefix(sqliteMagic, start) {
		return errNotBackup
	}
	db, err := database.ConnectSQLite(path)
	if err != nil {
		return err
	}
	defer db.Close()
	// SQLite reads a missing end as zeros, which its own check may pass, so the size is compared too.
	var whole bool
	err = db.QueryRowContext(ctx, `SELECT integrity_check = 'ok' AND page_count * page_size BETWEEN 1 AND $1
		FROM pragma_integrity_check, pragma_page_count, pragma_page_size`, size).Scan(&whole)
	if err != nil || !whole {
		return cmp.Or(ctx.Err(), errDamaged)
	}
	return database.Snapshot(ctx, db, func(t *database.Tx) error {
		version, err := database.SchemaVersion(t, goose.DialectSQLite3)
		if err == nil && version == 0 {
			return errNotBackup
		}
		return err
	})
}

func copyFile(from, to string) (size int64, err error) {
	source, err := os.Open(from)
	if err != nil {
		return 0, errors.Unwrap(err)
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return 0, err
	}
	size, err = io.Copy(target, source)
	return size, errors.Join(err, target.Close())
}
