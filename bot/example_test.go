package bot_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"wordhunt/bot"
	"wordhunt/bot/chat"
)

func ExampleBot_Handle() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "wordhunt")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	host, err := bot.Open(ctx, bot.Options{DatabaseURL: filepath.Join(folder, "wordhunt.db")})
	if err != nil {
		panic(err)
	}
	defer host.Close()

	request := chat.Request{Community: "example:home", Channel: "general", User: "ann", Text: "start puzzle2"}
	host.Handle(ctx, request)
	request.Text = "computing"
	for _, block := range host.Handle(ctx, request).Messages[0].Blocks {
		switch block := block.(type) {
		case chat.Line:
			for _, span := range block {
				fmt.Print(span.Text)
			}
			fmt.Println()
		case chat.Grid:
			for _, row := range block.Rows {
				fmt.Println(row)
			}
		}
	}
	// Output:
	// Word found: computing
	// Word length: 9
	// Points gained: 81
	// Current score: 81
	// 0 _ _ _ n
	// 1 _ _ _ u
	// 2 _ _ _ f
}
