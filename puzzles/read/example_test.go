package read_test

import (
	"fmt"

	"golang.org/x/text/language"

	"wordhunt/puzzles"
	"wordhunt/puzzles/read"
)

func ExamplePuzzle() {
	file := "Pets\n\nC A T -\n- D O G\n\ncat: it purrs\ndog: it barks\nfish: it swims\n"
	reading, err := read.Puzzle([]byte(file), nil, puzzles.ChatLimits())
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(reading.Title, reading.Board.Lines(), reading.Words, reading.Clues["DOG"])
	fmt.Println(reading.Notes)
	// Output:
	// Pets [CAT_ _DOG] [CAT DOG] it barks
	// [Not on the board, so left out: FISH.]
}

func ExampleDictionary() {
	list, err := read.Dictionary([]byte("word,count\nLamp,4410\nDesk,9120\n"), language.English, puzzles.ChatLimits())
	fmt.Println(list.Words, err)
	// Output: [desk lamp] <nil>
}

func ExampleTheme() {
	reading, _ := read.Theme([]byte("# Pets\nperro: dog\ngato: cat\nR2D2\n"), puzzles.ChatLimits())
	fmt.Println(reading.Title, reading.Entries)
	fmt.Println(reading.Notes[0])
	// Output:
	// Pets [{perro dog false} {gato cat false}]
	// Left out, since a word has no digits or symbols: “R2D2”.
}
