package puzzles_test

import (
	"fmt"

	"golang.org/x/text/language"

	"wordhunt/puzzles"
)

func ExampleRead() {
	file := "Pets\n\nC A T -\n- D O G\n\ncat: it purrs\ndog: it barks\nfish: it swims\n"
	reading, err := puzzles.Read([]byte(file), nil, puzzles.ChatLimits())
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(reading.Title, reading.Board.Lines(), reading.Words, reading.Clues["DOG"])
	fmt.Println(reading.Warnings)
	// Output:
	// Pets [CAT_ _DOG] [CAT DOG] it barks
	// [Not on the board, so left out: FISH.]
}

func ExampleReadDictionary() {
	list, err := puzzles.ReadDictionary([]byte("word,count\nLamp,4410\nDesk,9120\n"), language.English, puzzles.ChatLimits())
	fmt.Println(list.Words, err)
	// Output: [desk lamp] <nil>
}
