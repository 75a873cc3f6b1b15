package database

import (
	"errors"
	"slices"
	"testing"

	"wordhunt/bot/internal/testdb"
)

// PostgreSQL puts statements off, and SQLite does not. No write may be able to tell.
func TestAWriteIsWholeOrNothingWhereverItReads(t *testing.T) {
	const insert = `INSERT INTO requests (id, received_at) VALUES ($1, 0) ON CONFLICT DO NOTHING`
	errGaveUp := errors.New("gave up")
	steps := map[rune]func(*Tx) error{
		'a': func(tx *Tx) error { return tx.Claim(ErrConflict, insert, "a") },
		'b': func(tx *Tx) error { return tx.Exec(insert, "b") },
		'd': func(tx *Tx) error { return tx.Claim(ErrDuplicate, insert, "a") },
		'!': func(*Tx) error { return errGaveUp },
		'?': func(tx *Tx) error {
			ids, err := Collect(tx, ScanValue[string], `SELECT id FROM requests WHERE id = 'a'`)
			if err == nil && len(ids) == 0 {
				return errors.New("a read missed an earlier statement")
			}
			return err
		},
	}
	testdb.Each(t, func(t *testing.T, url string) {
		s := open(t, url)
		for script, want := range map[string]error{
			"ab": nil, "abb": nil, "a?b": nil, "ab?": nil,
			"aba": ErrConflict, "aa?b": ErrConflict, "a?ba": ErrConflict, "abad": ErrConflict,
			"abda": ErrDuplicate, "ad?": ErrDuplicate,
			"ab!": errGaveUp, "a?b!": errGaveUp,
		} {
			err := s.Write(t.Context(), func(tx *Tx) error {
				for _, step := range script {
					if err := steps[step](tx); err != nil {
						return err
					}
				}
				return nil
			})
			var wantRows []string
			if want == nil {
				wantRows = []string{"a", "b"}
			}
			if rows := testdb.Rows(t, url, `SELECT id FROM requests ORDER BY id`); !errors.Is(err, want) || !slices.Equal(rows, wantRows) {
				t.Errorf("%s: got %v and rows %v, want %v and %v", script, err, rows, want, wantRows)
			}
			testdb.Exec(t, url, `DELETE FROM requests`)
		}
	})
}
