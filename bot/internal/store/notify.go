package store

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

// Notify tells other processes that follow the database of changes that have been committed.
func (s *Store) Notify(ctx context.Context, topics []string) error {
	return s.db.notify(ctx, topics)
}

// Follow reports the changes that other processes make, until ctx ends. It misses none while the database answers,
// but may report Anything in their place.
func (s *Store) Follow(ctx context.Context, changed func(topic string)) { s.db.follow(ctx, changed) }

// notify has nothing to do, since followers poll.
func (*sqliteDatabase) notify(context.Context, []string) error { return nil }

// follow asks on the writer's connection, whose data_version changes only with the commits of others.
func (d *sqliteDatabase) follow(ctx context.Context, changed func(string)) {
	for last := int64(-1); pause(ctx, sqlitePollInterval); {
		var version int64
		if d.writer.conn.QueryRowContext(context.WithoutCancel(ctx), `PRAGMA data_version`).Scan(&version) == nil && version != last {
			last = version
			changed(Anything)
		}
	}
}

func (d postgresDatabase) notify(ctx context.Context, topics []string) error {
	const text = `SELECT pg_notify('wordhunt', $1::text || ' ' || topic)::text FROM unnest($2::text[]) AS topic`
	return d.read(ctx, query{text, []any{d.sender, topics}, scanInto(new([]string), scanValue[string])})
}

func (d postgresDatabase) follow(ctx context.Context, changed func(string)) {
	for ctx.Err() == nil {
		d.listen(ctx, changed)
		for range pollsBetweenListens {
			if changed(Anything); !pause(ctx, postgresPollInterval) {
				return
			}
		}
	}
}

// listen returns as soon as notifications do not arrive, for whatever reason.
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
	if d.notify(ctx, []string{probe}) != nil {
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

// pause reports false if ctx ended first.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
