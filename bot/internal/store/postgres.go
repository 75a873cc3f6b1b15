package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
	"net"
	"strings"
	"time"

	"wordhunt/bot/internal/store/migrations"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
)

const (
	// readTimeout and writeTimeout end the wait for a server that has gone silent.
	readTimeout  = 5 * time.Second
	writeTimeout = 20 * time.Second
	// migrationLock is "wordhunt" in ASCII.
	migrationLock = 0x776f726468756e74
)

// postgresDatabase sends the reads that are waiting as one group, and the writes as another.
// If one of a group fails, each is tried again alone.
type postgresDatabase struct {
	pool          *sql.DB
	reads, writes tripGrouper
	// loneWriters queues the writes that need a connection of their own. The pool would serve them at random, and some very late.
	loneWriters chan struct{}
	// sender tells this process's notifications from those of other replicas.
	sender string
}

func openPostgres(ctx context.Context, url string) (database, error) {
	pool, err := connectPostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, pool); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return postgresDatabase{
		pool:        pool,
		reads:       newTripGrouper(pool, postgresReaders, readTimeout, ""),
		writes:      newTripGrouper(pool, postgresGroupWriters, writeTimeout, shortLockWait),
		loneWriters: make(chan struct{}, postgresLoneWriters),
		sender:      rand.Text(),
	}, nil
}

// migratePostgres lets replicas that start at once migrate in turn.
func migratePostgres(ctx context.Context, pool *sql.DB) error {
	lock, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Rollback() }()
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock)); err != nil {
		return err
	}
	return migrate(ctx, pool, goose.DialectPostgres, migrations.Newest)
}

func (d postgresDatabase) read(ctx context.Context, q query) error {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	addTo := func(batch *pgx.Batch) {
		batch.Queue(q.text, q.args...).Query(func(rows pgx.Rows) error { return q.consume(rows) })
	}
	shared, err := d.reads.send(ctx, addTo)
	if shared && err != nil && postgresCause(err) != Unreachable {
		err = sendOnPool(ctx, d.pool, addTo)
	}
	return failure(err)
}

func transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(*Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return failure(err)
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(&Tx{ctx, tx}); err != nil {
		return err
	}
	return failure(tx.Commit())
}

// check fails on a server that answers reads but takes no writes, such as a primary that has stepped down.
func (d postgresDatabase) check() error {
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	return d.write(ctx, func(t *Tx) error { return t.exec(`UPDATE requests SET id = id WHERE FALSE`) })
}

// scrub is left to the server's autovacuum.
func (postgresDatabase) scrub(context.Context) {}

func (d postgresDatabase) close() error { return d.pool.Close() }

func postgresCode(err error) string {
	if failed, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failed.Code
	}
	return ""
}

// lostPostgresRace recognises a serialisation failure or a deadlock, after which a retry is safe.
func lostPostgresRace(err error) bool {
	code := postgresCode(err)
	return code == "40001" || code == "40P01"
}

func postgresCause(err error) Cause {
	_, unconnected := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[net.Error](err)
	switch code := postgresCode(err); {
	case code == "53100":
		return Full
	case code == readOnlyTransaction || errors.Is(err, pgconn.ErrReadOnlyConnection):
		return ReadOnly
	case unconnected || broken || errors.Is(err, io.ErrUnexpectedEOF) || strings.HasPrefix(code, "57P"):
		return Unreachable
	}
	return ""
}
