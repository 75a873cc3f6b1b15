// Package action has what a player can do to a game, as typed values. Chat commands and the touch board both make them.
package action

import (
	"time"

	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
)

// Action is one of the types in this package that embed a Target.
type Action interface{ Aim() Target }

// AnyTurn is the Turn of a Target that holds for the whole game.
const AnyTurn = -1

// Target says which game an action is for. The zero value is whatever the sender plays in the channel.
type Target struct {
	// Contest, unless it is nil, chooses the sender's attempt at a contest that is not the channel's own game.
	Contest *contest.Format
	// Number chooses among a channel's challenges. It is 0 for the newest that is open, or else the newest.
	Number int
	// ID, unless it is 0, is the game or contest that the sender was looking at, and Turn how far it had come.
	ID   int64
	Turn int
}

// Aim returns the Target, which makes every type that embeds one an Action.
func (t Target) Aim() Target { return t }

// IsBeside says whether the target is a contest beside the channel's own game.
func (t Target) IsBeside() bool { return t.Contest != nil && t.Contest.Beside > 0 }

// Matches says whether a game is still as the sender saw it. An attempt stands for its contest too.
func (t Target) Matches(g *game.Game) bool {
	return t.ID == 0 || g != nil && (t.ID == g.ID || t.ID == g.Contest) && (t.Turn == AnyTurn || t.Turn == g.Turn)
}

type (
	// Start begins a game or a contest in the channel. With a Target's ID, it uses the recipes of that ended one.
	Start struct {
		Target
		// Recipes are the readings of what was asked for. The first is used whose puzzle, theme and dictionary exist.
		Recipes []Recipe
		// Otherwise, if set, is the refusal when none of them is used.
		Otherwise error
		// Likely is the command to suggest if no puzzle has the name that was given, or empty.
		Likely string
		// BeginsAt, unless it is zero, is when a match begins by itself. Its lobby opens now.
		BeginsAt time.Time
		// OrBegin is whether it stands for a Begin while a match is in its lobby.
		OrBegin bool
	}
	// Play makes moves in order.
	Play struct {
		Target
		Entries []game.Entry
		// Doubtful moves may have been meant as a command. They are played only in a running game in which no move does harm,
		// or whose puzzle has the phrase that they start with.
		Doubtful bool
	}
	// Hint gives away part of a word.
	Hint struct {
		Target
		// Number, unless it is 0, is which of the game's hints the sender expects this to be, so that a second tap buys nothing.
		Number int
	}
	// Undo takes back the last word.
	Undo struct{ Target }
	// Quit ends the game. In a contest it ends only the sender's attempt.
	Quit struct{ Target }
	// EndContest closes the channel's contest, or one of its challenges, for everyone.
	EndContest struct{ Target }
	// Join puts the sender in the channel's match.
	Join struct {
		Target
		// Team is 0 for the sender's own, or else the smallest.
		Team int
	}
	// Leave takes the sender out of a match's lobby.
	Leave struct{ Target }
	// Begin starts the countdown of a match that is in its lobby.
	Begin struct{ Target }
	// Show gives the board. In a contest it begins the sender's attempt, if there is none yet. Outside a match's rounds it is a Join.
	Show struct {
		Target
		// Day, unless it is 0, is the day whose daily the sender expects.
		Day dates.Day
	}
)
