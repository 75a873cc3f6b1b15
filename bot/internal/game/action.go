package game

import "strings"

// Action is something that a player does to a game: one of the types in this file.
type Action interface{ action() }

// AnyTurn is the Turn of a Target that holds for the whole game.
const AnyTurn = -1

// Target says which game an action is for. The zero value is whatever the sender plays in the channel.
type Target struct {
	// Daily chooses the sender's attempt at the daily.
	Daily bool
	// Game, unless it is 0, and Turn are the board that the sender was looking at.
	Game int64
	Turn int
}

// Matches says whether the game is still as the sender saw it. A racer's copy stands for its race too.
func (t Target) Matches(g *Game) bool {
	return t.Game == 0 || g != nil && (t.Game == g.ID || t.Game == g.Race) && (t.Turn == AnyTurn || t.Turn == g.Turn)
}

type (
	// Start begins a game in the channel.
	Start struct {
		// Recipe is what follows "start".
		Recipe string
		// Again, unless it is 0, is the ID of the ended game whose recipe to use.
		Again int64
	}
	// Play makes moves in order, and stops at the first that is refused.
	Play struct {
		Target
		Entries []Entry
	}
	// AskHint gives away part of a word.
	AskHint struct{ Target }
	// Undo takes back the last word.
	Undo struct{ Target }
	// Quit ends the game. In a race it ends only the sender's copy.
	Quit struct{ Target }
	// QuitRace ends the channel's race for everyone.
	QuitRace struct{}
	// Show gives the board. It joins a race, or begins the daily, if the sender has not yet.
	Show struct{ Target }
	// OpenDaily begins the sender's attempt, or shows it.
	OpenDaily struct {
		// Day, unless it is 0, is the day whose board the sender expects.
		Day Day
	}
)

func (Start) action()     {}
func (Play) action()      {}
func (AskHint) action()   {}
func (Undo) action()      {}
func (Quit) action()      {}
func (QuitRace) action()  {}
func (Show) action()      {}
func (OpenDaily) action() {}

// Entry is one move as it was typed, not yet checked: a Word, or a cell and the way on from it.
type Entry struct {
	Word string
	// Way is a hunt's path; in a word-find, a direction with or without a length, or the other end's row and column.
	Row, Col, Way string
}

func (e Entry) String() string {
	return strings.Join(strings.Fields(e.Word+" "+e.Row+" "+e.Col+" "+e.Way), " ")
}

func (t Target) target() Target { return t }

func (OpenDaily) target() Target { return Target{Daily: true} }

// TargetOf is the game that an action is for.
func TargetOf(action Action) Target {
	if aimed, ok := action.(interface{ target() Target }); ok {
		return aimed.target()
	}
	return Target{}
}
