package slack

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const (
	// responseUses is how often Slack lets a response_url be used.
	responseUses = 5
	// packedSize is for a reply that would otherwise run out of uses: a response_url takes larger
	// messages than chat.postMessage.
	packedSize = 36_000
	// editablePostTimeout leaves time to send the message as a plain reply instead.
	editablePostTimeout = 5 * time.Second
)

// exchange is one request and its reply. It is the request's platform.Responder.
type exchange struct {
	conversation
	delivery

	user string
	// handle is the sender's user name, where the payload has it.
	handle               string
	trigger, responseURL string
	// isCommand marks the only kind of payload whose ack can carry a message.
	isCommand bool
	// isDM is true where the channel is the sender's DM with the bot.
	isDM bool
	// pressed is the message whose button began the exchange, if one did.
	pressed pressedMessage

	request chat.Request
	// sequence is the request's place in the order of dispatch.
	sequence uint64
	role     *roleLookup
	acked    atomic.Bool
	used     int // of responseUses
	// postingUntried is true from when the bot asks whether it can post here, until a post has been tried.
	postingUntried bool
}

func (a *adapter) newExchange(in delivery, w workspace, channel, user string) *exchange {
	return &exchange{conversation: conversation{adapter: a, workspace: w, channel: channel, retries: maxRetries}, delivery: in, user: user}
}

func (e *exchange) Defer(context.Context) { e.acknowledge(nil) }

func (e *exchange) Late(ctx context.Context, reply chat.Reply) { e.Answer(ctx, reply) }

func (e *exchange) Answer(ctx context.Context, reply chat.Reply) {
	if e.retryOnceRoleIsKnown(reply) {
		return
	}
	e.language = reply.Language
	if !e.isCommand || reply.Prompt != nil || reply.Form != nil {
		e.acknowledge(nil)
	}
	if reply.Prompt != nil {
		e.promptForUpload(ctx, reply.Prompt)
	}
	// If a form does not open, the reply's messages say what to type instead.
	if reply.Form != nil && e.openTextForm(ctx, reply.Form) == nil {
		return
	}
	if e.postingUntried && isLink(reply.Messages) {
		e.sendLink(ctx, reply.Messages[0])
		return
	}
	e.send(ctx, reply.Messages)
	if e.postingUntried {
		e.tryPosting(ctx)
	}
}

// send puts no more than the first message in the ack. A public ack shows the channel what was
// typed, so a reply that begins privately never gets one.
func (e *exchange) send(ctx context.Context, messages []chat.Message) {
	if len(messages) == 0 {
		e.acknowledge(nil)
		return
	}
	names := e.namesBeforeAck(ctx, messages)
	drafts := make([]*draft, len(messages))
	for n, m := range messages {
		drafts[n] = newDraft(m, names)
	}
	replaced := messages[0].Replace && e.replace(ctx, drafts[0])
	if !drafts[0].editable {
		e.sendInAck(ctx, drafts)
	}
	e.acknowledge(nil)
	e.followUp(ctx, drafts)

	for n, m := range messages {
		if m.Picture != nil {
			e.sendPicture(ctx, m, replaced && n == 0, names)
		}
		if m.File != nil {
			e.sendFile(ctx, m.File)
		}
	}
}

// sendInAck takes from the first draft as much as went out in the ack.
func (e *exchange) sendInAck(ctx context.Context, drafts []*draft) {
	d := drafts[0]
	if d.empty() || e.acked.Load() {
		return
	}
	whole := *d
	if !e.acknowledge(d.take(e.tuning.messageSize)) {
		*d = whole
	} else if !d.empty() || len(drafts) > 1 {
		// The ack travels by another connection than the rest, and nothing says when it has arrived.
		platform.Sleep(ctx, e.tuning.pause/4)
	}
}

// acknowledge gives the payload's one ack. It reports false if content has not gone with it.
func (e *exchange) acknowledge(content *message) bool {
	if e.acked.Swap(true) {
		return false
	}
	err := e.ack(content)
	if err != nil {
		e.log.Warn("an ack did not reach Slack as it was", "cause", cause(err))
	}
	return err == nil
}

