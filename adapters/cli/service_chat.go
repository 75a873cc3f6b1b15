package cli

import (
	"context"
	"fmt"
	"sync"

	"wordhunt/adapters/internal/server"
	"wordhunt/adapters/terminal"
	"wordhunt/bot"
	"wordhunt/bot/chat"
	"wordhunt/config"
)

type chatCommand struct{}

func (chatCommand) Run(ctx context.Context, c console, settings config.Config) error {
	options := server.BotOptions(settings, server.NewLog(settings, c.err))
	options.RateLimit = 0 // piped lines come all at once, and crowd nobody out
	host, err := bot.Open(ctx, options)
	if err != nil {
		return err
	}
	defer host.Close()
	channel := &terminal.Channel{Handle: host.Handle, Command: settings.Command, Out: c.out}

	var scheduler sync.WaitGroup
	defer scheduler.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	scheduler.Go(func() { host.Run(ctx, map[string]chat.Platform{terminal.Platform: {Post: channel.Post}}) })

	prompt := ""
	if isTerminal(c.in) {
		prompt = "> "
		fmt.Fprintf(c.err, "Try “/%[1]s start puzzle2”, or “/%[1]s help”. The “/%[1]s” may be left out. Ctrl-C leaves; the game is kept.\n", settings.Command)
	}
	lines, ended := make(chan string), make(chan error, 1)
	go func() { ended <- readLines(ctx, c.in, lines) }()
	for {
		fmt.Fprint(c.err, prompt)
		select {
		case line := <-lines:
			if line == "" {
				continue
			}
			// A signal lets the command in hand finish.
			if err := channel.Say(context.WithoutCancel(ctx), line); err != nil {
				return err
			}
		case err := <-ended:
			return err
		case <-ctx.Done():
			return nil
		}
	}
}
