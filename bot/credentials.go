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

// SwapCredential replaces the token old by sealed, where nil stands for none. It reports false if
// another replica changed the token first. Removing one has the effects of DropCredential.
func (b *Bot) SwapCredential(ctx context.Context, community chat.Community, old, sealed []byte) (bool, error) {
	return b.store.SwapCredential(ctx, community, old, sealed)
}

// HasCommunity says whether a community has installed the bot, changed a setting, played or uploaded.
func (b *Bot) HasCommunity(ctx context.Context, community chat.Community) (bool, error) {
	return b.store.HasCommunity(ctx, community)
}
