package game

import (
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// Outlook is what is known of a position.
type Outlook struct {
	Clearable engine.Verdict
	// Reach is the best final score that is still possible, or 0 if that is not known.
	Reach int
}

// outlook is what is known of the position after the last of g.Moves.
func (g *Game) outlook() Outlook { return g.outlookAfter(len(g.Moves)) }

func (g *Game) outlookAfter(moves int) Outlook {
	switch {
	case moves > 0:
		return g.Moves[moves-1].Outlook
	case g.Proven:
		return Outlook{g.Clearable, Points(g.Solution)}
	}
	return Outlook{Clearable: g.Clearable}
}

// advice tells of the latest setback among the moves just played. It offers an undo only if one would mend it.
func (g *Game) advice(justPlayed int) []locale.Text {
	last := len(g.Moves) - 1
	for i := last; i > last-justPlayed; i-- {
		before, after := g.outlookAfter(i), g.outlookAfter(i+1)
		lost, lowered := "game.clear_lost", "game.best_lowered"
		if i < last {
			lost, lowered = "game.clear_lost_earlier", "game.best_lowered_earlier"
		}
		switch culprit := word(g.Moves[i].Word); {
		case after.Clearable == engine.No && before.Clearable == engine.Yes:
			return []locale.Text{locale.New(lost, culprit, g.prefix())}
		case after.Clearable == engine.No && before.Clearable == engine.Unknown:
			return []locale.Text{locale.New("game.clear_lost_sometime")}
		case after.Reach > 0 && after.Reach < before.Reach:
			return []locale.Text{locale.New(lowered, culprit, locale.Int("Now", after.Reach), locale.Int("Before", before.Reach), g.prefix())}
		}
	}
	return nil
}
