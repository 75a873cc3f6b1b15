package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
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
	began := time.Now()
	cmd := command.Parse(request)
	w := b.writer(ctx, request.Community, request.Channel)
	w.NoButtons = request.TextOnly
	actor := b.actor(ctx, request, began)

	if help, isHelp := cmd.Action.(command.Help); isHelp && help.HasUnknownTopic() {
		if reply, played := b.playAsWords(ctx, request, actor, w, cmd); played {
			return reply
		}
	}

	var reply chat.Reply
	var err error
	refused := b.attempt(ctx, actor, cmd, func() error {
		b.rememberName(ctx, actor, request.UserName)
		reply, err = store.Retry(func() (chat.Reply, error) { return b.answer(ctx, request, actor, w, cmd) })
		return err
	})
	if refused == nil {
		return reply
	}
	if slices.Contains(senseless, refused.Code()) {
		if reply, played := b.playAsWords(ctx, request, actor, w, cmd); played {
			return reply
		}
	}
	return w.Reply(b.explain(ctx, actor, w, cmd, refused, err))
}

// playAsWords tries a command that makes no sense as moves: "top pot hot" may be three words on the board, and "list price" a phrase.
func (b *Bot) playAsWords(ctx context.Context, request chat.Request, actor access.Actor, w text.Writer, cmd command.Command) (_ chat.Reply, played bool) {
	if cmd.AsWords == nil || b.admit(ctx, actor, *cmd.AsWords) != nil {
		return chat.Reply{}, false
	}
	reply, err := b.answer(ctx, request, actor, w, *cmd.AsWords)
	return reply, err == nil
}

// senseless has the refusals of a command that its sender may not have meant as one.
var senseless = []string{"bot.misuse", "bot.host_only", "rule.cannot_open"}

// answer carries out a command. A member who has caused too many public messages lately is answered privately.
func (b *Bot) answer(ctx context.Context, request chat.Request, actor access.Actor, w text.Writer, cmd command.Command) (chat.Reply, error) {
	onGame, _ := cmd.Action.(command.OnGame)
	if onGame.Live {
		actor.Reply = access.Rewrite
	} else if cmd.Plays && b.limits.CheckPost(ctx, actor) != nil {
		actor.Reply = access.NoReply
	}
	reply, err := b.route(ctx, request, actor, w, cmd.Action)
	if actor.Reply == access.NoReply {
		return answerQuietly(w, reply), err
	}
	if err == nil && slices.ContainsFunc(reply.Messages, isNewPost) {
		switch onGame.Action.(type) {
		case action.Start: // counted wherever it is made
		case action.Play:
			b.limits.CountWordPost(actor)
		default:
			b.limits.CountPost(actor)
		}
	}
	return reply, err
}

// explain words a refusal, with the game that err is about and the commands that may have been meant.
func (b *Bot) explain(ctx context.Context, actor access.Actor, w text.Writer, cmd command.Command, refused *refusal.Error, err error) chat.Message {
	onGame, isOnGame := cmd.Action.(command.OnGame)
	if isOnGame && refused == errCountedOnce {
		// The first answer may have been lost in a crash, so a redelivery shows the game.
		message := w.Refusal(refused, play.View{})
		if view, err := b.games.RepeatView(ctx, actor, onGame.Action); !view.IsZero() && err == nil {
			message.Blocks = append(message.Blocks, w.Status(view).Blocks...)
		}
		return message
	}
	var about play.View
	if on, ok := errors.AsType[*play.RefusedOn](err); ok {
		about = on.View
	}
	if onGame.Live {
		about.Game = nil // the board that was pressed is right above the refusal
	} else if refused.NoSuchWord {
		refused = refused.And(onGame.Suggestions()...)
	}
	return w.Refusal(refused, about)
}

var errCountedOnce = refusal.New("bot.counted_once")

// attempt runs a request's work if the rate limit and the community's policy admit it, and reports it to Options.Observe.
// It returns what to tell the sender if the work was not done.
func (b *Bot) attempt(ctx context.Context, actor access.Actor, cmd command.Command, work func() error) *refusal.Error {
	began := time.Now()
	outcome, refused := outcomeLimited, b.limits.CountCommand(actor)
	if refused == nil {
		err := b.admit(ctx, actor, cmd)
		if err == nil {
			err = work()
		}
		outcome, refused = b.classify(ctx, actor, cmd.Name, err)
	}
	if b.options.Observe != nil {
		b.options.Observe(cmd.Name, outcome, time.Since(began))
	}
	return refused
}

// classify says how a request has ended, and what to tell its sender unless it succeeded.
func (b *Bot) classify(ctx context.Context, actor access.Actor, name string, err error) (outcome string, refused *refusal.Error) {
	switch refused = refusal.From(err); {
	case err == nil:
		return outcomeOK, nil
	case errors.Is(err, store.ErrDuplicate) || refused != nil && b.countedBefore(ctx, actor):
		return outcomeDuplicate, errCountedOnce
	case refused != nil:
		return outcomeRefused, refused
	case errors.Is(err, game.ErrBusy):
		return outcomeBusy, refusal.New("bot.busy")
	}
	if failure, isDatabase := errors.AsType[*store.Failure](err); isDatabase {
		b.options.Log.Error("a command failed", "command", name, "error", err, "cause", failure.Cause)
		return outcomeError, refusal.New("bot.database_failed")
	}
	b.options.Log.Error("a command failed", "command", name, "error", err)
	return outcomeError, refusal.New("bot.apology")
}

// countedBefore tells a redelivery, which the rules now refuse, from a true mistake.
func (b *Bot) countedBefore(ctx context.Context, actor access.Actor) bool {
	if actor.RequestID == "" {
		return false
	}
	counted, err := b.store.Counted(ctx, actor.Community, actor.RequestID)
	return err == nil && counted
}

func (b *Bot) actor(ctx context.Context, request chat.Request, began time.Time) access.Actor {
	received := cmp.Or(request.Received, began)
	profile, _ := b.community.Profile(ctx, request.Community) // admit reports the error
	return access.Actor{
		Community: request.Community, Channel: request.Channel, Parent: request.Parent, User: request.User,
		Language: profile.Language(request.Channel), RequestID: request.ID,
		Now: b.options.Now(), Waited: max(0, time.Since(received).Truncate(time.Millisecond)), Received: received,
		Policy: profile.Policy, IsHost: profile.NamesHost(request.User, request.Roles), IsAdmin: b.adminCheck(request.User, request.IsAdmin),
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

// rememberName stores the sender's display name. The request goes on if that fails, since a name is only for show.
func (b *Bot) rememberName(ctx context.Context, actor access.Actor, name string) {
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
	parsed := command.Parse(request).Action
	onGame, isOnGame := parsed.(command.OnGame)
	_, isWorksheets := parsed.(command.ThemeWorksheets)
	switch {
	case isWorksheets:
		return "worksheets", true // they take seconds, and no move should wait for them
	case strings.HasPrefix(request.Button, command.FormPrefix):
		return "", false
	case isOnGame && onGame.Action.Aim().Contest != nil || b.games.HasOpenContest(request.Community, request.Channel, b.options.Now()):
		return string(request.User), true
	}
	return "", true
}

// KnownLanguage is Language without a wait for the database. It is English if the bot has not spoken there lately.
func (b *Bot) KnownLanguage(community chat.Community, channel chat.Channel) string {
	return b.community.KnownLanguage(community, channel)
}
