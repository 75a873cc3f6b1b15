package backup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/store/database"
	"wordhunt/bot/internal/testdb"
)

func TestABackupCutAtAnyLengthIsCalledDamaged(t *testing.T) {
	t.Parallel()
	source, target, backup := testdb.SQLite(t), testdb.SQLite(t), filepath.Join(t.TempDir(), "backup")
	fill(t, open(t, source))
	must(t, Save(t.Context(), source, backup))
	info, err := os.Stat(backup)
	must(t, err)

	const page = 4096
	for length := info.Size() - 1; length >= 0; length-- {
		nearAnEnd, atAPagesEdge := length < 128 || length > info.Size()-128, (length+1)%page < 3
		if !nearAnEnd && !atAPagesEdge && length%997 != 0 {
			continue
		}
		must(t, os.Truncate(backup, length))
		if err := Restore(t.Context(), target, backup); !errors.Is(err, errDamaged) {
			t.Fatalf("%d of %d bytes: got %v", length, info.Size(), err)
		}
	}
	if _, err := os.Stat(target); err == nil {
		t.Error("a damaged backup made a database")
	}
}

// A download or a copy that reserves its space first leaves zeros where it stopped.
func TestABackupThatEndsInZerosIsCalledDamaged(t *testing.T) {
	t.Parallel()
	source, backup := testdb.SQLite(t), filepath.Join(t.TempDir(), "backup")
	fill(t, open(t, source))
	must(t, Save(t.Context(), source, backup))
	info, err := os.Stat(backup)
	must(t, err)
	for length := info.Size() - 4096; length > 16; length = length * 3 / 4 {
		must(t, errors.Join(os.Truncate(backup, length), os.Truncate(backup, info.Size())))
		if err := Restore(t.Context(), testdb.SQLite(t), backup); !errors.Is(err, errDamaged) {
			t.Errorf("zeros after %d of %d bytes: got %v", length, info.Size(), err)
		}
	}
}

// The recorded releases are SQLite files. This gives PostgreSQL the same rows under the same schema, and has both migrate.
func TestPostgresMigratesEachReleaseAsSQLiteDoes(t *testing.T) {
	for _, version := range []int64{1, 3} {
		old, url := testdb.SQLite(t), testdb.Postgres(t)
		_, err := copyFile(fmt.Sprintf("../../../testdata/releases/schema-%d/backup", version), old)
		must(t, err)
		source, target := testdb.Connect(t, old), testdb.Connect(t, url)
		must(t, database.Migrate(t.Context(), target, goose.DialectPostgres, version))
		must(t, database.Snapshot(t.Context(), source, func(from *database.Tx) error {
			tables, err := describeTables(from)
			must(t, err)
			return database.Transact(t.Context(), target, func(to *database.Tx) error { return copyTables(tables, from, to) })
		}))
		must(t, errors.Join(source.Close(), target.Close()))

		open(t, old)
		open(t, url)
		if got, want := slices.Sorted(slices.Values(testdb.Dump(t, url))), slices.Sorted(slices.Values(testdb.Dump(t, old))); !slices.Equal(got, want) {
			t.Errorf("schema %d: got  %.300q\nwant %.300q", version, got, want)
		}
	}
}
