package text

import (
	"maps"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

func hostsLine(p access.Policy) locale.Text {
	if len(p.Hosts)+len(p.HostRoles) == 0 {
		return locale.New("set.show_no_hosts")
	}
	return locale.New("set.show_hosts", phrase.Hosts(p.Hosts, p.HostRoles))
}

func channelsLine(p access.Policy) locale.Text {
	return locale.New(either(len(p.Channels) == 0, "set.show_all_channels", "set.show_channels"), phrase.Channels(p.Channels))
}

// TypedLine says who may start a board of typed words.
func TypedLine(p access.Policy) []locale.Text {
	return []locale.Text{locale.New(either(p.TypedByHosts, "set.show_typed_hosts", "set.show_typed_all"))}
}

func coarseLine(p access.Policy) locale.Text {
	return locale.New(either(p.NoCoarse, "set.show_coarse_off", "set.show_coarse_on"))
}

// HostsSet confirms the hosts, and says what they may do.
func HostsSet(p access.Policy) []locale.Text {
	return append([]locale.Text{hostsLine(p)}, when(len(p.Hosts)+len(p.HostRoles) > 0, "set.hosts_may")...)
}

// ChannelsSet confirms the game channels, and warns if the daily post goes elsewhere.
func ChannelsSet(s store.Settings) []locale.Text {
	return append([]locale.Text{channelsLine(s.Policy)}, postOutside(s)...)
}

func postOutside(s store.Settings) []locale.Text {
	return Warnings(when(s.PostChannel != "" && !s.AllowsGames(s.PostChannel, ""), "set.post_outside", phrase.Channels([]chat.Channel{s.PostChannel}))...)
}

// CoarseSet confirms whether coarse words are refused.
func CoarseSet(p access.Policy) []locale.Text {
	return []locale.Text{coarseLine(p), locale.New("set.from_next_game")}
}

// Muted confirms a mute. A length of 0 has no end.
func Muted(player chat.User, length time.Duration) []locale.Text {
	return []locale.Text{locale.New(either(length == 0, "mute.done", "mute.done_for"), phrase.Player(player), phrase.Wait(length)), locale.New("mute.effects")}
}

// Unmuted confirms that a mute is lifted.
func Unmuted(player chat.User) []locale.Text {
	return []locale.Text{locale.New("mute.lifted", phrase.Player(player))}
}

// Mutes lists the muted players, each with the time that is left, or 0 for no end.
func Mutes(left map[chat.User]time.Duration) []locale.Text {
	lines := []locale.Text{locale.New(either(len(left) == 0, "mute.none", "mute.list"))}
	for _, player := range slices.Sorted(maps.Keys(left)) {
		lines = append(lines, locale.New(either(left[player] == 0, "mute.item", "mute.item_for"), phrase.Player(player), phrase.Wait(left[player])))
	}
	return lines
}
