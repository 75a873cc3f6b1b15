package engine_test

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

// checkSeeded runs a property on the same cases every time, unless -rapid.seed asks for others.
func checkSeeded(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

var alphabets = rapid.SampledFrom([][]rune{[]rune("ab"), []rune("abc"), []rune("aéжı𝔞"), hanLetters(100)})

func hanLetters(n int) (letters []rune) {
	for i := range rune(n) {
		letters = append(letters, '一'+i)
	}
	return letters
}

func wordsOf(alphabet []rune, shortest, longest int) *rapid.Generator[string] {
	return rapid.StringOfN(rapid.SampledFrom(alphabet), shortest, longest, -1)
}

// smallHunt is a position that the plain search can settle, with its words both ways.
type smallHunt struct {
	board      *engine.Board
	dictionary *engine.Dictionary
	words      []string
}

func (h smallHunt) GoString() string { return fmt.Sprintf("%q with %q", h.board.Lines(), h.words) }

// smallHunts reads most words off the board, so that they overlap and often clear it.
var smallHunts = rapid.Custom(func(t *rapid.T) smallHunt {
	alphabet := alphabets.Draw(t, "alphabet")
	rows, cols := 5-rapid.IntRange(0, 4).Draw(t, "rows"), 4-rapid.IntRange(0, 3).Draw(t, "cols")
	mix := string(alphabet) + string(alphabet) + string(alphabet) + rapid.SampledFrom([]string{"", "_"}).Draw(t, "used")
	board := drawnHunt(rapid.Uint64().Draw(t, "seed"), rows, cols, mix)
	lengths := rapid.SampledFrom([][2]int{{3, 5}, {3, 7}, {3, 3}, {4, 4}}).Draw(t, "lengths")
	words := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) string {
		return wander(t, board, rapid.IntRange(lengths[0], lengths[1]).Draw(t, "length"))
	}), 15, 60).Draw(t, "words")
	// Words of many other letters crowd the board's letters out of the trie's small codes.
	for _, letter := range hanLetters(rapid.SampledFrom([]int{0, 40}).Draw(t, "crowd")) {
		words = append(words, string(slices.Repeat([]rune{letter + 1000}, 60)))
	}
	split := rapid.IntRange(0, len(words)).Draw(t, "split")
	d := engine.NewDictionary(words[split:]).Adjusted(words[:split], words[len(words)/4:][:2])
	return smallHunt{board, d, slices.Collect(d.Words())}
})

// wander spells a random walk, which may cross itself or a used cell and so be no move.
func wander(t *rapid.T, board *engine.Board, length int) string {
	at := engine.Cell{Row: rapid.IntRange(0, board.Rows()-1).Draw(t, "row"), Col: rapid.IntRange(0, board.Cols()-1).Draw(t, "col")}
	var word []rune
	for way := rapid.IntRange(0, 3).Draw(t, "way"); len(word) < length; way = (way + rapid.IntRange(3, 5).Draw(t, "turn")) % 4 {
		word = append(word, board.At(at))
		at.Row = min(max(at.Row+[]int{0, 1, 0, -1}[way], 0), board.Rows()-1)
		at.Col = min(max(at.Col+[]int{1, 0, -1, 0}[way], 0), board.Cols()-1)
	}
	return string(word)
}

func (h smallHunt) plainMoves() (moves []engine.Move) {
	plainMoves(h.board, h.words, func(m engine.Move) { moves = append(moves, m) })
	return moves
}

func verdictOf(yes bool) engine.Verdict {
	if yes {
		return engine.Yes
	}
	return engine.No
}

func listMoves(board *engine.Board, d *engine.Dictionary) (moves []engine.Move, err error) {
	err = engine.EachMove(context.Background(), board, d, func(m engine.Move) bool {
		moves = append(moves, engine.Move{Word: m.Word, Cells: slices.Clone(m.Cells)})
		return true
	})
	return moves, err
}

func byStart(a, b engine.Move) int {
	return cmp.Or(a.Cells[0].Row-b.Cells[0].Row, a.Cells[0].Col-b.Cells[0].Col)
}

func byStartAndPath(a, b engine.Move) int {
	return cmp.Or(byStart(a, b), cmp.Compare(a.Path(), b.Path()))
}

