// Package access says who is asking, and what rights they have.
package access

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/refusal"
	"wordhunt/puzzles/locale"
)

// Actor is who asks for something, where and when.
type Actor struct {
	Community chat.Community
	Channel   chat.Channel
	User      chat.User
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

// RequireAdmin returns nil for an admin, and otherwise for anyone else.
func (a Actor) RequireAdmin(ctx context.Context, otherwise error) error {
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
