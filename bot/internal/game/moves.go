package game

import (
	"errors"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/engine"
)

// Play makes moves in order, until the board is solved. A refused move stops the rest, unless the kind skips mistakes.
// It is an error if no move was made.
func (g *Game) Play(player chat.User, at time.Time, entries []Entry, searcher Searcher) ([]Event, error) {
	var events []Event
	var skipped Skipped
	played, entries := 0, g.joinPhrases(entries)
	for _, entry := range entries {
		move, err := g.kind().judge(g, entry, searcher)
		if err != nil {
			err = g.withWrittenWord(err)
			stopped := Stopped{Entry: entry.Text, Played: played, Cause: err}
			switch {
			case len(entries) == 1, played == 0 && errors.Is(err, ErrBusy):
				return nil, err
			case g.SkipsMistakes():
				skipped = append(skipped, Mistake{entry.Text, err})
				continue
			case played == 0:
				return nil, stopped
			}
			events = append(events, stopped)
			break
		}
		played++
		events = append(events, g.apply(player, at, move, searcher)...)
		if g.Ended {
			return events, nil
		}
	}
	if len(skipped) > 0 {
		if played == 0 {
			return nil, skipped
		}
		events = append(events, skipped)
	}
	if setback := g.lastSetback(played); setback != nil {
		events = append(events, setback)
	}
	if g.IsStuck(searcher) {
		events = append(events, Stuck{})
	}
	return events, nil
}

// apply plays a move that was accepted.
func (g *Game) apply(player chat.User, at time.Time, move engine.Move, searcher Searcher) []Event {
	g.Session().Apply(move)
	g.ActiveAt, g.LastBy = at, ""
	found := WordFound{Move: move, Player: player, Bonus: g.Session().IsBonus(move.Word)}
	played, events := Move{Move: move, Player: player, Day: dates.DayAt(at, g.Zone)}, []Event{found}
	if found.Bonus {
		played.Outlook = g.outlook()
		g.Moves = append(g.Moves, played)
		return events
	}
	if move.Word == g.Puzzle.KeyWord {
		events = append(events, KeyFound{move.Word})
	}
	events = append(events, g.mode().updateRanked(g)...)
	if first := g.undoneBefore(move); first != nil {
		played.Player, played.Credit = first.Player, first.Credit
		if first.Player != player {
			events = append(events, CreditKept{first.Player, move.Word})
		}
	} else if halvings := g.halvings(player, move); g.mode().earnsCredit(g) && halvings < fullHint {
		played.Credit = move.Points() >> halvings
	}
	played.Outlook = g.kind().assess(g, searcher)
	g.Moves = append(g.Moves, played)
	g.Turn++
	g.Trail += WordMark
	g.ScoredAt, g.Ended = at, g.Session().Solved()
	return events
}

// undoneBefore returns the play that was taken back and that a move would repeat, or nil. That is a play of the same cells
// in any order. Failing that it is one of the same word, unless that word stands again: a board may have it twice.
func (g *Game) undoneBefore(move engine.Move) *Move {
	for _, repeats := range []func(Move) bool{
		func(m Move) bool { return sameCells(m.Move, move) },
		func(m Move) bool { return m.Word == move.Word },
	} {
		at := slices.IndexFunc(g.Undone, func(undone Move) bool { return undone.Player != "" && repeats(undone) })
		if at >= 0 && !slices.ContainsFunc(g.Moves, repeats) {
			return &g.Undone[at]
		}
	}
	return nil
}

// Undo takes back the last word.
func (g *Game) Undo(player chat.User, at time.Time) ([]Event, error) {
	switch {
	case !g.kind().traits().canUndo:
		return nil, Refusal{Code: NoUndoNeeded}
	case len(g.Moves) == 0:
		return nil, Refusal{Code: NothingToUndo}
	}
	last := g.Moves[len(g.Moves)-1]
	g.Moves, g.session = g.Moves[:len(g.Moves)-1], nil
	last.Overruled = last.Player != player
	if !slices.ContainsFunc(g.Undone, func(m Move) bool {
		return m.Player == last.Player && m.Overruled == last.Overruled && m.Word == last.Word && sameCells(m.Move, last.Move)
	}) {
		g.Undone = append(g.Undone, last)
	}
	g.Turn++
	g.Undos++
	g.Trail += UndoMark
	g.ActiveAt, g.LastBy = at, player
	return []Event{Undone{last.Move, player}}, nil
}

// Quit ends the game at a player's wish.
func (g *Game) Quit(player chat.User, at time.Time) []Event {
	g.Ended, g.ActiveAt, g.LastBy = true, at, player
	return []Event{Ended{player}}
}
