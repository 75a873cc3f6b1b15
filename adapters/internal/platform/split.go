package platform

import (
	"strings"
	"unicode/utf16"

	"wordhunt/bot/chat"
)

const fence = "```"

// Markup writes one span in a platform's markup, escaped.
type Markup func(chat.Span) string

// Split writes blocks as texts of at most limit UTF-16 units each, with grids in code fences.
// A grid is split only if no text could hold it whole, and then between rows, each part under
// its ruler. A line is split only if it is too long by itself. Nothing is left out.
func Split(blocks []chat.Block, limit int, markup Markup) []string {
	p := packer{limit: limit}
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Line:
			p.addLine(block, markup)
		case chat.Grid:
			p.addGrid(block)
		}
	}
	p.flush()
	return p.texts
}

// Length counts UTF-16 units, the strictest of the platforms' ways to count.
func Length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// Shorten cuts text to limit UTF-16 units, ending it with an ellipsis.
func Shorten(text string, limit int) string {
	if Length(text) <= limit {
		return text
	}
	length := 0
	for i, r := range text {
		if length += utf16.RuneLen(r); length >= limit {
			return text[:i] + "…"
		}
	}
	return text
}

type packer struct {
	limit  int
	texts  []string
	lines  []string
	length int // of lines, with a line break after each
}

func (p *packer) add(text string) {
	length := Length(text)
	if p.length+length > p.limit {
		p.flush()
	}
	p.lines = append(p.lines, text)
	p.length += length + 1
}

func (p *packer) flush() {
	if text := strings.Trim(strings.Join(p.lines, "\n"), "\n"); strings.TrimSpace(text) != "" {
		p.texts = append(p.texts, text)
	}
	p.lines, p.length = nil, 0
}

func (p *packer) addLine(line chat.Line, markup Markup) {
	text := ""
	for _, span := range line {
		for _, piece := range pieces(span, p.limit, markup) {
			if Length(text)+Length(piece) > p.limit {
				p.add(text)
				text = ""
			}
			text += piece
		}
	}
	p.add(text)
}

// pieces halves a span, at a space if it has one, until each half fits once marked up.
func pieces(span chat.Span, limit int, markup Markup) []string {
	text := markup(span)
	if Length(text) <= limit {
		return []string{text}
	}
	runes := []rune(span.Text)
	if len(runes) < 2 || span.Style == chat.Mention {
		return []string{text}
	}
	head := string(runes[:len(runes)/2])
	if space := strings.LastIndexByte(head, ' '); space > 0 {
		head = head[:space+1]
	}
	return append(
		pieces(chat.Span{Style: span.Style, Text: head}, limit, markup),
		pieces(chat.Span{Style: span.Style, Text: span.Text[len(head):]}, limit, markup)...)
}

func (p *packer) addGrid(grid chat.Grid) {
	opening := strings.Join(append([]string{fence}, grid.Ruler...), "\n") + "\n"
	part, length := opening, Length(opening)
	for _, row := range grid.Rows {
		if length+Length(row)+1+len(fence) > p.limit && part != opening {
			p.add(part + fence)
			part, length = opening, Length(opening)
		}
		part += row + "\n"
		length += Length(row) + 1
	}
	p.add(part + fence)
}
