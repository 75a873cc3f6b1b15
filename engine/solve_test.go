package engine_test

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

func solveChecked(ctx context.Context, t *testing.T, board *engine.Board, d *engine.Dictionary, b engine.Budget) engine.Solution {
	t.Helper()
	s := engine.Solve(ctx, board, d, b)
	if err := checkPlayable(board, d, s); err != nil {
		t.Fatal(err)
	}
	return s
}

func endedContext(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func TestSolveProvesTheKnownOptima(t *testing.T) {
	builtin := puzzles.Builtin()
	all := append(knownOptima(t), optimum{builtin["puzzle1"].Board, 163}, optimum{builtin["puzzle2"].Board, 90})
	if len(all) != 62 {
		t.Fatalf("%d boards", len(all))
	}
	dictionary := optimaDictionary()
	for i, o := range all {
		// The steps are several times what the hardest board takes, so a much weaker search fails here.
		s := solveChecked(t.Context(), t, o.board, dictionary, engine.Budget{Steps: 50_000})
		if s.Score != o.best || !s.Proven || s.Clearable != engine.Yes {
			t.Errorf("board %d: score %d, proven %v, clearable %d, want %d", i, s.Score, s.Proven, s.Clearable, o.best)
		}
	}
}

// A board and its transpose have the same moves in another order, and so get different searches.
// These are hard enough to need branching, extra cells and polishing.
func TestSolveProvesTheSameScoreOnATransposedBoard(t *testing.T) {
	for _, board := range slices.Concat(drawnHunts(6, 15, englishMix), drawnHunts(4, 11, denseMix+"nile")) {
		var transposed []rune
		for i := range board.Rows() * board.Cols() {
			transposed = append(transposed, board.At(engine.Cell{Row: i % board.Rows(), Col: i / board.Rows()}))
		}
		a := solveChecked(t.Context(), t, board, puzzles.English(), engine.Budget{})
		b := solveChecked(t.Context(), t, huntOf(board.Rows(), transposed), puzzles.English(), engine.Budget{})
		if !a.Proven || !b.Proven || a.Score != b.Score || a.Clearable != b.Clearable {
			t.Errorf("%q: scores %d and %d, clearable %d and %d", board.Lines(), a.Score, b.Score, a.Clearable, b.Clearable)
		}
	}
}

func TestSolveKnowsThatWordsOfOneLengthLeaveLettersOver(t *testing.T) {
	s := solveChecked(t.Context(), t, drawnHunt(0, 10, 10, "a"), runsOfA(3), engine.Budget{Steps: 50_000})
	if s.Score != 33*9 || !s.Proven || s.Clearable != engine.No {
		t.Errorf("score %d, proven %v, clearable %d", s.Score, s.Proven, s.Clearable)
	}
}

func TestSolveOutOfStepsGivesItsBestSoFar(t *testing.T) {
	o := knownOptima(t)[59]
	for _, steps := range []int64{1, 300, 1000} {
		s := solveChecked(t.Context(), t, o.board, puzzles.English(), engine.Budget{Steps: steps})
		if s.Proven || s.Clearable != engine.Unknown || s.Score < o.best/2 {
			t.Errorf("%d steps: score %d of %d, proven %v, clearable %d", steps, s.Score, o.best, s.Proven, s.Clearable)
		}
	}
}

func TestSolveGivesTheSameAnswerForTheSameSteps(t *testing.T) {
	board, budget := drawnHunt(1, 30, 30, denseMix), engine.Budget{Steps: 30_000}
	first := solveChecked(t.Context(), t, board, puzzles.English(), budget)
	engine.Solve(t.Context(), drawnHunt(2, 20, 20, englishMix), puzzles.English(), budget) // dirties the pooled memory
	if again := engine.Solve(t.Context(), board, puzzles.English(), budget); first.Proven || !reflect.DeepEqual(first, again) {
		t.Errorf("scores %d and %d, proven %v", first.Score, again.Score, first.Proven)
	}
}

func TestSolveImprovesABoardTooLargeToList(t *testing.T) {
	board := drawnHunt(1, 130, 520, englishMix)
	var scores []int
	s := solveChecked(t.Context(), t, board, puzzles.English(), engine.Budget{Steps: 40_000, Progress: func(best, _ int) {
		scores = append(scores, best)
	}})
	if !slices.IsSorted(scores) || scores[0] < 130*520*2 || s.Score <= scores[0] || s.Score != scores[len(scores)-1] {
		t.Errorf("score %d after progress from %d to %d", s.Score, scores[0], scores[len(scores)-1])
	}
	if s.Proven || s.Clearable == engine.Yes {
		t.Errorf("proven %v, clearable %d", s.Proven, s.Clearable)
	}
}

func TestFindClearOnABoardTooLargeToList(t *testing.T) {
	d, letters := runsOfA(8), slices.Repeat([]rune{'a'}, 400*8)
	moves, verdict := engine.FindClear(t.Context(), huntOf(8, letters), d, engine.Budget{})
	if err := checkClear(huntOf(8, letters), d, moves, verdict); err != nil || verdict != engine.Yes {
		t.Errorf("verdict %d, %v", verdict, err)
	}
	letters[3] = 'b'
	if _, verdict := engine.FindClear(t.Context(), huntOf(8, letters), d, engine.Budget{}); verdict != engine.No {
		t.Errorf("with a letter in no word the verdict is %d", verdict)
	}
}

func TestSolveProvesALargeBoardWithFewMoves(t *testing.T) {
	letters := slices.Repeat([]rune{'q'}, 300*300)
	copy(letters[1000:], []rune("coins"))
	copy(letters[len(letters)-3:], []rune("cat"))
	s := solveChecked(t.Context(), t, huntOf(300, letters), puzzles.English(), engine.Budget{})
	if s.Score != 25+9 || !s.Proven || s.Clearable != engine.No {
		t.Errorf("score %d, proven %v, clearable %d", s.Score, s.Proven, s.Clearable)
	}
}

// endsAfter is a context that ends at its nth look, whatever the speed of the machine.
type endsAfter struct {
	context.Context
	looks int
}

func (c *endsAfter) Err() error {
	if c.looks--; c.looks < 0 {
		return context.Canceled
	}
	return nil
}

// None of these would end in years, were the context not looked at.
func TestSearchesOfEndlessBoardsEndWithTheirContext(t *testing.T) {
	board, long := drawnHunt(0, 40, 40, "a"), strings.Repeat("a", 60)+"b"
	d := runsOfA(47).Adjusted([]string{long}, nil)
	wordless := engine.NewDictionary([]string{long})
	soon := func() context.Context { return &endsAfter{t.Context(), 100} }

	if s := solveChecked(soon(), t, board, d, engine.Budget{}); s.Proven || s.Clearable == engine.No || s.Score < 1600*40 {
		t.Errorf("Solve: score %d, proven %v, clearable %d", s.Score, s.Proven, s.Clearable)
	}
	if _, verdict := engine.FindClear(soon(), board, wordless, engine.Budget{}); verdict != engine.Unknown {
		t.Errorf("FindClear: %d", verdict)
	}
	if verdict := engine.HasMove(soon(), board, wordless); verdict != engine.Unknown {
		t.Errorf("HasMove: %d", verdict)
	}
	for _, words := range []*engine.Dictionary{d, wordless} {
		if err := engine.EachMove(soon(), board, words, func(engine.Move) bool { return true }); !errors.Is(err, context.Canceled) {
			t.Errorf("EachMove: %v", err)
		}
	}
	if move, err := engine.ChooseMove(soon(), board, d, "aaaaaa", engine.Budget{}); err != nil || move.Word != "aaaaaa" {
		t.Errorf("ChooseMove: %v, %v", move, err)
	}
}

func TestEachMoveOnSeveralCoresKeepsItsOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	words := slices.DeleteFunc(slices.Collect(puzzles.English().Words()), func(word string) bool { return len(word) > 7 })
	board, d := drawnHunt(1, 200, 37, englishMix+"_"), engine.NewDictionary(words)
	got, err := listMoves(board, d)
	if want := (smallHunt{board, d, words}).plainMoves(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%d moves, %v, want the plain search's %d in its order", len(got), err, len(want))
	}
}

