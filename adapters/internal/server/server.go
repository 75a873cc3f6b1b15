// Package server wires the bot to every configured platform, and to the operator's HTTP routes.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"wordhunt/adapters/discord"
	"wordhunt/adapters/internal/platform"
	"wordhunt/adapters/slack"
	"wordhunt/bot"
	"wordhunt/config"
)

const shutdownTimeout = 10 * time.Second

// ErrNoPlatform means that there is nothing to serve.
var ErrNoPlatform = errors.New("no platform is configured: set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN, " +
	"in the environment or in .env (see .env.example)")

// BotOptions is the part of the configuration that the bot takes.
func BotOptions(c config.Config, log *slog.Logger) bot.Options {
	return bot.Options{
		DatabaseURL: c.DatabaseURL, Command: c.Command, Admins: c.Admins, PuzzleDir: c.PuzzleDir, RateLimit: c.RateLimit,
		CacheBytes: c.CacheMB << 20, Log: log,
	}
}

// Run serves until ctx ends or a platform fails for good. Either way it first answers the commands in hand.
func Run(ctx context.Context, c config.Config, log *slog.Logger) error {
	if !c.Discord.Enabled() && !c.Slack.Enabled() {
		return ErrNoPlatform
	}
	metrics := newMetrics()
	options := BotOptions(c, log)
	options.Observe = metrics.observe
	host, err := bot.Open(ctx, options)
	if err != nil {
		return err
	}
	defer host.Close()
	adapters, err := newAdapters(c, host, metrics, log)
	if err != nil {
		return err
	}

	running, ctx := errgroup.WithContext(ctx)
	if c.HTTPAddr != "" {
		stop, err := listen(c.HTTPAddr, routes(ctx, host, adapters, metrics), log)
		if err != nil {
			return err
		}
		defer stop()
	}
	platforms := map[string]bot.Platform{}
	for name, adapter := range adapters {
		platforms[name] = unprompted(adapter)
		running.Go(func() error { return adapter.Run(ctx) })
	}
	running.Go(func() error {
		host.Run(ctx, platforms)
		return nil
	})
	if err := running.Wait(); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

// unprompted is how the bot reaches an adapter's channels when nobody asks.
func unprompted(adapter platform.Adapter) bot.Platform {
	if editor, edits := adapter.(platform.Editor); edits {
		return bot.Platform{Post: adapter.Post, Edit: editor.Edit, EditGap: editor.EditGap()}
	}
	return bot.Platform{Post: adapter.Post}
}

func newAdapters(c config.Config, host *bot.Bot, metrics *metrics, log *slog.Logger) (map[string]platform.Adapter, error) {
	adapters := map[string]platform.Adapter{}
	for _, p := range []struct {
		name    string
		enabled bool
		make    func(platform.Host) (platform.Adapter, error)
	}{
		{"discord", c.Discord.Enabled(), discord.New},
		{"slack", c.Slack.Enabled(), slack.New},
	} {
		if !p.enabled {
			continue
		}
		log := log.With("platform", p.name)
		dispatcher := platform.NewDispatcher(host.Handle, log)
		dispatcher.Queue, dispatcher.Language = host.Queue, host.KnownLanguage
		adapter, err := p.make(platform.Host{Config: c, Dispatcher: dispatcher, Credentials: host, Language: host.Language, Log: log})
		if err != nil {
			return nil, err
		}
		adapters[p.name] = adapter
		metrics.watch(p.name, adapter, dispatcher)
	}
	return adapters, nil
}

// listen serves in the background. Stop waits for the responses that are still being written.
func listen(address string, handler http.Handler, log *slog.Logger) (stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("HTTP_ADDR: %w", err)
	}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	log.Info("listening", "address", listener.Addr().String())
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("stopped listening", "error", err)
		}
	}()
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close()
		}
	}, nil
}
