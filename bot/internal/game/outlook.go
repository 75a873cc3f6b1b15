package game

import "wordhunt/engine"

// Outlook is what is known of a position.
type Outlook struct {
	Clearable engine.Verdict
	// Reach is the best final score that is still possible, or 0 if that is not known.
	Reach int
}

// outlook returns what is known of the position after the last of g.Moves.
func (g *Game) outlook() Outlook { return g.outlookAfter(len(g.Moves)) }

func (g *Game) outlookAfter(moves int) Outlook {
	switch {
	case moves > 0:
		return g.Moves[moves-1].Outlook
	case g.Proven:
		return Outlook{g.Clearable, Points(g.Best)}
	}
	return Outlook{Clearable: g.Clearable}
}

// lastSetback returns the latest ClearLost or BestLowered among the moves just played, or nil.
func (g *Game) lastSetback(justPlayed int) Event {
	last := len(g.Moves) - 1
	for i := last; i > last-justPlayed; i-- {
		switch before, after := g.outlookAfter(i), g.outlookAfter(i+1); {
		case after.Clearable == engine.No && before.Clearable == engine.Yes:
			return ClearLost{Word: g.Moves[i].Word, Latest: i == last}
		case after.Clearable == engine.No && before.Clearable == engine.Unknown:
			return ClearLost{}
		case after.Reach > 0 && after.Reach < before.Reach:
			return BestLowered{Word: g.Moves[i].Word, Before: before.Reach, Now: after.Reach, Latest: i == last}
		}
	}
	return nil
}
