package picture_test

import (
	"fmt"
	"log"

	"wordhunt/bot/picture"
	"wordhunt/engine"
)

func ExampleDraw() {
	board, err := engine.BoardOf("CAT", "XYZ")
	if err != nil {
		log.Fatal(err)
	}
	cat := engine.FindWords(board, []string{"CAT"}, false)[0].Move()
	png, alt, err := picture.Draw("en", board, []engine.Move{cat})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %s", png[1:4], alt)
	// Output: PNG: A 2 by 3 board of letters. Marked words: CAT from row 0 column 0 to row 0 column 2.
}
