package discord

import (
	"context"
	"math/big"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/puzzles/locale"
)

// lookupTimeout bounds the calls that a command waits for.
const lookupTimeout = time.Second

// permissions is a set of bits. Discord sends it as a decimal string, which may outgrow 64 bits.
type permissions struct{ bits big.Int }

func (p *permissions) UnmarshalText(text []byte) error { return p.bits.UnmarshalText(text) }

// allow reports whether the set has one of discordgo's permissions, or Administrator, which includes them all.
func (p *permissions) allow(permission int64) bool {
	return new(big.Int).And(&p.bits, big.NewInt(permission|discordgo.PermissionAdministrator)).Sign() != 0
}

// postingAdvice says what keeps the bot from posting unprompted in a server's channel. It is nil if nothing does.
func (a *adapter) postingAdvice(ctx context.Context, in *interaction) *locale.Text {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	// The permission bits do not tell whether the bot is a member of the server, or of a private thread.
	isHidden := func(endpoint string) bool {
		_, err := a.callAsBot(ctx, apiCall{method: http.MethodGet, endpoint: endpoint})
		return asAPIError(err).isUnreachable()
	}
	send, allowSend := int64(discordgo.PermissionSendMessages), locale.New("discord.needs_send")
	if in.isInThread() {
		send, allowSend = discordgo.PermissionSendMessagesInThreads, locale.New("discord.needs_send_in_threads")
	}

	switch hidden := isHidden(discordgo.EndpointChannel(in.ChannelID)); {
	case hidden && isHidden(discordgo.EndpointGuild(in.GuildID)):
		return new(locale.New("discord.needs_invite"))
	case !in.AppPermissions.allow(send):
		return &allowSend
	case hidden && in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread:
		return new(locale.New("discord.private_thread"))
	case hidden:
		return &allowSend
	case in.Channel.Thread.Locked && !in.AppPermissions.allow(discordgo.PermissionManageThreads):
		return new(locale.New("discord.locked_thread"))
	}
	return nil
}
