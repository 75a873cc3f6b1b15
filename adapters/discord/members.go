package discord

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"wordhunt/bot/chat"
)

// member is a person in a server. Discord gives Permissions only in an interaction.
type member struct {
	User        user        `json:"user"`
	Nickname    string      `json:"nick"`
	Roles       []chat.Role `json:"roles"`
	Permissions permissions `json:"permissions"`
}

// inServer gives the member in the bot's terms. Discord leaves out the role @everyone, whose id is the server's.
func (m member) inServer(guildID string) chat.Member {
	return chat.Member{
		IsAdmin: m.Permissions.allow(discordgo.PermissionManageServer),
		Roles:   append(slices.Clip(m.Roles), chat.Role(guildID)),
	}
}

// server is what decides who a server's admins are.
type server struct {
	Owner chat.User `json:"owner_id"`
	Roles []struct {
		ID          chat.Role   `json:"id"`
		Permissions permissions `json:"permissions"`
	} `json:"roles"`
}

// lookUp describes a member of the interaction's server, and asks Discord only if the interaction does not say.
// Someone who is not in the server has no roles.
func (a *adapter) lookUp(ctx context.Context, in *interaction, id chat.User) (chat.Member, error) {
	if id == chat.User(in.User.ID) {
		return in.Member.inServer(in.GuildID), nil
	}
	if resolved, ok := in.Data.Resolved.Members[id]; ok {
		return resolved.inServer(in.GuildID), nil
	}
	if !isID(string(id)) {
		return chat.Member{}, nil
	}
	found, err := a.fetchMember(ctx, in.GuildID, id)
	if code := asAPIError(err).code; err == nil || code == discordgo.ErrCodeUnknownMember || code == discordgo.ErrCodeUnknownUser {
		return found, nil
	}
	a.log.Warn("could not look up a member on Discord", "interaction", in.ID, "error", err)
	return chat.Member{}, err
}

// fetchMember asks Discord for a member's roles, and then for what those allow. Neither call needs an intent.
func (a *adapter) fetchMember(ctx context.Context, guildID string, id chat.User) (chat.Member, error) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	fetched, err := get[member](ctx, a, discordgo.EndpointGuildMember(guildID, string(id)))
	if err != nil {
		return chat.Member{}, err
	}
	guild, err := get[server](ctx, a, discordgo.EndpointGuild(guildID))
	if err != nil {
		return chat.Member{}, err
	}
	found := fetched.inServer(guildID)
	found.IsAdmin = id == guild.Owner
	for _, role := range guild.Roles {
		if slices.Contains(found.Roles, role.ID) && role.Permissions.allow(discordgo.PermissionManageServer) {
			found.IsAdmin = true
		}
	}
	return found, nil
}
