package bot

import (
	"cmp"
	"context"
	"fmt"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/text"
	"wordhunt/puzzles/locale"
)

// route hands an action to the service that carries it out, and the result to the writer.
func (b *Bot) route(ctx context.Context, request chat.Request, actor access.Actor, w text.Writer, a command.Action) (chat.Reply, error) {
	switch a := a.(type) {
	case command.Refused:
		return chat.Reply{}, a.Error
	case command.OnGame:
		return b.play(ctx, request, actor, w, a)
	case command.OpenForm:
		return b.openForm(ctx, actor, w, a)
	case command.OpenBoard:
		return b.openBoard(ctx, request, actor, w, a.Target)
	case command.OpenScreen:
		return b.openScreen(ctx, request, actor, w)
	case command.Picture:
		return b.picture(ctx, actor, w, a.Target)
	case command.Worksheet:
		return b.worksheet(ctx, actor, w, a)
	case command.ThemeWorksheets:
		return b.themeWorksheets(ctx, actor, w, a)
	case command.Solution:
		return b.solution(ctx, actor, w, a.Daily)
	case command.Help:
		return w.Help(a), nil
	case command.PromptUpload:
		return chat.Reply{Prompt: &a.UploadPrompt, Language: w.Language}, nil
	case command.Upload:
		report, err := b.library.Upload(ctx, actor, a.Upload)
		return w.Reply(w.Report(report, true)), err
	case command.Show:
		report, err := b.library.Show(ctx, actor, a.Name, a.Theme)
		return w.Reply(w.Report(report, false)), err
	case command.SetColumns:
		report, err := b.library.SetColumns(ctx, actor, a.Theme, a.Word, a.Clue)
		return w.Reply(w.Report(report, false)), err
	case command.Top:
		tables, err := b.rankings(ctx, actor, a.Span)
		if err != nil {
			return chat.Reply{}, err
		}
		return w.Top(tables, a.Span, a.Page, actor.User)
	case command.TopChallenge:
		view, err := b.games.ChallengeView(ctx, actor, a.Number)
		if err != nil {
			return chat.Reply{}, err
		}
		span := leaderboard.Span(fmt.Sprint(contest.Challenge.Name, " ", view.Contest.Serial))
		return w.Top([]text.Table{text.ContestTable(contest.Challenge, view.Contest)}, span, a.Page, actor.User)
	case command.ExportChallenge:
		report, err := b.games.Report(ctx, actor, a.Number)
		if err != nil {
			return chat.Reply{}, err
		}
		file, err := b.community.ReportFile(ctx, actor, report)
		return w.Reply(chat.Message{Blocks: w.Lines(text.ChallengeReport(report)...), File: file}), err
	case command.ExportStandings:
		file, err := b.community.StandingsFile(ctx, actor)
		return w.Reply(chat.Message{Blocks: w.Lines(locale.New("top.file")), File: file}), err
	}
	lines, err := b.routeToLines(ctx, request, actor, a)
	// The action may have changed the channel's language.
	return b.writer(ctx, actor.Community, actor.Channel).Private(lines...), err
}

