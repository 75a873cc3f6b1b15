package slack

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

const (
	// maxParagraphs leaves two of a message's 50 blocks for its buttons and its picture.
	maxParagraphs = 48
	maxSection    = 3000

	// Sizes are in characters of JSON, where an escape takes six.
	escapeSize  = 6
	styleSize   = 80
	timeSize    = 130
	maxCodeSize = 10_000
	blockSize   = 130
)

// draft is what is still to be sent of one of the bot's messages.
type draft struct {
	public     bool
	paragraphs []paragraph
	buttons    []chat.Button
	// editable, incidental and posted are as in the message, if it is public.
	editable, incidental bool
	posted               func(chat.MessageID)
	// begun is true once a part has been taken.
	begun bool
}

// paragraph is one block: some lines, a code block, or lines that name players.
type paragraph struct {
	spans        []chat.Span
	code, mrkdwn string
	size         int
}

// newDraft lays a message out. A public one shows players by the given names; only a private one has true mentions.
func newDraft(m chat.Message, names map[string]string) *draft {
	d := &draft{public: m.Public, buttons: m.Buttons}
	if m.Public {
		d.editable, d.incidental, d.posted = m.Editable, m.Incidental, m.Posted
	}
	var text paragraph
	for _, block := range m.Blocks {
		switch block := block.(type) {
		case chat.Line:
			if !m.Public {
				d.addLine(&text, block)
			} else if linked, ok := withProfileLinks(block, names); ok {
				d.finish(&text)
				d.addMrkdwn(linked, withPlainNames(block, names))
			} else {
				d.addLine(&text, withPlainNames(block, names))
			}
		case chat.Grid:
			d.finish(&text)
			d.addGrid(block)
		}
	}
	d.finish(&text)
	return d
}

// addGrid splits a large board between rows, with its ruler over each part.
func (d *draft) addGrid(grid chat.Grid) {
	limit := maxSection
	// Letters outside ASCII, and the direction marks of a right-to-left board, take six times the room in JSON.
	if jsonSize(strings.Join(slices.Concat(grid.Ruler, grid.Rows), "\n")) > maxCodeSize {
		limit = maxCodeSize / escapeSize
	}
	for _, part := range platform.Split([]chat.Block{grid}, limit, nil) {
		if code := strings.Trim(part, "`\n"); code != "" {
			d.paragraphs = append(d.paragraphs, paragraph{code: code, size: jsonSize(code)})
		}
	}
}

// addMrkdwn keeps the line as spans too, for the fallback text.
func (d *draft) addMrkdwn(line string, plain chat.Line) {
	size := jsonSize(line)
	if last := len(d.paragraphs) - 1; last >= 0 && d.paragraphs[last].mrkdwn != "" && d.paragraphs[last].size+size+2 <= maxSection {
		d.paragraphs[last].mrkdwn += "\n" + line
		d.paragraphs[last].spans = slices.Concat(d.paragraphs[last].spans, chat.Line{{Text: "\n"}}, plain)
		d.paragraphs[last].size += size + 2
		return
	}
	d.paragraphs = append(d.paragraphs, paragraph{mrkdwn: line, spans: plain, size: size})
}

// addLine keeps a line in one paragraph, unless it is too long for any.
func (d *draft) addLine(text *paragraph, line chat.Line) {
	size := 0
	for _, span := range line {
		size += spanSize(span)
	}
	if text.size+size >= maxSection {
		d.finish(text)
	}
	if len(text.spans) > 0 {
		text.add(chat.Span{Text: "\n"})
	}
	if size < maxSection {
		text.add(line...)
		return
	}
	for _, span := range line {
		for _, piece := range shortPieces(span) {
			if text.size+spanSize(piece) > maxSection {
				d.finish(text)
			}
			text.add(piece)
		}
	}
}

func shortPieces(span chat.Span) []chat.Span {
	if spanSize(span) <= maxSection {
		return []chat.Span{span}
	}
	var pieces []chat.Span
	asIs := func(span chat.Span) string { return span.Text }
	for _, text := range platform.Split([]chat.Block{chat.Line{span}}, (maxSection-styleSize)/escapeSize, asIs) {
		pieces = append(pieces, chat.Span{Style: span.Style, Text: text})
	}
	return pieces
}

// finish moves text into the draft, less the blank lines at its end, and leaves it empty.
func (d *draft) finish(text *paragraph) {
	if last := len(text.spans) - 1; last >= 0 && isPlain(text.spans[last]) {
		if text.spans[last].Text = strings.TrimRight(text.spans[last].Text, "\n"); text.spans[last].Text == "" {
			text.spans = text.spans[:last]
		}
	}
	if len(text.spans) > 0 {
		d.paragraphs = append(d.paragraphs, *text)
	}
	*text = paragraph{}
}

// add joins plain spans, and drops empty ones, which Slack refuses.
func (p *paragraph) add(spans ...chat.Span) {
	for _, span := range spans {
		switch last := len(p.spans) - 1; {
		case span.Text == "":
			continue
		case isPlain(span) && last >= 0 && isPlain(p.spans[last]):
			p.spans[last].Text += span.Text
		default:
			p.spans = append(p.spans, span)
		}
		p.size += spanSize(span)
	}
}

func (d *draft) empty() bool { return len(d.paragraphs) == 0 && len(d.buttons) == 0 }

// take removes the next message of about size, with the buttons if it is the last.
func (d *draft) take(size int) *message {
	taken := d.paragraphs[:fitting(d.paragraphs, size)]
	d.paragraphs, d.begun = d.paragraphs[len(taken):], true
	m := &message{ResponseType: slack.ResponseTypeEphemeral, Text: fallbackText(taken)}
	if d.public {
		m.ResponseType = slack.ResponseTypeInChannel
	}
	for _, p := range taken {
		m.Blocks = append(m.Blocks, p.block())
	}
	if len(d.paragraphs) == 0 && len(d.buttons) > 0 {
		m.Blocks, d.buttons = append(m.Blocks, buttonsBlock(d.buttons)), nil
	}
	return m
}

// count says how many messages of size the draft makes.
func (d *draft) count(size int) int {
	if len(d.paragraphs) == 0 {
		return min(len(d.buttons), 1)
	}
	n := 0
	for rest := d.paragraphs; len(rest) > 0; rest = rest[fitting(rest, size):] {
		n++
	}
	return n
}

// fitting counts the first paragraphs that make one message.
func fitting(paragraphs []paragraph, size int) int {
	for n, p := range paragraphs {
		if size -= p.size + blockSize; n > 0 && size < 0 || n == maxParagraphs {
			return n
		}
	}
	return len(paragraphs)
}

func isPlain(span chat.Span) bool { return span.Style == chat.Plain && span.Time == 0 }

func spanSize(span chat.Span) int {
	switch {
	case isPlain(span):
		return jsonSize(span.Text)
	case span.Time != 0:
		return jsonSize(span.Text) + timeSize
	}
	return jsonSize(span.Text) + styleSize
}

// jsonSize is the most that text can take in JSON, Slack's or Go's.
func jsonSize(text string) int {
	size := 0
	for _, r := range text {
		size += runeSize(r)
	}
	return size
}

func runeSize(r rune) int {
	switch {
	case r == '\n' || r == '"' || r == '\\' || r == '/':
		return 2
	case r < ' ' || r >= utf8.RuneSelf || r == '<' || r == '>' || r == '&':
		return escapeSize * utf16.RuneLen(r)
	}
	return 1
}
