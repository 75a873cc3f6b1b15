package store

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
)

// invalidText is the error code of the cast in failIfUnchanged.
const invalidText = "22P02"

// postgresWrite is a transaction that saves round trips. It queues its statements, and sends them as one batch,
// which the server commits whole or not at all. Only work that asks for a result needs BEGIN and COMMIT.
type postgresWrite struct {
	conn   *sql.Conn
	queued []statement
	// tx is nil until a result is asked for.
	tx *sql.Tx
}

func writePostgres(ctx context.Context, pool *sql.DB, work func(*Tx) error) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return failure(err)
	}
	defer conn.Close()
	w := &postgresWrite{conn: conn}
	defer w.rollback()
	if err := work(&Tx{ctx, w}); err != nil {
		return err
	}
	if err := w.send(ctx); err != nil || w.tx == nil {
		return failure(err)
	}
	return failure(w.tx.Commit())
}

func (w *postgresWrite) queue(s statement) { w.queued = append(w.queued, s) }

func (w *postgresWrite) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if err := w.catchUp(ctx); err != nil {
		return nil, err
	}
	return w.tx.ExecContext(ctx, query, args...)
}

func (w *postgresWrite) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := w.catchUp(ctx); err != nil {
		return nil, err
	}
	return w.tx.QueryContext(ctx, query, args...)
}

// catchUp runs the queued statements without committing them, so that the next one sees what they did.
func (w *postgresWrite) catchUp(ctx context.Context) (err error) {
	if w.tx == nil {
		if w.tx, err = w.conn.BeginTx(ctx, nil); err != nil {
			return err
		}
	}
	return w.send(ctx)
}

func (w *postgresWrite) rollback() {
	if w.tx != nil {
		_ = w.tx.Rollback() // fails after a commit
	}
}

// send runs the queued statements in one round trip. The first that fails undoes them all.
func (w *postgresWrite) send(ctx context.Context) error {
	var batch pgx.Batch
	for _, s := range w.queued {
		if s.unchanged == nil {
			batch.Queue(s.query, s.args...)
			continue
		}
		batch.Queue(failIfUnchanged(s.query), s.args...).Fn = func(results pgx.BatchResults) error {
			_, err := results.Exec()
			if postgresCode(err) == invalidText {
				return s.unchanged
			}
			return err
		}
	}
	w.queued = nil
	return sendBatch(ctx, w.conn, &batch)
}

// failIfUnchanged has the server check a claim, since the batch is committed before any answer comes back.
// Plain SQL cannot raise an error, so this casts a sentence to a number. The sentence shows in the server's log.
func failIfUnchanged(query string) string {
	return `WITH changed AS (` + query + ` RETURNING 1)
		SELECT CAST(CASE COUNT(*) WHEN 0 THEN 'harmless: another write came first' ELSE '0' END AS INTEGER) FROM changed`
}