func TestEachMoveOnSeveralCoresStops(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	board, d := drawnHunt(0, 100, 100, "a"), runsOfA(50)
	visits := 0
	if err := engine.EachMove(t.Context(), board, d, func(engine.Move) bool { visits++; return visits < 5000 }); err != nil || visits != 5000 {
		t.Errorf("%d visits, %v", visits, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := engine.EachMove(ctx, board, d, func(engine.Move) bool { cancel(); return true }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestChooseMoveKeepsPuzzle1Clearable(t *testing.T) {
	board, d := puzzles.Builtin()["puzzle1"].Board, puzzles.English()
	move, err := engine.ChooseMove(t.Context(), board, d, "science", engine.Budget{})
	if err != nil {
		t.Fatal(err)
	}
	session, err := afterMoves(board, d, move)
	if err != nil {
		t.Fatal(err)
	}
	if _, verdict := engine.FindClear(t.Context(), session.Position(), d, engine.Budget{}); verdict != engine.Yes {
		t.Errorf("after %v the verdict is %d", move, verdict)
	}
}

func TestChooseMoveWithoutTime(t *testing.T) {
	move, err := engine.ChooseMove(endedContext(t), drawnHunt(1, 50, 50, denseMix), puzzles.English(), "rest", engine.Budget{Steps: 1})
	if err != nil || move.Word != "rest" {
		t.Errorf("got %v, %v", move, err)
	}

	// The word is there, but only after countless paths that never get to the b.
	word, letters := strings.Repeat("a", 40)+"b", slices.Repeat([]rune{'a'}, 50*50)
	d := engine.NewDictionary([]string{word})
	var refusal engine.Refusal
	if _, err = engine.ChooseMove(t.Context(), huntOf(50, letters), d, word, engine.Budget{Steps: 1}); !errors.As(err, &refusal) {
		t.Errorf("with no b on the board: %v", err)
	}
	letters[len(letters)-1] = 'b'
	if _, err = engine.ChooseMove(endedContext(t), huntOf(50, letters), d, word, engine.Budget{}); !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context: %v", err)
	}
	if _, err = engine.ChooseMove(t.Context(), huntOf(50, letters), d, word, engine.Budget{Steps: 1}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with one step: %v", err)
	}
}
