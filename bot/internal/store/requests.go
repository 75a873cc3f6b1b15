package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

const pruneBatch = 2000

// requestKey is a request's stored id. It holds the community only as a digest, since it must outlast "forget everything".
func requestKey(community chat.Community, id string) string {
	return id + "/" + game.Digest(string(community))[:12]
}

// CountRequest stores a request's id. It is ErrDuplicate if that was counted before. A request without an id always counts.
func (t *Tx) CountRequest(community chat.Community, id string, now time.Time) error {
	if id == "" {
		return nil
	}
	return t.tx.Claim(ErrDuplicate, `INSERT INTO requests (id, received_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		requestKey(community, id), instant(now))
}

// Counted says whether a request has changed anything before.
func (s *Store) Counted(ctx context.Context, community chat.Community, id string) (bool, error) {
	found, err := list(ctx, s, scanValue[int], `SELECT 1 FROM requests WHERE id = $1`, requestKey(community, id))
	return len(found) > 0, err
}

// PruneRequests forgets old request ids, in batches so that moves get in between.
func (s *Store) PruneRequests(ctx context.Context, before time.Time) error {
	for pruned := int64(pruneBatch); pruned == pruneBatch; {
		err := s.Write(ctx, func(t *Tx) (err error) {
			pruned, err = t.tx.Count(`DELETE FROM requests WHERE id IN (SELECT id FROM requests WHERE received_at < $1 LIMIT $2)`,
				instant(before), pruneBatch)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