// namesBeforeAck names the players in a reply, and sends an empty ack if that takes too long.
func (e *exchange) namesBeforeAck(ctx context.Context, messages []chat.Message) map[string]string {
	names := mentionedPlayers(messages)
	if stored, mentioned := names[e.user]; mentioned {
		names[e.user] = cmp.Or(e.request.UserName, stored)
	}
	if len(names) == 0 || len(names) == 1 && names[e.user] != "" {
		return names // so a player's own move costs no call
	}
	acked := make(chan struct{})
	timer := time.AfterFunc(time.Until(e.received.Add(e.tuning.ackDeadline)), func() {
		defer close(acked)
		e.acknowledge(nil)
	})
	e.updateNames(ctx, names)
	if !timer.Stop() {
		<-acked
	}
	return names
}

// followUp sends what is left of the drafts: by the response_url while it lasts, and then by the Web API.
func (e *exchange) followUp(ctx context.Context, drafts []*draft) {
	needed := 0
	for _, d := range drafts {
		needed += d.count(e.tuning.messageSize)
	}
	size := e.tuning.messageSize
	if e.used+needed > responseUses {
		size = packedSize
	}
	var note *locale.Text
	for _, d := range drafts {
		if d.editable && d.count(e.tuning.messageSize) == 1 {
			if told := e.postEditable(ctx, d); !d.incidental {
				note = told
			}
		}
		for !d.empty() && e.canRespond() {
			rest := *d
			// An ephemeral message cannot turn public. The known way from one to the channel is to delete it as the answer is posted.
			leavesPrivate := e.pressed.Ephemeral && d.public && e.used == 0
			if err := e.respond(ctx, d.take(size), pressedChange{Delete: leavesPrivate}); err != nil {
				e.log.Warn("Slack refused a reply; posting it instead", "cause", cause(err))
				*d, e.used = rest, responseUses
			}
		}
		if err := e.postInstead(ctx, d); err != nil {
			e.log.Error("a reply could not be delivered to Slack", "community", e.workspace.community(), "cause", cause(err))
		}
	}
	if note != nil {
		e.tell(ctx, *note)
	}
}

// postEditable uses chat.postMessage, since no other message can be edited later. If that fails, the draft stays whole.
// It gives a note for the sender, to whom Slack shows neither their command nor an answer to it.
func (e *exchange) postEditable(ctx context.Context, d *draft) *locale.Text {
	ctx, cancel := context.WithTimeout(ctx, editablePostTimeout)
	defer cancel()
	e.postingUntried = false
	command := locale.String("Command", e.command)
	switch err := e.post(ctx, e.channel, d); {
	case err == nil:
		return new(locale.New("slack.race_posted"))
	case unreachable(err):
		return new(locale.New("slack.cannot_update", e.adviceOn(err, "chat:write"), command))
	default:
		e.log.Warn("Slack refused a post; sending it as a reply", "cause", cause(err))
		return nil
	}
}

func (e *exchange) canRespond() bool { return e.responseURL != "" && e.used < responseUses }

func (e *exchange) respond(ctx context.Context, content *message, pressed pressedChange) error {
	e.used++
	return e.client.respond(ctx, e.responseURL, content, pressed)
}

// postInstead needs no response_url. What is private, or cannot go to the channel, goes to the sender's DM.
func (e *exchange) postInstead(ctx context.Context, d *draft) error {
	if d.empty() {
		return nil
	}
	if d.public || e.isDM {
		if err := e.post(ctx, e.channel, d); !notMember(err) {
			return err
		}
	}
	return e.post(ctx, e.user, d)
}

// tell sends the sender one of the adapter's own sentences.
func (e *exchange) tell(ctx context.Context, text locale.Text) {
	e.acknowledge(nil)
	e.followUp(ctx, []*draft{newDraft(chat.Private(e.translate(ctx, text)).Messages[0], nil)})
}
