// Package phrase makes the values that many messages of the catalogue have, such as a player or a length of time.
package phrase

import (
	"fmt"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles/locale"
)

// These name the values that hold a chat.User, a chat.Role and a chat.Channel, to be shown as a mention.
const (
	PlayerValue  = "Player"
	RoleValue    = "Role"
	ChannelValue = "Channel"
)

// Player is {{.Player}}. The empty user is one who has been forgotten.
func Player(user chat.User) locale.Value {
	if user == "" {
		return locale.Nested(PlayerValue, locale.New("game.former_player"))
	}
	return locale.String(PlayerValue, string(user))
}

// Players is {{.Players}}: people, apart by commas.
func Players(users []chat.User) locale.Value { return commas("Players", each(users, Player)) }

// Hosts is {{.Hosts}}: people and roles, apart by commas.
func Hosts(users []chat.User, roles []chat.Role) locale.Value {
	role := func(role chat.Role) locale.Value { return locale.String(RoleValue, string(role)) }
	return commas("Hosts", append(each(users, Player), each(roles, role)...))
}

// Channels is {{.Channels}}, apart by commas.
func Channels(channels []chat.Channel) locale.Value {
	return commas("Channels", each(channels, func(channel chat.Channel) locale.Value { return locale.String(ChannelValue, string(channel)) }))
}

func each[T any](items []T, value func(T) locale.Value) []locale.Value {
	values := make([]locale.Value, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	return values
}

// commas makes one value of several mentions.
func commas(name string, mentions []locale.Value) locale.Value {
	texts := make([]locale.Text, len(mentions))
	for i, mention := range mentions {
		texts[i] = locale.New("unit.mention", mention)
	}
	return Commas(name, texts)
}

// Commas makes one value of several messages, apart by commas.
func Commas(name string, items []locale.Text) locale.Value {
	var texts []locale.Text
	for i, item := range items {
		if i > 0 {
			texts = append(texts, locale.Verbatim(", "))
		}
		texts = append(texts, item)
	}
	return locale.Nested(name, texts...)
}

// Word is {{.Word}}.
func Word(word string) locale.Value { return locale.String("Word", word) }

// Words is {{.Words}}: the whole list, apart by commas.
func Words(words []string) locale.Value { return locale.List("Words", words, len(words)) }

// Name is {{.Name}}: that of a puzzle, a theme or a dictionary.
func Name(name string) locale.Value { return locale.String("Name", name) }

// Typed is {{.Typed}}: what a user typed, shortened if it is long.
func Typed(text string) locale.Value { return locale.String("Typed", typed.Shorten(text)) }

// Amount is a number with its unit, such as "3 words". The unit is the id of a message with a Count.
func Amount(name, unit string, n int) locale.Value {
	return locale.Nested(name, locale.New(unit, locale.Count(n)))
}

// Points is {{.Points}}, such as "25 points".
func Points(n int) locale.Value { return Amount("Points", "unit.points", n) }

// Wait is {{.Wait}}: a time to come, such as "3 h 20 min", which reads the same in every zone.
func Wait(left time.Duration) locale.Value {
	minutes := int((left + time.Minute - 1) / time.Minute)
	if minutes >= 72*60 {
		return Amount("Wait", "unit.days", (minutes+12*60)/(24*60))
	}
	if minutes < 60 {
		return locale.Nested("Wait", locale.New("unit.minutes", locale.Int("Minutes", minutes)))
	}
	return locale.Nested("Wait", locale.New("unit.hours", locale.Int("Hours", minutes/60), locale.Int("Minutes", minutes%60)))
}

// Elapsed is {{.Elapsed}}: a length of time as a stopwatch shows it, such as 2:05 or 1:02:05.
func Elapsed(d time.Duration) locale.Value {
	seconds := int(max(0, d) / time.Second)
	if d < time.Hour {
		return locale.String("Elapsed", fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
	}
	return locale.String("Elapsed", fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60))
}
