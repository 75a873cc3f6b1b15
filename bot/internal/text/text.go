// Package text words what the services return as chat messages: it chooses the sentences, their order, who sees them, and their buttons.
// The sentences themselves are in the catalogue, package locale.
package text

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/engine"
	"wordhunt/puzzles"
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
	// NoButtons is set where the platform shows none, so that no message speaks of one.
	NoButtons bool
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
		case part.Value == phrase.PlayerValue:
			if span.Style = chat.Mention; w.Name != nil {
				span.Name = w.Name(chat.User(part.Text))
			}
		case part.Value == phrase.MomentValue || part.Value == phrase.TimeOfDayValue:
			span = phrase.TimeSpan(part)
		case part.Value == phrase.RoleValue:
			span.Style = chat.RoleMention
		case part.Value == phrase.ChannelValue:
			span.Style = chat.ChannelMention
		case part.Style == locale.Bold:
			span.Style = chat.Bold
		case part.Style == locale.Code:
			span.Style = chat.Code
		case part.Style == locale.Command:
			span.Style, span.Text = chat.Code, "/"+w.Command+" "+part.Text
		}
		line[i] = span
	}
	isolateRightToLeft(line, parts)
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

// Refusal words a refusal, which only its sender sees. If it is about a game, that game's board goes under it.
func (w Writer) Refusal(refused *refusal.Error, about play.View) chat.Message {
	lines := refused.Lines
	if refused.Code() == string(game.NoWordLeft) {
		lines = []locale.Text{Notice(about, game.Stuck{})}
	}
	return chat.Message{Blocks: append(w.Lines(lines...), w.board(about.Game)...)}
}

// Solution shows a board with its solution, for the sender alone.
func (w Writer) Solution(s game.Solution) chat.Message {
	return w.solution(s, solutionTitle(s), kinds[s.Rules].answers(s))
}

func solutionTitle(s game.Solution) locale.Text {
	title, points := cmp.Or(s.Name, s.Theme), phrase.Points(game.Points(s.Moves))
	titled, untitled := "game.solution", "game.untitled_solution"
	if kinds[s.Rules].openEnded {
		titled, untitled = either(s.Proven, "game.best_solution", "game.solution_in_time"), "game.one_way"
	}
	return locale.New(either(title != "", titled, untitled), locale.String("Title", title), points)
}

// solution puts a solved board between a headline and its words.
func (w Writer) solution(s game.Solution, headline locale.Text, words []locale.Text) chat.Message {
	blocks := slices.Concat(w.Lines(headline), []chat.Block{chat.PositionGrid(s.Board, s.Board)}, w.Lines(words...))
	return chat.Message{Blocks: blocks, Picture: w.picture(s.Board, s.Forms.AsWritten(Pictured(s.Rules, s.Moves)))}
}

// Warnings marks each message as a warning, except a reader's note that all went well.
func Warnings(texts ...locale.Text) []locale.Text {
	warnings := make([]locale.Text, len(texts))
	for i, text := range texts {
		if warnings[i] = text; puzzles.IsWarning(text) {
			warnings[i] = locale.New("bot.warning", locale.Nested("Warning", text))
		}
	}
	return warnings
}

// when returns one message if a condition holds, and otherwise none.
func when(condition bool, id string, values ...locale.Value) []locale.Text {
	if !condition {
		return nil
	}
	return []locale.Text{locale.New(id, values...)}
}

// either chooses between two messages' ids.
func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// turnPage refuses a page that a list does not have, and otherwise says how to get the next one. Command shows the list's first page.
func turnPage(command string, page, pages int) ([]locale.Text, error) {
	if page < 1 || page > pages {
		return nil, refusal.New("bot.no_such_page", locale.Count(pages))
	}
	return when(page < pages, "bot.next_page", locale.Int("Page", page), locale.Int("Pages", pages),
		locale.String("Command", fmt.Sprint(command, " ", page+1))), nil
}

func (w Writer) picture(board *engine.Board, moves []engine.Move) *chat.Picture {
	if w.Illustrate == nil || len(moves) == 0 {
		return nil
	}
	return w.Illustrate(board, moves)
}

// heading puts a message in bold, and starts it with a capital unless it starts with a value such as a puzzle's name.
func (w Writer) heading(text locale.Text) []chat.Block {
	heading := locale.New("bot.heading", locale.Nested("Text", text))
	line := w.Line(heading)
	if first := heading.Parts(w.Language)[0]; first.Value == "" {
		initial, size := utf8.DecodeRuneInString(first.Text)
		line[0].Text = string(unicode.ToTitle(initial)) + first.Text[size:]
	}
	return []chat.Block{line}
}
