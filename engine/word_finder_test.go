package engine_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

// canTrace says whether the letters run on from a cell, by trying every cell of the board for each.
func canTrace(board *engine.Board, path []engine.Cell, letters []rune) bool {
	if len(letters) == 0 {
		return true
	}
	for i := range board.Rows() * board.Cols() {
		c := engine.Cell{Row: i / board.Cols(), Col: i % board.Cols()}
		if board.At(c) != letters[0] || slices.Contains(path, c) {
			continue
		}
		if last := len(path) - 1; last >= 0 && max(c.Row-path[last].Row, path[last].Row-c.Row, c.Col-path[last].Col, path[last].Col-c.Col) > 1 {
			continue
		}
		if canTrace(board, append(path, c), letters[1:]) {
			return true
		}
	}
	return false
}

func TestWordFinderAgreesWithBruteForce(t *testing.T) {
	// The last alphabet has more letters than a node has bits.
	alphabets := []string{"ab", "abcde", "aéñжあ", "abcdefghijklmnopqrstuvwxyzабвгдежзиклмнопрстуф"}
	finder, found := engine.NewWordFinder(t.Context(), 0), 0
	for seed := range uint64(200) {
		random, alphabet := rand.New(rand.NewPCG(seed, 0)), []rune(alphabets[seed%4])
		draw := func(from []rune, length int) []rune {
			letters := make([]rune, length)
			for i := range letters {
				letters[i] = from[random.IntN(len(from))]
			}
			return letters
		}
		cols := 1 + random.IntN(10)
		board := huntOf(cols, draw(append(slices.Clone(alphabet), engine.Used), cols*(1+random.IntN(10))))
		words := make([]string, 300)
		for i := range words {
			words[i] = string(draw(alphabet, 3+random.IntN(1+i%6)))
		}
		dictionary := engine.NewDictionary(words[:250]).Adjusted(words[240:], words[:20])
		want := map[string]bool{}
		for _, word := range words {
			if !slices.Contains(words[:20], word) && canTrace(board, nil, []rune(word)) {
				want[word] = true
			}
		}
		moves, complete := finder.Words(board, dictionary)
		session := engine.NewSession(engine.Puzzle{Rules: engine.AllWords, Board: board, Hidden: moves}, dictionary)
		var got []string
		for _, move := range moves {
			if played, err := session.Judge(move.Cells); err != nil || played.Word != move.Word {
				t.Fatalf("seed %d: %v plays %q: %v", seed, move, played.Word, err)
			}
			got = append(got, move.Word)
		}
		inOrder := slices.Sorted(maps.Keys(want))
		slices.SortStableFunc(inOrder, func(a, b string) int { return len([]rune(b)) - len([]rune(a)) })
		if found += len(got); !complete || !slices.Equal(got, inOrder) {
			t.Fatalf("seed %d: got %q, want %q", seed, got, inOrder)
		}
	}
	if found < 2000 {
		t.Errorf("the boards had only %d words", found)
	}
}

func TestWordFinderKeepsThousandsOfWordsApart(t *testing.T) {
	moves, _ := engine.NewWordFinder(t.Context(), 0).Words(drawnHunt(1, 30, 30, "aeeiostrnlpd"), puzzles.English())
	if repeats := len(moves) - len(slices.CompactFunc(moves, func(a, b engine.Move) bool { return a.Word == b.Word })); len(moves) < 5000 || repeats > 0 {
		t.Errorf("%d words, %d of them repeats", len(moves), repeats)
	}
}

func TestWordFinderSpellsFinalForms(t *testing.T) {
	moves, _ := engine.NewWordFinder(t.Context(), 0).Words(huntOf(3, []rune("λασςοσ")), engine.NewDictionary([]string{"λαος"}))
	if len(moves) != 1 || moves[0].Word != "λαος" {
		t.Errorf("got %v", moves)
	}
}

func TestWordFinderStops(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, finder := range []*engine.WordFinder{engine.NewWordFinder(ended, 0), engine.NewWordFinder(t.Context(), 100_000)} {
		if _, complete := finder.Count(huntOf(8, []rune(strings.Repeat("a", 64))), runsOfA(40)); complete {
			t.Error("an endless search claims to be complete")
		}
	}
}

func BenchmarkWordFinder(b *testing.B) {
	dictionary, finder := puzzles.English(), engine.NewWordFinder(b.Context(), 0)
	boards := drawnHunts(200, 4, strings.Join(slices.Collect(dictionary.Words()), ""))
	timeEach(b, boards, func(board *engine.Board) { finder.Count(board, dictionary) })
}
