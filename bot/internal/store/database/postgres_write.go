package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// shortLockWait opens each group of writes, so that one that waits for a lock does not hold up the rest,
	// and two groups that need each other's rows soon give way.
	shortLockWait = `SELECT set_config('lock_timeout', '25ms', TRUE)`
	// lockNotAvailable is the error code when that wait ends.
	lockNotAvailable = "55P03"
	// invalidText is the error code of the cast in failIfUnchanged.
	invalidText = "22P02"
)

// statement holds the arguments of a Tx.Claim that has been put off.
type statement struct {
	query     string
	args      []any
	unchanged error
}

// postgresWrite is a transaction that saves round trips. It queues its statements, and sends them as one batch,
// which the server commits whole or not at all. Only work that asks for a result needs BEGIN and COMMIT.
type postgresWrite struct {
	db     postgresDatabase
	queued []statement
	// conn and tx are nil while the write can be part of a group.
	conn *sql.Conn
	tx   *sql.Tx
}

func (d postgresDatabase) Write(ctx context.Context, work func(*Tx) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	w := &postgresWrite{db: d}
	defer func() { w.release(err) }()
	if err := work(&Tx{ctx, w}); err != nil {
		return err
	}
	return failure(w.commit(ctx))
}

func (w *postgresWrite) commit(ctx context.Context) error {
	if w.tx != nil {
		if err := w.sendAlone(ctx); err != nil {
			return err
		}
		return w.tx.Commit()
	}
	shared, err := w.db.writes.do(ctx, w.addTo)
	if shared && isUndone(err) || postgresCode(err) == lockNotAvailable {
		return w.sendAlone(ctx)
	}
	return err
}

// isUndone says whether a batch has certainly not been committed. After a broken connection nobody knows.
func isUndone(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.SeverityUnlocalized == "ERROR"
	}
	_, unsent := errors.AsType[pgx.ErrPreprocessingBatch](err)
	return unsent
}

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
	if err = w.connect(ctx); err == nil && w.tx == nil {
		w.tx, err = w.conn.BeginTx(ctx, nil)
	}
	if err != nil {
		return err
	}
	return w.sendAlone(ctx)
}

// sendAlone runs the queued statements on the write's own connection. The first that fails undoes them all.
func (w *postgresWrite) sendAlone(ctx context.Context) error {
	if err := w.connect(ctx); err != nil {
		return err
	}
	defer func() { w.queued = nil }()
	return sendBatch(ctx, w.conn, w.addTo)
}

func (w *postgresWrite) connect(ctx context.Context) (err error) {
	if w.conn != nil {
		return nil
	}
	select {
	case w.db.loneWriters <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	if w.conn, err = w.db.pool.Conn(ctx); err != nil {
		<-w.db.loneWriters
	}
	return err
}

func (w *postgresWrite) release(outcome error) {
	if w.tx != nil {
		_ = w.tx.Rollback() // fails after a commit
	}
	if w.conn != nil {
		_ = w.conn.Close() // fails if it is broken, and so closed already
		leaveLostServer(w.db.pool, outcome)
		<-w.db.loneWriters
	}
}

func (w *postgresWrite) addTo(batch *pgx.Batch) {
	for _, s := range w.queued {
		if s.unchanged == nil {
			batch.Queue(s.query, s.args...)
			continue
		}
		batch.Queue(failIfUnchanged(s.query), s.args...).Fn = func(results pgx.BatchResults) error {
			_, err := results.Exec()
			if postgresCode(err) == invalidText {
				return fmt.Errorf("%w: %w", s.unchanged, err)
			}
			return err
		}
	}
}

// failIfUnchanged has the server check a claim, since the batch is committed before any answer comes back.
// Plain SQL cannot raise an error, so this casts a sentence to a number. The sentence shows in the server's log.
func failIfUnchanged(query string) string {
	return `WITH changed AS (` + query + ` RETURNING 1)
		SELECT CAST(CASE COUNT(*) WHEN 0 THEN 'harmless: another write came first' ELSE '0' END AS INTEGER) FROM changed`
}
