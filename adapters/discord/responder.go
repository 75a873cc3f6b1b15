package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// responder takes the bot's reply back to one interaction. The calls that it makes are in responder_calls.go.
type responder struct {
	*adapter
	in       *interaction
	received time.Time
	pending  *pendingResponse // nil on the gateway
	turn     *editTurn        // the place in the pressed message's queue; nil for a command
	client   *apiClient
	// replyLanguage is empty until the bot has named it, or it has been looked up.
	replyLanguage string
}

func (a *adapter) newResponder(in *interaction, received time.Time, pending *pendingResponse) *responder {
	return &responder{adapter: a, in: in, received: received, pending: pending, client: a.newClient(in.Token)}
}

// dispatch hands a request to the bot. It reports false if the responder will never be called.
func (r *responder) dispatch(request chat.Request) bool {
	if r.in.Pressed.ID != "" {
		// Presses must join the message's queue in the order in which the bot plays them.
		r.pressOrder.Lock()
		defer r.pressOrder.Unlock()
		r.turn = r.edits.join(r.in.Pressed.ID)
	}
	accepted := r.dispatcher.Dispatch(request, r)
	if !accepted {
		r.turn.end()
	}
	return accepted
}

// refuse answers an interaction that the bot cannot take.
func (r *responder) refuse(ctx context.Context, reason locale.Text) {
	defer r.pending.release()
	r.answer(ctx, []message{r.say(ctx, reason)})
}

func (r *responder) Answer(ctx context.Context, reply chat.Reply) {
	defer r.pending.release()
	defer r.turn.end()
	// Discord does not let a form answer a form.
	if reply.Form != nil && r.in.Type != discordgo.InteractionModalSubmit {
		r.turn.end()
		r.logFailure("open a form", r.respond(ctx, response{discordgo.InteractionResponseModal, newModal(*reply.Form)}))
		return
	}
	parts := r.parts(ctx, reply)
	// Neither a large file nor a slow edit of the same message may use up the three seconds.
	if parts[0].hasDownload() || parts[0].replace && !r.turnComesInTime(ctx) {
		r.Defer(ctx)
		r.complete(ctx, parts)
		return
	}
	r.answer(ctx, parts)
}

// Defer shows the sender of a command a private "thinking". After a press it shows nothing, and
// leaves the pressed message open to a rewrite.
func (r *responder) Defer(ctx context.Context) {
	defer r.pending.release()
	first := response{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if r.in.Pressed.ID == "" {
		first = response{discordgo.InteractionResponseDeferredChannelMessageWithSource, message{Flags: discordgo.MessageFlagsEphemeral, AllowedMentions: noPings}}
	}
	r.logFailure("defer a command", r.respond(ctx, first))
}

func (r *responder) Late(ctx context.Context, reply chat.Reply) {
	defer r.turn.end()
	r.complete(ctx, r.parts(ctx, reply))
}

// parts lays a reply out as Discord's messages. There is at least one, since every interaction needs an answer.
// Unless the first rewrites the pressed message, it ends the turn, so that other edits need not wait.
func (r *responder) parts(ctx context.Context, reply chat.Reply) []message {
	r.replyLanguage = reply.Language
	var parts []message
	if reply.Prompt != nil {
		parts = append(parts, r.say(ctx, r.uploadAdvice(r.in, *reply.Prompt)))
	}
	for _, whole := range reply.Messages {
		if whole.Picture != nil && whole.Picture.Optional && !r.in.AppPermissions.allow(discordgo.PermissionAttachFiles) {
			whole.Picture = nil
		}
		parts = append(parts, render(whole)...)
	}
	switch {
	case len(parts) == 0:
		parts = append(parts, r.say(ctx, locale.New("discord.done")))
	case parts[0].isPublic() && !reply.Messages[0].Public:
		// The private message was blank, and Discord shows the typed command above a public first response.
		parts = r.withPrivateLead(ctx, parts)
	}
	first := &parts[0]
	// What is private must never be written over a public message.
	first.replace = first.replace && r.turn != nil && (first.isPublic() || !r.in.pressedIsPublic())
	if !first.replace {
		r.turn.end()
	}
	return parts
}

func (r *responder) withPrivateLead(ctx context.Context, parts []message) []message {
	return append([]message{r.say(ctx, locale.New("discord.see_channel"))}, parts...)
}

func (r *responder) turnComesInTime(ctx context.Context) bool {
	ctx, cancel := context.WithDeadline(ctx, r.received.Add(r.timing.turnWait))
	defer cancel()
	return r.turn.wait(ctx) == nil
}

// answer sends the first part as the first response, and the others as follow-ups.
func (r *responder) answer(ctx context.Context, parts []message) {
	first, addLater := parts[0], []attachment(nil)
	// An optional picture must not cost the text its three seconds, so an edit adds it afterwards.
	if len(first.Attachments) > 0 && !first.needsAttachments() && !first.isOnlyAttachments() {
		first.Attachments, addLater = nil, first.Attachments
	}
	// The deadline is Discord's to enforce. Here it only shares the time between picture and text.
	limited := ctx
	if len(first.Attachments) > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithDeadline(ctx, r.received.Add(discordgo.InteractionDeadline))
		defer cancel()
	}
	sent, err := sendWithFallback(limited, first, r.sendFirst, r.language)
	if first.replace && asAPIError(err).isNotEditable() {
		parts[0].replace = false
		r.answer(ctx, parts)
		return
	}
	if asAPIError(err).status == http.StatusBadRequest && len(asAPIError(err).fields) > 0 {
		// Discord refused what the answer holds, so the command still waits for one.
		_, _ = r.sendFirst(ctx, r.say(ctx, locale.New("discord.answer_refused")))
	}
	r.pending.release()
	if r.logFailure("answer a command", err) {
		return
	}
	r.report(ctx, first, sent)
	r.followUp(ctx, parts[1:])
	if addLater != nil {
		if err := r.patchOriginal(ctx, message{Attachments: addLater, AllowedMentions: noPings}); err != nil {
			r.log.Debug("Discord did not take a picture", "interaction", r.in.ID, "error", err)
		}
	}
}

