package bot

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/puzzles/locale"
)

// The outcomes that Options.Observe hears of.
const (
	outcomeOK        = "ok"
	outcomeRefused   = "refused"
	outcomeDuplicate = "duplicate"
	outcomeLimited   = "limited"
	outcomeBusy      = "busy"
	outcomeError     = "error"
)

// Handle answers a request. Whatever the reply announces has been committed.
func (b *Bot) Handle(ctx context.Context, request chat.Request) chat.Reply {
	growStack()
	began := time.Now()
	cmd := command.Parse(request)
	w := b.writer(ctx, request.Community, request.Channel)
	actor := b.actor(request, w.Language, began)

	var reply chat.Reply
	outcome, refusal := b.attempt(ctx, actor, cmd.Name, func() (err error) {
		b.rememberName(ctx, actor, request.UserName)
		if cmd.Admin {
			err = actor.RequireAdmin(ctx, game.Refuse("bot.admin_only"))
		}
		if err == nil {
			reply, err = store.Retry(func() (chat.Reply, error) { return b.route(ctx, request, actor, w, cmd.Action) })
		}
		return err
	})
	if refusal == nil {
		return reply
	}
	message := w.Refusal(refusal)
	// The first answer may have been lost in a crash, so a redelivery shows the game.
	if onGame, ok := cmd.Action.(command.OnGame); ok && outcome == outcomeDuplicate {
		if view, err := b.games.LatestFor(ctx, actor, onGame.Action); view != nil && err == nil {
			message.Blocks = append(message.Blocks, w.Status(*view).Blocks...)
		}
	}
	return w.Reply(message)
}

// growStack gives a new goroutine the stack that a command needs, while there are few frames to copy.
// Growing it twice on the way to the database took 4% of a busy bot's time.
//
//go:noinline
func growStack() {
	var frame [20 << 10]byte
	runtime.KeepAlive(&frame)
}

// attempt runs a request's work under the rate limit, and reports it to Options.Observe.
// The refusal is what to tell the sender if the work was not done.
func (b *Bot) attempt(ctx context.Context, actor game.Actor, name string, work func() error) (outcome string, refusal *game.Error) {
	if b.options.Observe != nil {
		defer func(began time.Time) { b.options.Observe(name, outcome, time.Since(began)) }(time.Now())
	}
	if !b.limiter.allow(actor.Community, actor.User, actor.Now) {
		return outcomeLimited, game.Refuse("bot.rate_limited", locale.Count(b.options.RateLimit))
	}
	err := work()
	switch refusal = game.AsError(err); {
	case err == nil:
		return outcomeOK, nil
	case errors.Is(err, store.ErrDuplicate) || refusal != nil && b.countedBefore(ctx, actor):
		return outcomeDuplicate, game.Refuse("bot.counted_once")
	case refusal != nil:
		return outcomeRefused, refusal
	case errors.Is(err, game.ErrBusy):
		return outcomeBusy, game.Refuse("bot.busy")
	}
	b.options.Log.Error("a command failed", "command", name, "error", err)
	return outcomeError, apology(err)
}

// countedBefore tells a redelivery, which the rules now refuse, from a true mistake.
func (b *Bot) countedBefore(ctx context.Context, actor game.Actor) bool {
	if actor.RequestID == "" {
		return false
	}
	counted, err := b.store.Counted(ctx, actor.Community, actor.RequestID)
	return err == nil && counted
}

var databaseApologies = map[store.Cause]string{
	store.Full: "bot.database_full", store.Locked: "bot.database_locked", store.ReadOnly: "bot.database_read_only",
	store.Unreachable: "bot.database_unreachable", store.DiskFault: "bot.database_disk", store.FileGone: "bot.database_gone",
}

func apology(err error) *game.Error {
	if failure, isDatabase := errors.AsType[*store.Failure](err); isDatabase {
		return game.Refuse(cmp.Or(databaseApologies[failure.Cause], "bot.database_failed"))
	}
	return game.Refuse("bot.apology")
}

func (b *Bot) actor(request chat.Request, language string, began time.Time) game.Actor {
	received := cmp.Or(request.Received, began)
	return game.Actor{
		Community: request.Community, Channel: request.Channel, User: request.User, Language: language, RequestID: request.ID,
		Now: b.options.Now(), Waited: max(0, time.Since(received).Truncate(time.Millisecond)), Received: received,
		IsAdmin: b.adminCheck(request.User, request.IsAdmin),
	}
}

// adminCheck puts the operator's list of admins before the platform's answer.
func (b *Bot) adminCheck(user chat.User, ask func(context.Context) (bool, error)) func(context.Context) (bool, error) {
	return func(ctx context.Context) (bool, error) {
		if listed := slices.Contains(b.options.Admins, string(user)); listed || ask == nil {
			return listed, nil
		}
		isAdmin, err := ask(ctx)
		if err != nil {
			b.options.Log.Warn("could not check for an admin", "error", err)
		}
		return isAdmin, err
	}
}

// rememberName lets the request go on if it fails, since a name is only for show.
func (b *Bot) rememberName(ctx context.Context, actor game.Actor, name string) {
	if err := b.community.RememberName(ctx, actor, name); err != nil {
		b.options.Log.Warn("could not store a display name", "error", err)
	}
}

func (b *Bot) writer(ctx context.Context, community chat.Community, channel chat.Channel) text.Writer {
	language := b.community.Language(ctx, community, channel)
	return text.Writer{
		Language: language, Command: b.options.Command, TouchBoard: b.options.PublicURL != "", Illustrate: b.illustrator(language),
		Name: func(user chat.User) string { return b.community.Name(ctx, community, user) },
	}
}

// Queue names the queue in which a request should wait, among those of its channel, without asking the database.
// Requests for one game share a queue. A button that opens a form must not wait at all.
func (b *Bot) Queue(request chat.Request) (name string, waits bool) {
	onGame, _ := command.Parse(request).Action.(command.OnGame)
	switch {
	case strings.HasPrefix(request.Button, command.FormPrefix):
		return "", false
	case onGame.Target().Daily || b.games.InRace(request.Community, request.Channel, b.options.Now()):
		return string(request.User), true
	}
	return "", true
}

// KnownLanguage is Language without a wait for the database. It is English if the bot has not spoken there lately.
func (b *Bot) KnownLanguage(community chat.Community, channel chat.Channel) string {
	return b.community.KnownLanguage(community, channel)
}
