package slack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"wordhunt/bot/chat"
)

// Slack notifies everyone whom a public message mentions, and has no switch for that. So a player
// is shown as a link to their profile, which looks and acts like a mention but notifies nobody.
const profileURL = "https://app.slack.com/team/"

var (
	validID = regexp.MustCompile(`^\w+$`)
	// mrkdwnSyntax matches what mrkdwn could take for markup, an emoji or an address.
	mrkdwnSyntax = regexp.MustCompile("[<>&*_~`@]|[:.]\\S")
	// duration is a race's or a daily's time, whose colons are harmless.
	duration    = regexp.MustCompile(`\d+(:\d\d)+\b`)
	escapeLabel = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "|", "¦", "`", "'", "*", "∗", "~", "∼")
)

func isMention(span chat.Span) bool { return span.Style == chat.Mention }

func isChannelLink(span chat.Span) bool {
	return span.Style == chat.ChannelMention && validID.MatchString(span.Text)
}

// withProfileLinks writes a line that names players as mrkdwn. It reports false for any other line,
// and for one whose text mrkdwn could not show as it is.
func withProfileLinks(line chat.Line, names map[string]string) (string, bool) {
	if !slices.ContainsFunc(line, isMention) {
		return "", false
	}
	var text strings.Builder
	for _, span := range line {
		switch {
		case isMention(span) && validID.MatchString(span.Text):
			// The invisible space keeps a player named "here" from reading as a broadcast.
			text.WriteString("<" + profileURL + span.Text + "|@\u200b" + escapeLabel.Replace(names[span.Text]) + ">")
		case isChannelLink(span):
			text.WriteString("<#" + span.Text + ">")
		case span.Time != 0:
			fmt.Fprintf(&text, "<!date^%d^%s|%s>", span.Time, timeFormat(span), escapeLabel.Replace(span.Text))
		case isMention(span) || couldBeMarkup(span):
			return "", false
		default:
			mark := map[chat.Style]string{chat.Bold: "*", chat.Code: "`"}[span.Style]
			text.WriteString(mark + strings.ReplaceAll(span.Text, "@", "@\u200b") + mark)
		}
	}
	return text.String(), jsonSize(text.String()) < maxSection
}

// couldBeMarkup reports whether mrkdwn might show a span's text as anything else. Code may hold an @, as in a command's usage.
func couldBeMarkup(span chat.Span) bool {
	text := duration.ReplaceAllString(span.Text, "0")
	if span.Style == chat.Code {
		text = strings.ReplaceAll(text, "@", "a")
	}
	return mrkdwnSyntax.MatchString(text)
}

// withPlainNames writes the players' names as plain text, where withProfileLinks cannot link them.
func withPlainNames(line chat.Line, names map[string]string) chat.Line {
	named := slices.Clone(line)
	for n, span := range named {
		if isMention(span) {
			named[n] = chat.Span{Text: names[span.Text]}
		}
	}
	return named
}
