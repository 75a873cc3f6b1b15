package slack

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/slack-go/slack"
	"golang.org/x/sync/semaphore"

	"wordhunt/bot/chat"
)

const (
	// editGap allows 48 edits a minute. Slack allows an app 50 in each workspace.
	editGap = 1250 * time.Millisecond
	// rewriteTimeout bounds one rewrite, which holds up the next of the same message.
	rewriteTimeout = 5 * time.Second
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
	key := c.channel + "/" + timestamp
	c.messageLocks.ContainsOrAdd(key, &messageLock{turn: semaphore.NewWeighted(1)})
	lock, found := c.messageLocks.Get(key)
	if !found {
		return errors.New("too many messages are being rewritten")
	}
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

func (a *adapter) Platform() chat.Platform {
	return chat.Platform{Post: a.Post, Edit: a.Edit, EditGap: editGap}
}

// Edit leaves out the message's picture: on Slack, a picture that is posted is a message of its own.
func (a *adapter) Edit(ctx context.Context, community chat.Community, channel chat.Channel, id chat.MessageID, m chat.Message) error {
	timestamp, team, _ := strings.Cut(string(id), "/")
	c := &conversation{adapter: a, workspace: workspaceIn(community, team), channel: string(channel)}
	if until, _ := a.editsResume.get(string(community)); time.Now().Before(until) {
		return errors.New("editing on Slack: still rate limited")
	}
	d := c.publicDraft(ctx, m)
	if d.count(a.tuning.messageSize) != 1 {
		return fmt.Errorf("%w: the text does not make one Slack message", chat.ErrNotEditable)
	}
	err := c.update(ctx, timestamp, d.take(a.tuning.messageSize))
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		a.editsResume.put(string(community), time.Now().Add(limited.RetryAfter))
	}
	switch {
	case err == nil:
		return nil
	case refusedWith(err, "message_not_found", "cant_update_message", "edit_window_closed", "is_inactive", "block_mismatch"):
		return fmt.Errorf("%w: %s", chat.ErrNotEditable, cause(err))
	case unreachable(err):
		return fmt.Errorf("%w: %s", chat.ErrUnreachable, cause(err))
	}
	return errors.New("editing on Slack: " + cause(err))
}

// update does not wait out a rate limit, after which its content would be out of date.
func (c *conversation) update(ctx context.Context, timestamp string, content *message) error {
	token, err := c.token(ctx)
	if err != nil {
		return err
	}
	return c.rewriting(ctx, timestamp, func(ctx context.Context, _ *messageLock) error {
		_, _, _, err := c.client.api(token).UpdateMessageContext(ctx, c.channel, timestamp, content.options())
		return err
	})
}
