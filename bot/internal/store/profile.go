package store

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/puzzles/locale"
)

// mutedPlayers selects those who are muted in the community $1 at the time $2.
const mutedPlayers = `(SELECT player FROM mutes WHERE community = $1 AND (ends_at = 0 OR ends_at > $2))`

// Profile is what every request needs to know of its community.
type Profile struct {
	access.Policy
	// Languages has the codes that were set: for each channel with its own, and under "" for the rest.
	Languages map[chat.Channel]string
	// Mutes has when each player's mute ends, which is the zero time for never. Some may have ended.
	Mutes map[chat.User]time.Time
}

// Language returns the code of the language that is spoken in a channel.
func (p Profile) Language(channel chat.Channel) string {
	return cmp.Or(p.Languages[channel], p.Languages[""], locale.English)
}

// IsMuted says whether a player is muted now.
func (p Profile) IsMuted(player chat.User, now time.Time) bool {
	ends, muted := p.Mutes[player]
	return muted && (ends.IsZero() || now.Before(ends))
}

// Profile reads a community's Profile in one round trip.
func (s *Store) Profile(ctx context.Context, community chat.Community) (Profile, error) {
	type fact struct{ kind, key, value string }
	facts, err := list(ctx, s, func(rows row, f *fact) error { return rows.Scan(&f.kind, &f.key, &f.value) }, `
		SELECT 'language', channel, language FROM channels WHERE community = $1
		UNION ALL SELECT 'language', '', language FROM communities WHERE community = $1
		UNION ALL SELECT 'policy', '', policy FROM communities WHERE community = $1
		UNION ALL SELECT 'mute', player, CAST(ends_at AS TEXT) FROM mutes WHERE community = $1`, community)
	profile := Profile{Languages: map[chat.Channel]string{}, Mutes: map[chat.User]time.Time{}}
	for i := 0; i < len(facts) && err == nil; i++ {
		switch f := facts[i]; f.kind {
		case "language":
			profile.Languages[chat.Channel(f.key)] = f.value
		case "policy":
			err = intoJSON(&profile.Policy)(f.value)
		case "mute":
			var ends instant
			millis, _ := strconv.ParseInt(f.value, 10, 64) // the column is an integer
			err = ends.Scan(millis)
			profile.Mutes[chat.User(f.key)] = time.Time(ends)
		}
	}
	return profile, err
}

// Mute stores a player's mute, which ends at a time or, if that is zero, never. It also drops the community's mutes that have ended.
func (t *Tx) Mute(community chat.Community, player chat.User, now, ends time.Time) error {
	if err := t.exec(`DELETE FROM mutes WHERE community = $1 AND ends_at BETWEEN 1 AND $2`, community, instant(now)); err != nil {
		return err
	}
	err := t.exec(`INSERT INTO mutes (community, player, ends_at) VALUES ($1, $2, $3) ON CONFLICT (community, player) DO UPDATE SET ends_at = excluded.ends_at`,
		community, player, instant(ends))
	if err != nil {
		return err
	}
	return t.refreshMessagesNaming(community, player, now)
}

// Unmute lifts a player's mute.
func (t *Tx) Unmute(community chat.Community, player chat.User, now time.Time) error {
	if err := t.exec(`DELETE FROM mutes WHERE community = $1 AND player = $2`, community, player); err != nil {
		return err
	}
	return t.refreshMessagesNaming(community, player, now)
}
