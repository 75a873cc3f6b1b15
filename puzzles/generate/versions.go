package generate

import (
	"context"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/weave"
	"wordhunt/puzzles/locale"
)

// missesInARow is how many seeds may fail or repeat a board before no further version is sought.
const missesInARow = 30

// Versions generates count puzzles from one recipe, no two with the same board. The versions of a word-find all have
// the same words and size. The first is what Puzzle gives, and only it has Notes and LeftOut. The errors are as Puzzle's.
func Versions(ctx context.Context, rules engine.Rules, recipe Recipe, count int) ([]Generated, error) {
	first, err := Puzzle(ctx, rules, recipe)
	if err != nil {
		return nil, err
	}
	another := func(r Recipe) (engine.Puzzle, bool) {
		made, err := Puzzle(ctx, rules, r)
		return made.Puzzle, err == nil
	}
	if rearrange := generators[rules].rearrange; rearrange != nil {
		another = func(r Recipe) (engine.Puzzle, bool) { return rearrange(r, ctx, first.Puzzle) }
	}
	letters := func(p engine.Puzzle) string { return strings.Join(p.Board.Lines(), "\n") }
	versions, seen := []Generated{first}, map[string]bool{letters(first.Puzzle): true}
	for misses := 0; len(versions) < count; {
		recipe.Seed++
		switch p, ok := another(recipe); {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case ok && !seen[letters(p)]:
			versions, seen[letters(p)], misses = append(versions, Generated{Puzzle: p}), true, 0
		case misses == missesInARow:
			return nil, puzzles.NewFault(locale.New("generate.few_versions", locale.Count(len(versions))))
		default:
			misses++
		}
	}
	return versions, nil
}

// rearrangeWordFind lays a word-find's words out anew at the same size, and says whether they fitted.
func (r Recipe) rearrangeWordFind(ctx context.Context, p engine.Puzzle) (engine.Puzzle, bool) {
	g := r.newFindGenerator(p.Words)
	board, _ := g.list.Weave(ctx, weave.Attempt{Rows: p.Board.Rows(), Cols: p.Board.Cols(), Seed: r.Seed, Effort: g.effort(thoroughEffort)})
	if board == nil {
		return p, false
	}
	p.Board = board.MirrorIfRightToLeft()
	return p, true
}
