package game

import (
	"time"

	"wordhunt/bot/chat"
)

// UndoCost is what each undo takes off an attempt's points.
const UndoCost = 5

// attempt is one player's private game in a contest.
type attempt struct{}

func (attempt) restrict(g *Game, _ chat.User, act Act, _ time.Time) error {
	if g.Hosted && act != Quitting {
		return Refusal{Code: HostOnly}
	}
	return nil
}

// updateRanked takes an attempt's rank away once its player goes on with answers from outside it.
func (attempt) updateRanked(g *Game) []Event {
	g.Ranked = g.Ranked && !g.Spoiled
	return nil
}

// earnsCredit is always true, since an attempt that is not ranked still has a place in its contest.
func (attempt) earnsCredit(*Game) bool { return true }

func (attempt) worth(move Move) int { return move.Credit }

func (attempt) undoCost() int { return UndoCost }

// ContestPoints returns what an attempt counts in its contest: its words' credit, less the cost of its undos.
func (g *Game) ContestPoints() int { return max(0, sumCredit(g.Moves)-UndoCost*g.Undos) }

// TimeTaken returns the time from the first sight of the board to the last word, or 0 if there is no word.
func TimeTaken(startedAt, scoredAt time.Time) time.Duration {
	if scoredAt.IsZero() {
		return 0
	}
	return max(time.Millisecond, time.Duration(scoredAt.UnixMilli()-startedAt.UnixMilli())*time.Millisecond)
}
