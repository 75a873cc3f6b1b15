package puzzles

import (
	_ "embed" // the built-in puzzles
	"strings"

	"wordhunt/engine"
)

var (
	//go:embed builtin/puzzle1.txt
	puzzle1File string
	//go:embed builtin/puzzle2.txt
	puzzle2File string
	//go:embed builtin/groceries.txt
	groceriesFile string
)

// Builtin gives the puzzles that every community has, by name. The caller may keep and change the map.
func Builtin() map[string]engine.Puzzle {
	rows, words, _ := strings.Cut(groceriesFile, "\n\n")
	return map[string]engine.Puzzle{
		"puzzle1":   {Rules: engine.Hunt, Board: builtinBoard(puzzle1File)},
		"puzzle2":   {Rules: engine.Hunt, Board: builtinBoard(puzzle2File)},
		"groceries": {Rules: engine.WordFind, Board: builtinBoard(rows), Words: strings.Fields(words)},
	}
}

// builtinBoard reads rows of letters with spaces between them. It panics if they are ragged: the files are part of the program.
func builtinBoard(rows string) *engine.Board {
	first, _, _ := strings.Cut(rows, "\n")
	board, err := engine.NewBoard(len(strings.Fields(first)), []rune(strings.Join(strings.Fields(rows), "")))
	if err != nil {
		panic(err)
	}
	return board
}