func TestEachMoveAgreesWithBruteForce(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		h := smallHunts.Draw(t, "hunt")
		got, err := listMoves(h.board, h.dictionary)
		if err != nil || !slices.IsSortedFunc(got, byStart) {
			t.Fatalf("got %v, %v", got, err)
		}
		want := h.plainMoves()
		slices.SortFunc(got, byStartAndPath)
		if slices.SortFunc(want, byStartAndPath); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		if got := engine.HasMove(t.Context(), h.board, h.dictionary); got != verdictOf(len(want) > 0) {
			t.Fatalf("HasMove = %d with %d moves", got, len(want))
		}
	})
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		h := smallHunts.Draw(t, "hunt")
		want := plainSolve(t.Context(), h.board, h.words)
		for _, steps := range []int64{0, 1, rapid.Int64Range(2, 200).Draw(t, "steps")} {
			budget := engine.Budget{Steps: steps, Progress: func(best, bound int) {
				if best > want.best || bound < want.best {
					t.Fatalf("%d steps: progress says %d to %d of %d", steps, best, bound, want.best)
				}
			}}
			s := engine.Solve(t.Context(), h.board, h.dictionary, budget)
			moves, verdict := engine.FindClear(t.Context(), h.board, h.dictionary, budget)
			if err := cmp.Or(checkPlayable(h.board, h.dictionary, s), checkClear(h.board, h.dictionary, moves, verdict)); err != nil {
				t.Fatalf("%d steps: %v", steps, err)
			}
			if (s.Proven || steps == 0) && (!s.Proven || s.Score != want.best) {
				t.Fatalf("%d steps: score %d, proven %v, want %d", steps, s.Score, s.Proven, want.best)
			}
			for _, got := range []engine.Verdict{s.Clearable, verdict} {
				if (got != engine.Unknown || steps == 0) && got != verdictOf(want.clear >= 0) {
					t.Fatalf("%d steps: verdict %d, but the best clear is %d", steps, got, want.clear)
				}
			}
			if cleared, _ := afterMoves(h.board, h.dictionary, s.Clear...); steps == 0 && cleared.Score() != max(0, want.clear) {
				t.Fatalf("the clear scores %d, want %d", cleared.Score(), want.clear)
			}
		}
	})
}

// Plain search can settle a long board if it is narrow, and such a board needs real branching.
func TestSolveAgreesWithBruteForceOnNarrowBoards(t *testing.T) {
	words := slices.Collect(puzzles.English().Words())
	for seed := range uint64(12) {
		board := drawnHunt(seed, 30, 4, denseMix+"nile")
		s, want := solveChecked(t.Context(), t, board, puzzles.English(), engine.Budget{}), plainSolve(t.Context(), board, words)
		if !s.Proven || s.Score != want.best || s.Clearable != verdictOf(want.clear >= 0) {
			t.Errorf("seed %d: score %d, proven %v, clearable %d, want %v", seed, s.Score, s.Proven, s.Clearable, want)
		}
	}
}

func TestChooseMoveAgreesWithBruteForce(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		h := smallHunts.Draw(t, "hunt")
		word := rapid.SampledFrom(append(h.words, "other")).Draw(t, "word")
		rank := func(m engine.Move) int {
			session, err := afterMoves(h.board, h.dictionary, m)
			if err != nil || m.Word != word {
				t.Fatalf("%v: %v", m, err)
			}
			left := plainSolve(t.Context(), session.Position(), h.words)
			if left.clear >= 0 {
				return 1000 + left.best
			}
			return left.best
		}
		best := -1
		for _, m := range h.plainMoves() {
			if m.Word == word {
				best = max(best, rank(m))
			}
		}
		move, err := engine.ChooseMove(t.Context(), h.board, h.dictionary, word, engine.Budget{})
		want := engine.Refusal{Code: engine.NotOnBoard, Word: word}
		switch {
		case best < 0 && err != want: //nolint:errorlint // a refusal is never wrapped
			t.Fatalf("got %v, %v, want %q", move, err, want)
		case best >= 0 && (err != nil || rank(move) != best):
			t.Fatalf("got %v, %v, want one of rank %d", move, err, best)
		}
	})
}
