package bot

import (
	"slices"
	"strings"
	"testing"

	"wordhunt/bot/internal/testdb"
)

func TestInspectingADatabaseLeavesItAsItIs(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		expect := func(want DatabaseState) {
			t.Helper()
			if got, err := InspectDatabase(t.Context(), url); got != want || err != nil {
				t.Errorf("got %+v and %v, want %+v", got, err, want)
			}
		}
		testdb.Exec(t, url, `CREATE TABLE t (n INTEGER)`, `DROP TABLE t`)
		expect(DatabaseState{Empty: true})
		expect(DatabaseState{Empty: true})

		b, err := Open(t.Context(), Options{DatabaseURL: url})
		must(t, err)
		expect(DatabaseState{})
		must(t, b.Close())

		testdb.Exec(t, url, `DELETE FROM goose_db_version WHERE version_id > 3`)
		expect(DatabaseState{Outdated: true})
		if got := testdb.Rows(t, url, `SELECT MAX(version_id) FROM goose_db_version`); !slices.Equal(got, []string{"3"}) {
			t.Errorf("the schema is now %v", got)
		}

		testdb.Exec(t, url, `UPDATE goose_db_version SET version_id = 999 WHERE version_id = 3`)
		if _, err := InspectDatabase(t.Context(), url); err == nil || !strings.Contains(err.Error(), "newer") {
			t.Errorf("got %v for a newer schema", err)
		}
	})
}
