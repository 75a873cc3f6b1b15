package engine_test

import (
	"context"
	"fmt"

	"wordhunt/engine"
)

func ExampleNewSession() {
	board, _ := engine.BoardOf("cat", "god")
	game := engine.NewSession(engine.Puzzle{Rules: engine.Hunt, Board: board}, engine.ParseDictionary("cat dog"))
	for _, path := range []string{"rd", "rr"} {
		steps, _ := engine.ParseSteps(path)
		move, err := game.Judge(engine.Walk(engine.Cell{Row: 0, Col: 0}, steps))
		if err != nil {
			fmt.Println(err)
			continue
		}
		game.Apply(move)
	}
	fmt.Println(game.Score(), game.Position().Lines())
	// Output:
	// rule.non_existent cao
	// 9 [___ god]
}

func ExampleSolve() {
	board, _ := engine.BoardOf("cat", "gos", "d__")
	dictionary := engine.ParseDictionary("cat cats cog oats")
	solution := engine.Solve(context.Background(), board, dictionary, engine.Budget{Steps: 10_000})
	fmt.Println("score:", solution.Score, "proven:", solution.Proven, "clearable:", solution.Clearable == engine.Yes)
	// Output: score: 16 proven: true clearable: false
}

func ExampleFindClear() {
	board, _ := engine.BoardOf("cat", "god")
	moves, verdict := engine.FindClear(context.Background(), board, engine.ParseDictionary("cat cog dog"), engine.Budget{})
	if verdict == engine.Yes {
		for _, move := range moves {
			fmt.Println(move.Word, move.Cells[0], move.Path())
		}
	}
	// Output:
	// cat {0 0} rr
	// dog {1 2} ll
}

func ExampleChooseMove() {
	board, _ := engine.BoardOf("clé", "mur")
	dictionary := engine.ParseDictionary("clé mur")
	for _, typed := range []string{"cle", "lac"} {
		if move, err := engine.ChooseMove(context.Background(), board, dictionary, typed, engine.Budget{}); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(move.Word, move.Path())
		}
	}
	// Output:
	// clé rr
	// rule.not_on_board lac
}

func ExampleEachMove() {
	board, _ := engine.BoardOf("te", "sa")
	err := engine.EachMove(context.Background(), board, engine.ParseDictionary("ate sat tea teas"), func(move engine.Move) bool {
		fmt.Println(move.Word, move.Points())
		return true
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output:
	// tea 9
	// teas 16
}

func ExampleFindWords() {
	board, _ := engine.BoardOf("OAKM", "XXLX", "XEXX")
	for _, placement := range engine.FindWords(board, []string{"OAK", "ELM", "ASH"}, false) {
		fmt.Println(placement.Word, placement.Start, placement.Direction)
	}
	// Output:
	// OAK {0 0} right
	// ELM {2 1} up-right
}

func ExampleDictionary_Adjusted() {
	dictionary := engine.NewDictionary([]string{"cat", "clé", "dog"})
	adjusted := dictionary.Adjusted([]string{"emu"}, dictionary.Matches("cle"))
	for word := range adjusted.Words() {
		fmt.Println(word)
	}
	// Output:
	// cat
	// dog
	// emu
}

func ExampleMatch() {
	fmt.Println(engine.Match("pinguino", []string{"RATÓN", "PINGÜINO"}))
	// Output: PINGÜINO true
}
