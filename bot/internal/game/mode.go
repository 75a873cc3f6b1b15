package game

import (
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// Mode is who plays a game, and what it counts for. Any mode takes any Kind.
type Mode interface {
	info() modeInfo
	// Restricts gives the refusal for an act that the actor may do only as an admin, and otherwise nil.
	Restricts(g *Game, actor Actor, act Act) *Error
	// counts says whether the next word earns anything for the player who plays it.
	counts(g *Game) bool
	// standings is all that the game, as it stands, adds to the rankings.
	standings(g *Game) []Standing
	// welcome is what a player should know on first seeing the game.
	welcome(g *Game, now time.Time) []locale.Text
	// describe adds what is particular to the mode to a view.
	describe(g *Game, v *View)
}

type modeInfo struct {
	// name is stored, and never changes.
	name string
	// private is whether one player alone sees the game.
	private bool
	// copies is the mode of the copy that each player gets, or nil if they play the game itself.
	copies Mode
	// prefix goes before a command to aim it at such a game.
	prefix string
	// started, hinted, undone, stuck and quit are the ids of the messages for those events, where the mode tells of them.
	started, hinted, undone, stuck, quit string
}

// Act is something that not everyone may do.
type Act int

// The acts.
const (
	Hinting Act = iota
	Undoing
	Quitting
)

// The modes.
var (
	Shared   Mode = shared{}
	Daily    Mode = daily{}
	Race     Mode = race{}
	RaceCopy Mode = raceCopy{}

	modes = []Mode{Shared, Daily, Race, RaceCopy}
)

// ModeName is how a mode is stored.
func ModeName(mode Mode) string { return mode.info().name }

// ModeNamed is nil for an unknown name.
func ModeNamed(name string) Mode {
	if at := slices.IndexFunc(modes, func(mode Mode) bool { return ModeName(mode) == name }); at >= 0 {
		return modes[at]
	}
	return nil
}

// IsPrivate says whether one player alone sees the game.
func (g *Game) IsPrivate() bool { return g.Mode.info().private }

// HasCopies says whether each player plays a copy of the game, and nobody the game itself.
func (g *Game) HasCopies() bool { return g.Mode.info().copies != nil }

// IsCopy says whether the game is one player's copy of a game that HasCopies.
func (g *Game) IsCopy() bool { return g.Race != 0 }

// CopySeat holds a player's copies of the games in g's channel.
func (g *Game) CopySeat(player chat.User) Seat { return RacerSeat(g.Channel, player) }

// CopyFor makes the actor's copy of a game that HasCopies, and that was read for that actor.
func (g *Game) CopyFor(actor Actor) *Game {
	own := &Game{
		Setup: g.Setup, Mode: g.Mode.info().copies, Community: g.Community, Channel: g.Channel, Seat: g.CopySeat(actor.User), Number: g.Number,
		Starter: actor.User, Race: g.ID, StartedAt: actor.Now, ActiveAt: actor.Now, ClosesAt: g.ClosesAt, Loaded: Loaded{Timezone: g.Timezone},
	}
	own.Recipe, own.Ranked, own.Hosted = "", g.Ranked && !g.Spoiled, g.Hosted && actor.User != g.Starter
	return own
}

// Welcome is what a player should know on first seeing the game.
func (g *Game) Welcome(now time.Time) []locale.Text { return g.Mode.welcome(g, now) }

// undoCost is what each undo takes off a game that is played alone.
const undoCost = 5

// Rank is what a game that is played alone counts: its words' credit, less the cost of its undos.
func (g *Game) Rank() int { return max(0, sumCredit(g.Moves)-undoCost*g.Undos) }

// TimeTaken runs from the first sight of the board to the last word. It is 0 if there is no word, or no record of the start.
func TimeTaken(startedAt, scoredAt time.Time) time.Duration {
	if startedAt.IsZero() || scoredAt.IsZero() {
		return 0
	}
	return max(time.Millisecond, time.Duration(scoredAt.UnixMilli()-startedAt.UnixMilli())*time.Millisecond)
}
