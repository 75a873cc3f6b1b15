// Package text words outcomes as chat messages: it chooses their order, who sees them, and their buttons.
// The sentences themselves are in the catalogue, package locale.
package text

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// Writer words messages for one channel.
type Writer struct {
	// Language is a code, such as "es".
	Language string
	// Command is the slash command's name.
	Command string
	// TouchBoard is whether boards get a button that opens it.
	TouchBoard bool
	// Name gives a player's display name, or "". It may be nil.
	Name func(chat.User) string
	// Illustrate gives a picture that a message can do without, or nil. It may be nil.
	Illustrate func(board *engine.Board, moves []engine.Move) *chat.Picture
}

// Line words one message of the catalogue.
func (w Writer) Line(text locale.Text) chat.Line {
	parts := text.Parts(w.Language)
	line := make(chat.Line, len(parts))
	for i, part := range parts {
		span := chat.Span{Text: part.Text}
		switch {
		case part.Value == game.PlayerValue:
			if span.Style = chat.Mention; w.Name != nil {
				span.Name = w.Name(chat.User(part.Text))
			}
		case part.Style == locale.Bold:
			span.Style = chat.Bold
		case part.Style == locale.Code:
			span.Style = chat.Code
		case part.Style == locale.Command:
			span.Style, span.Text = chat.Code, "/"+w.Command+" "+part.Text
		}
		line[i] = span
	}
	return line
}

// Lines words messages, one a line.
func (w Writer) Lines(texts ...locale.Text) []chat.Block {
	blocks := make([]chat.Block, len(texts))
	for i, text := range texts {
		blocks[i] = w.Line(text)
	}
	return blocks
}

// Reply puts messages together.
func (w Writer) Reply(messages ...chat.Message) chat.Reply {
	return chat.Reply{Messages: messages, Language: w.Language}
}

// Private is a reply of plain lines for the sender alone.
func (w Writer) Private(texts ...locale.Text) chat.Reply {
	return w.Reply(chat.Message{Blocks: w.Lines(texts...)})
}

// Refusal words an Error, which only its sender sees.
func (w Writer) Refusal(refusal *game.Error) chat.Message {
	blocks := w.Lines(refusal.Lines...)
	if refusal.View != nil {
		blocks = append(blocks, w.board(*refusal.View)...)
	}
	return chat.Message{Blocks: blocks}
}

// Report words a report, for the sender alone.
func (w Writer) Report(report game.Report) chat.Message {
	if report.Board == nil {
		return chat.Message{Blocks: w.Lines(report.Above...)}
	}
	grid := []chat.Block{chat.PositionGrid(report.Board, report.Board)}
	return chat.Message{Blocks: slices.Concat(w.Lines(report.Above...), grid, w.Lines(report.Below...)), Picture: w.picture(report.Board, report.Moves)}
}

func (w Writer) picture(board *engine.Board, moves []engine.Move) *chat.Picture {
	if w.Illustrate == nil || len(moves) == 0 {
		return nil
	}
	return w.Illustrate(board, moves)
}

// heading starts with a capital, unless it starts with a value such as a puzzle's name.
func (w Writer) heading(text locale.Text) []chat.Block {
	heading := locale.New("bot.heading", locale.Nested("Text", text))
	line := w.Line(heading)
	if first := heading.Parts(w.Language)[0]; first.Value == "" {
		initial, size := utf8.DecodeRuneInString(first.Text)
		line[0].Text = string(unicode.ToTitle(initial)) + first.Text[size:]
	}
	return []chat.Block{line}
}
