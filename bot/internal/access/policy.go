package access

import (
	"slices"

	"wordhunt/bot/chat"
)

// Policy is who may do what in a community, and where. The zero value restricts nothing. It is stored as JSON.
type Policy struct {
	// Hosts, and the members of HostRoles, may run games as admins do.
	Hosts     []chat.User `json:"hosts,omitempty"`
	HostRoles []chat.Role `json:"hostRoles,omitempty"`
	// Channels, if there are any, are the only ones in which games are played, with their threads.
	Channels []chat.Channel `json:"channels,omitempty"`
	// TypedByHosts keeps boards of typed words to hosts.
	TypedByHosts bool `json:"typedByHosts,omitempty"`
	// NoCoarse refuses the coarse words as well as the blocked ones.
	NoCoarse bool `json:"noCoarse,omitempty"`
}

// NamesHost says whether a user with some roles is one of the hosts.
func (p Policy) NamesHost(user chat.User, roles []chat.Role) bool {
	return slices.Contains(p.Hosts, user) || slices.ContainsFunc(roles, func(role chat.Role) bool { return slices.Contains(p.HostRoles, role) })
}

// AllowsGames says whether games may be played in a channel. Parent is empty unless that is a thread.
func (p Policy) AllowsGames(channel, parent chat.Channel) bool {
	return len(p.Channels) == 0 || slices.Contains(p.Channels, channel) || slices.Contains(p.Channels, parent)
}
