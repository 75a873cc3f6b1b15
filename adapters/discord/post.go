package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/bot/chat"
)

const (
	// editTimeout is short because presses on a message wait for its edit.
	editTimeout = 5 * time.Second
	// editGap keeps under the five edits in five seconds that Discord is known to allow a channel.
	editGap = 1200 * time.Millisecond
)

func (a *adapter) Platform() chat.Platform {
	return chat.Platform{Post: a.Post, Edit: a.Edit, EditGap: editGap, Deduplicates: true}
}

// Post sends each part of a message under a nonce of its own. For a few minutes, Discord answers
// a repeat of a part with the message that it already has.
func (a *adapter) Post(ctx context.Context, community chat.Community, channel chat.Channel, whole chat.Message) error {
	endpoint := discordgo.EndpointChannelMessages(url.PathEscape(string(channel)))
	whole.Public = true
	for n, part := range render(whole) {
		if whole.Nonce != "" {
			part.Nonce, part.EnforceNonce = fmt.Sprintf("%s.%d", whole.Nonce, n), true
		}
		answer, err := a.sendUnprompted(ctx, community, channel, http.MethodPost, endpoint, part)
		// Later parts wait out a rate limit. A repeat would begin at the first part, and meet the same limit.
		for tries := 1; n > 0 && tries < maxTries && asAPIError(err).isRateLimit() && sleepInTime(ctx, asAPIError(err).retryAfter); tries++ {
			answer, err = a.sendUnprompted(ctx, community, channel, http.MethodPost, endpoint, part)
		}
		switch {
		case err == nil:
			part.reportPosted(messageID(answer))
		case n == 0 && !asAPIError(err).mayHaveActed:
			return fmt.Errorf("%w to Discord: %w", chat.ErrNotPosted, err)
		default:
			return fmt.Errorf("posting to Discord: %w", err)
		}
	}
	return nil
}

// Edit rewrites a message, after any earlier edits of it.
func (a *adapter) Edit(ctx context.Context, community chat.Community, channel chat.Channel, id chat.MessageID, whole chat.Message) error {
	ctx, cancel := context.WithTimeout(ctx, editTimeout)
	defer cancel()
	parts := render(whole)
	if len(parts) != 1 {
		return fmt.Errorf("%w: its text takes %d of Discord's messages", chat.ErrNotEditable, len(parts))
	}
	turn := a.edits.join(id)
	defer turn.end()
	if err := turn.wait(ctx); err != nil {
		return fmt.Errorf("waiting for earlier edits on Discord: %w", err)
	}
	endpoint := discordgo.EndpointChannelMessage(url.PathEscape(string(channel)), url.PathEscape(string(id)))
	_, err := a.sendUnprompted(ctx, community, channel, http.MethodPatch, endpoint, parts[0].asEdit())
	switch failure := asAPIError(err); {
	case failure.code == discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached:
		// This passes in seconds. A press cannot wait for that, but a job can.
		return fmt.Errorf("%w: %w", &chat.RetryAfterError{Wait: failure.retryAfter}, err)
	case failure.isNotEditable():
		return fmt.Errorf("%w: %w", chat.ErrNotEditable, err)
	}
	return err
}

// sendUnprompted sends a message, and once more without its picture if that may be what Discord refused.
func (a *adapter) sendUnprompted(ctx context.Context, community chat.Community, channel chat.Channel, method, endpoint string, m message) ([]byte, error) {
	answer, err := a.callAsBot(ctx, apiCall{method: method, endpoint: endpoint, payload: m})
	if len(m.Attachments) == 0 || !asAPIError(err).mayConcernAttachments() {
		return answer, err
	}
	a.log.Debug("Discord did not take a picture", "channel", channel, "error", err)
	m = m.withoutAttachments(a.channelLanguage(ctx, community, channel))
	return a.callAsBot(ctx, apiCall{method: method, endpoint: endpoint, payload: m})
}
