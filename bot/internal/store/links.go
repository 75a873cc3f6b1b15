package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
)

// Link lets whoever has its secret play on the touch board, as one player in one channel.
type Link struct {
	Digest    string
	Community chat.Community
	Channel   chat.Channel
	// Parent is the channel of which Channel is a thread, or empty.
	Parent chat.Channel
	// ChannelName is empty if the platform gave none.
	ChannelName string
	// Player is empty for a shared screen's link, which can only watch.
	Player    chat.User
	ExpiresAt time.Time
}

// AddLink stores a new link.
func (s *Store) AddLink(ctx context.Context, link Link) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`INSERT INTO links (digest, community, channel, parent, channel_name, player, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			link.Digest, link.Community, link.Channel, link.Parent, link.ChannelName, link.Player, instant(link.ExpiresAt))
	})
}

// Link reads the link with a digest, even an expired one. It is nil if there is none.
func (s *Store) Link(ctx context.Context, digest string) (*Link, error) {
	scan := func(rows row, link *Link) error {
		return rows.Scan(&link.Digest, &link.Community, &link.Channel, &link.Parent, &link.ChannelName, &link.Player, (*instant)(&link.ExpiresAt))
	}
	return first(list(ctx, s, scan, `SELECT digest, community, channel, parent, channel_name, player, expires_at FROM links WHERE digest = $1`, digest))
}

// PruneLinks deletes the links that expired before a time.
func (s *Store) PruneLinks(ctx context.Context, before time.Time) error {
	return s.Write(ctx, func(t *Tx) error { return t.exec(`DELETE FROM links WHERE expires_at < $1`, instant(before)) })
}
