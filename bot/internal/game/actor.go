package game

import (
	"context"
	"time"

	"wordhunt/bot/chat"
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
	// OnPage is whether the request came from the touch board, so that no reply will show it to the channel.
	OnPage bool
	// IsAdmin may cost a call to the platform. Nil means no.
	IsAdmin func(context.Context) (bool, error)
}

// Arrived is the time by which deadlines are judged.
func (a Actor) Arrived() time.Time { return a.Now.Add(-a.Waited) }

// RequireAdmin is nil for an admin, and gives the refusal to anyone else.
func (a Actor) RequireAdmin(ctx context.Context, refusal *Error) error {
	if a.IsAdmin == nil {
		return refusal
	}
	switch isAdmin, err := a.IsAdmin(ctx); {
	case err != nil:
		return Refuse("bot.admin_unchecked", locale.String("Cause", err.Error()))
	case !isAdmin:
		return refusal
	}
	return nil
}
