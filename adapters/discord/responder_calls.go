package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"wordhunt/bot/chat"
)

// response is an interaction's first answer.
type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// sendFirst sends a message as the first response.
func (r *responder) sendFirst(ctx context.Context, m message) (chat.MessageID, error) {
	if m.replace {
		return r.publicPressedID(), r.respond(ctx, response{discordgo.InteractionResponseUpdateMessage, m.asEdit()})
	}
	first := response{discordgo.InteractionResponseChannelMessageWithSource, m}
	if m.posted == nil {
		return "", r.respond(ctx, first)
	}
	// Only a call tells the new message's id, so this one is a call in HTTP mode too.
	answer, err := r.client.do(ctx, apiCall{method: http.MethodPost, endpoint: r.callbackURL() + "?with_response=true", payload: first})
	if err == nil && answer == nil {
		// The answer was lost. Without an id the message has still gone out, so this cannot fail the reply.
		answer, _ = r.client.do(ctx, apiCall{method: http.MethodGet, endpoint: r.originalURL()})
	}
	return messageID(answer), err
}

// respond sends the first response. In HTTP mode it goes in the HTTP response, unless it has files:
// only a call tells if those were refused.
func (r *responder) respond(ctx context.Context, first response) error {
	if r.pending != nil && len(filesOf(first)) == 0 {
		r.client.answeredInline = true
		return r.pending.write(first)
	}
	_, err := r.client.do(ctx, apiCall{method: http.MethodPost, endpoint: r.callbackURL(), payload: first})
	return err
}

// rewriteOriginal fills a command's "thinking", or rewrites the pressed message.
func (r *responder) rewriteOriginal(ctx context.Context, m message) (chat.MessageID, error) {
	return r.publicPressedID(), r.patchOriginal(ctx, m.asEdit())
}

func (r *responder) patchOriginal(ctx context.Context, changes message) error {
	_, err := r.client.do(ctx, apiCall{method: http.MethodPatch, endpoint: r.originalURL(), payload: changes})
	return err
}

// sendFollowUp adds a message. A follow-up takes no nonce, so Discord would show a repeat twice.
func (r *responder) sendFollowUp(ctx context.Context, m message) (chat.MessageID, error) {
	endpoint := discordgo.EndpointFollowupMessage(r.in.AppID, r.in.Token)
	answer, err := r.client.do(ctx, apiCall{method: http.MethodPost, endpoint: endpoint, payload: m, notIdempotent: true})
	return messageID(answer), err
}

// publicPressedID is empty for a private message, which the bot cannot edit later.
func (r *responder) publicPressedID() chat.MessageID {
	if r.in.pressedIsPublic() {
		return r.in.Pressed.ID
	}
	return ""
}

func (r *responder) callbackURL() string {
	return discordgo.EndpointInteractionResponse(r.in.ID, r.in.Token)
}

func (r *responder) originalURL() string {
	return discordgo.EndpointInteractionResponseActions(r.in.AppID, r.in.Token)
}
