package engine_test

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

//go:embed testdata/optima.tsv
var optimaFile string

// optimum is a square hunt with its best score under optimaDictionary, confirmed by the HiGHS solver.
type optimum struct {
	board *engine.Board
	best  int
}

//go:embed testdata/optima_unknown_words.txt
var optimaUnknownWords string

// optimaDictionary is the dictionary under which the known optima were confirmed: English without its newer words.
func optimaDictionary() *engine.Dictionary {
	newer := engine.ParseDictionary(optimaUnknownWords)
	return engine.NewDictionary(slices.DeleteFunc(slices.Collect(puzzles.English().Words()), newer.Has))
}

func knownOptima(t testing.TB) (all []optimum) {
	for _, line := range strings.Split(strings.TrimSpace(optimaFile), "\n")[1:] {
		var side, best int
		var letters string
		if _, err := fmt.Sscan(line, &side, &best, &letters); err != nil {
			t.Fatal(err)
		}
		all = append(all, optimum{huntOf(side, []rune(letters)), best})
	}
	return all
}

func huntOf(cols int, letters []rune) *engine.Board {
	board, err := engine.NewBoard(cols, letters)
	if err != nil {
		panic(err)
	}
	return board
}

// Letters to draw boards from: as often as English words have them, and ones that spell the most.
const (
	englishMix = "eeeeeeeeeeeessssssssiiiiiiiiaaaaaaaarrrrrrrnnnnnnntttttttoooooollllllccccdddduuugggpppmmmhhbbyyfvkw"
	denseMix   = "seatrest"
)

func drawnHunt(seed uint64, rows, cols int, mix string) *engine.Board {
	random, choices := rand.New(rand.NewPCG(seed, 0)), []rune(mix)
	letters := make([]rune, rows*cols)
	for i := range letters {
		letters[i] = choices[random.IntN(len(choices))]
	}
	return huntOf(cols, letters)
}

// runsOfA makes every path of up to the given length on a board of a's a word.
func runsOfA(longest int) *engine.Dictionary {
	var words []string
	for n := range longest {
		words = append(words, strings.Repeat("a", n+1))
	}
	return engine.NewDictionary(words)
}

func lettersOf(board *engine.Board) []rune { return []rune(strings.Join(board.Lines(), "")) }

// afterMoves plays the moves by the rules, and gives the score and the position that is left.
func afterMoves(board *engine.Board, d *engine.Dictionary, moves ...engine.Move) (*engine.Session, error) {
	session := engine.NewSession(engine.Puzzle{Rules: engine.Hunt, Board: board}, d)
	for _, move := range moves {
		judged, err := session.Judge(move.Cells)
		if err != nil {
			return nil, fmt.Errorf("%v: %w", move, err)
		}
		if judged.Word != move.Word || !slices.Equal(judged.Cells, move.Cells) {
			return nil, fmt.Errorf("%v is played as %v", move, judged)
		}
		session.Apply(move)
	}
	return session, nil
}

// checkPlayable holds a solution's moves against the rules.
func checkPlayable(board *engine.Board, d *engine.Dictionary, s engine.Solution) error {
	played, err := afterMoves(board, d, s.Moves...)
	if err != nil {
		return err
	}
	if played.Score() != s.Score {
		return fmt.Errorf("the moves score %d, not %d", played.Score(), s.Score)
	}
	return checkClear(board, d, s.Clear, s.Clearable)
}

func checkClear(board *engine.Board, d *engine.Dictionary, moves []engine.Move, verdict engine.Verdict) error {
	played, err := afterMoves(board, d, moves...)
	switch {
	case err != nil:
		return err
	case verdict == engine.Yes && !played.Solved():
		return fmt.Errorf("the clear leaves %q", played.Position().Lines())
	case verdict != engine.Yes && len(moves) > 0:
		return fmt.Errorf("verdict %d comes with moves", verdict)
	}
	return nil
}

// plainMoves tries every path against a sorted list, in the order that EachMove has for one trie.
func plainMoves(board *engine.Board, sorted []string, visit func(engine.Move)) {
	var walk func(cells []engine.Cell, word string)
	walk = func(cells []engine.Cell, word string) {
		last := cells[len(cells)-1]
		word += string(board.At(last))
		at, found := slices.BinarySearch(sorted, word)
		if board.At(last) == engine.Used || at == len(sorted) || !strings.HasPrefix(sorted[at], word) {
			return
		}
		if found {
			visit(engine.Move{Word: word, Cells: slices.Clone(cells)})
		}
		for _, way := range []engine.Direction{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}} {
			next := engine.Cell{Row: last.Row + way.Row, Col: last.Col + way.Col}
			if next.Row >= 0 && next.Row < board.Rows() && next.Col >= 0 && next.Col < board.Cols() && !slices.Contains(cells, next) {
				walk(append(cells, next), word)
			}
		}
	}
	for i := range board.Rows() * board.Cols() {
		walk([]engine.Cell{{Row: i / board.Cols(), Col: i % board.Cols()}}, "")
	}
}

// plainSearch tries every way to use or leave the first free cell, and remembers positions.
type plainSearch struct {
	ctx   context.Context
	cols  int
	first [][]engine.Move
	seen  map[string]plainScores
}

// plainScores are a position's best score, and its best clear's, which is negative if there is none.
type plainScores struct{ best, clear int }

// plainSolve's answer means nothing once the context has ended.
func plainSolve(ctx context.Context, board *engine.Board, sorted []string) plainScores {
	p := plainSearch{ctx, board.Cols(), make([][]engine.Move, board.Rows()*board.Cols()), map[string]plainScores{}}
	plainMoves(board, sorted, func(m engine.Move) {
		first := p.index(slices.MinFunc(m.Cells, func(a, b engine.Cell) int { return p.index(a) - p.index(b) }))
		p.first[first] = append(p.first[first], m)
	})
	var free []byte
	for _, letter := range lettersOf(board) {
		if free = append(free, 1); letter == engine.Used {
			free[len(free)-1] = 0
		}
	}
	return p.search(free)
}

func (p plainSearch) index(c engine.Cell) int { return c.Row*p.cols + c.Col }

func (p plainSearch) search(free []byte) plainScores {
	first := slices.Index(free, 1)
	if scores, known := p.seen[string(free)]; known || first < 0 || p.ctx.Err() != nil {
		return scores
	}
	free[first] = 0
	scores := plainScores{p.search(free).best, -1}
	free[first] = 1
	for _, m := range p.first[first] {
		if slices.ContainsFunc(m.Cells, func(c engine.Cell) bool { return free[p.index(c)] == 0 }) {
			continue
		}
		rest := slices.Clone(free)
		for _, c := range m.Cells {
			rest[p.index(c)] = 0
		}
		after := p.search(rest)
		if scores.best = max(scores.best, after.best+m.Points()); after.clear >= 0 {
			scores.clear = max(scores.clear, after.clear+m.Points())
		}
	}
	p.seen[string(free)] = scores
	return scores
}
