package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/store/migrations"
	"wordhunt/bot/internal/testdb"
)

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error about %q", err, cause)
	}
}

// The recorded releases are SQLite files. This gives PostgreSQL the same rows under the same schema, and has both migrate.
func TestPostgresMigratesEachReleaseAsSQLiteDoes(t *testing.T) {
	for _, version := range []int64{1, 3} {
		old, url := testdb.SQLite(t), testdb.Postgres(t)
		must(t, copyFile(fmt.Sprintf("../../testdata/releases/schema-%d/backup", version), old))
		source, err := connectSQLite(old)
		must(t, err)
		target, err := connectPostgres(t.Context(), url)
		must(t, err)
		from := &Tx{t.Context(), source}
		tables, err := describeTables(from)
		must(t, errors.Join(err, migrate(t.Context(), target, goose.DialectPostgres, version)))
		must(t, transact(t.Context(), target, nil, func(to *Tx) error { return copyTables(tables, from, to) }))
		must(t, errors.Join(source.Close(), target.Close()))

		open(t, old)
		open(t, url)
		if got, want := slices.Sorted(slices.Values(testdb.Dump(t, url))), slices.Sorted(slices.Values(testdb.Dump(t, old))); !slices.Equal(got, want) {
			t.Errorf("schema %d: got  %.300q\nwant %.300q", version, got, want)
		}
	}
}

func TestReplicasMayStartAtOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		var starts sync.WaitGroup
		for range 4 {
			starts.Go(func() {
				s, err := Open(t.Context(), url)
				if err == nil {
					err = errors.Join(s.Ping(t.Context()), s.Close())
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
		addGame(t, s, "general")
		must(t, s.Close())
		testdb.Exec(t, url, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		rows := testdb.Dump(t, url)
		file, _ := os.ReadFile(url)

		_, err = Open(t.Context(), url)
		wantError(t, err, "newer Word Hunt")
		wantError(t, Backup(t.Context(), url, filepath.Join(t.TempDir(), "backup")), "newer Word Hunt")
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
	g := addGame(t, s, "general")
	must(t, os.Remove(path))
	wantError(t, playOn(t, s, *g, "lost"), "deleted or replaced")
	wantError(t, s.Ping(t.Context()), "deleted or replaced")
}

func TestAPathIsTakenAsItIs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "100% #1 & more.db")
	addGame(t, open(t, "sqlite://"+path), "general")
	if latest(t, open(t, path)) == nil {
		t.Error("the game went to another file")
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
		got, err := collect(tx, scanValue[string], `SELECT journal_mode || ' ' || synchronous FROM pragma_journal_mode, pragma_synchronous`)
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
	addGame(t, s, "general")
	latest(t, s)
	must(t, s.Close())
	if files, _ := filepath.Glob(path + "*"); len(files) != 1 {
		t.Errorf("copying the database would lose moves: %v", files)
	}
}

func TestAFullDatabaseSaysSoAndRecovers(t *testing.T) {
	s := open(t, testdb.SQLite(t))
	g := addGame(t, s, "general")
	limit := func(pages string) {
		must(t, s.Write(t.Context(), func(tx *Tx) error { return tx.exec(`PRAGMA max_page_count = ` + pages) }))
	}
	limit("1")
	err := s.Write(t.Context(), func(tx *Tx) error {
		if err := tx.SaveGame(g); err != nil {
			return err
		}
		return tx.AddWordList(home, WordList{"large", make([]byte, 1<<20)})
	})
	if failed, ok := errors.AsType[*Failure](err); !ok || failed.Cause != "it is full" {
		t.Fatalf("got %v", err)
	}
	limit("100000")
	must(t, playOn(t, s, *g, "next")) // a conflict here would mean that half of the failed write had stayed
}
