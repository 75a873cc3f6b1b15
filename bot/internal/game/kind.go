package game

import (
	"context"
	"time"

	"wordhunt/engine"
)

// kind is what a hosted game adds to one of the engine's Rules. Any kind plays shared, or in any contest.
type kind interface {
	traits() traits
	// solve finds what a game stores of its puzzle's solution.
	solve(puzzle engine.Puzzle, dictionary *engine.Dictionary, searcher Searcher) engine.Solution
	// answers returns the best known solution.
	answers(s Setup) []engine.Move
	// inspect looks a puzzle over, and searches it for unwanted words.
	inspect(puzzle engine.Puzzle, unwanted []string, searcher Searcher) Inspection
	// judge checks an entry, and changes nothing.
	judge(g *Game, entry Entry, searcher Searcher) (engine.Move, error)
	// assess looks at the position after a word, which the session has but g.Moves has not yet.
	assess(g *Game, searcher Searcher) Outlook
	// isStuck is true only where it is certain that no word is left.
	isStuck(g *Game, searcher Searcher) bool
	// continuation returns the best known way on, from which hints are taken.
	continuation(g *Game, searcher Searcher) []engine.Move
	// wanted returns what players may know of the words that are still to find.
	wanted(g *Game) []Wanted
}

type traits struct {
	canUndo, needsDictionary bool
	// skipsMistakes is whether several moves go on after one that is refused, and guides whether players get a Guide.
	skipsMistakes, guides bool
	// hintsLongest is whether a hint is for the longest word, rather than the one nearest the top left.
	hintsLongest bool
}

var kinds = map[engine.Rules]kind{
	engine.Hunt:     hunt{},
	engine.WordFind: wordFind{},
	engine.Themed:   hiddenWords{own: traits{needsDictionary: true}},
	engine.AllWords: hiddenWords{own: traits{needsDictionary: true, skipsMistakes: true, guides: true, hintsLongest: true}},
}

// noDeadEnd is embedded by the kinds in which no word can spoil the rest of the game.
type noDeadEnd struct{}

func (noDeadEnd) assess(*Game, Searcher) Outlook { return Outlook{Clearable: engine.Yes} }
func (noDeadEnd) isStuck(*Game, Searcher) bool   { return false }

// Searcher bounds the time that searches take.
type Searcher interface {
	// Search calls run with a context that ends after a quick look. If that was too short, and limit is more than 0,
	// it may call run again with up to limit.
	Search(limit time.Duration, run func(context.Context))
}

const (
	// moveSearchTimeout bounds the searches that go with a move. It is short, because on a dense board every move would spend all of it.
	moveSearchTimeout = 400 * time.Millisecond
	// solveTimeout bounds the search for a best score or a hint. The Searcher cuts it to what is left of the platforms' 3 s.
	solveTimeout = 3 * time.Second
)

// MayBeStuck says whether IsStuck needs a search, and so the dictionary.
func (g *Game) MayBeStuck() bool { return g.outlook().Clearable != engine.Yes }

// IsStuck says whether it is certain that no word is left to play.
func (g *Game) IsStuck(searcher Searcher) bool { return g.kind().isStuck(g, searcher) }

// Solved returns the board with its solution: the stored one, unless the players have beaten one that was not proven.
func (g *Game) Solved() Solution {
	solution := g.Setup.Solved()
	if played := g.Session().Moves(); !g.Proven && Points(played) > Points(solution.Moves) {
		solution.Moves = played
	}
	return solution
}
