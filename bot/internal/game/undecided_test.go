package game

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/read"
)

// noTime is a Searcher whose quick look fails for all but the shortest searches. It counts those that it would try again.
type noTime struct{ longSearches int }

func (s *noTime) Search(limit time.Duration, run func(context.Context)) {
	ctx := &expired{Context: context.Background()}
	if run(ctx); ctx.noticed && limit > 0 {
		s.longSearches++
	}
}

type expired struct {
	context.Context
	noticed bool
}

func (e *expired) Err() error {
	e.noticed = true
	return context.DeadlineExceeded
}

func TestAnUndecidedBoardIsNotSearchedAgainAtEveryMove(t *testing.T) {
	reading, err := read.Puzzle([]byte(strings.Join(slices.Repeat([]string{strings.Repeat("h e l l o ", 10)}, 50), "\n")), nil, puzzles.ChatLimits())
	if err != nil {
		t.Fatal(err)
	}
	g := Game{History: History{Zone: time.UTC}, Setup: Setup{Puzzle: reading.Puzzle, Clearable: engine.Yes}}
	g.UseDictionary(puzzles.English())
	for i, entry := range []Entry{path(0, 0, "rrrr"), path(1, 0, "rrrr"), word("hello")} {
		var searcher noTime
		if _, err := g.Play("ann", noon, []Entry{entry}, &searcher); err != nil {
			t.Fatal(err)
		}
		if want := []int{1, 0, 0}[i]; searcher.longSearches != want || g.outlook().Clearable != engine.Unknown {
			t.Errorf("move %d took %d long searches, want %d, and left %+v", i, searcher.longSearches, want, g.outlook())
		}
	}
}
