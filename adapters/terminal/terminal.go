// Package terminal is the terminal as a channel, with one player who is its admin.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// Platform is the first part of the terminal's chat.Community.
const Platform = "terminal"

// The terminal's community, and its one channel.
const (
	Community chat.Community = Platform + ":local"
	ChannelID chat.Channel   = "terminal"
)

const player = "you"

// Channel answers typed lines.
type Channel struct {
	// Handle is the bot.
	Handle func(context.Context, chat.Request) chat.Reply
	// Command is the slash command's name, which a line may leave out.
	Command string
	Out     io.Writer

	printing sync.Mutex
	// language is that of the last reply.
	language atomic.Pointer[string]
}

// Say answers one line. The error is the output's.
func (c *Channel) Say(ctx context.Context, line string) error {
	request := chat.Request{
		Community: Community, Channel: ChannelID, User: player, TextOnly: true,
		IsAdmin: func(context.Context) (bool, error) { return true, nil },
		LookUp: func(_ context.Context, user chat.User) (chat.Member, error) {
			return chat.Member{IsAdmin: user == player}, nil
		},
	}
	request.Text = line
	if first, rest, _ := strings.Cut(strings.TrimSpace(line), " "); strings.EqualFold(first, "/"+c.Command) {
		request.Text = rest
	}
	reply := c.Handle(ctx, request)
	if prompt := reply.Prompt; prompt != nil {
		if request.Upload = uploadFrom(*prompt); request.Upload != nil {
			reply = c.Handle(ctx, request)
		} else {
			reply = chat.Private(locale.New("terminal.name_the_file", locale.String("Command", "/"+c.Command)).In(reply.Language))
		}
	}
	c.language.Store(&reply.Language)
	for _, message := range reply.Messages {
		if err := c.print(message, reply.Language); err != nil {
			return err
		}
	}
	return nil
}

// Post prints a message. Its buttons are left out, since each is a command that can be typed.
func (c *Channel) Post(_ context.Context, _ chat.Community, _ chat.Channel, message chat.Message) error {
	return c.print(message, *cmp.Or(c.language.Load(), new(locale.English)))
}

func (c *Channel) print(message chat.Message, language string) error {
	var text strings.Builder
	text.WriteString(textIn(language, message.Blocks))
	if message.Picture != nil && !message.Picture.Optional {
		fmt.Fprintln(&text, save(message.Picture.PNG, ".png", "terminal.picture_saved", "terminal.picture_not_saved").In(language))
	}
	if file := message.File; file != nil {
		fmt.Fprintln(&text, save(file.Content, filepath.Ext(file.Name), "terminal.file_saved", "terminal.file_not_saved").In(language))
	}
	for _, button := range message.Buttons {
		if button.URL != "" {
			fmt.Fprintln(&text, button.URL)
		}
	}
	c.printing.Lock()
	defer c.printing.Unlock()
	_, err := fmt.Fprintln(c.Out, text.String())
	return err
}

// Text writes blocks as plain lines, without any character that could drive the terminal.
func Text(blocks []chat.Block) string { return textIn(locale.English, blocks) }

func textIn(language string, blocks []chat.Block) string {
	var text strings.Builder
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Line:
			for i, span := range block {
				switch isPlayer := span.Style == chat.Mention && span.Text == player; {
				case isPlayer && i == 0:
					span.Text = locale.New("terminal.player_first").In(language)
				case isPlayer:
					span.Text = locale.New("terminal.player").In(language)
				case span.Style == chat.RoleMention:
					span.Text = "@" + span.Text
				case span.Style == chat.ChannelMention:
					span.Text = "#" + span.Text
				}
				text.WriteString(strings.Map(harmless, span.Text))
			}
			text.WriteByte('\n')
		case chat.Grid:
			text.WriteString(strings.Join(block.Ruler, "\n") + "\n" + strings.Join(block.Rows, "\n") + "\n")
		}
	}
	return text.String()
}

func harmless(r rune) rune {
	if unicode.IsControl(r) {
		return unicode.ReplacementChar
	}
	return r
}

// save uses a new file each time, so that nothing of the player's is overwritten. It gives one of two messages.
func save(content []byte, extension, saved, notSaved string) locale.Text {
	file, err := os.CreateTemp("", "wordhunt-*"+extension)
	if err == nil {
		_, err = file.Write(content)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return locale.New(notSaved, locale.String("Cause", err.Error()))
	}
	return locale.New(saved, locale.String("Path", file.Name()))
}
