// Package access says who is asking, and what rights they have.
package access

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/puzzles/locale"
)

// Actor is who asks for something, where and when.
type Actor struct {
	Community chat.Community
	Channel   chat.Channel
	// Parent is the channel of which Channel is a thread, or empty.
	Parent chat.Channel
	User   chat.User
	// Language is the code of the channel's language.
	Language string
	// RequestID is the same when a request is delivered again. If it is empty, repeats are not looked for.
	RequestID string
	// Now is by the bot's clock. Waited is how long the request had been queued by then.
	Now    time.Time
	Waited time.Duration
	// Received is by the real clock, and bounds the request's searches.
	Received time.Time
	Reply    Reply
	// Policy is the community's.
	Policy Policy
	// IsHost is whether the community has named the user, or one of their roles, as a host.
	IsHost bool
	// IsAdmin may cost a call to the platform. Nil means no.
	IsAdmin func(context.Context) (bool, error)
}

// Reply is how the channel will see the answer to a request.
type Reply int

// A command is answered by a NewMessage, a press on a board by a Rewrite of it, and the touch board by NoReply.
const (
	NewMessage Reply = iota
	Rewrite
	NoReply
)

// Arrived returns the time by which deadlines are judged.
func (a Actor) Arrived() time.Time { return a.Now.Add(-a.Waited) }

// RequireGameChannel refuses an actor outside the channels to which the community keeps its games, and points to those.
func (a Actor) RequireGameChannel() error {
	if a.Policy.AllowsGames(a.Channel, a.Parent) {
		return nil
	}
	return refusal.New("bot.wrong_channel", phrase.Channels(a.Policy.Channels))
}

// Right is what someone must be to do something. An admin has a host's rights too.
type Right int

// The rights.
const (
	Anyone Right = iota
	Host
	Admin
)

// Require returns nil for an actor who has a right, and otherwise for anyone else.
func (a Actor) Require(ctx context.Context, right Right, otherwise error) error {
	if right == Anyone || right == Host && a.IsHost {
		return nil
	}
	if a.IsAdmin == nil {
		return otherwise
	}
	switch isAdmin, err := a.IsAdmin(ctx); {
	case err != nil:
		return refusal.New("bot.admin_unchecked", locale.String("Cause", err.Error()))
	case !isAdmin:
		return otherwise
	}
	return nil
}
