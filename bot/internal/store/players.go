package store

import (
	"context"

	"wordhunt/bot/chat"
)

// PlayerName reads a player's display name. It is empty where none is stored.
func (s *Store) PlayerName(ctx context.Context, community chat.Community, player chat.User) (string, error) {
	return firstOrZero(list(ctx, s, scanValue[string], `SELECT name FROM players WHERE community = $1 AND player = $2`, community, player))
}

// PlayerNames gives all of a community's display names.
func (s *Store) PlayerNames(ctx context.Context, community chat.Community) (map[chat.User]string, error) {
	return pairs[chat.User](ctx, s, `SELECT player, name FROM players WHERE community = $1`, community)
}

// SavePlayerName keeps a player's display name.
func (s *Store) SavePlayerName(ctx context.Context, community chat.Community, player chat.User, name string) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`INSERT INTO players (community, player, name) VALUES ($1, $2, $3) ON CONFLICT (community, player) DO UPDATE SET name = excluded.name`,
			community, player, name)
	})
}

// HasPlayer says whether anything is stored about a player.
func (s *Store) HasPlayer(ctx context.Context, community chat.Community, player chat.User) (bool, error) {
	found, err := list(ctx, s, scanValue[int], `
		SELECT 1 FROM players WHERE community = $1 AND player = $2
		UNION ALL SELECT 1 FROM standings WHERE community = $1 AND player = $2
		UNION ALL SELECT 1 FROM games WHERE community = $1 AND starter = $2 LIMIT 1`, community, player)
	return len(found) > 0, err
}
