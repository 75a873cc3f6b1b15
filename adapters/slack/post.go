package slack

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

func (a *adapter) Platform() chat.Platform {
	return chat.Platform{Post: a.Post, Edit: a.Edit, EditGap: editGap}
}

// Post sends a public message, and then its picture. Slack has no way to recognise a repeat.
func (a *adapter) Post(ctx context.Context, community chat.Community, channel chat.Channel, m chat.Message) error {
	// A Grid organisation may hold several installations, of which only some can see the channel.
	candidates, err := a.workspacesOf(ctx, community)
	var mayBePosted bool
	for _, from := range candidates {
		c := &conversation{adapter: a, workspace: from, channel: string(channel)}
		if mayBePosted, err = c.postUnprompted(ctx, m); mayBePosted || !unreachable(err) {
			break
		}
	}
	switch {
	case err == nil:
		return nil
	case mayBePosted:
		return fmt.Errorf("posting to Slack: %w", forBot(err))
	case notMember(err):
		return fmt.Errorf("%w to Slack (%s): invite the bot to the channel", chat.ErrNotPosted, cause(err))
	}
	return fmt.Errorf("%w to Slack: %w", chat.ErrNotPosted, forBot(err))
}

// forBot gives a failure as the bot knows it: a rate limit as a chat.RetryAfterError, and any other without its secrets.
func forBot(err error) error {
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return &chat.RetryAfterError{Wait: limited.RetryAfter}
	}
	return errors.New(cause(err))
}

func (a *adapter) workspacesOf(ctx context.Context, community chat.Community) ([]workspace, error) {
	if a.installs == nil {
		return []workspace{{Team: strings.TrimPrefix(string(community), communityPrefix)}}, nil
	}
	return a.installs.workspaces(ctx, community)
}

// postUnprompted says of a failure whether some of the message may have gone out.
func (c *conversation) postUnprompted(ctx context.Context, m chat.Message) (mayBePosted bool, err error) {
	d := c.publicDraft(ctx, m)
	whole := len(d.paragraphs)
	if err := c.post(ctx, c.channel, d); err != nil {
		return len(d.paragraphs) < whole || !hadNoEffect(err), err
	}
	if m.Picture == nil {
		return false, nil
	}
	// The text is out, so an error here would only get it posted twice.
	if _, err := c.upload(ctx, c.pictureFile(ctx, m.Picture), c.channel); err != nil {
		c.log.Warn("Slack refused a post's picture", "cause", cause(err))
	}
	return false, nil
}

func (c *conversation) publicDraft(ctx context.Context, m chat.Message) *draft {
	m.Public = true
	names := mentionedPlayers([]chat.Message{m})
	c.updateNames(ctx, names)
	return newDraft(m, names)
}

// hadNoEffect says whether a failed call certainly did nothing. Slack says of internal_error and
// fatal_error that the call may have partly succeeded, and a 502 or 504 comes from a proxy that may have passed it on.
func hadNoEffect(err error) bool {
	if answer, ok := errors.AsType[slack.StatusCodeError](err); ok {
		return answer.Code <= http.StatusInternalServerError || answer.Code == http.StatusServiceUnavailable
	}
	_, refused := errors.AsType[slack.SlackErrorResponse](err)
	_, limited := errors.AsType[*slack.RateLimitedError](err)
	noToken := errors.Is(err, errNotInstalled) || errors.Is(err, errTokenUnreadable)
	return refused && !refusedWith(err, "internal_error", "fatal_error") || limited || noToken || platform.NeverSent(err)
}

// post sends a draft to the channel, or to the DM of the user whose id is given. What it has not sent stays in the draft.
func (c *conversation) post(ctx context.Context, to string, d *draft) error {
	editable := d.posted != nil && to == c.channel && !d.begun && d.count(c.tuning.messageSize) == 1
	for sender := *c; !d.empty(); {
		rest := *d
		_, timestamp, err := sender.api(ctx).PostMessageContext(ctx, to, d.take(c.tuning.messageSize).options(),
			slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl())
		if err != nil {
			*d = rest
			return err
		}
		if editable {
			d.posted(messageID(c.workspace, timestamp))
		}
		if !d.empty() {
			// Later parts always wait out a rate limit, since a repeat of the message would double the earlier ones.
			sender.retries = maxRetries
			platform.Sleep(ctx, c.tuning.pause)
		}
	}
	return nil
}

// checkPosting gives no advice yet. Only a post can tell without two more scopes, and the reply may make
// one anyway, so any advice follows the reply.
func (e *exchange) checkPosting(context.Context) string {
	e.postingUntried = true
	return ""
}

// tryPosting posts a line that only the sender sees, or else says what keeps the bot from posting.
func (e *exchange) tryPosting(ctx context.Context) {
	_, err := e.api(ctx).PostEphemeralContext(ctx, e.channel, e.user, slack.MsgOptionText(e.translate(ctx, locale.New("slack.can_post")), true))
	if err != nil {
		e.tell(ctx, locale.New("slack.cannot_post", e.adviceOn(err, "chat:write")))
	}
}

// adviceOn is the value {{.Advice}}: what to do about a refused call, which needs the given scope.
func (e *exchange) adviceOn(err error, scope string) locale.Value {
	advice := locale.New("slack.advice_other", because(err))
	switch {
	case notMember(err) && strings.HasPrefix(e.channel, "D"):
		advice = locale.New("slack.advice_direct")
	case notMember(err):
		advice = locale.New("slack.advice_invite")
	case errors.Is(err, errNotInstalled):
		advice = locale.New("slack.advice_install")
	case refusedWith(err, "missing_scope"):
		advice = locale.New("slack.advice_scope", locale.String("Scope", scope))
	case tokenRejected(err):
		advice = locale.New("slack.advice_token", because(err))
	}
	return locale.Nested("Advice", advice)
}
