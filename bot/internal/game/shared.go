package game

import (
	"slices"
	"time"

	"wordhunt/puzzles/locale"
)

// IdleTime is how long a shared game must stand still before anyone may end it.
const IdleTime = 10 * time.Minute

// shared is one board for the whole channel, with each word credited to its finder.
type shared struct{}

func (shared) info() modeInfo {
	return modeInfo{
		name: "shared", started: "start.started", hinted: "hint.for_player", undone: "game.undone", stuck: "game.stuck", quit: "game.ended_by",
	}
}

func (shared) Restricts(g *Game, actor Actor, act Act) *Error {
	scored := slices.ContainsFunc(g.words(), func(move Move) bool { return move.Player == actor.User })
	switch {
	case actor.User == g.Starter, act == Quitting && actor.Now.Sub(g.ActiveAt) >= IdleTime:
	case g.Hosted && act == Quitting:
		return Refuse("game.hosted_quit").Showing(g.View(actor.Now))
	case g.Hosted:
		return Refuse("game.hosted")
	case act == Quitting && !scored:
		return Refuse("game.may_not_quit").Showing(g.View(actor.Now))
	case act == Undoing && g.Kind.info().canUndo && len(g.Moves) > 0 && g.Moves[len(g.Moves)-1].Player != actor.User:
		return Refuse("game.may_not_undo", word(g.Moves[len(g.Moves)-1].Word))
	}
	return nil
}

func (shared) counts(g *Game) bool { return g.Ranked && !g.Spoiled }

func (shared) standings(g *Game) []Standing {
	words := g.words()
	standings := make([]Standing, 0, len(words)+1)
	if len(words) > 0 && g.Session().Solved() {
		last := words[len(words)-1]
		standings = append(standings, Standing{Player: last.Player, Day: last.Day, Clears: 1})
	}
	if g.Ended {
		words = withOverruled(g, words)
	}
	for _, move := range words {
		standings = append(standings, Standing{Player: move.Player, Day: move.Day, Points: move.Credit, Words: 1})
	}
	return standings
}

// withOverruled gives finders back the words that others undid, so that nobody can lower a rival's points.
// Of a player's words that could not stand together only the better count, so that two friends cannot collect a board's every word.
func withOverruled(g *Game, words []Move) []Move {
	for _, undone := range g.Undone {
		if !undone.Overruled {
			continue
		}
		restored := slices.DeleteFunc(slices.Clone(words), func(m Move) bool {
			return m.Player == undone.Player && (m.Word == undone.Word || !g.Kind.info().wordsCross && overlap(m.Move, undone.Move))
		})
		restored = append(restored, undone)
		if sumCredit(restored) > sumCredit(words) {
			words = restored
		}
	}
	return words
}

func (shared) welcome(g *Game, now time.Time) []locale.Text {
	return slices.Concat(g.View(now).Best, g.Kind.introduce(g))
}

func (shared) describe(g *Game, v *View) {
	if v.Ended {
		v.Ending = append(v.Ending, g.Kind.review(g, v)...)
	}
}
