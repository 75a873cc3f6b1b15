package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"wordhunt/bot/internal/testdb"
)

func TestABackupCutAtAnyLengthIsCalledDamaged(t *testing.T) {
	t.Parallel()
	source, target, backup := testdb.SQLite(t), testdb.SQLite(t), filepath.Join(t.TempDir(), "backup")
	fill(t, open(t, source))
	must(t, Backup(t.Context(), source, backup))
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
	must(t, Backup(t.Context(), source, backup))
	info, err := os.Stat(backup)
	must(t, err)
	for length := info.Size() - 4096; length > 16; length = length * 3 / 4 {
		must(t, errors.Join(os.Truncate(backup, length), os.Truncate(backup, info.Size())))
		if err := Restore(t.Context(), testdb.SQLite(t), backup); !errors.Is(err, errDamaged) {
			t.Errorf("zeros after %d of %d bytes: got %v", length, info.Size(), err)
		}
	}
}
