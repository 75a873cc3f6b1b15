package slack

import (
	"context"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// isLink says whether a reply is one private message with a link button, as the touch board's link is.
func isLink(messages []chat.Message) bool {
	return len(messages) == 1 && !messages[0].Public && slices.ContainsFunc(messages[0].Buttons, func(b chat.Button) bool { return b.URL != "" })
}

// sendLink makes a link its own trial post, so that a channel that has the bot gets no second message.
// If the trial fails, the link goes as any reply does, and says what keeps the bot from posting.
func (e *exchange) sendLink(ctx context.Context, link chat.Message) {
	// The bot cannot be invited to a DM, so no advice would help there.
	if isDM := strings.HasPrefix(e.channel, "D"); !isDM {
		e.acknowledge(nil)
		trial, cancel := context.WithTimeout(ctx, editablePostTimeout)
		defer cancel()
		_, err := e.api(trial).PostEphemeralContext(trial, e.channel, e.user, newDraft(link, nil).take(e.tuning.messageSize).options())
		if err == nil {
			return
		}
		if unreachable(err) {
			for _, advice := range []locale.Text{locale.New("slack.cannot_post", e.adviceOn(err, "chat:write")), locale.New("touch.cannot_post")} {
				link.Blocks = append(link.Blocks, chat.Line{{Text: e.translate(ctx, advice)}})
			}
		}
	}
	e.send(ctx, []chat.Message{link})
}
