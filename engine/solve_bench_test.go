package engine_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

// timeEach runs every case in each iteration, and reports the median and the slowest case.
// A case's time is the median of its runs.
func timeEach[T any](b *testing.B, cases []T, run func(T)) {
	times := make([][]time.Duration, len(cases))
	for b.Loop() {
		for i, c := range cases {
			start := time.Now()
			run(c)
			times[i] = append(times[i], time.Since(start))
		}
	}
	median := func(times []time.Duration) time.Duration { return slices.Sorted(slices.Values(times))[len(times)/2] }
	var typical []time.Duration
	for _, runs := range times {
		typical = append(typical, median(runs))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(median(typical))/1e3, "median-µs")
	b.ReportMetric(float64(slices.Max(typical))/1e3, "max-µs")
}

func drawnHunts(n, side int, mix string) (boards []*engine.Board) {
	for seed := range uint64(n) {
		boards = append(boards, drawnHunt(seed, side, side, mix))
	}
	return boards
}

func optimaOfSide(b *testing.B, side int) (boards []*engine.Board) {
	for _, o := range knownOptima(b) {
		if o.board.Rows() == side {
			boards = append(boards, o.board)
		}
	}
	return boards
}

func BenchmarkEachMove(b *testing.B) {
	d, words := puzzles.English(), slices.Collect(puzzles.English().Words())
	// Many small boards, so that neither the cache nor the branch predictor learns them.
	for _, boards := range [][]*engine.Board{drawnHunts(1000, 5, englishMix), drawnHunts(1, 1000, englishMix)} {
		side := boards[0].Rows()
		b.Run(fmt.Sprintf("%dx%d/trie", side, side), func(b *testing.B) {
			b.ReportAllocs()
			timeEach(b, boards, func(board *engine.Board) {
				if err := engine.EachMove(b.Context(), board, d, func(engine.Move) bool { return true }); err != nil {
					b.Fatal(err)
				}
			})
		})
		b.Run(fmt.Sprintf("%dx%d/plain", side, side), func(b *testing.B) {
			timeEach(b, boards, func(board *engine.Board) { plainMoves(board, words, func(engine.Move) {}) })
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	// The plain search does not finish large boards, so its times are "at least".
	const plainLimit = time.Second
	d, words := puzzles.English(), slices.Collect(puzzles.English().Words())
	for _, set := range []struct {
		name   string
		boards []*engine.Board
	}{
		{"6x6", optimaOfSide(b, 6)},
		{"12x12", optimaOfSide(b, 12)},
		{"20x20", optimaOfSide(b, 20)},
		{"random16x16", drawnHunts(10, 16, englishMix)},
	} {
		b.Run(set.name+"/solver", func(b *testing.B) {
			timeEach(b, set.boards, func(board *engine.Board) {
				if s := engine.Solve(b.Context(), board, d, engine.Budget{}); !s.Proven || s.Clearable == engine.Unknown {
					b.Fatal("not settled")
				}
			})
		})
		b.Run(set.name+"/plain", func(b *testing.B) {
			runs, unfinished := 0.0, 0.0
			timeEach(b, set.boards, func(board *engine.Board) {
				ctx, cancel := context.WithTimeout(b.Context(), plainLimit)
				defer cancel()
				plainSolve(ctx, board, words)
				if runs++; ctx.Err() != nil {
					unfinished++
				}
			})
			b.ReportMetric(100*unfinished/runs, "%unfinished")
		})
	}
}

// BenchmarkNotices is what the solver adds to a move: every first move of the 6 × 6 boards,
// which leaves it the most to search.
func BenchmarkNotices(b *testing.B) {
	d, words := puzzles.English(), slices.Collect(puzzles.English().Words())
	var positions []*engine.Board
	for _, board := range optimaOfSide(b, 6) {
		plainMoves(board, words, func(m engine.Move) {
			session, err := afterMoves(board, d, m)
			if err != nil {
				b.Fatal(err)
			}
			positions = append(positions, session.Position())
		})
	}
	b.Run("solver", func(b *testing.B) {
		timeEach(b, positions, func(position *engine.Board) {
			engine.FindClear(b.Context(), position, d, engine.Budget{})
			engine.HasMove(b.Context(), position, d)
		})
	})
	b.Run("plain", func(b *testing.B) {
		timeEach(b, positions, func(position *engine.Board) { plainSolve(b.Context(), position, words) })
	})
}
