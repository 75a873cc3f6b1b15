package database

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// Reads and writes each have their own connections, so that neither waits for the other.
	postgresReaders      = 4
	postgresGroupWriters = 2
	postgresLoneWriters  = 10
	postgresConnections  = postgresReaders + postgresGroupWriters + postgresLoneWriters + 1 // the last is for LISTEN
	connectTimeout       = 2 * time.Second
	// connectionLifetime bounds how long the bot stays with a server after its host name has moved to another.
	connectionLifetime = 5 * time.Minute
	// readOnlyTransaction is the error code of a write on a server that takes none.
	readOnlyTransaction = "25006"
)

// connectPostgres follows a failover: it connects only to a server that takes writes, trying each host
// of the URL, and drops a connection whose server has stopped taking them.
func connectPostgres(ctx context.Context, url string) (*sql.DB, error) {
	config, err := postgresConfig(ctx, url)
	if err != nil {
		return nil, err
	}
	if config.ValidateConnect == nil {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	keepsOpen := config.OnPgError
	config.OnPgError = func(conn *pgconn.PgConn, err *pgconn.PgError) bool {
		return err.Code != readOnlyTransaction && keepsOpen(conn, err)
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	pool.SetConnMaxLifetime(connectionLifetime)
	return pool, nil
}

// leaveLostServer closes the idle connections if err shows that their server has gone or turned read-only.
// Each would otherwise cost a player a move. A server that is only slow keeps them.
func leaveLostServer(pool *sql.DB, err error) {
	if err == nil || errors.Is(err, context.DeadlineExceeded) {
		return
	}
	if cause := postgresCause(err); cause == ReadOnly || cause == Unreachable {
		pool.SetMaxIdleConns(0)
		pool.SetMaxIdleConns(postgresConnections)
	}
}

// postgresConfig parses a URL. It does without named prepared statements behind a pooler such as PgBouncer,
// where the next transaction may run on a server connection that lacks them.
func postgresConfig(ctx context.Context, url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The library's message quotes the URL, and cannot find the password in a malformed one.
		return nil, errors.New("not a valid PostgreSQL URL: write postgres://USER:PASSWORD@HOST/DATABASE, with special characters percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	if strings.Contains(url, "default_query_exec_mode=") {
		return config, nil
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout+time.Duration(len(config.Fallbacks))*config.ConnectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	pooled, err := isPooled(ctx, conn)
	if pooled {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return config, err
}

// isPooled says whether a connection goes through a pooler, which gives each client a process id of its own making.
func isPooled(ctx context.Context, conn *pgx.Conn) (bool, error) {
	var server uint32
	err := conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeSimpleProtocol).Scan(&server)
	return err == nil && server != conn.PgConn().PID(), err
}
