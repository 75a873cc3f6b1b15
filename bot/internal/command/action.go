// Package command turns typed text, buttons and forms into typed actions. It holds the one table of commands.
package command

import (
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/refusal"
)

// Command is a request that has been read.
type Command struct {
	// Name is the command's first word, or "move" or "unknown". It is never a user's text.
	Name string
	// Needs is who may do it. That is checked first, also for a Refused action.
	Needs access.Right
	// Plays is whether it is kept to the community's game channels, and AlwaysAllowed whether even a muted player may do it.
	Plays, AlwaysAllowed bool
	Action               Action
	// AsWords, unless it is nil, reads the same text as a list of words whose first is a command's name.
	AsWords *Command
}

// Action is what a request asks for: one of the types in this file.
type Action any

type (
	// Refused is a request that makes no sense.
	Refused struct{ *refusal.Error }
	// OnGame does something to a game.
	OnGame struct {
		Action action.Action
		// Live is whether the reply rewrites the message that was pressed.
		Live bool
		// Bare has the words that were typed without "word", and so may be a mistyped command.
		Bare []string
	}
	// OpenForm asks for the form that takes words.
	OpenForm struct {
		action.Target
		Live bool
	}
	// OpenBoard asks for a link to the touch board.
	OpenBoard struct{ action.Target }
	// OpenScreen asks for a link to the shared screen.
	OpenScreen struct{}
	// Picture asks for the board with its words drawn on it.
	Picture struct{ action.Target }
	// Worksheet asks for the board as a PDF.
	Worksheet struct {
		action.Target
		Letter bool
	}
	// ThemeWorksheets asks for so many different sheets of a theme, with their keys, as one PDF.
	ThemeWorksheets struct {
		Recipe   action.Recipe
		Versions int
		Letter   bool
		// Mistake, if set, is the answer. Unlike a Refused picture, it is also given outside the game channels.
		Mistake error
	}
	// Solution asks for the last ended game, or the last closed daily, solved.
	Solution struct{ Daily bool }

	// Help asks for a page of help, or a command's usage.
	Help struct{ Topic string }
	// ListPuzzles asks for a page of puzzles, counted from 1.
	ListPuzzles struct{ Page int }
	// ListThemes asks for a page of themes, counted from 1.
	ListThemes struct{ Page int }
	// ListDictionaries asks for the dictionaries.
	ListDictionaries struct{}

	// Top asks for a page of rankings.
	Top struct {
		Span leaderboard.Span
		Page int
	}
	// TopChallenge asks for a page of a challenge's standings. The Number is as in action.Target.
	TopChallenge struct{ Number, Page int }
	// ExportChallenge asks for a challenge's report as a file.
	ExportChallenge struct{ Number int }
	// ExportStandings asks for the standings as a file.
	ExportStandings struct{}
	// Stats asks for a player's record, or the sender's if Player is empty.
	Stats struct{ Player string }
	// CommunityStats asks how many have played lately.
	CommunityStats struct{}

	// PromptUpload has the adapter collect files.
	PromptUpload struct{ chat.UploadPrompt }
	// Upload brings files.
	Upload struct{ *chat.Upload }
	// Show asks for the report on a puzzle or a theme. Theme is set if the Name also reads as "theme NAME".
	Show struct{ Name, Theme string }
	// Remove removes an uploaded puzzle. If none has that Name, it removes the Theme or the rules on the Words, whichever is set.
	Remove struct {
		Name, Theme string
		Words       []string
	}
	// RemoveDictionary removes an uploaded dictionary.
	RemoveDictionary struct{ Name string }
	// AddRules allows or bans words.
	AddRules struct {
		Allowed bool
		Words   []string
	}
	// ListRules asks for the allowed or the banned words.
	ListRules struct{ Allowed bool }

	// Mute mutes a player for a Length of time, or with 0 until Unmute lifts that.
	Mute struct {
		Player string
		Length time.Duration
	}
	// Unmute lifts a player's mute.
	Unmute struct{ Player string }
	// SetHosts names the community's hosts, in place of any before.
	SetHosts struct {
		Players []string
		Roles   []chat.Role
	}
	// SetChannels keeps games to some channels, of which one may be Here. With none, they are played in all.
	SetChannels struct {
		Channels []chat.Channel
		Here     bool
	}
	// SetTyped says who may start a board of typed words.
	SetTyped struct{ HostsOnly bool }
	// SetCoarse says whether coarse words are refused.
	SetCoarse struct{ Refused bool }

	// ShowSettings asks for the community's settings.
	ShowSettings struct{}
	// SetTimezone sets the community's time zone.
	SetTimezone struct{ Name string }
	// SetColumns chooses the columns of a theme's words and clues. They count from 1, and Clue is 0 for none.
	SetColumns struct {
		Theme      string
		Word, Clue int
	}
	// SetDictionary sets the words for new games.
	SetDictionary struct{ Name string }
	// SetLanguage sets the community's language, or Here the channel's.
	SetLanguage struct {
		Name string
		Here bool
	}
	// SetDailyKind sets the daily's kind of game.
	SetDailyKind struct{ Kind contest.DailyKind }
	// SetDailyPost has the daily posted at a Minute after midnight.
	SetDailyPost struct{ Minute int }
	// StopDailyPost turns the daily post off.
	StopDailyPost struct{}

	// Forget erases the sender's record, another Player's, or Everything of the community's.
	Forget struct {
		Player                string
		Everything, Confirmed bool
	}
)
