package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

const selectSettings = `
	SELECT community, timezone, dictionary, language, daily_kind, earlier_daily_kind, daily_kind_from, post_channel, post_minute, post_due, posted_day
	FROM communities `

func scanSettings(rows row, s *game.Settings) error {
	return rows.Scan(&s.Community, &s.Timezone, &s.Dictionary, &s.Language, &s.DailyKind, &s.EarlierDailyKind, &s.DailyKindFrom,
		&s.PostChannel, &s.PostMinute, (*instant)(&s.PostDue), &s.PostedDay)
}

// Settings reads a community's settings.
func (s *Store) Settings(ctx context.Context, community chat.Community) (game.Settings, error) {
	found, err := first(list(ctx, s, scanSettings, selectSettings+`WHERE community = $1`, community))
	if found == nil {
		return game.Settings{Community: community}, err
	}
	return *found, nil
}

// PostsDue lists the communities whose daily post should be looked at now.
func (s *Store) PostsDue(ctx context.Context, now time.Time) ([]game.Settings, error) {
	return list(ctx, s, scanSettings, selectSettings+`WHERE post_due > 0 AND post_due <= $1 ORDER BY post_due`, instant(now))
}

// lockCommunity makes other transactions that lock it wait, so that its limits hold on any number of replicas.
func (t *Tx) lockCommunity(community chat.Community) error {
	return t.exec(`INSERT INTO communities (community) VALUES ($1) ON CONFLICT (community) DO UPDATE SET timezone = communities.timezone`, community)
}

// ChangeSettings lets change edit the newest settings.
func (t *Tx) ChangeSettings(community chat.Community, change func(*game.Settings)) error {
	if err := t.lockCommunity(community); err != nil {
		return err
	}
	s, err := first(collect(t, scanSettings, selectSettings+`WHERE community = $1`, community))
	if s == nil {
		return err
	}
	change(s)
	return t.exec(`
		UPDATE communities SET timezone = $1, dictionary = $2, language = $3, daily_kind = $4, earlier_daily_kind = $5, daily_kind_from = $6,
			post_channel = $7, post_minute = $8, post_due = $9, posted_day = $10
		WHERE community = $11`, s.Timezone, s.Dictionary, s.Language, s.DailyKind, s.EarlierDailyKind, s.DailyKindFrom,
		s.PostChannel, s.PostMinute, instant(s.PostDue), s.PostedDay, community)
}

// ReschedulePost moves the post on. It is ErrConflict if another replica, or an admin, has done so since the settings were read.
func (s *Store) ReschedulePost(ctx context.Context, read game.Settings, posted game.Day, due time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.claim(`UPDATE communities SET posted_day = $1, post_due = $2 WHERE community = $3 AND posted_day = $4 AND post_due = $5`,
			posted, instant(due), read.Community, read.PostedDay, instant(read.PostDue))
	})
}

// Languages gives the codes that a community has set: for each channel with its own, and under "" for the rest.
func (s *Store) Languages(ctx context.Context, community chat.Community) (map[chat.Channel]string, error) {
	return pairs[chat.Channel](ctx, s, `
		SELECT channel, language FROM channels WHERE community = $1 UNION ALL SELECT '', language FROM communities WHERE community = $1`, community)
}

// SetChannelLanguage gives a channel a language of its own. With an empty code it follows the community's again.
func (t *Tx) SetChannelLanguage(community chat.Community, channel chat.Channel, code string) error {
	if code == "" {
		return t.exec(`DELETE FROM channels WHERE community = $1 AND channel = $2`, community, channel)
	}
	return t.exec(`
		INSERT INTO channels (community, channel, language) VALUES ($1, $2, $3)
		ON CONFLICT (community, channel) DO UPDATE SET language = excluded.language`, community, channel, code)
}

// pairs reads two columns of text as a map.
func pairs[K ~string](ctx context.Context, s *Store, query string, community chat.Community) (map[K]string, error) {
	scan := func(rows row, pair *[2]string) error { return rows.Scan(&pair[0], &pair[1]) }
	found, err := list(ctx, s, scan, query, community)
	values := make(map[K]string, len(found))
	for _, pair := range found {
		values[K(pair[0])] = pair[1]
	}
	return values, err
}
