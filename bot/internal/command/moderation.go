package command

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/puzzles/locale"
)

const (
	// mostNamed bounds the hosts, and the game channels.
	mostNamed   = 25
	longestMute = 366 * 24 * time.Hour
)

var (
	// mentions matches each mention, also where no space parts them, and each other word.
	mentions       = regexp.MustCompile(`<[^<>]*>|[^\s,<]+`)
	roleMention    = regexp.MustCompile(`^<@&(\w+)>$`)
	channelMention = regexp.MustCompile(`^<#([-\w]+)>$`)
)

// isPlayer says whether a word stands for a person: a mention, or a name after an @ that the platform did not make one.
func isPlayer(word string) bool { return strings.HasPrefix(strings.TrimPrefix(word, "<"), "@") }

// parseMute reads "@PLAYER [DURATION]", or after "allow" only the player.
func parseMute(in input, lifts bool) Action {
	player, rest, _ := strings.Cut(strings.Replace(in.from(0), ">", "> ", 1), " ")
	length, left, isLength := cutDuration(strings.Fields(strings.TrimPrefix(strings.TrimSpace(rest), "for ")))
	switch {
	case roleMention.MatchString(player) || slices.ContainsFunc(left, isPlayer):
		return Refused{refusal.New("mute.one_player")}
	case lifts && strings.TrimSpace(rest) == "":
		return Unmute{player}
	case lifts:
		return nil
	case len(left) > 0 || isLength && (length < time.Second || length > longestMute):
		return Refused{refusal.New("mute.bad_duration")}
	}
	return Mute{player, length}
}

// parseSetHosts reads "off", or people and roles.
func parseSetHosts(value string) Action {
	var hosts SetHosts
	if strings.EqualFold(value, "off") {
		return hosts
	}
	words := mentions.FindAllString(value, -1)
	for _, word := range words {
		switch role := roleMention.FindStringSubmatch(word); {
		case len(words) > mostNamed:
			return Refused{refusal.New("set.too_many_named", locale.Count(mostNamed))}
		case role != nil:
			hosts.Roles = append(hosts.Roles, chat.Role(role[1]))
		case isPlayer(word):
			hosts.Players = append(hosts.Players, word)
		default:
			return Refused{refusal.New("set.not_a_host", phrase.Typed(word))}
		}
	}
	if len(words) == 0 {
		return nil
	}
	return hosts
}

// parseSetChannels reads "all", or channels, of which one may be "here".
func parseSetChannels(value string) Action {
	var channels SetChannels
	if strings.EqualFold(value, "all") || strings.EqualFold(value, "off") {
		return channels
	}
	words := mentions.FindAllString(value, -1)
	for _, word := range words {
		switch channel := channelMention.FindStringSubmatch(word); {
		case len(words) > mostNamed:
			return Refused{refusal.New("set.too_many_named", locale.Count(mostNamed))}
		case channel != nil:
			channels.Channels = append(channels.Channels, chat.Channel(channel[1]))
		case strings.EqualFold(word, "here"):
			channels.Here = true
		default:
			return Refused{refusal.New("set.not_a_channel", phrase.Typed(word))}
		}
	}
	if len(words) == 0 {
		return nil
	}
	return channels
}
