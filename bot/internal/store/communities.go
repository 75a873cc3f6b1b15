package store

import (
	"context"
	"database/sql"
	"time"

	"wordhunt/bot/chat"
)

// Settings are a community's choices. The zero value is the default of each.
type Settings struct {
	Community  chat.Community
	Timezone   string
	Dictionary string
	// PostChannel is empty while the daily post is off. PostMinute counts from local midnight.
	PostChannel chat.Channel
	PostMinute  int
	// PostDue is when to look at the post next, and PostedDay the last day that had one.
	PostDue   time.Time
	PostedDay Day
}

const selectSettings = `SELECT community, timezone, dictionary, post_channel, post_minute, post_due, posted_day FROM communities `

func scanSettings(rows *sql.Rows, s *Settings) error {
	return rows.Scan(&s.Community, &s.Timezone, &s.Dictionary, &s.PostChannel, &s.PostMinute, (*instant)(&s.PostDue), &s.PostedDay)
}

// Settings reads a community's settings.
func (s *Store) Settings(ctx context.Context, community chat.Community) (Settings, error) {
	found, err := first(list(ctx, s, scanSettings, selectSettings+`WHERE community = $1`, community))
	if found == nil {
		return Settings{Community: community}, err
	}
	return *found, nil
}

// PostsDue lists the communities whose daily post should be looked at now.
func (s *Store) PostsDue(ctx context.Context, now time.Time) ([]Settings, error) {
	return list(ctx, s, scanSettings, selectSettings+`WHERE post_due > 0 AND post_due <= $1 ORDER BY post_due`, instant(now))
}

// lockCommunity makes other transactions that lock it wait, so that its limits hold on any number of replicas.
func (t *Tx) lockCommunity(community chat.Community) error {
	return t.exec(`INSERT INTO communities (community) VALUES ($1) ON CONFLICT (community) DO UPDATE SET timezone = communities.timezone`, community)
}

// ChangeSettings lets change edit the newest settings.
func (t *Tx) ChangeSettings(community chat.Community, change func(*Settings)) error {
	if err := t.lockCommunity(community); err != nil {
		return err
	}
	s, err := first(collect(t, scanSettings, selectSettings+`WHERE community = $1`, community))
	if s == nil {
		return err
	}
	change(s)
	return t.exec(`
		UPDATE communities SET timezone = $1, dictionary = $2, post_channel = $3, post_minute = $4, post_due = $5, posted_day = $6
		WHERE community = $7`, s.Timezone, s.Dictionary, s.PostChannel, s.PostMinute, instant(s.PostDue), s.PostedDay, community)
}

// ReschedulePost moves the post on. It is ErrConflict if another replica, or an admin, has done so since was was read.
func (s *Store) ReschedulePost(ctx context.Context, was Settings, posted Day, due time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.claim(`UPDATE communities SET posted_day = $1, post_due = $2 WHERE community = $3 AND posted_day = $4 AND post_due = $5`,
			posted, instant(due), was.Community, was.PostedDay, instant(was.PostDue))
	})
}
