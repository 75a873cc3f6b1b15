// Package game is what a game in a chat is: its kind and mode, who may do what in it, and what that earns.
// It does no I/O. Where it has something to tell a player, it names a message of the catalogue.
package game

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/engine"
)

// Seat is where games are played one after another.
type Seat string

// ChannelSeat holds a channel's shared games and races, numbered from 1.
func ChannelSeat(channel chat.Channel) Seat { return Seat(channel) }

// DailySeat holds a player's attempts at the daily, each numbered by its Day.
func DailySeat(player chat.User) Seat { return "daily:" + Seat(player) }

// RacerSeat holds a player's copies of a channel's races.
func RacerSeat(channel chat.Channel, player chat.User) Seat {
	return "race:" + Seat(channel) + ":" + Seat(player)
}

// Lexicon names for good the words that a game is played with.
type Lexicon struct {
	// Base is the digest of a dictionary's list.
	Base string
	// Rules is the digest of a list of "+allowed" and "-banned" words, or empty.
	Rules string
	// Language is the tag that sets the case rules.
	Language string
}

// Digest names lines by their content.
func Digest(lines []string) string {
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return hex.EncodeToString(sum[:16])
}

// Game is one game, running or ended.
type Game struct {
	Setup
	ID        int64
	Mode      Mode
	Community chat.Community
	// Channel is empty for the daily, which is played from any channel.
	Channel chat.Channel
	Seat    Seat
	Number  int
	// Starter is empty once that player has been forgotten.
	Starter chat.User
	// Race is the ID of the race of which this is a racer's copy, or 0.
	Race int64
	// Serial is the daily's number, and Streak the player's days in a row before it.
	Serial, Streak int
	// StartedAt is zero for a game from before times were stored. ClosesAt is zero where there is no deadline.
	StartedAt, ClosesAt time.Time

	// Turn counts the changes to the board: words and undos.
	Turn, Undos int
	// ActiveAt is the time of the last change, and ScoredAt that of the last word.
	ActiveAt, ScoredAt time.Time
	Ended              bool
	// Trail has a letter for each word, hint and undo, in order.
	Trail string
	Hints []Hint
	// Moves are the words that stand, bonus words included. Undone has the words that were taken back.
	Moves, Undone []Move
	// Forfeits has a token for each word that a player cannot earn rank with. Only games of schema 1 have any.
	Forfeits []string

	Loaded

	dictionary *engine.Dictionary
	session    *engine.Session
}

// Loaded is what was true when a game was read from the store.
type Loaded struct {
	Version, StoredMoves, StoredUndone int
	// Timezone is the community's.
	Timezone string
	// BoardPlayed is whether the community has played a word on this board, in any game.
	BoardPlayed bool
	// Spoiled is whether the player for whom the game was read knows answers from outside it.
	Spoiled bool
	// Racers are a race's players, in no order.
	Racers []Racer
}

// Move is a word that was played.
type Move struct {
	engine.Move
	// Player is the word's first finder. It is empty once that player has been forgotten.
	Player chat.User
	// Credit is what the word counts in the rankings of Day.
	Credit int
	Day    Day
	// Overruled is whether someone other than its finder took the word back.
	Overruled bool
	Outlook
}

// UseDictionary gives the game the words of its Lexicon. Playing and hinting need them if the Kind does.
func (g *Game) UseDictionary(dictionary *engine.Dictionary) {
	g.dictionary, g.session = dictionary, nil
}

// Session is the game under the engine's rules, with its moves replayed.
func (g *Game) Session() *engine.Session {
	if g.session == nil {
		g.session = engine.NewSession(g.Puzzle, g.dictionary)
		for _, move := range g.Moves {
			g.session.Apply(move.Move)
		}
	}
	return g.session
}

// IsOver says whether the game has ended, or passed its deadline.
func (g *Game) IsOver(now time.Time) bool {
	return g.Ended || !g.ClosesAt.IsZero() && !now.Before(g.ClosesAt)
}

// EndedAt is when a game that is over came to its end.
func (g *Game) EndedAt() time.Time {
	if g.Ended {
		return g.ActiveAt
	}
	return g.ClosesAt
}

// CanBeSpoiled says whether answers seen in this game could earn rank in another.
// A board with a name can be started anywhere, also while a ranked game of it is under way.
func (g *Game) CanBeSpoiled() bool { return g.BoardID != "" && (g.Name != "" || !g.BoardPlayed) }

// HidesAnswersOf says whether g is a race or a hosted game on the same board as other.
func (g *Game) HidesAnswersOf(other *Game) bool {
	return (g.Hosted || g.HasCopies()) && slices.Equal(g.Puzzle.Board.Lines(), other.Puzzle.Board.Lines())
}

// words are the Moves without bonus words.
func (g *Game) words() []Move {
	if len(g.Session().Moves()) == len(g.Moves) {
		return g.Moves
	}
	return slices.DeleteFunc(slices.Clone(g.Moves), func(move Move) bool { return g.Puzzle.IsBonus(move.Word) })
}

// Points adds up moves.
func Points(moves []engine.Move) (sum int) {
	for _, move := range moves {
		sum += move.Points()
	}
	return sum
}

// within says whether b has all the cells of a.
func within(a, b engine.Move) bool {
	return !slices.ContainsFunc(a.Cells, func(cell engine.Cell) bool { return !slices.Contains(b.Cells, cell) })
}

// overlap says whether two moves share a cell.
func overlap(a, b engine.Move) bool {
	return slices.ContainsFunc(a.Cells, func(cell engine.Cell) bool { return slices.Contains(b.Cells, cell) })
}

// sumCredit adds up what moves count in the rankings.
func sumCredit(moves []Move) (sum int) {
	for _, move := range moves {
		sum += move.Credit
	}
	return sum
}

// sameCells says whether two moves cover the same cells, in any order.
func sameCells(a, b engine.Move) bool { return len(a.Cells) == len(b.Cells) && within(a, b) }
