// Package platform is what the chat platforms' adapters have in common.
package platform

import (
	"context"
	"log/slog"
	"net/http"
	"time"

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
	// Ready says whether commands can arrive now.
	Ready() bool
	// Post sends a public message that no command asked for. Its error wraps chat.ErrNotPosted if that is certain,
	// and chat.ErrUnreachable as well if trying again cannot help.
	Post(ctx context.Context, community chat.Community, channel chat.Channel, message chat.Message) error
}

// Editor is an Adapter that can change a public message later.
type Editor interface {
	// Edit rewrites a message whose id went to chat.Message.Posted. Its error wraps chat.ErrNotEditable or
	// chat.ErrUnreachable where those apply; after any other the bot tries again later.
	Edit(ctx context.Context, community chat.Community, channel chat.Channel, id chat.MessageID, message chat.Message) error
	// EditGap is the least time between two edits in one community, whatever their channels.
	EditGap() time.Duration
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
