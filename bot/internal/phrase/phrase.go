// Package phrase makes the values that many messages of the catalogue have, such as a player or a length of time.
package phrase

import (
	"fmt"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles/locale"
)

// PlayerValue is the name of the value that holds a chat.User, to be shown as that person.
const PlayerValue = "Player"

// Player is {{.Player}}. The empty user is one who has been forgotten.
func Player(user chat.User) locale.Value {
	if user == "" {
		return locale.Nested(PlayerValue, locale.New("game.former_player"))
	}
	return locale.String(PlayerValue, string(user))
}

// Players is {{.Players}}: one person or more, apart by commas.
func Players(users []chat.User) locale.Value {
	texts := make([]locale.Text, len(users))
	for i, user := range users {
		texts[i] = locale.New("unit.next_player", Player(user))
	}
	texts[0].ID = "unit.first_player"
	return locale.Nested("Players", texts...)
}

// Word is {{.Word}}.
func Word(word string) locale.Value { return locale.String("Word", word) }

// Words is {{.Words}}: the whole list, apart by commas.
func Words(words []string) locale.Value { return locale.List("Words", words, len(words)) }

// Name is {{.Name}}: that of a puzzle, a theme or a dictionary.
func Name(name string) locale.Value { return locale.String("Name", name) }

// Typed is {{.Typed}}: what a user typed, shortened if it is long.
func Typed(text string) locale.Value { return locale.String("Typed", typed.Shorten(text)) }

// Date is {{.Date}}.
func Date(day dates.Day) locale.Value { return locale.String("Date", day.String()) }

// Amount is a number with its unit, such as "3 words". The unit is the id of a message with a Count.
func Amount(name, unit string, n int) locale.Value {
	return locale.Nested(name, locale.New(unit, locale.Count(n)))
}

// Points is {{.Points}}, such as "25 points".
func Points(n int) locale.Value { return Amount("Points", "unit.points", n) }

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
	seconds := int(max(0, d) / time.Second)
	if d < time.Hour {
		return locale.String("Elapsed", fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
	}
	return locale.String("Elapsed", fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60))
}
