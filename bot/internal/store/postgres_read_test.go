package store

import (
	"slices"
	"testing"

	"wordhunt/bot/internal/testdb"
)

func TestAReadFailsAloneInItsGroup(t *testing.T) {
	t.Parallel()
	reader := open(t, testdb.Postgres(t)).db.(postgresDatabase).groupReader
	for _, faulty := range []string{`SELECT 1 / ($1 - 2)`, `SELECT 'no number' WHERE $1 = 2`, `SELECT $1 FROM nowhere`} {
		texts := []string{`SELECT 10 * $1`, `SELECT 10 * $1`, faulty, `SELECT 10 * $1`}
		results, jobs := make([][]int, len(texts)), make([]*readJob, len(texts))
		reader.waiting = make(chan *readJob, len(texts))
		for i, text := range texts {
			jobs[i] = &readJob{query: query{text, []any{i}, scanInto(&results[i], scanValue[int])}, done: make(chan struct{})}
			reader.waiting <- jobs[i]
		}
		reader.lead(t.Context(), <-reader.waiting)
		for i, want := range [][]int{{0}, {10}, nil, {30}} {
			<-jobs[i].done
			if !slices.Equal(results[i], want) || (jobs[i].err != nil) != (want == nil) {
				t.Errorf("beside %s, read %d gave %v, %v", faulty, i, results[i], jobs[i].err)
			}
		}
	}
}
