package worksheet_test

import (
	"fmt"
	"log"

	"wordhunt/bot/worksheet"
	"wordhunt/engine"
	"wordhunt/puzzles"
)

func ExampleSheet_PDF() {
	puzzle := puzzles.Builtin()["groceries"]
	sheet := worksheet.Sheet{Puzzle: puzzle, Title: "At the shop", Paper: worksheet.Letter}
	for _, placement := range engine.FindWords(puzzle.Board, puzzle.Words, false) {
		sheet.Answers = append(sheet.Answers, placement.Move())
	}
	file, err := sheet.PDF()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4s", file)
	// Output: %PDF
}
