package generate_test

import (
	"context"
	"fmt"
	"strings"

	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/read"
)

func ExampleRecipe_ThemedHunt() {
	made, err := generate.Recipe{Seed: 1, Words: []string{"apple", "banana", "melon"}}.ThemedHunt(context.Background())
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

func ExampleRecipe_WordFind() {
	entries, _ := read.Entries("perro: dog, ratón: mouse")
	made, err := generate.Recipe{Rows: 3, Cols: 6, Seed: 1, Entries: entries, Easy: true, Locale: "es"}.WordFind(context.Background())
	fmt.Println(made.Puzzle.Words, made.Puzzle.Clues, err)
	// Output: [PERRO RATON] map[PERRO:dog RATON:mouse] <nil>
}

func ExampleRecipe_Hunt() {
	made, _ := generate.Recipe{Seed: 1}.Hunt(context.Background())
	fmt.Println(made.Puzzle.Board.Lines(), made.Solution.Score)
	// Output: [iffoz cimoo latig uarao nderd] 169
}
