package slack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/slack-go/slack"

	"wordhunt/bot/chat"
)

// Messages are Block Kit rich text, which Slack never parses. So nothing needs escaping, and nothing typed can
// ping or link. Mrkdwn could not show a backtick as typed, and is used only for withProfileLinks.

// maxFallback is in characters of JSON. With the blocks, it keeps a message within what every route accepts.
const maxFallback = 1800

// message is the body of an ack, of a post to a response_url, or of a call that posts or edits.
type message struct {
	ResponseType string        `json:"response_type"`
	Text         string        `json:"text,omitempty"`
	Blocks       []slack.Block `json:"blocks,omitempty"`
	// Both stay false. With only one of them, Slack still fetches each link in the message.
	UnfurlLinks bool `json:"unfurl_links"`
	UnfurlMedia bool `json:"unfurl_media"`
}

// options gives the message's content to chat.postMessage or chat.update.
func (m *message) options() slack.MsgOption {
	return slack.MsgOptionCompose(slack.MsgOptionText(m.Text, false), slack.MsgOptionBlocks(m.Blocks...), slack.MsgOptionParse(false))
}

func buttonsBlock(buttons []chat.Button) slack.Block {
	elements := make([]slack.BlockElement, len(buttons))
	for n, button := range buttons {
		element := slack.NewButtonBlockElement("button"+strconv.Itoa(n), button.ID, label(button.Label)).WithURL(button.URL)
		if button.Primary {
			element.Style = slack.StylePrimary
		}
		elements[n] = element
	}
	return slack.NewActionBlock("", elements...)
}

func (p paragraph) block() slack.Block {
	if p.mrkdwn != "" {
		return slack.NewSectionBlock(slack.NewTextBlockObject(slack.MarkdownType, p.mrkdwn, false, true), nil, nil)
	}
	return slack.NewRichTextBlock("", p.element())
}

func (p paragraph) element() slack.RichTextElement {
	if p.code != "" {
		code := slack.NewRichTextSectionTextElement(p.code, nil)
		return &slack.RichTextPreformatted{Type: slack.RTEPreformatted, Elements: []slack.RichTextSectionElement{code}}
	}
	elements := make([]slack.RichTextSectionElement, len(p.spans))
	for n, span := range p.spans {
		elements[n] = spanElement(span)
	}
	return slack.NewRichTextSection(elements...)
}

func spanElement(span chat.Span) slack.RichTextSectionElement {
	var style *slack.RichTextSectionTextStyle
	if span.Style == chat.Bold || span.Style == chat.Code {
		style = &slack.RichTextSectionTextStyle{Bold: span.Style == chat.Bold, Code: span.Style == chat.Code}
	}
	switch {
	case isMention(span):
		return slack.NewRichTextSectionUserElement(span.Text, nil)
	case isChannelLink(span):
		return slack.NewRichTextSectionChannelElement(span.Text, nil)
	case span.Time != 0:
		return slack.NewRichTextSectionDateElement(span.Time, timeFormat(span), nil, &span.Text)
	}
	return slack.NewRichTextSectionTextElement(span.Text, style)
}

// timeFormat shows the date if the span has one, and otherwise seconds unless they are zero: a race can be shorter than a minute.
func timeFormat(span chat.Span) string {
	if span.Dated {
		return "{date_long} {time}"
	}
	if span.Time%60 == 0 {
		return "{time}"
	}
	return "{time_secs}"
}

// escapeFallback is needed since Slack parses the fallback text.
var escapeFallback = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "'", "@", "@\u200b", "#", "#\u200b", "://", ":\u200b//")

// fallbackText is the whole message as plain text, since a screen reader reads this in place of the blocks.
// A notification shows its start. If it is too long, it loses first its board and then its end.
func fallbackText(paragraphs []paragraph) string {
	text := plainText(paragraphs)
	if jsonSize(text) > maxFallback {
		text = plainText(slices.DeleteFunc(slices.Clone(paragraphs), func(p paragraph) bool { return p.code != "" }))
	}
	size := 0
	for at, r := range text {
		if size += runeSize(r); size > maxFallback {
			return text[:at] + "…"
		}
	}
	return cmp.Or(text, "Word Hunt")
}

// plainText is escaped, except for its links to channels, which Slack reads out by name.
func plainText(paragraphs []paragraph) string {
	var escaped, pending strings.Builder
	for _, p := range paragraphs {
		pending.WriteString(p.code)
		for _, span := range p.spans {
			switch {
			case isChannelLink(span):
				escaped.WriteString(escapeFallback.Replace(pending.String()) + "<#" + span.Text + ">")
				pending.Reset()
			case isMention(span):
				pending.WriteString(span.Name)
			default:
				pending.WriteString(span.Text)
			}
		}
		pending.WriteByte('\n')
	}
	return strings.TrimSpace(escaped.String() + escapeFallback.Replace(pending.String()))
}

func label(text string) *slack.TextBlockObject {
	return slack.NewTextBlockObject(slack.PlainTextType, text, false, false)
}
