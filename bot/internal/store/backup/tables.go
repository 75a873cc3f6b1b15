package backup

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/store/database"
)

// rowsPerInsert saves round trips, and is small enough for a batch of whole dictionaries to fit in memory.
const rowsPerInsert = 16

// table describes a table. It is read from the schema itself, so that no migration can leave data out of backups.
type table struct {
	// name and columns are quoted for SQL. The columns, and their types, are joined by commas.
	name, columns, types string
}

// describeTables reads a SQLite database's schema.
func describeTables(tx *database.Tx) ([]table, error) {
	scan := func(row database.Row, t *table) error { return row.Scan(&t.name, &t.columns, &t.types) }
	return database.Collect(tx, scan, `
		SELECT format('"%w"', t.name), group_concat(format('"%w"', c.name)), group_concat(c.type)
		FROM sqlite_master t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name <> $1 GROUP BY t.name`, goose.DefaultTablename)
}

// restoreTables copies a backup's rows, unless the database holds any data already.
func restoreTables(from, to *database.Tx) error {
	tables, err := describeTables(from)
	if err != nil {
		return err
	}
	// A bot that has only started may have stored the built-in dictionary. It stores it again when missing.
	if err := to.Exec(`DELETE FROM word_lists WHERE community = ''`); err != nil {
		return err
	}
	for _, table := range tables {
		found, err := database.Collect(to, database.ScanValue[int], `SELECT 1 FROM `+table.name+` LIMIT 1`)
		if err != nil {
			return err
		}
		if len(found) > 0 {
			return errors.New("the database is not empty, so nothing was restored: point DATABASE_URL at a new one")
		}
	}
	return copyTables(tables, from, to)
}

func copyTables(tables []table, from, to *database.Tx) error {
	for _, table := range tables {
		if err := table.copy(from, to); err != nil {
			return fmt.Errorf("copying %s: %w", table.name, err)
		}
	}
	return nil
}

func (t table) copy(from, to *database.Tx) error {
	types := strings.Split(t.types, ",")
	var holders []any
	for _, columnType := range slices.Repeat(types, rowsPerInsert) {
		holders = append(holders, newHolder(columnType))
	}
	width, filled := len(types), 0
	insertBatch := t.insert(len(holders), width)
	return from.Read(func(rows database.Rows) error {
		for rows.Next() {
			if err := rows.Scan(holders[filled : filled+width]...); err != nil {
				return err
			}
			if filled = (filled + width) % len(holders); filled == 0 {
				if err := to.Exec(insertBatch, holders...); err != nil {
					return err
				}
			}
		}
		if err := rows.Err(); err != nil || filled == 0 {
			return err
		}
		return to.Exec(t.insert(filled, width), holders[:filled]...)
	}, `SELECT `+t.columns+` FROM `+t.name)
}

// newHolder returns a place for one value, which converts it between the databases: SQLite keeps a boolean as a number.
func newHolder(columnType string) sql.Scanner {
	switch columnType {
	case "BOOLEAN":
		return new(sql.NullBool)
	case "BIGINT":
		return new(sql.NullInt64)
	case "BYTEA":
		return new(sql.Null[[]byte])
	}
	return new(sql.NullString)
}

// insert writes an INSERT with that many parameters, which fill rows of the given width.
func (t table) insert(values, width int) string {
	var list strings.Builder
	for i := range values {
		switch {
		case i%width != 0:
			list.WriteString(", ")
		case i > 0:
			list.WriteString("), (")
		}
		fmt.Fprintf(&list, "$%d", i+1)
	}
	return `INSERT INTO ` + t.name + ` (` + t.columns + `) VALUES (` + list.String() + `)`
}
