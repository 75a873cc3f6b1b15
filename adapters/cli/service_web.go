package cli

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strings"

	"wordhunt/adapters/internal/server"
	"wordhunt/adapters/terminal"
	"wordhunt/bot"
	"wordhunt/bot/chat"
	"wordhunt/config"
)

// usualWebAddr is the same from run to run, so that open pages find the server again.
const usualWebAddr = "127.0.0.1:8417"

type webCommand struct {
	Addr    string   `placeholder:"HOST:PORT" help:"Where to listen: 127.0.0.1:8417, or a free port if that is taken."`
	Players []string `placeholder:"NAME" default:"you" help:"The players, who get a link each."`
}

func (w webCommand) Run(ctx context.Context, c console, settings config.Config) error {
	listener, err := net.Listen("tcp", cmp.Or(w.Addr, usualWebAddr))
	if err != nil && w.Addr == "" {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	defer listener.Close()
	settings.PublicURL = localURL(listener.Addr().(*net.TCPAddr))
	log := server.NewLog(settings, c.err)
	options := server.BotOptions(settings, log)
	options.RateLimit = 0 // its one player crowds nobody out
	host, err := bot.Open(ctx, options)
	if err != nil {
		return err
	}
	defer host.Close()
	if err := w.printLinks(ctx, c, host); err != nil {
		return err
	}
	fmt.Fprintln(c.err, "Open a link in a browser. Ctrl-C stops the server; the game is kept.")

	defer server.ServePage(listener, host, log)()
	channel := &terminal.Channel{Out: c.err}
	host.Run(ctx, map[string]chat.Platform{terminal.Platform: {Post: channel.Post}})
	return nil
}

func localURL(address *net.TCPAddr) string {
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", address.Port)
	}
	return "http://" + address.String()
}

// printLinks asks for each link as that player would in chat.
func (w webCommand) printLinks(ctx context.Context, c console, host *bot.Bot) error {
	for _, name := range w.Players {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		request := chat.Request{Community: terminal.Community, Channel: terminal.ChannelID, User: chat.User(name), Text: "board touch"}
		answer := host.Handle(ctx, request).Messages[0]
		if len(answer.Buttons) == 0 {
			return fmt.Errorf("no link for %s: %s", name, strings.TrimSpace(terminal.Text(answer.Blocks)))
		}
		if _, err := fmt.Fprintf(c.out, "%s: %s\n", name, answer.Buttons[0].URL); err != nil {
			return err
		}
	}
	return nil
}
