package game

import (
	"time"

	"wordhunt/bot/chat"
)

// mode is what differs between a channel's shared game and one player's attempt at a contest.
type mode interface {
	// restrict returns the refusal for an act that the player may do only as an admin, and otherwise nil.
	restrict(g *Game, player chat.User, act Act, now time.Time) error
	// updateRanked decides, before a word is counted, whether the game is still ranked.
	updateRanked(g *Game) []Event
	// earnsCredit says whether the next word earns anything for the player who plays it.
	earnsCredit(g *Game) bool
	// worth is what a word adds to the score that its player sees.
	worth(move Move) int
	// undoCost is how many points an undo costs.
	undoCost() int
}

func (g *Game) mode() mode {
	if g.Contest == 0 {
		return shared{}
	}
	return attempt{}
}

// Act is something that not everyone may do.
type Act int

// The acts.
const (
	Hinting Act = iota
	Undoing
	Quitting
)

// Restrict returns the refusal for an act that the player may do only as an admin, and otherwise nil.
func (g *Game) Restrict(player chat.User, act Act, now time.Time) error {
	return g.mode().restrict(g, player, act, now)
}
