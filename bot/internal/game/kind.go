package game

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// Kind is a set of rules. Any kind plays in any Mode.
type Kind interface {
	info() kindInfo
	// solve finds what a game stores of its puzzle's solution.
	solve(puzzle engine.Puzzle, dictionary *engine.Dictionary, searcher Searcher) engine.Solution
	// inspect gives an admin the facts about a solved puzzle, doubts about it, and the blocked words that it spells.
	inspect(s Setup, blocked []string, searcher Searcher) (facts, doubts []locale.Text, spelled []string)
	// judge checks an entry, and changes nothing.
	judge(g *Game, entry Entry, searcher Searcher) (engine.Move, error)
	// assess looks at the position after a word, which the session has but g.Moves has not yet.
	assess(g *Game, searcher Searcher) Outlook
	// isStuck is true only where it is certain that no word is left.
	isStuck(g *Game, searcher Searcher) bool
	// continuation is the best known way on, from which hints are taken.
	continuation(g *Game, searcher Searcher) []engine.Move
	// answers is the best known solution, and the id of the message that heads it.
	answers(g *Game) (moves []engine.Move, headline string)
	// introduce says what a new game offers, and how to play it.
	introduce(g *Game) []locale.Text
	// describe adds what is particular to the kind to a view.
	describe(g *Game, v *View)
	// review goes through an ended game for those who shared it.
	review(g *Game, v *View) []locale.Text
}

type kindInfo struct {
	// name is stored, and never changes.
	name string
	// shape is the id of a message such as "3 × 4 hunt".
	shape                              string
	straight, canUndo, needsDictionary bool
	// wordsCross is whether several words may use one letter.
	wordsCross bool
}

// The kinds.
var (
	Hunt     Kind = hunt{}
	WordFind Kind = wordFind{}
	Themed   Kind = themed{}

	kinds = []Kind{Hunt, WordFind, Themed}
)

// KindName is how a kind is stored.
func KindName(kind Kind) string { return kind.info().name }

// KindNamed is nil for an unknown name.
func KindNamed(name string) Kind {
	if at := slices.IndexFunc(kinds, func(kind Kind) bool { return KindName(kind) == name }); at >= 0 {
		return kinds[at]
	}
	return nil
}

// KindOf gives the rules for a puzzle that was read from a file or generated.
func KindOf(puzzle engine.Puzzle) Kind {
	switch puzzle.Rules {
	case engine.Themed:
		return Themed
	case engine.WordFind:
		return WordFind
	}
	return Hunt
}

// Searcher bounds the time that searches take.
type Searcher interface {
	// Search calls run with a context that ends after a quick look. If that was too short, and limit is more than 0,
	// it may call run again with up to limit.
	Search(limit time.Duration, run func(context.Context))
}

const (
	// NoticeTime is short, because on a dense board every move would spend all of it.
	NoticeTime = 400 * time.Millisecond
	// SolveTime is for a best score or a hint. The Searcher cuts it to what is left of the platforms' 3 s.
	SolveTime = 3 * time.Second
)

// IsStuck says whether it is certain that no word is left to play.
func (g *Game) IsStuck(searcher Searcher) bool { return g.Kind.isStuck(g, searcher) }

// Answers is the best known solution.
func (g *Game) Answers() []engine.Move {
	moves, _ := g.Kind.answers(g)
	return moves
}

// Solved shows the puzzle with its solution.
func (g *Game) Solved() Report {
	moves, headline := g.Kind.answers(g)
	report := Report{
		Above: []locale.Text{locale.New(headline, locale.Nested("Title", g.title()), InPoints(Points(moves)))},
		Board: g.Puzzle.Board, Moves: moves,
	}
	for _, move := range moves {
		report.Below = append(report.Below, locale.New("game.answer", word(move.Word), g.notation(move)))
	}
	return report
}

// Notation is a move as a player would type it.
func (s Setup) Notation(move engine.Move) string {
	start := move.Cells[0]
	if s.Kind.info().straight {
		return fmt.Sprintf("%d %d %s %d", start.Row, start.Col, move.Direction(), len(move.Cells))
	}
	return fmt.Sprintf("%d %d %s", start.Row, start.Col, move.Path())
}

func (s Setup) notation(move engine.Move) locale.Value {
	return locale.String("Move", s.Notation(move))
}

// wanted shows a word by its clue if the game has clues, and otherwise as shown, which may be empty.
func (s Setup) wanted(word, shown string) Wanted {
	w := Wanted{Word: shown, Length: len([]rune(word))}
	if clue := s.Puzzle.Clues[word]; s.ShowClues && clue != "" {
		w.Word, w.Clue = "", clue
	}
	return w
}

// toFind lists what is wanted. Clues may hold commas, so semicolons part them.
func toFind(wanted []Wanted) []locale.Text {
	if len(wanted) == 0 {
		return nil
	}
	items, between, id := make([]string, len(wanted)), ", ", "game.lengths_to_find"
	for i, w := range wanted {
		switch {
		case w.Clue != "":
			items[i], between, id = fmt.Sprintf("%s (%d)", w.Clue, w.Length), "; ", "game.to_find"
		case w.Word != "":
			items[i], id = w.Word, "game.to_find"
		default:
			items[i] = fmt.Sprint(w.Length)
		}
	}
	return []locale.Text{locale.New(id, locale.Count(len(wanted)), locale.String("Words", strings.Join(items, between)))}
}

// finders says who found which words.
func finders(g *Game, v *View) []locale.Text {
	var lines []locale.Text
	for _, score := range v.Scores {
		var words []string
		for _, move := range g.Moves {
			if move.Player == score.Player {
				words = append(words, move.Word)
			}
		}
		lines = append(lines, locale.New("game.finder", Player(score.Player), locale.List("Words", words, len(words)), InPoints(score.Points)))
	}
	return lines
}

func missed(count int) []locale.Text {
	if count == 0 {
		return nil
	}
	return []locale.Text{locale.New("game.missed", locale.Count(count))}
}
