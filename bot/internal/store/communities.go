package store

import (
	"context"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
)

// Settings are a community's choices. The zero value is the default of each.
type Settings struct {
	access.Policy
	Timezone, Dictionary, Language string
	// DailyKind is the daily's game from the day DailyKindFrom on, and EarlierDailyKind its game until then.
	DailyKind, EarlierDailyKind contest.DailyKind
	DailyKindFrom               dates.Day
	// PostChannel gets the daily post, and is empty while that is off. PostMinute counts from local midnight.
	PostChannel chat.Channel
	PostMinute  int
	// PostedDay is the last day whose post has gone out.
	PostedDay dates.Day
}

// DailyKindOn returns the choice of game that holds for a day's daily.
func (s Settings) DailyKindOn(day dates.Day) contest.DailyKind {
	if day < s.DailyKindFrom {
		return s.EarlierDailyKind
	}
	return s.DailyKind
}

const selectSettings = `
	SELECT timezone, dictionary, language, daily_kind, earlier_daily_kind, daily_kind_from, post_channel, post_minute, posted_day, policy
	FROM communities WHERE community = $1`

func scanSettings(rows row, s *Settings) error {
	return rows.Scan(&s.Timezone, &s.Dictionary, &s.Language, &s.DailyKind, &s.EarlierDailyKind, &s.DailyKindFrom,
		&s.PostChannel, &s.PostMinute, &s.PostedDay, intoJSON(&s.Policy))
}

// Settings reads a community's settings.
func (s *Store) Settings(ctx context.Context, community chat.Community) (Settings, error) {
	return firstOrZero(list(ctx, s, scanSettings, selectSettings, community))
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
	s, err := first(collect(t, scanSettings, selectSettings, community))
	if s == nil {
		return err
	}
	change(s)
	return t.exec(`
		UPDATE communities SET timezone = $1, dictionary = $2, language = $3, daily_kind = $4, earlier_daily_kind = $5, daily_kind_from = $6,
			post_channel = $7, post_minute = $8, policy = $9
		WHERE community = $10`, s.Timezone, s.Dictionary, s.Language, s.DailyKind, s.EarlierDailyKind, s.DailyKindFrom,
		s.PostChannel, s.PostMinute, encodeJSON(s.Policy), community)
}

// MarkDailyPosted notes that a day's post has gone out.
func (t *Tx) MarkDailyPosted(community chat.Community, day dates.Day) error {
	return t.exec(`UPDATE communities SET posted_day = $2 WHERE community = $1 AND posted_day < $2`, community, day)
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
