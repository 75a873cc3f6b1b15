// Package command turns typed text, buttons and forms into typed actions. It holds the one table of commands.
package command

import (
	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

// Command is a request that has been read.
type Command struct {
	// Name is the command's first word, or "move" or "unknown". It is never a user's text.
	Name string
	// Admin is whether only an admin may do it. That is checked first, also for a Refused action.
	Admin  bool
	Action Action
}

// Action is what a request asks for: one of the types in this file.
type Action interface{ action() }

type (
	// Refused is a request that makes no sense.
	Refused struct{ *game.Error }
	// OnGame does something to a game.
	OnGame struct {
		Action game.Action
		// Live is whether the reply rewrites the message that was pressed.
		Live bool
		// Bare has the words that were typed without "word", and so may be a mistyped command.
		Bare []string
	}
	// OpenForm asks for the form that takes words.
	OpenForm struct {
		game.Target
		Live bool
	}
	// OpenBoard asks for a link to the touch board.
	OpenBoard struct{ Daily bool }
	// Picture asks for the board with its words drawn on it.
	Picture struct{ game.Target }
	// Worksheet asks for the board as a PDF.
	Worksheet struct {
		game.Target
		Letter bool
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

	// Top asks for a page of rankings. The Period is "", "all", "today" or "race".
	Top struct {
		Period string
		Page   int
	}
	// ExportStandings asks for the standings as a file.
	ExportStandings struct{}
	// Stats asks for a player's record, or the sender's if Player is empty.
	Stats struct{ Player string }

	// PromptUpload has the adapter collect files.
	PromptUpload struct{ chat.UploadPrompt }
	// Upload brings files.
	Upload struct{ *chat.Upload }
	// Show asks for an upload's report.
	Show struct{ Args []string }
	// Remove removes a puzzle, a theme, or rules on words.
	Remove struct{ Args []string }
	// RemoveDictionary removes an uploaded dictionary.
	RemoveDictionary struct{ Name string }
	// AddRules allows or bans words.
	AddRules struct {
		Allowed bool
		Words   []string
	}
	// ListRules asks for the allowed or the banned words.
	ListRules struct{ Allowed bool }

	// ShowSettings asks for the community's settings.
	ShowSettings struct{}
	// SetTimezone sets the community's time zone.
	SetTimezone struct{ Name string }
	// SetDictionary sets the words for new games.
	SetDictionary struct{ Name string }
	// SetLanguage sets the community's language, or Here the channel's.
	SetLanguage struct {
		Name string
		Here bool
	}
	// SetDailyKind sets the daily's kind.
	SetDailyKind struct{ Kind game.Kind }
	// SetDailyPost has the daily posted at a Minute after midnight.
	SetDailyPost struct{ Minute int }
	// StopDailyPost turns the daily post off.
	StopDailyPost struct{}

	// ForgetMe erases the sender's record.
	ForgetMe struct{ Confirmed bool }
	// ForgetPlayer erases another's record.
	ForgetPlayer struct {
		Player    string
		Confirmed bool
	}
	// ForgetEverything erases the community.
	ForgetEverything struct{ Confirmed bool }
)

func (Refused) action()          {}
func (OnGame) action()           {}
func (OpenForm) action()         {}
func (OpenBoard) action()        {}
func (Picture) action()          {}
func (Worksheet) action()        {}
func (Solution) action()         {}
func (Help) action()             {}
func (ListPuzzles) action()      {}
func (ListThemes) action()       {}
func (ListDictionaries) action() {}
func (Top) action()              {}
func (ExportStandings) action()  {}
func (Stats) action()            {}
func (PromptUpload) action()     {}
func (Upload) action()           {}
func (Show) action()             {}
func (Remove) action()           {}
func (RemoveDictionary) action() {}
func (AddRules) action()         {}
func (ListRules) action()        {}
func (ShowSettings) action()     {}
func (SetTimezone) action()      {}
func (SetDictionary) action()    {}
func (SetLanguage) action()      {}
func (SetDailyKind) action()     {}
func (SetDailyPost) action()     {}
func (StopDailyPost) action()    {}
func (ForgetMe) action()         {}
func (ForgetPlayer) action()     {}
func (ForgetEverything) action() {}
