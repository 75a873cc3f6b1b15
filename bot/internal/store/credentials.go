package store

import (
	"context"

	"wordhunt/bot/chat"
)

// SaveCredential keeps a community's sealed platform token.
func (s *Store) SaveCredential(ctx context.Context, community chat.Community, sealed []byte) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`INSERT INTO credentials (community, sealed) VALUES ($1, $2) ON CONFLICT (community) DO UPDATE SET sealed = excluded.sealed`,
			community, sealed)
	})
}

// Credential gives a community's sealed token, or nil if it has none.
func (s *Store) Credential(ctx context.Context, community chat.Community) ([]byte, error) {
	sealed, err := first(list(ctx, s, scanValue[[]byte], `SELECT sealed FROM credentials WHERE community = $1`, community))
	if sealed == nil {
		return nil, err
	}
	return *sealed, nil
}

// DropCredential also turns the daily post off, which could only fail from now on.
func (s *Store) DropCredential(ctx context.Context, community chat.Community) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.execAll([]string{
			`DELETE FROM credentials WHERE community = $1`,
			`UPDATE communities SET post_channel = '', post_due = 0 WHERE community = $1`,
		}, community)
	})
}
