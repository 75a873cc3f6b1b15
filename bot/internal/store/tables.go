package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
)

// rowsPerInsert saves round trips, and is small enough for a batch of whole dictionaries to fit in memory.
const rowsPerInsert = 16

// table is read from the schema itself, so that no migration can leave data out of backups.
type table struct {
	name    string
	columns []column
}

type column struct{ name, kind string }

// describeTables reads a SQLite database's schema.
func describeTables(t *Tx) ([]table, error) {
	names, err := tableNames(t, goose.DialectSQLite3)
	if err != nil {
		return nil, err
	}
	var tables []table
	for _, name := range names {
		if name == goose.DefaultTablename {
			continue
		}
		scan := func(rows row, c *column) error { return rows.Scan(&c.name, &c.kind) }
		columns, err := collect(t, scan, `SELECT name, type FROM pragma_table_info($1) ORDER BY cid`, name)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table{name, columns})
	}
	return tables, nil
}

func requireEmpty(t *Tx, tables []table) error {
	// A bot that has only started may have stored the built-in dictionary. It stores it again when missing.
	if err := t.exec(`DELETE FROM word_lists WHERE community = $1`, Everyone); err != nil {
		return err
	}
	for _, table := range tables {
		found, err := collect(t, scanValue[int], `SELECT 1 FROM `+quoted(table.name)+` LIMIT 1`)
		if err != nil {
			return err
		}
		if len(found) > 0 {
			return errors.New("the database is not empty, so nothing was restored: point DATABASE_URL at a new one")
		}
	}
	return nil
}

func copyTables(tables []table, from, to *Tx) error {
	to = &Tx{to.ctx, &prepared{on: to.run.(*sql.Tx)}}
	for _, table := range tables {
		if err := table.copy(from, to); err != nil {
			return fmt.Errorf("copying %s: %w", table.name, err)
		}
	}
	return nil
}

func (t table) copy(from, to *Tx) error {
	rows, err := from.run.QueryContext(from.ctx, `SELECT `+t.columnList()+` FROM `+quoted(t.name))
	if err != nil {
		return err
	}
	defer rows.Close()
	width := len(t.columns)
	batch := slices.Repeat(t.columns, rowsPerInsert)
	holders := make([]any, len(batch))
	for i, column := range batch {
		holders[i] = column.holder()
	}
	insertBatch, filled := t.insert(len(holders)), 0
	for rows.Next() {
		if err := rows.Scan(holders[filled : filled+width]...); err != nil {
			return err
		}
		if filled = (filled + width) % len(holders); filled == 0 {
			if err := to.exec(insertBatch, holders...); err != nil {
				return err
			}
		}
	}
	if err := rows.Err(); err != nil || filled == 0 {
		return err
	}
	return to.exec(t.insert(filled), holders[:filled]...)
}

// holder converts between the databases: SQLite keeps a boolean as a number.
func (c column) holder() sql.Scanner {
	switch c.kind {
	case "BOOLEAN":
		return new(sql.NullBool)
	case "BIGINT":
		return new(sql.NullInt64)
	case "BYTEA":
		return new(sql.Null[[]byte])
	}
	return new(sql.NullString)
}

func (t table) insert(values int) string {
	var list strings.Builder
	for i := range values {
		switch {
		case i%len(t.columns) != 0:
			list.WriteString(", ")
		case i > 0:
			list.WriteString("), (")
		}
		fmt.Fprintf(&list, "$%d", i+1)
	}
	return `INSERT INTO ` + quoted(t.name) + ` (` + t.columnList() + `) VALUES (` + list.String() + `)`
}

func (t table) columnList() string {
	names := make([]string, len(t.columns))
	for i, column := range t.columns {
		names[i] = quoted(column.name)
	}
	return strings.Join(names, ", ")
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }
