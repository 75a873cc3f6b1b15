package game

import (
	"fmt"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles/locale"
)

// The functions here make the values that many messages have.

// PlayerValue is the name of the value that holds a chat.User, to be shown as that person.
const PlayerValue = "Player"

// Player is {{.Player}}.
func Player(user chat.User) locale.Value {
	if user == "" {
		return locale.Nested(PlayerValue, locale.New("game.former_player"))
	}
	return locale.String(PlayerValue, string(user))
}

// Players is {{.Players}}: several people, apart by commas.
func Players(users []chat.User) locale.Value {
	texts := make([]locale.Text, len(users))
	for i, user := range users {
		texts[i] = locale.New("unit.next_player", Player(user))
	}
	texts[0].ID = "unit.first_player"
	return locale.Nested("Players", texts...)
}

// Typed is {{.Typed}}: what a user typed, shortened if it is long.
func Typed(text string) locale.Value { return locale.String("Typed", typed.Shorten(text)) }

// Amount is a number with its unit, such as "3 words". The unit is the id of a message with a Count.
func Amount(name, unit string, n int) locale.Value {
	return locale.Nested(name, locale.New(unit, locale.Count(n)))
}

// InPoints is {{.Points}}, such as "25 points".
func InPoints(n int) locale.Value { return Amount("Points", "unit.points", n) }

// Wait is {{.Wait}}: a time to come, such as "3 h 20 min", which reads the same in every zone.
func Wait(left time.Duration) locale.Value {
	minutes := int((left + time.Minute - 1) / time.Minute)
	if minutes < 60 {
		return locale.Nested("Wait", locale.New("unit.minutes", locale.Int("Minutes", minutes)))
	}
	return locale.Nested("Wait", locale.New("unit.hours", locale.Int("Hours", minutes/60), locale.Int("Minutes", minutes%60)))
}

// Elapsed is {{.Elapsed}}: a length of time as a stopwatch shows it, such as 2:05 or 1:02:05.
func Elapsed(d time.Duration) locale.Value {
	seconds := int(d / time.Second)
	if d < time.Hour {
		return locale.String("Elapsed", fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
	}
	return locale.String("Elapsed", fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60))
}

// Warnings marks each message as a warning.
func Warnings(texts ...locale.Text) []locale.Text {
	warnings := make([]locale.Text, len(texts))
	for i, text := range texts {
		warnings[i] = locale.New("bot.warning", locale.Nested("Warning", text))
	}
	return warnings
}

// prefix is {{.Prefix}}: what goes before a command to aim it at this game.
func (g *Game) prefix() locale.Value { return locale.String("Prefix", g.Mode.info().prefix) }

func word(text string) locale.Value { return locale.String("Word", text) }

// NextPage says how to turn the page of a list, unless this is its last.
func NextPage(command string, page, pages int) []locale.Text {
	if page >= pages {
		return nil
	}
	return []locale.Text{locale.New("bot.next_page", locale.Int("Page", page), locale.Int("Pages", pages),
		locale.String("Command", fmt.Sprint(command, " ", page+1)))}
}

// NoSuchPage refuses a page that a list does not have.
func NoSuchPage(pages int) *Error { return Refuse("bot.no_such_page", locale.Count(pages)) }