// complete sends a reply after a deferral.
func (r *responder) complete(ctx context.Context, parts []message) {
	switch {
	case parts[0].replace:
		if r.logFailure("wait for earlier edits", r.turn.wait(ctx)) {
			return
		}
	case r.in.Pressed.ID != "":
		r.followUp(ctx, parts)
		return
	case parts[0].isPublic():
		// The private "thinking" must be filled first, or Discord would put the first follow-up in its place.
		parts = r.withPrivateLead(ctx, parts)
	}
	sent, err := sendWithFallback(ctx, parts[0], r.rewriteOriginal, r.language)
	switch {
	case parts[0].replace && asAPIError(err).isNotEditable():
		r.followUp(ctx, parts)
	case !r.logFailure("complete a deferred reply", err):
		r.report(ctx, parts[0], sent)
		r.followUp(ctx, parts[1:])
	}
}

func (r *responder) followUp(ctx context.Context, parts []message) {
	for _, part := range parts {
		sent, err := sendWithFallback(ctx, part, r.sendFollowUp, r.language)
		if part.isPublic() && asAPIError(err).status == http.StatusForbidden {
			// The channel is closed to the bot, but the sender can still be told.
			part.Flags = discordgo.MessageFlagsEphemeral
			sent, err = sendWithFallback(ctx, part, r.sendFollowUp, r.language)
		}
		if !r.logFailure("send a follow-up", err) {
			r.report(ctx, part, sent)
		} else if !errors.Is(err, errMayHaveArrived) {
			return
		}
	}
}

// report tells the bot of a message's id, and the sender of a picture or file that they asked for and did not get.
func (r *responder) report(ctx context.Context, m message, sent delivery) {
	m.reportPosted(sent.id)
	if sent.attachmentErr == nil {
		return
	}
	r.log.Debug("Discord did not take a picture or file", "interaction", r.in.ID, "error", sent.attachmentErr)
	if m.needsAttachments() {
		r.followUp(ctx, []message{r.say(ctx, m.whyNoAttachments(sent.attachmentErr))})
	}
}

func (r *responder) say(ctx context.Context, text locale.Text) message {
	return sentence(text, r.language(ctx))
}

func (r *responder) language(ctx context.Context) string {
	if r.replyLanguage == "" {
		r.replyLanguage = r.languageOf(ctx, r.in)
	}
	return r.replyLanguage
}

// logFailure reports whether there was one.
func (r *responder) logFailure(goal string, err error) bool {
	if err != nil {
		r.log.Warn("could not "+goal+" on Discord", "interaction", r.in.ID, "channel", r.in.ChannelID, "error", err)
	}
	return err != nil
}
