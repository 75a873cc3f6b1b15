package bot

import (
	"context"

	"wordhunt/bot/chat"
)

// Credential gives a community's sealed token, or nil if it has none.
func (b *Bot) Credential(ctx context.Context, community chat.Community) ([]byte, error) {
	return b.store.Credential(ctx, community)
}

// SwapCredential replaces the token old by sealed, where nil stands for none. It reports false if
// another replica changed the token first. Removing the token stops the community's daily post; its games stay.
func (b *Bot) SwapCredential(ctx context.Context, community chat.Community, old, sealed []byte) (bool, error) {
	return b.store.SwapCredential(ctx, community, old, sealed)
}

// HasCommunity says whether a community has installed the bot, changed a setting, played or uploaded.
func (b *Bot) HasCommunity(ctx context.Context, community chat.Community) (bool, error) {
	return b.store.HasCommunity(ctx, community)
}
