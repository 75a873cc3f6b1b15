// Package server wires the bot to every configured platform, and to the operator's HTTP routes.
package server

import (
	"context"
	"errors"
	"log/slog"

	"golang.org/x/sync/errgroup"

	"wordhunt/adapters/discord"
	"wordhunt/adapters/internal/doctor"
	"wordhunt/adapters/internal/platform"
	"wordhunt/adapters/slack"
	"wordhunt/bot"
	"wordhunt/bot/chat"
	"wordhunt/config"
)

// ErrNoPlatform means that there is nothing to serve.
var ErrNoPlatform = errors.New("no platform is configured: set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN, " +
	"in the environment or in .env (see .env.example)")

// BotOptions is the part of the configuration that the bot takes.
func BotOptions(c config.Config, log *slog.Logger) bot.Options {
	return bot.Options{
		DatabaseURL: c.DatabaseURL, Command: c.Command, Admins: c.Admins, PuzzleDir: c.PuzzleDir, RateLimit: c.RateLimit,
		CacheBytes: c.CacheMB << 20, PublicURL: c.PublicURL, Log: log,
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
	metrics.watchJobs(host)
	adapters, err := newAdapters(c, host, metrics, log)
	if err != nil {
		return err
	}

	running, ctx := errgroup.WithContext(ctx)
	stop, err := serveHTTP(ctx, c, adapters, host, metrics, log)
	if err != nil {
		return err
	}
	defer stop()
	platforms := map[string]chat.Platform{}
	for name, adapter := range adapters {
		platforms[name] = adapter.Platform()
		running.Go(func() error { return adapter.Run(ctx) })
	}
	running.Go(func() error {
		host.Run(ctx, platforms)
		return nil
	})
	running.Go(func() error {
		doctor.WatchPublicURL(ctx, c, log)
		return nil
	})
	if err := running.Wait(); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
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
