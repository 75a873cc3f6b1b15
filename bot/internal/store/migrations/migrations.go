// Package migrations takes a database of any earlier release to the present schema. It is the only code that knows old rows.
// A released migration never changes: add the next number instead.
package migrations

import (
	"database/sql"
	"embed"

	"github.com/pressly/goose/v3"
)

// Newest is the number of the last migration.
const Newest = 10

//go:embed *.sql
var files embed.FS

// NewProvider returns what applies the migrations to a database.
func NewProvider(dialect goose.Dialect, db *sql.DB) (*goose.Provider, error) {
	return goose.NewProvider(dialect, db, files, goose.WithGoMigrations(goose.NewGoMigration(4, &goose.GoFunc{RunTx: rewriteOldValues}, nil)))
}
