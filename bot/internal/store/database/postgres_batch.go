package database

import (
	"context"
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const maxPostgresGroup = 32

// addToBatch puts one caller's statements in a batch.
type addToBatch = func(*pgx.Batch)

// newBatchGrouper returns a grouper that sends each group as one batch, after the opening statement if there is one.
func newBatchGrouper(pool *sql.DB, turns int, timeout time.Duration, opening string) grouper[addToBatch] {
	return newGrouper(turns, func(ctx context.Context, g *group[addToBatch]) error {
		if g.fill(maxPostgresGroup); len(g.jobs) > 1 {
			// The others must not fail because this caller gives up.
			shared, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
			defer cancel()
			ctx = shared
		}
		return sendOnPool(ctx, pool, func(batch *pgx.Batch) {
			if opening != "" {
				batch.Queue(opening)
			}
			for _, job := range g.jobs {
				job.work(batch)
			}
		})
	})
}

// sendOnPool sends a batch on any free connection.
func sendOnPool(ctx context.Context, pool *sql.DB, addTo addToBatch) (err error) {
	defer func() { leaveLostServer(pool, err) }()
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return sendBatch(ctx, conn, addTo)
}

// sendBatch sends a batch in one round trip. Outside a transaction, the batch is a transaction of its own.
func sendBatch(ctx context.Context, conn *sql.Conn, addTo addToBatch) error {
	var batch pgx.Batch
	addTo(&batch)
	return conn.Raw(func(driverConn any) error { return driverConn.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close() })
}
