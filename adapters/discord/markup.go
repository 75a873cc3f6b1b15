package discord

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"wordhunt/bot/chat"
)

const (
	// zeroWidthSpace breaks up markup that a backslash cannot escape.
	zeroWidthSpace  = "\u200b"
	leftToRightMark = '\u200e'
)

var (
	// Discord links what has a scheme, and unfolds invites and gifts (discord.gg/…) without one.
	linkPath = regexp.MustCompile(`([:/]|\.\pL+\.?(?::\d+)?)([/\\])`)
	// A heading, small print, quote or list. A list would also renumber a ranking's ties.
	blockStart = regexp.MustCompile(`^(\s*)(?:(#+\s|-#|[-+]\s|>)|(\d+)(\.\s))`)
	emojiName  = regexp.MustCompile(`:[\w+-]*[a-zA-Z][\w+-]*:`)

	// mentionPrefix opens each style of mention. None of them pings, since every message has noPings.
	mentionPrefix = map[chat.Style]string{chat.Mention: "<@", chat.RoleMention: "<@&", chat.ChannelMention: "<#"}

	inline = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, `|`, `\|`, `[`, `\[`, `<`, `\<`, "`", "\\`"+zeroWidthSpace)
)

// markup writes a span so that Discord shows its text as it is.
func markup(span chat.Span) string {
	if prefix := mentionPrefix[span.Style]; prefix != "" && isID(span.Text) {
		return prefix + span.Text + ">"
	}
	if span.Time != 0 {
		return timestamp(span)
	}
	text := neutralize(span.Text)
	switch {
	case strings.TrimSpace(text) == "":
		return text
	case span.Style == chat.Code && strings.Contains(text, "`"):
		return "``" + strings.ReplaceAll(text, "`", zeroWidthSpace+"`"+zeroWidthSpace) + "``"
	case span.Style == chat.Code:
		return "`" + text + "`"
	case span.Style == chat.Bold:
		return "**" + escape(text) + "**"
	}
	return escape(text)
}

// neutralize stops what works even inside code: line breaks, reversed text, mentions and links.
func neutralize(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r) || r == '\u2028' || r == '\u2029':
			return ' '
		case r != leftToRightMark && unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
	text = linkPath.ReplaceAllString(text, "${1}"+zeroWidthSpace+"${2}")
	return strings.ReplaceAll(text, "@", "@"+zeroWidthSpace)
}

// escape treats every span as the start of a line, since a message may be split before any.
func escape(text string) string {
	text = inline.Replace(text)
	text = emojiName.ReplaceAllStringFunc(text, func(name string) string { return strings.ReplaceAll(name, ":", `\:`) })
	return blockStart.ReplaceAllString(text, `${1}${3}\${2}${4}`)
}

// normalizeLine writes players' names as plain text, and merges neighbours of one style, whose
// texts or markers could otherwise combine into markup.
func normalizeLine(line chat.Line) chat.Line {
	isText := func(span chat.Span) bool { return mentionPrefix[span.Style] == "" && span.Time == 0 }
	merged := make(chat.Line, 0, len(line))
	for _, span := range line {
		// A mention that does not ping shows as an unknown user, unless the reader's client happens to know them.
		if span.Style == chat.Mention && strings.TrimSpace(span.Name) != "" {
			span = chat.Span{Text: isolateName(span.Name)}
		}
		if last := len(merged) - 1; last >= 0 && merged[last].Style == span.Style && isText(merged[last]) && isText(span) {
			merged[last].Text += span.Text
		} else if span.Text != "" {
			merged = append(merged, span)
		}
	}
	return merged
}

// isolateName keeps a right-to-left name from drawing the score that follows it to its other side.
func isolateName(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Hebrew, unicode.Arabic) }) {
		return string(leftToRightMark) + name + string(leftToRightMark)
	}
	return name
}

// timestamp shows a time in each reader's own zone: with its date, or else with its seconds if it has any.
func timestamp(span chat.Span) string {
	switch {
	case span.Dated:
		return fmt.Sprintf("<t:%d:F>", span.Time)
	case span.Time%60 == 0:
		return fmt.Sprintf("<t:%d:t>", span.Time)
	}
	return fmt.Sprintf("<t:%d:T>", span.Time)
}

func isID(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
