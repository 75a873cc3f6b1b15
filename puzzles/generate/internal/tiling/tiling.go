// Package tiling divides a hunt's board into the paths that its words will take.
package tiling

import (
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles/generate/internal/dice"
)

// Paths covers a board with one path of each length; the lengths add up to the cells. Every path bends,
// unless the lengths all but forbid it, as three threes do on 3 × 3.
func Paths(d *dice.Dice, rows, cols int, lengths []int) [][]engine.Cell {
	const twistsPerCell, cuts = 8, 100
	tour := zigzag(rows, cols)
	for range twistsPerCell * len(tour) {
		twist(d, tour)
	}
	for range cuts {
		if paths := cut(d, tour, slices.Clone(lengths), bends); paths != nil {
			return paths
		}
		for range rows + cols {
			twist(d, tour)
		}
	}
	return cut(d, tour, slices.Clone(lengths), func([]engine.Cell) bool { return true })
}

// zigzag is a path through every cell.
func zigzag(rows, cols int) []engine.Cell {
	tour := make([]engine.Cell, 0, rows*cols)
	for row := range rows {
		tour = append(tour, engine.Direction{Col: 1}.Line(engine.Cell{Row: row}, cols)...)
		if row%2 == 1 {
			slices.Reverse(tour[row*cols:])
		}
	}
	return tour
}

// twist is the backbite move: an end of the tour joins one of its neighbours, and the loop is cut open.
func twist(d *dice.Dice, tour []engine.Cell) {
	if d.Below(2) == 0 {
		slices.Reverse(tour)
	}
	step := [...]engine.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}[d.Below(4)]
	if at := slices.Index(tour, engine.Cell{Row: tour[0].Row + step.Row, Col: tour[0].Col + step.Col}); at > 0 {
		slices.Reverse(tour[:at])
	}
}

// cut takes the lengths off the tour in a random order, putting off any whose path would not suit.
func cut(d *dice.Dice, tour []engine.Cell, lengths []int, suits func([]engine.Cell) bool) [][]engine.Cell {
	dice.Shuffle(d, lengths)
	var paths [][]engine.Cell
	for len(lengths) > 0 {
		next := slices.IndexFunc(lengths, func(length int) bool { return suits(tour[:length]) })
		if next < 0 {
			return nil
		}
		path := slices.Clone(tour[:lengths[next]])
		if d.Below(2) == 0 {
			slices.Reverse(path)
		}
		paths = append(paths, path)
		tour, lengths = tour[len(path):], slices.Delete(lengths, next, next+1)
	}
	return paths
}

func bends(path []engine.Cell) bool {
	return slices.ContainsFunc(path, func(c engine.Cell) bool { return c.Row != path[0].Row }) &&
		slices.ContainsFunc(path, func(c engine.Cell) bool { return c.Col != path[0].Col })
}
