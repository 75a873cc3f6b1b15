package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"regexp"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// delivery is the arrival of one payload, by either transport. The functions that receive one never
// wait. They report false if the bot is too busy even to ack.
type delivery struct {
	received time.Time
	// ack gives Slack the first response, which may be nil. It fails if content has not gone out.
	ack func(content *message) error
}

// The payload types have only the fields that are used, so that Slack's changes to the others break nothing.

type command struct {
	Team        string `json:"team_id"`
	Enterprise  string `json:"enterprise_id"`
	Channel     string `json:"channel_id"`
	ChannelName string `json:"channel_name"`
	User        string `json:"user_id"`
	Handle      string `json:"user_name"`
	Text        string `json:"text"`
	Trigger     string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
}

type interaction struct {
	Type        string `json:"type"`
	Trigger     string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
	Enterprise  struct{ ID string }
	Channel     struct{ ID, Name string }
	Team        struct {
		ID         string
		Enterprise string `json:"enterprise_id"`
	}
	User      interactionUser
	Container pressedMessage
	Actions   []struct{ Type, Value string }
	View      submittedForm
}

type interactionUser struct{ ID, Name, Username string }

func (u interactionUser) handle() string { return cmp.Or(u.Username, u.Name) }

func decode[Payload any](a *adapter, in delivery, raw []byte, receive func(delivery, *Payload) bool) bool {
	payload := new(Payload)
	if err := json.Unmarshal(raw, payload); err != nil {
		a.log.Warn("Slack sent a payload that cannot be read", "cause", cause(err))
		return a.ignore(in)
	}
	return receive(in, payload)
}

// ignore acks a payload, or Slack would send it again.
func (a *adapter) ignore(in delivery) bool {
	return a.inBackground(func(context.Context) { _ = in.ack(nil) })
}

func (a *adapter) receiveCommand(in delivery, c *command) bool {
	e := a.newExchange(in, workspace{Enterprise: c.Enterprise, Team: c.Team}, c.Channel, c.User)
	e.handle, e.trigger, e.responseURL, e.isCommand = c.Handle, c.Trigger, c.ResponseURL, true
	request := chat.Request{ID: c.Trigger, ChannelName: channelName(c.ChannelName), Text: decodeText(c.Text)}
	return e.start(func() bool { return e.dispatch(request) })
}

func (a *adapter) receiveInteraction(in delivery, i *interaction) bool {
	if i.Type == "view_submission" {
		return a.receiveForm(in, i)
	}
	// A link button's press arrives too, with no value.
	if i.Type != "block_actions" || len(i.Actions) == 0 || i.Actions[0].Type != "button" || i.Actions[0].Value == "" {
		return a.ignore(in)
	}
	from := workspace{Enterprise: cmp.Or(i.Enterprise.ID, i.Team.Enterprise), Team: i.Team.ID}
	e := a.newExchange(in, from, i.Channel.ID, i.User.ID)
	e.handle, e.trigger, e.responseURL, e.pressed = i.User.handle(), i.Trigger, i.ResponseURL, i.Container
	request := chat.Request{ID: i.Trigger, ChannelName: channelName(i.Channel.Name), Button: i.Actions[0].Value}
	return e.start(func() bool { return e.dispatch(request) })
}

// channelName returns a payload's name for its channel, or "" for the stand-ins that Slack gives for DMs and private groups.
func channelName(name string) string {
	if name == "directmessage" || name == "privategroup" || strings.HasPrefix(name, "mpdm-") {
		return ""
	}
	return name
}

// start calls next once the exchange's community is known, which is at once except for the first
// payload in an hour from a workspace of a Grid organisation.
func (e *exchange) start(next func() bool) bool {
	if e.workspace == (workspace{}) || e.channel == "" || e.user == "" {
		e.log.Warn("Slack sent a payload without its workspace, channel or user")
		return e.ignore(e.delivery)
	}
	if e.resolveFromCache(&e.workspace) {
		return next()
	}
	return e.inBackground(func(ctx context.Context) {
		if err := e.resolve(ctx, &e.workspace); err != nil {
			e.log.Error("a Slack workspace's community could not be read", "cause", cause(err))
			e.tell(ctx, locale.New("slack.try_again"))
			return
		}
		next()
	})
}

// refuse answers the sender without asking the bot.
func (e *exchange) refuse(text locale.Text) bool {
	return e.inBackground(func(ctx context.Context) { e.tell(ctx, text) })
}

// dispatch completes a request with who and where, and hands it to the bot.
func (e *exchange) dispatch(request chat.Request) bool {
	request.Community, request.Channel, request.User = e.workspace.community(), chat.Channel(e.channel), chat.User(e.user)
	request.UserName = cmp.Or(e.cachedName(e.user), e.handle)
	request.Received, request.CheckPosting = e.received, e.checkPosting
	request.IsAdmin, request.IsOwner, request.LookUp = e.isAdmin, e.isOwner, e.lookUp
	e.request = request

	e.dispatching.Lock()
	defer e.dispatching.Unlock()
	e.dispatched++
	e.sequence = e.dispatched
	return e.dispatcher.Dispatch(request, e)
}

var (
	// reference is how Slack escapes a person, a channel, a group, a broadcast or a link: <TARGET> or <TARGET|LABEL>.
	reference = regexp.MustCompile(`<([@#!]|[a-z][a-z0-9+.-]*:)([^<>|]*)\|?([^<>]*)>`)
	entities  = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")
	// typography undoes what editors and phones do to quotes and spaces.
	typography = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "\u00a0", " ", "\u202f", " ")
)

// decodeText gives a command or a message as it was typed, except that a person is written <@USER> and
// a channel <#CHANNEL>. A user group is only its name.
func decodeText(text string) string {
	text = reference.ReplaceAllStringFunc(text, func(escaped string) string {
		parts := reference.FindStringSubmatch(escaped)
		switch kind, target, label := parts[1], parts[2], parts[3]; kind {
		case "@", "#":
			return "<" + kind + target + ">"
		case "!":
			return "@" + strings.TrimPrefix(cmp.Or(label, target), "@")
		default:
			return cmp.Or(label, kind+target)
		}
	})
	return typography.Replace(entities.Replace(text))
}
