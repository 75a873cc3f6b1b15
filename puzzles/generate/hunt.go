package generate

import (
	"cmp"
	"context"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/generate/internal/tiling"
	"wordhunt/puzzles/locale"
)

const (
	usualHuntSide   = 5
	longestHuntSide = 12
	// huntEffort bounds a round of the search: it is the cells of all the boards that may be looked over.
	huntEffort = 1_000_000
	// These are charged besides, for each division of the board and each word tried.
	tilingEffort, tryEffort = 10_000, 30
	// wordsPerPath is how many words are tried on a path before its neighbours are blamed.
	wordsPerPath = 40
	// setbacksPerTiling is how often that may happen before the board is divided anew.
	setbacksPerTiling = 12
)

// hunt makes a hunt, with a perfect clear that no other play beats. Every play that equals it is also a
// perfect clear in words of the vocabulary, and no path spells a blocked or coarse word.
func (r Recipe) hunt(ctx context.Context, size dimensions) (Generated, error) {
	g := huntGenerator{dice: dice.New(r.Seed), dictionary: r.dictionary(), shunned: r.builtinLanguage().Shunned(), plantable: r.plantable()}
	var stock tiling.Stock
	for length, words := range g.plantable {
		stock[length] = len(words)
		g.decks = append(g.decks, slices.Clone(words))
	}
	cells := size.cells()
	if !stock.Fills(cells) {
		return Generated{}, puzzles.NewFault(locale.New("generate.hunt_few_words",
			locale.Int("Shortest", shortestPlanted), locale.Int("Longest", longestPlanted), size.asValue("Size")))
	}
	g.letters, g.prices = make([]rune, cells), make([]int, cells)
	var err error
	if g.board, err = engine.NewBoard(size.cols, g.letters); err != nil {
		return Generated{}, err
	}
	for _, stocks := range r.huntRounds(stock, cells) {
		g.effort = huntEffort
		for attempt := 0; g.effort > 0; attempt++ {
			g.effort -= tilingEffort
			lengths := stocks[attempt%len(stocks)].Lengths(g.dice, cells)
			done := g.fill(ctx, tiling.Paths(g.dice, size.rows, size.cols, lengths))
			if err := ctx.Err(); err != nil {
				return Generated{}, err
			}
			if done {
				return Generated{Puzzle: engine.Puzzle{Board: g.board}, Solution: g.solution()}, nil
			}
		}
	}
	return Generated{}, puzzles.NewFault(locale.New("generate.hunt_unfair", size.asValue("Size")))
}

// huntRounds gives, for each round of the search, the stocks that its attempts take in turn. Each stock has
// longer words than the last: where a dictionary is dense with words, only long ones escape being outscored.
func (r Recipe) huntRounds(all tiling.Stock, cells int) [][]tiling.Stock {
	var stocks []tiling.Stock
	for shortest := shortestPlanted; shortest < longestPlanted; shortest++ {
		stocks = append(stocks, all.WithoutShorter(shortest, cells))
	}
	if r.builtinLanguage().Code == locale.English {
		return [][]tiling.Stock{stocks} // it needs no more, and its released seeds must keep their boards
	}
	// One word each of 5 and 6 letters lets a board of long words still have three lengths.
	for i := range stocks {
		for _, length := range []int{5, 6} {
			stocks[i][length] = max(stocks[i][length], min(all[length], 1))
		}
	}
	longest := stocks[len(stocks)-1:]
	return [][]tiling.Stock{stocks, longest, longest}
}

// huntGenerator plants words one at a time, and keeps a proof that they are the best play.
//
// A cell's price is the length of the word planted on it, so the prices add up to the planted score. As
// long as no move scores more than the prices of its cells, no set of moves can score more than that.
type huntGenerator struct {
	dice       *dice.Dice
	dictionary *engine.Dictionary
	shunned    *engine.Dictionary
	plantable  [][]string // by length, in order
	decks      [][]string // the same, in the order last dealt
	effort     int

	board   *engine.Board
	letters []rune // the board's own
	prices  []int
	moves   []engine.Move // one a path; Word is empty until it is planted
}

