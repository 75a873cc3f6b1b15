package bot

import (
	"context"
	"errors"
	"log/slog"

	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/store/database"
	"wordhunt/bot/internal/store/migrations"
)

// DatabaseState is what Open would find in a database.
type DatabaseState struct {
	// Empty and Outdated say that Open would create the tables, or migrate them.
	Empty, Outdated bool
	// ReadOnly marks a PostgreSQL server that takes no writes.
	ReadOnly bool
}

// InspectDatabase looks at a database without creating or migrating it. It fails for one that Open would refuse.
func InspectDatabase(ctx context.Context, databaseURL string) (state DatabaseState, err error) {
	db, dialect, err := database.ConnectToRead(ctx, databaseURL)
	if err != nil {
		return state, err
	}
	defer db.Close()
	err = database.Snapshot(ctx, db, func(t *database.Tx) error {
		version, err := database.SchemaVersion(t, dialect)
		state.Empty, state.Outdated = version == 0, version > 0 && version < migrations.Newest
		return err
	})
	if err != nil || dialect != goose.DialectPostgres {
		return state, err
	}
	var mayCreate bool
	err = db.QueryRowContext(ctx, `SELECT current_setting('transaction_read_only') = 'on', COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE)`).
		Scan(&state.ReadOnly, &mayCreate)
	if err == nil && !mayCreate && (state.Empty || state.Outdated) {
		err = errors.New("its user may not create tables, so grant it CREATE on the schema")
	}
	return state, err
}

// InspectPuzzleDir reads a folder of puzzles as Open does, and logs each file that would be left out.
func InspectPuzzleDir(dir string, log *slog.Logger) error {
	_, err := library.SharedPuzzles(dir, log)
	return err
}
