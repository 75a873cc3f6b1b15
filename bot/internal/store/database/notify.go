package database

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// Anything is the topic that Follow reports when it cannot tell what has changed.
	Anything = ""
	// probe is sent by a listener to see whether notifications reach it.
	probe = "probe"

	postgresPollInterval = time.Second
	sqlitePollInterval   = 200 * time.Millisecond
	// pollsBetweenListens is how many polls pass before LISTEN is tried again.
	pollsBetweenListens = 5
)

// Notify has nothing to do, since followers poll.
func (*sqliteDatabase) Notify(context.Context, []string) error { return nil }

// Follow polls on the writer's connection, whose data_version changes only with the commits of others.
func (d *sqliteDatabase) Follow(ctx context.Context, changed func(string)) {
	for last := int64(-1); pause(ctx, sqlitePollInterval); {
		var version int64
		if d.writeConn.QueryRowContext(context.WithoutCancel(ctx), `PRAGMA data_version`).Scan(&version) == nil && version != last {
			last = version
			changed(Anything)
		}
	}
}

func (d postgresDatabase) Notify(ctx context.Context, topics []string) error {
	const text = `SELECT pg_notify('wordhunt', $1::text || ' ' || topic)::text FROM unnest($2::text[]) AS topic`
	_, err := List(ctx, d, ScanValue[string], text, d.sender, topics)
	return err
}

// Follow listens for notifications, and polls while they do not arrive.
func (d postgresDatabase) Follow(ctx context.Context, changed func(string)) {
	for ctx.Err() == nil {
		d.listen(ctx, changed)
		for range pollsBetweenListens {
			if changed(Anything); !pause(ctx, postgresPollInterval) {
				return
			}
		}
	}
}

// listen passes notifications on, and returns as soon as they stop arriving, for whatever reason.
func (d postgresDatabase) listen(ctx context.Context, changed func(string)) {
	connecting, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	pooled, err := d.pool.Conn(connecting)
	if err != nil {
		return
	}
	defer pooled.Close()
	_ = pooled.Raw(func(raw any) error {
		conn := raw.(*stdlib.Conn).Conn()
		// A pooler would leave the LISTEN on a server connection, and pile its notifications on other clients.
		if behind, err := isPooled(connecting, conn); behind || err != nil {
			return err
		}
		if _, err := conn.Exec(connecting, `LISTEN wordhunt`); err == nil {
			changed(Anything)
			for d.hearProbe(ctx, conn, changed) {
			}
		}
		return driver.ErrBadConn // keeps the listening connection out of the pool
	})
}

// hearProbe passes notifications on for one poll interval, and says whether they still arrive.
func (d postgresDatabase) hearProbe(ctx context.Context, conn *pgx.Conn, changed func(string)) (heard bool) {
	ctx, cancel := context.WithTimeout(ctx, postgresPollInterval)
	defer cancel()
	if d.Notify(ctx, []string{probe}) != nil {
		return false
	}
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return heard && errors.Is(ctx.Err(), context.DeadlineExceeded)
		}
		heard = true
		if sender, topic, _ := strings.Cut(notification.Payload, " "); sender != d.sender && topic != probe {
			changed(topic)
		}
	}
}

// pause sleeps, and reports false if ctx ended first.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
