package discord

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/bot/chat"
)

const (
	postTimeout = 30 * time.Second
	// editTimeout is short because presses on a message wait for its edit.
	editTimeout = 5 * time.Second
	// editGap keeps under the five edits in five seconds that Discord is known to allow a channel.
	editGap  = 1200 * time.Millisecond
	maxNonce = 25
)

func (a *adapter) Post(ctx context.Context, community chat.Community, channel chat.Channel, whole chat.Message) error {
	ctx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	client, endpoint := a.botClient(), discordgo.EndpointChannelMessages(url.PathEscape(string(channel)))
	post := func(ctx context.Context, m message) (chat.MessageID, error) {
		answer, err := client.do(ctx, apiCall{method: http.MethodPost, endpoint: endpoint, payload: m})
		return messageID(answer), err
	}
	whole.Public = true
	for _, part := range render(whole) {
		// With a nonce, a call that is repeated after a lost answer posts once.
		part.Nonce, part.EnforceNonce = rand.Text()[:maxNonce], true
		err := a.sendUnprompted(ctx, community, channel, part, post)
		if err != nil && !client.mayHaveActed {
			return fmt.Errorf("%w to Discord: %w", chat.ErrNotPosted, err)
		} else if err != nil {
			return fmt.Errorf("posting to Discord: %w", err)
		}
	}
	return nil
}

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
	client, endpoint := a.botClient(), discordgo.EndpointChannelMessage(url.PathEscape(string(channel)), url.PathEscape(string(id)))
	err := a.sendUnprompted(ctx, community, channel, parts[0], func(ctx context.Context, m message) (chat.MessageID, error) {
		_, err := client.do(ctx, apiCall{method: http.MethodPatch, endpoint: endpoint, payload: m.asEdit()})
		return "", err
	})
	if asAPIError(err).isNotEditable() {
		return fmt.Errorf("%w: %w", chat.ErrNotEditable, err)
	}
	return err
}

func (a *adapter) Platform() chat.Platform {
	return chat.Platform{Post: a.Post, Edit: a.Edit, EditGap: editGap}
}

// sendUnprompted sends a message that has no sender to tell of a failure. Its error wraps chat.ErrUnreachable where that applies.
func (a *adapter) sendUnprompted(ctx context.Context, community chat.Community, channel chat.Channel, m message, send sendFunc) error {
	sent, err := sendWithFallback(ctx, m, send, func(ctx context.Context) string { return a.channelLanguage(ctx, community, channel) })
	if asAPIError(err).isUnreachable() {
		return fmt.Errorf("%w: %w", chat.ErrUnreachable, err)
	} else if err != nil {
		return err
	}
	m.reportPosted(sent.id)
	if sent.attachmentErr != nil && m.needsAttachments() {
		return fmt.Errorf("the text went out without its picture: %w", sent.attachmentErr)
	}
	return nil
}
