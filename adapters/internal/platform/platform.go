// Package platform is what the chat platforms' adapters have in common.
package platform

import (
	"context"
	"log/slog"
	"net/http"

	"wordhunt/bot/chat"
	"wordhunt/config"
)

// Adapter connects the bot to one platform.
type Adapter interface {
	// Routes adds the platform's HTTP routes, if its settings call for any. It is called before Run.
	Routes(mux *http.ServeMux)
	// Run serves until ctx ends, then answers the commands in hand and returns nil.
	// It returns an error, naming the variable at fault, only where trying again cannot help.
	Run(ctx context.Context) error
	// Ready says whether commands can arrive now, and the configured token is still accepted.
	Ready() bool
	// Platform is how the bot posts and edits when no command asks it to.
	Platform() chat.Platform
}

// Credentials keeps one sealed secret for each community that has installed the bot.
type Credentials interface {
	// Credential gives nil for a community that has none.
	Credential(ctx context.Context, community chat.Community) ([]byte, error)
	// SwapCredential replaces old by sealed, where nil stands for none. It reports false if the stored one is no longer old.
	SwapCredential(ctx context.Context, community chat.Community, old, sealed []byte) (bool, error)
	// HasCommunity says whether the community has installed or used the bot.
	HasCommunity(ctx context.Context, community chat.Community) (bool, error)
}

// Host is what an adapter is given to work with.
type Host struct {
	Config config.Config
	// Dispatcher is this adapter's own. Run closes it.
	Dispatcher  *Dispatcher
	Credentials Credentials
	// Language gives the code of a channel's language, for a sentence that the adapter words itself.
	Language func(ctx context.Context, community chat.Community, channel chat.Channel) string
	Log      *slog.Logger
}
