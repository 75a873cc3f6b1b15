package database

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"

	"wordhunt/bot/internal/store/migrations"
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
	reads, writes grouper[addToBatch]
	// loneWriters queues the writes that need a connection of their own. The pool would serve them at random, and some very late.
	loneWriters chan struct{}
	// sender tells this process's notifications from those of other replicas.
	sender string
}

func openPostgres(ctx context.Context, url string) (DB, error) {
	pool, err := connectPostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, pool); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return postgresDatabase{
		pool:        pool,
		reads:       newBatchGrouper(pool, postgresReaders, readTimeout, ""),
		writes:      newBatchGrouper(pool, postgresGroupWriters, writeTimeout, shortLockWait),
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
	err = Migrate(ctx, pool, goose.DialectPostgres, migrations.Newest)
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok && refused.Code == insufficientPrivilege {
		return fmt.Errorf("%w: the user must be able to create tables, as the database's owner is (ALTER DATABASE … OWNER TO …)", err)
	}
	return err
}

const insufficientPrivilege = "42501"

func (d postgresDatabase) read(ctx context.Context, consume func(Rows) error, query string, args ...any) error {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	addTo := func(batch *pgx.Batch) {
		batch.Queue(query, args...).Query(func(rows pgx.Rows) error { return consume(rows) })
	}
	shared, err := d.reads.do(ctx, addTo)
	if shared && err != nil && postgresCause(err) != Unreachable {
		err = sendOnPool(ctx, d.pool, addTo)
	}
	return err
}

// Check fails on a server that answers reads but takes no writes, such as a primary that has stepped down.
func (d postgresDatabase) Check() error {
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	return d.Write(ctx, func(t *Tx) error { return t.Exec(`UPDATE requests SET id = id WHERE FALSE`) })
}

// Scrub is left to the server's autovacuum.
func (postgresDatabase) Scrub(context.Context) {}

func (d postgresDatabase) Pool() *sql.DB { return d.pool }

func (d postgresDatabase) Close() error { return d.pool.Close() }

func postgresCode(err error) string {
	if failed, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failed.Code
	}
	return ""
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
