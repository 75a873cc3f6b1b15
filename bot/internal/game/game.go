// Package game is one board in play: how moves are judged, what hints give, who may do what, and what that earns.
// It does no I/O and chooses no words: what happens is told as Events, and what is turned down as a Refusal.
package game

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/engine"
)

// Game is one game, running or ended: a channel's shared one, or a player's attempt at a contest.
type Game struct {
	Setup
	ID        int64
	Community chat.Community
	// Contest is the ID of the contest at which this is an attempt, or 0 for a shared game.
	Contest int64
	// Starter is empty once that player has been forgotten.
	Starter chat.User

	// Turn counts the changes to the board: words and undos.
	Turn, Undos int
	// ActiveAt is the time of the last change, and ScoredAt that of the last word.
	StartedAt, ActiveAt, ScoredAt time.Time
	Ended                         bool
	// Trail has a Mark for each word, hint and undo, in order.
	Trail string
	Hints []Hint
	// LastBy is whoever made the latest change, unless that was a word or they have been forgotten.
	LastBy chat.User
	// Moves are the words that stand, bonus words included. Undone has the words that were taken back.
	Moves, Undone []Move

	History
	Stored Stored

	dictionary *engine.Dictionary
	session    *engine.Session
}

// History is what a board's community knew of it when it was read from the store.
type History struct {
	// Zone is the community's, and decides on which day a word counts.
	Zone *time.Location
	// BoardPlayed is whether the community has played a word on this board, in any game.
	BoardPlayed bool
	// Spoiled is whether the player for whom it was read knows answers from outside the game.
	Spoiled bool
}

// Stored is how much of a game the store held when it was read.
type Stored struct{ Version, Moves, Undone int }

// The marks of a Trail. They are stored.
const (
	WordMark     = "w"
	UndoMark     = "u"
	HintMark     = "h"
	FreeHintMark = "f"
)

// Move is a word that was played.
type Move struct {
	engine.Move
	// Player is the word's first finder. It is empty once that player has been forgotten.
	Player chat.User
	// Credit is what the word counts in the rankings of Day.
	Credit int
	Day    dates.Day
	// Overruled is whether someone other than its finder took the word back.
	Overruled bool
	Outlook
}

// UseDictionary gives the game the words that its DictionaryID names. Playing and hinting need them if NeedsDictionary says so.
func (g *Game) UseDictionary(dictionary *engine.Dictionary) {
	g.dictionary, g.session = dictionary, nil
}

// Session returns the game under the engine's rules, with its moves replayed.
func (g *Game) Session() *engine.Session {
	if g.session == nil {
		g.session = engine.NewSession(g.Puzzle, g.dictionary)
		for _, move := range g.Moves {
			g.session.Apply(move.Move)
		}
	}
	return g.session
}

// CanBeSpoiled says whether answers seen on a board could earn rank in another game.
// A board with a name can be started anywhere, also while a ranked game of it is under way.
func (s Setup) CanBeSpoiled(h History) bool {
	return s.BoardID != "" && (s.Name != "" || !h.BoardPlayed)
}

// words returns the Moves without bonus words.
func (g *Game) words() []Move {
	if len(g.Session().Moves()) == len(g.Moves) {
		return g.Moves
	}
	return slices.DeleteFunc(slices.Clone(g.Moves), func(move Move) bool { return g.Session().IsBonus(move.Word) })
}

// Digest names lines by their content.
func Digest(lines ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return hex.EncodeToString(sum[:16])
}

// Points adds up the points of moves.
func Points(moves []engine.Move) (sum int) {
	for _, move := range moves {
		sum += move.Points()
	}
	return sum
}

// LongestFirst returns moves in the order of their lengths, and otherwise as they were.
func LongestFirst(moves []engine.Move) []engine.Move {
	return slices.SortedStableFunc(slices.Values(moves), func(a, b engine.Move) int { return len(b.Cells) - len(a.Cells) })
}

// sumCredit adds up what moves count in the rankings.
func sumCredit(moves []Move) (sum int) {
	for _, move := range moves {
		sum += move.Credit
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

// sameCells says whether two moves cover the same cells, in any order.
func sameCells(a, b engine.Move) bool { return len(a.Cells) == len(b.Cells) && within(a, b) }