// fill plants a word on every path, and says whether that worked.
func (g *huntGenerator) fill(ctx context.Context, paths [][]engine.Cell) bool {
	// Short words go first: there are fewest of them, and they are the easiest to outscore.
	slices.SortStableFunc(paths, func(a, b []engine.Cell) int { return cmp.Compare(len(a), len(b)) })
	g.moves = make([]engine.Move, len(paths))
	for i, path := range paths {
		g.moves[i].Cells = path
		g.uproot(&g.moves[i])
	}
	for setbacks := 0; setbacks <= setbacksPerTiling && g.effort > 0 && ctx.Err() == nil; {
		bare := slices.IndexFunc(g.moves, func(m engine.Move) bool { return m.Word == "" })
		if bare < 0 {
			return true
		}
		if !g.plant(ctx, &g.moves[bare]) {
			setbacks++
			g.uprootAround(g.moves[bare].Cells)
		}
	}
	return false
}

// plant looks for a new word that keeps the board fair on a bare path.
func (g *huntGenerator) plant(ctx context.Context, m *engine.Move) bool {
	deck := g.decks[len(m.Cells)]
	for i := range min(wordsPerPath, len(deck)) {
		g.effort -= tryEffort + len(g.letters)
		word := dice.Deal(g.dice, deck, i)
		if slices.ContainsFunc(g.moves, func(planted engine.Move) bool { return planted.Word == word }) {
			continue
		}
		for j, letter := range []rune(word) {
			g.letters[g.index(m.Cells[j])], g.prices[g.index(m.Cells[j])] = letter, len(m.Cells)
		}
		if engine.HasMove(ctx, g.board, g.shunned) == engine.No && g.fair(ctx) {
			m.Word = word
			return true
		}
	}
	g.uproot(m)
	return false
}

// fair says whether every move scores less than the prices of its cells, or the same with a word that
// could have been planted. Only moves that score the same can be part of a best play.
func (g *huntGenerator) fair(ctx context.Context) bool {
	fair := true
	err := engine.EachMove(ctx, g.board, g.dictionary, func(m engine.Move) bool {
		gain := m.Points()
		for _, c := range m.Cells {
			gain -= g.prices[g.index(c)]
		}
		if gain == 0 {
			_, fair = slices.BinarySearch(g.plantable[len(m.Cells)], m.Word)
		} else {
			fair = gain < 0
		}
		return fair
	})
	return fair && err == nil
}

// uproot takes a planted word off the board.
func (g *huntGenerator) uproot(m *engine.Move) {
	m.Word = ""
	for _, c := range m.Cells {
		g.letters[g.index(c)] = engine.Used
	}
}

// uprootAround takes out the words that touch a path.
func (g *huntGenerator) uprootAround(path []engine.Cell) {
	touches := func(a engine.Cell) bool {
		return slices.ContainsFunc(path, func(b engine.Cell) bool {
			rows, cols := a.Row-b.Row, a.Col-b.Col
			return rows*rows+cols*cols == 1
		})
	}
	for i := range g.moves {
		if slices.ContainsFunc(g.moves[i].Cells, touches) {
			g.uproot(&g.moves[i])
		}
	}
}

// solution gives the planted words as the best play.
func (g *huntGenerator) solution() engine.Solution {
	moves := inReadingOrder(g.moves)
	return engine.Solution{Score: engine.TotalPoints(moves), Moves: moves, Proven: true, Clearable: engine.Yes, Clear: moves}
}

// inReadingOrder sorts moves by their first cells.
func inReadingOrder(moves []engine.Move) []engine.Move {
	return slices.SortedFunc(slices.Values(moves), func(a, b engine.Move) int {
		return cmp.Or(a.Cells[0].Row-b.Cells[0].Row, a.Cells[0].Col-b.Cells[0].Col)
	})
}

func (g *huntGenerator) index(c engine.Cell) int { return c.Row*g.board.Cols() + c.Col }
