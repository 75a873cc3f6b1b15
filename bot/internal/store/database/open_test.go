package database

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"wordhunt/bot/internal/store/migrations"
	"wordhunt/bot/internal/testdb"
)

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error about %q", err, cause)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, url string) DB {
	t.Helper()
	s, err := Open(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// add commits a row, which counts how often it was committed.
func add(t *testing.T, db DB, id string) error {
	return db.Write(t.Context(), func(tx *Tx) error { return addOne(tx, id) })
}

func added(t *testing.T, db DB) []string {
	t.Helper()
	rows, err := List(t.Context(), db, ScanValue[string], `SELECT id || '|' || received_at FROM requests ORDER BY id`)
	must(t, err)
	return rows
}

func TestReplicasMayStartAtOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		var starts sync.WaitGroup
		for range 4 {
			starts.Go(func() {
				s, err := Open(t.Context(), url)
				if err == nil {
					err = errors.Join(s.Check(), s.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		starts.Wait()
		if applied := testdb.Rows(t, url, `SELECT version_id FROM goose_db_version WHERE version_id > 0`); len(applied) != migrations.Newest {
			t.Errorf("migrations applied: %v", applied)
		}
	})
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		s, err := Open(t.Context(), url)
		must(t, err)
		must(t, add(t, s, "first"))
		must(t, s.Close())
		testdb.Exec(t, url, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		rows := testdb.Dump(t, url)
		file, _ := os.ReadFile(url)

		_, err = Open(t.Context(), url)
		wantError(t, err, "newer Word Hunt")
		if after, _ := os.ReadFile(url); !bytes.Equal(file, after) || !slices.Equal(rows, testdb.Dump(t, url)) {
			t.Error("the database was changed")
		}
	})
}

func TestAWrongFileIsRefusedUntouched(t *testing.T) {
	text, foreign := testdb.SQLite(t), testdb.SQLite(t)
	must(t, os.WriteFile(text, bytes.Repeat([]byte("my notes\n"), 100), 0o600))
	testdb.Exec(t, foreign, `CREATE TABLE invoices (total INTEGER)`)
	for path, cause := range map[string]string{
		text: "not a database", foreign: "another program's", t.TempDir(): "is a folder", filepath.Join(t.TempDir(), "no", "x.db"): "x.db",
	} {
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		wantError(t, err, cause)
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("the file that is %s was changed", cause)
		}
	}
}

func TestAnotherProgramsMigrationsAreNotTakenForOurs(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		testdb.Exec(t, url, `CREATE TABLE goose_db_version (version_id BIGINT)`, `INSERT INTO goose_db_version VALUES (1)`, `CREATE TABLE games (id BIGINT)`)
		_, err := Open(t.Context(), url)
		wantError(t, err, "another program's")
	})
}

func TestNothingIsCommittedToADeletedFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be deleted")
	}
	path := testdb.SQLite(t)
	s := open(t, path)
	must(t, add(t, s, "first"))
	must(t, os.Remove(path))
	wantError(t, add(t, s, "lost"), "deleted or replaced")
	wantError(t, s.Check(), "deleted or replaced")
}

func TestAPathIsTakenAsItIs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "100% #1 & more.db")
	must(t, add(t, open(t, "sqlite://"+path), "first"))
	if len(added(t, open(t, path))) == 0 {
		t.Error("the row went to another file")
	}
}

func TestAMalformedURLIsNotQuoted(t *testing.T) {
	_, err := Open(t.Context(), "postgres://me:top/secret@127.0.0.1:port/db")
	if wantError(t, err, "not a valid PostgreSQL URL"); strings.Contains(err.Error(), "secret") {
		t.Error(err)
	}
}

func TestSQLiteCommitsDurably(t *testing.T) {
	must(t, open(t, testdb.SQLite(t)).Write(t.Context(), func(tx *Tx) error {
		got, err := Collect(tx, ScanValue[string], `SELECT journal_mode || ' ' || synchronous FROM pragma_journal_mode, pragma_synchronous`)
		if !slices.Equal(got, []string{"wal 2"}) {
			t.Errorf("got %q, want WAL and FULL (2)", got)
		}
		return err
	}))
}

func TestAClosedDatabaseIsOneFile(t *testing.T) {
	path := testdb.SQLite(t)
	s, err := Open(t.Context(), path)
	must(t, err)
	must(t, add(t, s, "first"))
	added(t, s)
	must(t, s.Close())
	if files, _ := filepath.Glob(path + "*"); len(files) != 1 {
		t.Errorf("copying the database would lose moves: %v", files)
	}
}

func TestAFullDatabaseSaysSoAndRecovers(t *testing.T) {
	s := open(t, testdb.SQLite(t))
	must(t, add(t, s, "first"))
	limit := func(pages string) {
		must(t, s.Write(t.Context(), func(tx *Tx) error { return tx.Exec(`PRAGMA max_page_count = ` + pages) }))
	}
	limit("1")
	err := s.Write(t.Context(), func(tx *Tx) error {
		if err := addOne(tx, "half"); err != nil {
			return err
		}
		return addOne(tx, strings.Repeat("large", 1<<18))
	})
	if failed, ok := errors.AsType[*Failure](err); !ok || failed.Cause != "it is full" {
		t.Fatalf("got %v", err)
	}
	limit("100000")
	must(t, add(t, s, "next"))
	if rows := added(t, s); !slices.Equal(rows, []string{"first|1", "next|1"}) {
		t.Errorf("stored %.100q", rows)
	}
}

func TestAWriteThatPanicsFailsAlone(t *testing.T) {
	db := open(t, testdb.SQLite(t)).(*sqliteDatabase)
	var errs [3]error
	inOneGroup(t, &db.writes,
		func() { errs[0] = add(t, db, "before") },
		func() {
			errs[1] = db.Write(t.Context(), func(tx *Tx) error { _ = addOne(tx, "panicked"); panic("a bug") })
		},
		func() { errs[2] = add(t, db, "following") })
	if rows := added(t, db); errs[0] != nil || errs[1] == nil || errs[2] != nil || !slices.Equal(rows, []string{"before|1", "following|1"}) {
		t.Errorf("stored %v, with errors %v", rows, errs)
	}
}

func TestAWriteAfterCloseFails(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		db, err := Open(t.Context(), url)
		must(t, err)
		must(t, errors.Join(add(t, db, "first"), db.Close()))
		wantError(t, add(t, db, "late"), "closed")
	})
}
