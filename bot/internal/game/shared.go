package game

import (
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/leaderboard"
)

// IdleTime is how long a shared game or a contest must stand still before anyone may end it.
const IdleTime = 10 * time.Minute

// shared is one board for the whole channel, with each word credited to its finder.
type shared struct{}

func (shared) restrict(g *Game, player chat.User, act Act, now time.Time) error {
	scored := slices.ContainsFunc(g.words(), func(move Move) bool { return move.Player == player && g.halvings(player, move.Move) < fullHint })
	switch {
	case player == g.Starter, act == Quitting && now.Sub(g.ActiveAt) >= IdleTime:
	case g.Hosted && act == Quitting:
		return Refusal{Code: HostOnlyQuits}
	case g.Hosted:
		return Refusal{Code: HostOnly}
	case act == Quitting && !scored:
		return Refusal{Code: MayNotQuit}
	case act == Undoing && g.kind().traits().canUndo && len(g.Moves) > 0 && g.Moves[len(g.Moves)-1].Player != player:
		return Refusal{Code: MayNotUndo, Word: g.Puzzle.Forms.Written(g.Moves[len(g.Moves)-1].Word)}
	}
	return nil
}

// RationsHints says whether a player's hints could spoil the game for others: it is shared, they did not start it, and others have scored.
func (g *Game) RationsHints(player chat.User) bool {
	return g.Contest == 0 && player != g.Starter && slices.ContainsFunc(g.Moves, func(move Move) bool { return move.Player != player })
}

// updateRanked ranks only the first game to play a word on a board, although two channels may start it.
func (shared) updateRanked(g *Game) []Event {
	if g.Turn > 0 || !g.Ranked || !g.BoardPlayed {
		return nil
	}
	g.Ranked = false
	return []Event{RankLost{}}
}

func (shared) earnsCredit(g *Game) bool { return g.Ranked && !g.Spoiled }

func (shared) worth(move Move) int { return move.Points() }

func (shared) undoCost() int { return 0 }

// SharedStandings returns all that a shared game, as it stands, adds to the leaderboards. A word that earns no points counts in no column.
func (g *Game) SharedStandings() []leaderboard.Standing {
	key := func(move Move) leaderboard.Key {
		return leaderboard.Key{Leaderboard: leaderboard.Channels, Day: move.Day, Player: move.Player}
	}
	words := g.words()
	standings := make([]leaderboard.Standing, 0, len(words)+1)
	if len(words) > 0 && g.Session().Solved() && words[len(words)-1].Credit > 0 {
		standings = append(standings, leaderboard.Standing{Key: key(words[len(words)-1]), Clears: 1})
	}
	if g.Ended {
		words = g.withOverruled(words)
	}
	for _, move := range words {
		if move.Credit > 0 {
			standings = append(standings, leaderboard.Standing{Key: key(move), Points: move.Credit, Words: 1})
		}
	}
	return standings
}

// withOverruled gives finders back the words that others undid, so that nobody can lower a rival's points.
// Of a player's words that could not stand together only the better count, so that two friends cannot collect a board's every word.
func (g *Game) withOverruled(words []Move) []Move {
	for _, undone := range g.Undone {
		if !undone.Overruled {
			continue
		}
		restored := slices.DeleteFunc(slices.Clone(words), func(m Move) bool {
			return m.Player == undone.Player && (m.Word == undone.Word || !g.Puzzle.Rules.WordsCross() && overlap(m.Move, undone.Move))
		})
		restored = append(restored, undone)
		if sumCredit(restored) > sumCredit(words) {
			words = restored
		}
	}
	return words
}
