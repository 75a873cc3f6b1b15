package bot

import (
	"context"
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/text"
	"wordhunt/puzzles/locale"
)

// admit refuses a command from someone who is muted or lacks the right to it, and one that is played in the wrong channel.
func (b *Bot) admit(ctx context.Context, actor access.Actor, cmd command.Command) error {
	if cmd.AlwaysAllowed {
		return nil
	}
	profile, err := b.community.Profile(ctx, actor.Community)
	if err == nil {
		err = b.community.RequireUnmuted(ctx, actor, profile)
	}
	switch {
	case err != nil:
		return err
	case cmd.Needs == access.Host:
		return actor.Require(ctx, access.Host, refusal.New("bot.host_only"))
	case cmd.Needs == access.Admin:
		return actor.Require(ctx, access.Admin, refusal.New("bot.admin_only"))
	case cmd.Plays:
		return actor.RequireGameChannel()
	}
	return nil
}

// mute mutes a player, unless they are a host or an admin as far as the platform will say.
func (b *Bot) mute(ctx context.Context, request chat.Request, actor access.Actor, a command.Mute) ([]locale.Text, error) {
	player, err := b.community.FindPlayer(ctx, actor, a.Player)
	if err != nil {
		return nil, err
	}
	var member chat.Member
	if request.LookUp != nil {
		// If this fails the mute is made, and lifted by a host's or an admin's next command.
		member, _ = request.LookUp(ctx, player)
	}
	if player == actor.User || member.IsAdmin || actor.Policy.NamesHost(player, member.Roles) || slices.Contains(b.options.Admins, string(player)) {
		return nil, refusal.New("mute.is_host", phrase.Player(player))
	}
	defer b.touch.CommunityChanged(actor.Community)
	return text.Muted(player, a.Length), b.community.Mute(ctx, actor, player, a.Length)
}

func (b *Bot) unmute(ctx context.Context, actor access.Actor, a command.Unmute) ([]locale.Text, error) {
	player, err := b.community.FindPlayer(ctx, actor, a.Player)
	if err != nil {
		return nil, err
	}
	defer b.touch.CommunityChanged(actor.Community)
	return text.Unmuted(player), b.community.Unmute(ctx, actor, player)
}

// listRules lists the allowed words, or else the banned words and the muted players.
func (b *Bot) listRules(ctx context.Context, actor access.Actor, allowed bool) ([]locale.Text, error) {
	words, err := b.library.Rules(ctx, actor, allowed)
	if err != nil || allowed {
		return text.Rules(words, allowed), err
	}
	mutes, err := b.community.Mutes(ctx, actor)
	return append(text.Rules(words, allowed), text.Mutes(mutes)...), err
}

func (b *Bot) setHosts(ctx context.Context, actor access.Actor, a command.SetHosts) ([]locale.Text, error) {
	var hosts []chat.User
	for _, who := range a.Players {
		host, err := b.community.FindPlayer(ctx, actor, who)
		if err != nil {
			return nil, err
		}
		hosts = append(hosts, host)
	}
	settings, err := b.community.SetHosts(ctx, actor, slices.Compact(slices.Sorted(slices.Values(hosts))), a.Roles)
	return text.HostsSet(settings.Policy), err
}

func (b *Bot) setChannels(ctx context.Context, actor access.Actor, a command.SetChannels) ([]locale.Text, error) {
	if a.Here {
		a.Channels = append(a.Channels, actor.Channel)
	}
	settings, err := b.community.SetPolicy(ctx, actor, func(p *access.Policy) { p.Channels = slices.Compact(slices.Sorted(slices.Values(a.Channels))) })
	return text.ChannelsSet(settings), err
}

// answerQuietly makes a reply private, for a member who has caused too many public messages. A job keeps the channel's board up to date.
func answerQuietly(w text.Writer, reply chat.Reply) chat.Reply {
	for i, message := range reply.Messages {
		if message.Public {
			reply.Messages[i] = chat.Message{Blocks: append(message.Blocks, w.Line(locale.New("limit.quiet"))), Picture: message.Picture}
		}
	}
	return reply
}
