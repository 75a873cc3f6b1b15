package store

import (
	"context"
	"errors"

	"wordhunt/bot/chat"
)

// Credential gives a community's sealed token, or nil if it has none.
func (s *Store) Credential(ctx context.Context, community chat.Community) ([]byte, error) {
	return firstOrZero(list(ctx, s, scanValue[[]byte], `SELECT sealed FROM credentials WHERE community = $1`, community))
}

// SwapCredential replaces the token old by sealed, where nil stands for none. Removing it turns off the daily post, which could only fail.
// It reports false, and changes nothing, if the stored token is no longer old.
func (s *Store) SwapCredential(ctx context.Context, community chat.Community, old, sealed []byte) (bool, error) {
	err := s.Write(ctx, func(t *Tx) error {
		switch {
		case old == nil && sealed == nil:
			return nil
		case old == nil:
			return t.claim(`INSERT INTO credentials (community, sealed) VALUES ($1, $2) ON CONFLICT DO NOTHING`, community, sealed)
		case sealed != nil:
			return t.claim(`UPDATE credentials SET sealed = $3 WHERE community = $1 AND sealed = $2`, community, old, sealed)
		}
		if err := t.claim(`DELETE FROM credentials WHERE community = $1 AND sealed = $2`, community, old); err != nil {
			return err
		}
		return t.exec(`UPDATE communities SET post_channel = '' WHERE community = $1`, community)
	})
	if errors.Is(err, ErrConflict) {
		return false, nil
	}
	return err == nil, err
}

// HasCommunity says whether a community has installed the bot, changed a setting, played or uploaded.
func (s *Store) HasCommunity(ctx context.Context, community chat.Community) (bool, error) {
	found, err := list(ctx, s, scanValue[int], `SELECT 1 FROM credentials WHERE community = $1
		UNION ALL SELECT 1 FROM communities WHERE community = $1
		UNION ALL SELECT 1 FROM slots WHERE community = $1
		UNION ALL SELECT 1 FROM contests WHERE community = $1
		UNION ALL SELECT 1 FROM standings WHERE community = $1
		UNION ALL SELECT 1 FROM puzzles WHERE community = $1
		UNION ALL SELECT 1 FROM dictionaries WHERE community = $1
		UNION ALL SELECT 1 FROM themes WHERE community = $1
		LIMIT 1`, community)
	return len(found) > 0, err
}