// routeToLines is route for the actions that are answered by a few private lines.
func (b *Bot) routeToLines(ctx context.Context, request chat.Request, actor access.Actor, a command.Action) ([]locale.Text, error) {
	switch a := a.(type) {
	case command.ListPuzzles:
		all, err := b.library.Puzzles(ctx, actor)
		lines, noSuchPage := text.Puzzles(all, a.Page)
		return lines, cmp.Or(err, noSuchPage)
	case command.ListThemes:
		all, err := b.library.Themes(ctx, actor)
		lines, noSuchPage := text.Themes(all, a.Page)
		return lines, cmp.Or(err, noSuchPage)
	case command.ListDictionaries:
		all, inUse, err := b.library.Dictionaries(ctx, actor)
		return text.Dictionaries(all, inUse), err
	case command.Remove:
		removed, err := b.library.Remove(ctx, actor, a.Name, a.Theme, a.Words)
		return text.Removed(removed), err
	case command.RemoveDictionary:
		removed, err := b.library.RemoveDictionary(ctx, actor, a.Name)
		return text.Removed(removed), err
	case command.AddRules:
		words, err := b.library.AddRules(ctx, actor, a.Allowed, a.Words)
		return text.RulesAdded(words, a.Allowed), err
	case command.ListRules:
		return b.listRules(ctx, actor, a.Allowed)
	case command.Mute:
		return b.mute(ctx, request, actor, a)
	case command.Unmute:
		return b.unmute(ctx, actor, a)
	case command.Stats:
		stats, err := b.community.Stats(ctx, actor, a.Player)
		return text.Stats(stats, a.Player == ""), err
	case command.CommunityStats:
		activity, err := b.community.Activity(ctx, actor)
		return text.Activity(activity), err

	case command.ShowSettings:
		settings, err := b.community.Settings(ctx, actor)
		return text.Settings(settings, actor), err
	case command.SetTimezone:
		local, err := b.community.SetTimezone(ctx, actor, a.Name)
		return text.TimezoneSet(local), err
	case command.SetDictionary:
		settings, err := b.community.SetDictionary(ctx, actor, a.Name)
		return text.DictionarySet(settings, err == nil && b.community.CanMakeDaily(ctx, actor)), err
	case command.SetLanguage:
		return b.setLanguage(ctx, actor, a)
	case command.SetDailyKind:
		settings, err := b.community.SetDailyKind(ctx, actor, a.Kind)
		return text.DailyKindSet(settings), err
	case command.SetDailyPost:
		settings, movedFrom, err := b.community.SetDailyPost(ctx, actor, a.Minute)
		if err != nil {
			return nil, err
		}
		return append(text.DailyPostSet(settings, a.Minute, movedFrom, b.community.CanMakeDaily(ctx, actor)), postingAdvice(ctx, request)...), nil
	case command.StopDailyPost:
		return text.DailyPostStopped(), b.community.StopDailyPost(ctx, actor)
	case command.SetEvent:
		return b.setEvent(ctx, request, actor, a)
	case command.ListEvents:
		events, err := b.schedule.List(ctx, actor.Community)
		return text.Calendar(events, actor), err
	case command.RemoveEvent:
		return b.removeEvent(ctx, actor, a)
	case command.SetHosts:
		return b.setHosts(ctx, actor, a)
	case command.SetChannels:
		return b.setChannels(ctx, actor, a)
	case command.SetTyped:
		settings, err := b.community.SetPolicy(ctx, actor, func(p *access.Policy) { p.TypedByHosts = a.HostsOnly })
		return text.TypedLine(settings.Policy), err
	case command.SetCoarse:
		settings, err := b.community.SetPolicy(ctx, actor, func(p *access.Policy) { p.NoCoarse = a.Refused })
		return text.CoarseSet(settings.Policy), err
	case command.Forget:
		return b.forget(ctx, request, actor, a)
	}
	return nil, fmt.Errorf("unknown action %T", a)
}

func (b *Bot) solution(ctx context.Context, actor access.Actor, w text.Writer, ofDaily bool) (chat.Reply, error) {
	if ofDaily {
		daily, err := b.games.DailySolution(ctx, actor)
		if err != nil {
			return chat.Reply{}, err
		}
		return w.Reply(w.DailySolution(daily)), nil
	}
	solution, err := b.games.Solution(ctx, actor)
	if err != nil {
		return chat.Reply{}, err
	}
	return w.Reply(w.Solution(solution)), nil
}

func (b *Bot) rankings(ctx context.Context, actor access.Actor, span leaderboard.Span) ([]text.Table, error) {
	if format := contest.Formats[string(span)]; format != nil && format.InChannel && format.Usual > 0 {
		latest, err := b.games.LatestContest(ctx, actor, format)
		return []text.Table{text.ContestTable(format, latest)}, err
	}
	rankings, err := b.community.Rankings(ctx, actor, span)
	return text.Tables(rankings), err
}

func (b *Bot) setLanguage(ctx context.Context, actor access.Actor, a command.SetLanguage) ([]locale.Text, error) {
	defer b.touch.CommunityChanged(actor.Community)
	if a.Here {
		code, err := b.community.SetChannelLanguage(ctx, actor, a.Name)
		return text.ChannelLanguageSet(code), err
	}
	settings, err := b.community.SetLanguage(ctx, actor, a.Name)
	return text.LanguageSet(settings, b.community.Language(ctx, actor.Community, actor.Channel)), err
}

// forget erases the sender's record, another's or the community. Without confirmation it says what that would erase.
func (b *Bot) forget(ctx context.Context, request chat.Request, actor access.Actor, a command.Forget) (lines []locale.Text, err error) {
	if a.Everything || a.Player != "" {
		if request.IsOwner != nil {
			actor.IsAdmin = b.adminCheck(actor.User, request.IsOwner)
		}
		if err := actor.Require(ctx, access.Admin, refusal.New("forget.admin_only")); err != nil {
			return nil, err
		}
	}
	player := actor.User
	erase := func() error { return b.community.ForgetPlayer(ctx, actor, player) }
	switch {
	case a.Everything:
		lines, erase = text.ForgetEverything(a.Confirmed), func() error { return b.community.ForgetEverything(ctx, actor) }
	case a.Player != "":
		player, err = b.community.FindPlayer(ctx, actor, a.Player)
		lines = text.ForgetPlayer(player, a.Confirmed)
	default:
		lines = text.ForgetMe(a.Confirmed)
	}
	if err != nil || !a.Confirmed {
		return lines, err
	}
	defer b.touch.CommunityChanged(actor.Community)
	return lines, erase()
}

// postingAdvice returns a warning if the bot cannot post unprompted in the request's channel.
func postingAdvice(ctx context.Context, request chat.Request) []locale.Text {
	if request.CheckPosting != nil {
		if advice := request.CheckPosting(ctx); advice != "" {
			return text.Warnings(locale.Verbatim(advice))
		}
	}
	return nil
}
