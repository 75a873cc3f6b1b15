package bot

import (
	"context"

	"wordhunt/bot/chat"
)

// SaveCredential keeps a community's platform token, which the adapter has sealed.
func (b *Bot) SaveCredential(ctx context.Context, community chat.Community, sealed []byte) error {
	return b.store.SaveCredential(ctx, community, sealed)
}

// Credential gives a community's sealed token, or nil if it has none.
func (b *Bot) Credential(ctx context.Context, community chat.Community) ([]byte, error) {
	return b.store.Credential(ctx, community)
}

// DropCredential is for a community that has uninstalled the bot. Its daily post stops; its games stay.
func (b *Bot) DropCredential(ctx context.Context, community chat.Community) error {
	return b.store.DropCredential(ctx, community)
}
