package slack

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"

	"wordhunt/bot/chat"
)

const (
	// editGap allows 48 edits a minute. Slack allows an app 50 in each workspace.
	editGap = 1250 * time.Millisecond
	// rewriteTimeout bounds one rewrite, which holds up the next of the same message.
	rewriteTimeout = 5 * time.Second
	// messageLockLifetime outlasts the handling and the delivery of any request.
	messageLockLifetime = 5 * time.Minute
)

// pressedMessage is the message that held a button.
type pressedMessage struct {
	Timestamp string `json:"message_ts,omitempty"`
	Ephemeral bool   `json:"is_ephemeral,omitempty"`
}

// messageLock orders the rewrites of one message, since Slack keeps whichever arrives last.
type messageLock struct {
	turn *semaphore.Weighted
	// shown is the sequence number of the request whose answer the message shows.
	shown uint64
}

// rewriting runs rewrite while no other rewrite of the message is under way.
func (c *conversation) rewriting(ctx context.Context, timestamp string, rewrite func(context.Context, *messageLock) error) error {
	lock, _ := c.messageLocks.Compute(c.channel+"/"+timestamp, func(lock *messageLock, found bool) (*messageLock, otter.ComputeOp) {
		if !found {
			lock = &messageLock{turn: semaphore.NewWeighted(1)}
		}
		return lock, otter.WriteOp // which renews its lifetime
	})
	if err := lock.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer lock.turn.Release(1)
	ctx, cancel := context.WithTimeout(ctx, rewriteTimeout)
	defer cancel()
	return rewrite(ctx, lock)
}

// replace writes the draft over the pressed message, and empties it. It reports false, and leaves the
// draft whole, if that cannot be done. A rewrite cannot change who sees a message.
func (e *exchange) replace(ctx context.Context, d *draft) bool {
	if e.pressed.Timestamp == "" || e.pressed.Ephemeral == d.public || !e.canRespond() || d.count(e.tuning.messageSize) != 1 {
		return false
	}
	whole := *d
	if err := e.replaceWith(ctx, d.take(e.tuning.messageSize)); err != nil {
		e.log.Warn("Slack did not rewrite a message; sending a new one", "cause", cause(err))
		*d = whole
		return false
	}
	return true
}

// replaceWith uses the press's response_url, which needs no membership of the channel and reaches
// an ephemeral message too. It does nothing if the answer to a later press is there already.
func (e *exchange) replaceWith(ctx context.Context, content *message) error {
	return e.rewriting(ctx, e.pressed.Timestamp, func(ctx context.Context, lock *messageLock) error {
		if lock.shown > e.sequence {
			return nil
		}
		lock.shown = e.sequence
		return e.respond(ctx, content, pressedChange{Replace: true})
	})
}

// messageID keeps the team with the timestamp, since only the token that posted a message can edit it.
func messageID(w workspace, timestamp string) chat.MessageID {
	return chat.MessageID(timestamp + "/" + w.Team)
}

// Edit rewrites a message. It leaves out the picture: on Slack, a picture that is posted is a message of its own.
func (a *adapter) Edit(ctx context.Context, community chat.Community, channel chat.Channel, id chat.MessageID, m chat.Message) error {
	timestamp, team, _ := strings.Cut(string(id), "/")
	c := &conversation{adapter: a, workspace: workspaceIn(community, team), channel: string(channel)}
	d := c.publicDraft(ctx, m)
	if d.count(a.tuning.messageSize) != 1 {
		return fmt.Errorf("%w: the text does not make one Slack message", chat.ErrNotEditable)
	}
	err := c.rewriting(ctx, timestamp, func(ctx context.Context, _ *messageLock) error {
		_, _, _, err := c.api(ctx).UpdateMessageContext(ctx, c.channel, timestamp, d.take(a.tuning.messageSize).options())
		return err
	})
	switch {
	case err == nil:
		return nil
	case refusedWith(err, "message_not_found", "cant_update_message", "edit_window_closed", "is_inactive", "block_mismatch"):
		return fmt.Errorf("%w: %s", chat.ErrNotEditable, cause(err))
	}
	return fmt.Errorf("editing on Slack: %w", forBot(err))
}
