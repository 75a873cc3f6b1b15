package generate_test

import (
	"context"
	"fmt"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/read"
)

func ExamplePuzzle_themed() {
	entries, _ := read.Entries("apple banana melon")
	made, err := generate.Puzzle(context.Background(), engine.Themed, generate.Recipe{Seed: 1, Entries: entries})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(strings.Join(made.Puzzle.Board.Lines(), "\n"))
	for _, m := range made.Puzzle.Hidden {
		fmt.Println(m.Word, m.Cells[0].Row, m.Cells[0].Col, m.Path())
	}
	// Output:
	// mela
	// bnop
	// anap
	// nael
	// melon 0 0 rrdl
	// apple 0 3 dddl
	// banana 1 0 ddrur
}

func ExamplePuzzle_wordFind() {
	entries, _ := read.Entries("perro: dog, ratón: mouse")
	made, err := generate.Puzzle(context.Background(), engine.WordFind, generate.Recipe{Rows: 3, Cols: 6, Seed: 1, Entries: entries, Easy: true, Locale: "es"})
	fmt.Println(made.Puzzle.Words, made.Puzzle.Clues, err)
	// Output: [PERRO RATON] map[PERRO:dog RATON:mouse] <nil>
}

func ExamplePuzzle_hunt() {
	made, _ := generate.Puzzle(context.Background(), engine.Hunt, generate.Recipe{Seed: 1})
	fmt.Println(made.Puzzle.Board.Lines(), made.Solution.Score)
	// Output: [iffoz cimoo latig uarao nderd] 169
}
