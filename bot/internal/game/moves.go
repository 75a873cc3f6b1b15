package game

import (
	"errors"
	"slices"
	"time"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// The letters of a Trail. They are stored.
const (
	wordMark     = "w"
	undoMark     = "u"
	hintMark     = "h"
	freeHintMark = "f"
)

// Play makes moves in order, until one is refused or the board is solved. If the first is refused, that is the error.
func (g *Game) Play(actor Actor, entries []Entry, searcher Searcher) (Outcome, error) {
	var outcome Outcome
	var played []engine.Move
	for _, entry := range entries {
		move, err := g.judge(entry, searcher)
		refusal := AsError(err)
		switch {
		case err == nil:
		case len(played) == 0 && refusal != nil:
			if len(entries) > 1 {
				refusal = refusal.And(locale.New("game.stopped_at_first", Typed(entry.String())))
			}
			return Outcome{}, refusal.Showing(g.View(actor.Arrived()))
		case len(played) == 0:
			return Outcome{}, err
		case refusal == nil:
			outcome.Refusal = Refuse("game.no_time_for_more", Typed(entry.String()))
		default:
			outcome.Refusal = refusal.And(locale.New("game.stopped_at", Typed(entry.String())))
		}
		if err != nil {
			break
		}
		played = append(played, move)
		if outcome.Notices = append(outcome.Notices, g.apply(actor, move, searcher)...); g.Ended {
			outcome.Notices = nil
			break
		}
	}
	if !g.Ended {
		outcome.Notices = append(outcome.Notices, g.advice(len(played))...)
		if g.IsStuck(searcher) {
			outcome.Notices = append(outcome.Notices, locale.New(g.Mode.info().stuck))
		}
	}
	outcome.Played, outcome.View = g.announceAll(played), g.View(actor.Arrived())
	return outcome, nil
}

func (g *Game) judge(entry Entry, searcher Searcher) (engine.Move, error) {
	move, err := g.Kind.judge(g, entry, searcher)
	if errors.Is(err, engine.ErrQuit) {
		// Alone, such a move is a Quit. Among others it is more likely a slip.
		return move, Refuse("rule.cell_out_of_range")
	}
	return move, err
}

// announceAll gives the rules' lines in full only for the last word, so that many words make a short message.
func (g *Game) announceAll(played []engine.Move) []locale.Text {
	var lines []locale.Text
	for i, move := range played {
		isLast := i == len(played)-1
		switch isBonus := g.Puzzle.IsBonus(move.Word); {
		case isBonus && isLast:
			lines = append(lines, locale.New("rule.bonus_word", word(move.Word)), CurrentScore(g.Session().Score()))
		case isBonus:
			lines = append(lines, locale.New("rule.bonus_word", word(move.Word)))
		case isLast:
			lines = append(lines, g.announce(move)...)
		default:
			lines = append(lines, g.announce(move)[0])
		}
	}
	return lines
}

// apply plays a move that was accepted, and gives the notices on whom it counts for.
func (g *Game) apply(actor Actor, move engine.Move, searcher Searcher) (notices []locale.Text) {
	g.Session().Apply(move)
	g.ActiveAt = actor.Now
	played := Move{Move: move, Player: actor.User, Day: g.dayOf(actor.Now)}
	if g.Puzzle.IsBonus(move.Word) {
		played.Outlook = g.outlook()
		g.Moves = append(g.Moves, played)
		return nil
	}
	// Two channels may start a board, but only the first to play a word on it is ranked.
	if g.Turn == 0 && !g.IsCopy() && g.Ranked && g.BoardPlayed {
		g.Ranked = false
		notices = append(notices, locale.New("start.played_before"))
	}
	// A game that is played alone loses its rank once its player goes on with answers from outside it.
	if g.IsPrivate() && g.Spoiled {
		g.Ranked = false
	}
	if first := g.undoneBefore(move); first != nil {
		played.Player, played.Credit = first.Player, first.Credit
		if first.Player != actor.User {
			notices = append(notices, locale.New("game.first_finder", Player(first.Player), word(move.Word)))
		}
	} else {
		played.Credit = g.credit(actor, move)
	}
	played.Outlook = g.Kind.assess(g, searcher)
	g.Moves = append(g.Moves, played)
	g.Turn++
	g.Trail += wordMark
	g.ScoredAt, g.Ended = actor.Arrived(), g.Session().Solved()
	return notices
}

func (g *Game) dayOf(now time.Time) Day { return DayAt(now, Zone(g.Timezone)) }

// undoneBefore is the play that was taken back and that a move would repeat, or nil. That is a play of the same cells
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

// credit is what a word counts in the rankings for the actor.
func (g *Game) credit(actor Actor, move engine.Move) int {
	cost := g.hintCost(actor.User, move)
	if !g.Mode.counts(g) || cost >= fullHint || len(g.Forfeits) > 0 && slices.Contains(g.Forfeits, g.token(actor.User, move.Word)) {
		return 0
	}
	return move.Points() >> cost
}

// Undo takes back the last word.
func (g *Game) Undo(actor Actor) (Outcome, error) {
	switch {
	case !g.Kind.info().canUndo:
		return Outcome{}, Refuse("game.no_undo_needed")
	case len(g.Moves) == 0:
		return Outcome{}, Refuse("game.nothing_to_undo")
	}
	last := g.Moves[len(g.Moves)-1]
	g.Moves, g.session = g.Moves[:len(g.Moves)-1], nil
	last.Overruled = last.Player != actor.User
	if !slices.ContainsFunc(g.Undone, func(m Move) bool {
		return m.Player == last.Player && m.Overruled == last.Overruled && m.Word == last.Word && sameCells(m.Move, last.Move)
	}) {
		g.Undone = append(g.Undone, last)
	}
	g.Turn++
	g.Undos++
	g.Trail += undoMark
	g.ActiveAt = actor.Now
	event := locale.New(g.Mode.info().undone, Player(actor.User), word(last.Word), InPoints(last.Points()), locale.Int("Cost", undoCost))
	return Outcome{View: g.View(actor.Arrived()), Events: []locale.Text{event}, Undone: true}, nil
}

// End ends the game now, or as of its deadline if that has passed.
func (g *Game) End(now time.Time) {
	if g.IsOver(now) {
		now = g.EndedAt()
	}
	g.Ended, g.ActiveAt = true, now
}

// Quit ends the game at a player's wish.
func (g *Game) Quit(actor Actor) Outcome {
	g.End(actor.Now)
	outcome := Outcome{View: g.View(actor.Now)}
	if id := g.Mode.info().quit; id != "" {
		outcome.Events = []locale.Text{locale.New(id, Player(actor.User))}
	}
	return outcome
}

// Introduce tells the channel of a game that has just been started. Dictionary is empty for the language's own.
func (g *Game) Introduce(dictionary string) Outcome {
	what := g.boardPhrase()
	if dictionary != "" && g.NeedsDictionary() {
		what = locale.New("start.with_dictionary", locale.Nested("Board", what), locale.String("Dictionary", dictionary))
	}
	outcome := Outcome{
		View: g.View(g.StartedAt), Started: true, Notices: g.Welcome(g.StartedAt),
		Events: []locale.Text{locale.New(g.Mode.info().started, Player(g.Starter), locale.Nested("Board", what))},
	}
	if g.Hosted {
		outcome.Notices = append(outcome.Notices, locale.New("start.hosted"))
	}
	return outcome
}
