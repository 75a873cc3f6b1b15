package chat

import (
	"context"
	"errors"
	"time"
)

// Platform is how the bot reaches a platform's channels when no command asks it to.
// Post and Edit make one attempt each. Trying again is the caller's job.
type Platform struct {
	// Post sends a public message. Its error wraps ErrNotPosted if nothing reached the channel.
	// After any other error, the message may have arrived.
	Post func(ctx context.Context, community Community, channel Channel, message Message) error
	// Edit rewrites a message whose id went to Message.Posted. Its error wraps ErrNotEditable where that applies.
	// Edit is nil if the platform cannot edit.
	Edit func(ctx context.Context, community Community, channel Channel, id MessageID, message Message) error
	// EditGap is the least time between two edits in one community, whatever their channels.
	EditGap time.Duration
	// Deduplicates is true if a post that is repeated under one Message.Nonce shows only once.
	Deduplicates bool
}

var (
	// ErrNotPosted marks the failure of a post that certainly did not reach the channel.
	ErrNotPosted = errors.New("not posted")
	// ErrNotEditable marks a failed edit of a message that is deleted or can no longer be changed. A new one may be posted.
	ErrNotEditable = errors.New("the message cannot be edited")
)

// RetryAfterError is a platform's demand for a pause before the call is made again.
type RetryAfterError struct {
	Wait time.Duration
}

func (e *RetryAfterError) Error() string {
	return "rate limited for " + e.Wait.Round(time.Millisecond).String()
}
