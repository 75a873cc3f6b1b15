package database

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
)

// inOneGroup runs the calls side by side, and sends what they ask of a grouper in one trip, in their order.
func inOneGroup[W any](t *testing.T, g *grouper[W], calls ...func()) {
	var calling sync.WaitGroup
	leader := *g
	defer func() {
		calling.Wait()
		g.turns = leader.turns
	}()
	g.turns = nil // so that no call leads
	leader.waiting = make(chan *job[W], len(calls))
	for _, call := range calls {
		calling.Go(call)
		leader.waiting <- <-g.waiting
	}
	leader.lead(t.Context(), <-leader.waiting)
}

func TestAReadFailsAloneInItsGroup(t *testing.T) {
	t.Parallel()
	db := open(t, testdb.Postgres(t)).(postgresDatabase)
	for _, faulty := range []string{`SELECT 1 / ($1 - 2)`, `SELECT 'no number' WHERE $1 = 2`, `SELECT $1 FROM nowhere`} {
		var calls []func()
		for i, text := range []string{`SELECT 10 * $1`, `SELECT 10 * $1`, faulty, `SELECT 10 * $1`} {
			calls = append(calls, func() {
				got, err := List(t.Context(), db, ScanValue[int], text, i)
				if want := [][]int{{0}, {10}, nil, {30}}[i]; !slices.Equal(got, want) || (err != nil) != (want == nil) {
					t.Errorf("beside %s, read %d gave %v, %v", faulty, i, got, err)
				}
			})
		}
		inOneGroup(t, &db.reads, calls...)
	}
}

// addOne counts each time that it is committed.
func addOne(tx *Tx, id string) error {
	return tx.Exec(`INSERT INTO requests (id, received_at) VALUES ($1, 1) ON CONFLICT (id) DO UPDATE SET received_at = requests.received_at + 1`, id)
}

func TestAWriteFailsAloneInItsGroupAndTheOthersCountOnce(t *testing.T) {
	t.Parallel()
	url := testdb.Postgres(t)
	db := open(t, url).(postgresDatabase)
	const noChange = `UPDATE requests SET id = id WHERE FALSE`
	for name, faulty := range map[string]statement{
		"a conflict":               {noChange, nil, ErrConflict},
		"a duplicate":              {noChange, nil, ErrDuplicate},
		"a value that is refused":  {`DELETE FROM requests WHERE id = $1`, []any{"\x00"}, nil},
		"a value that is not sent": {`DELETE FROM requests WHERE received_at = $1`, []any{struct{}{}}, nil},
		"a missing table":          {`DELETE FROM nowhere`, nil, nil},
	} {
		var errs [3]error
		inOneGroup(t, &db.writes,
			func() { errs[0] = db.Write(t.Context(), func(tx *Tx) error { return addOne(tx, "before") }) },
			func() {
				errs[1] = db.Write(t.Context(), func(tx *Tx) error {
					return errors.Join(addOne(tx, "faulty"), tx.Claim(faulty.unchanged, faulty.query, faulty.args...))
				})
			},
			func() { errs[2] = db.Write(t.Context(), func(tx *Tx) error { return addOne(tx, "following") }) })
		if errs[0] != nil || errs[2] != nil || errs[1] == nil || faulty.unchanged != nil && !errors.Is(errs[1], faulty.unchanged) {
			t.Errorf("%s: got %v", name, errs)
		}
		if rows := testdb.Rows(t, url, `SELECT * FROM requests ORDER BY id`); !slices.Equal(rows, []string{"before|1", "following|1"}) {
			t.Errorf("%s: stored %v", name, rows)
		}
		testdb.Exec(t, url, `DELETE FROM requests`)
	}
}

func TestAWriteThatWaitsForALockDoesNotHoldUpItsGroup(t *testing.T) {
	t.Parallel()
	url := testdb.Postgres(t)
	db := open(t, url).(postgresDatabase)
	other := testdb.Connect(t, url)
	defer other.Close()
	lock, err := other.BeginTx(t.Context(), nil)
	must(t, err)
	must(t, addOne(&Tx{t.Context(), lock}, "locked"))

	var errs [3]error
	inOneGroup(t, &db.writes,
		func() { errs[0] = db.Write(t.Context(), func(tx *Tx) error { return addOne(tx, "locked") }) },
		func() {
			errs[1] = db.Write(t.Context(), func(tx *Tx) error { return addOne(tx, "free") })
			time.Sleep(100 * time.Millisecond) // longer than a group would wait
			errs[2] = lock.Commit()
		})
	must(t, errors.Join(errs[:]...))
	if rows := testdb.Rows(t, url, `SELECT * FROM requests ORDER BY id`); !slices.Equal(rows, []string{"free|1", "locked|2"}) {
		t.Errorf("stored %v", rows)
	}
}

// The server may have committed before the connection broke.
func TestAGroupIsNotSentAgainAfterItsConnectionEnds(t *testing.T) {
	t.Parallel()
	url := testdb.Postgres(t)
	db := open(t, url).(postgresDatabase)
	var err error
	inOneGroup(t, &db.writes,
		func() { err = db.Write(t.Context(), func(tx *Tx) error { return addOne(tx, "once") }) },
		func() {
			_ = db.Write(t.Context(), func(tx *Tx) error { return tx.Exec(`SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(1)`) })
		})
	if failed, ok := errors.AsType[*Failure](err); !ok || failed.Cause != Unreachable {
		t.Errorf("got %v", err)
	}
}
