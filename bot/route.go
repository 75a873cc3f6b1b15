package bot

import (
	"context"
	"fmt"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/text"
	"wordhunt/puzzles/locale"
)

// route hands an action to the service that carries it out, and the result to the writer.
func (b *Bot) route(ctx context.Context, request chat.Request, actor game.Actor, w text.Writer, action command.Action) (chat.Reply, error) {
	private := func(lines []locale.Text, err error) (chat.Reply, error) { return w.Private(lines...), err }
	reported := func(report game.Report, err error) (chat.Reply, error) { return w.Reply(w.Report(report)), err }

	switch action := action.(type) {
	case command.Refused:
		return chat.Reply{}, action.Error
	case command.OnGame:
		return b.play(ctx, request, actor, w, action)
	case command.OpenForm:
		return b.openForm(ctx, actor, w, action)
	case command.OpenBoard:
		return b.openBoard(ctx, actor, w, action.Daily)
	case command.Picture:
		return b.picture(ctx, actor, w, action.Target)
	case command.Worksheet:
		return b.worksheet(ctx, actor, w, action)
	case command.Solution:
		if action.Daily {
			return reported(b.games.DailySolution(ctx, actor))
		}
		return reported(b.games.Solution(ctx, actor))
	case command.Help:
		return w.Help(action), nil

	case command.ListPuzzles:
		return private(b.library.ListPuzzles(ctx, actor, action.Page))
	case command.ListThemes:
		return private(b.library.ListThemes(ctx, actor, action.Page))
	case command.ListDictionaries:
		return private(b.library.ListDictionaries(ctx, actor))
	case command.PromptUpload:
		return chat.Reply{Prompt: &action.UploadPrompt, Language: w.Language}, nil
	case command.Upload:
		return reported(b.library.Upload(ctx, actor, action.Upload))
	case command.Show:
		return reported(b.library.Show(ctx, actor, action.Args))
	case command.Remove:
		return private(b.library.Remove(ctx, actor, action.Args))
	case command.RemoveDictionary:
		return private(b.library.RemoveDictionary(ctx, actor, action.Name))
	case command.AddRules:
		return private(b.library.AddRules(ctx, actor, action.Allowed, action.Words))
	case command.ListRules:
		return private(b.library.ListRules(ctx, actor, action.Allowed))

	case command.Top:
		return b.top(ctx, actor, w, action)
	case command.ExportStandings:
		return b.exportStandings(ctx, actor, w)
	case command.Stats:
		return private(b.community.Stats(ctx, actor, action.Player))

	case command.ShowSettings:
		return private(b.community.Settings(ctx, actor))
	case command.SetTimezone:
		return private(b.community.SetTimezone(ctx, actor, action.Name))
	case command.SetDictionary:
		return private(b.community.SetDictionary(ctx, actor, action.Name))
	case command.SetLanguage:
		defer b.touch.CommunityChanged(actor.Community)
		lines, err := b.community.SetLanguage(ctx, actor, action.Name, action.Here)
		return b.writer(ctx, actor.Community, actor.Channel).Private(lines...), err
	case command.SetDailyKind:
		return private(b.community.SetDailyKind(ctx, actor, action.Kind))
	case command.SetDailyPost:
		lines, err := b.community.SetDailyPost(ctx, actor, action.Minute)
		if err == nil {
			lines = append(lines, postingAdvice(ctx, request)...)
		}
		return private(lines, err)
	case command.StopDailyPost:
		return private(b.community.StopDailyPost(ctx, actor))

	case command.ForgetMe:
		defer b.touch.CommunityChanged(actor.Community)
		return private(b.community.ForgetMe(ctx, actor, action.Confirmed))
	case command.ForgetPlayer:
		defer b.touch.CommunityChanged(actor.Community)
		return private(b.community.ForgetPlayer(ctx, b.asOwner(actor, request), action.Player, action.Confirmed))
	case command.ForgetEverything:
		defer b.touch.CommunityChanged(actor.Community)
		return private(b.community.ForgetEverything(ctx, b.asOwner(actor, request), action.Confirmed))
	}
	return chat.Reply{}, fmt.Errorf("unknown action %T", action)
}

// asOwner makes the actor an admin only if the sender may erase others' data.
func (b *Bot) asOwner(actor game.Actor, request chat.Request) game.Actor {
	if request.IsOwner != nil {
		actor.IsAdmin = b.adminCheck(actor.User, request.IsOwner)
	}
	return actor
}

// postingAdvice is a warning if the bot cannot post unprompted in the request's channel.
func postingAdvice(ctx context.Context, request chat.Request) []locale.Text {
	if request.CheckPosting != nil {
		if advice := request.CheckPosting(ctx); advice != "" {
			return game.Warnings(locale.Verbatim(advice))
		}
	}
	return nil
}

func (b *Bot) top(ctx context.Context, actor game.Actor, w text.Writer, action command.Top) (chat.Reply, error) {
	period := community.Period(action.Period)
	tables, err := b.rankings(ctx, actor, period)
	if err != nil {
		return chat.Reply{}, err
	}
	lines, err := community.PageLines(tables, period, action.Page, actor.User)
	return w.Reply(chat.Message{Public: true, Blocks: w.Lines(lines...)}), err
}

func (b *Bot) rankings(ctx context.Context, actor game.Actor, period community.Period) ([]community.Table, error) {
	if period != community.LastRace {
		return b.community.Tables(ctx, actor, period)
	}
	race, err := b.games.LastRace(ctx, actor)
	return []community.Table{community.RaceTable(race)}, err
}

func (b *Bot) exportStandings(ctx context.Context, actor game.Actor, w text.Writer) (chat.Reply, error) {
	if err := actor.RequireAdmin(ctx, game.Refuse("bot.admin_only")); err != nil {
		return chat.Reply{}, err
	}
	file, err := b.community.StandingsFile(ctx, actor)
	return w.Reply(chat.Message{Blocks: w.Lines(locale.New("top.file")), File: file}), err
}
