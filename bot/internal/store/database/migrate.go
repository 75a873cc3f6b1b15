package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/store/migrations"
)

// ownTable tells our database from that of another program that uses goose. No migration may drop it.
const ownTable = "played_boards"

// Migrate raises a database to the target schema. It refuses a foreign or a newer one.
func Migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, target int64) error {
	version, err := SchemaVersion(&Tx{ctx, db}, dialect)
	if err != nil || version == target {
		return err
	}
	provider, err := migrations.NewProvider(dialect, db)
	if err != nil {
		return err
	}
	_, err = provider.UpTo(ctx, target)
	return err
}

// SchemaVersion reads the number of the last migration. It is 0 for a new database, and an error for one that this release must not touch.
func SchemaVersion(t *Tx, dialect goose.Dialect) (int64, error) {
	tables, err := tableNames(t, dialect)
	if err != nil {
		return 0, err
	}
	versions := []int64{0}
	if slices.Contains(tables, goose.DefaultTablename) {
		if versions, err = Collect(t, ScanValue[int64], `SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version`); err != nil {
			return 0, err
		}
		// Read again, since a second process may have migrated meanwhile.
		if tables, err = tableNames(t, dialect); err != nil {
			return 0, err
		}
	}
	// A PostgreSQL schema may fairly hold other tables, such as an extension's.
	inUse := versions[0] > 0 || dialect == goose.DialectSQLite3 && slices.ContainsFunc(tables, func(name string) bool { return name != goose.DefaultTablename })
	switch {
	case inUse && !slices.Contains(tables, ownTable):
		return 0, errors.New("it holds another program's data, not Word Hunt's")
	case versions[0] > migrations.Newest:
		return 0, fmt.Errorf("it was written by a newer Word Hunt (schema %d, and this one knows %d), so it was left untouched: upgrade the program",
			versions[0], migrations.Newest)
	}
	return versions[0], nil
}

func tableNames(t *Tx, dialect goose.Dialect) ([]string, error) {
	query := `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name`
	if dialect == goose.DialectPostgres {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	return Collect(t, ScanValue[string], query)
}
