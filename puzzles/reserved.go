package puzzles

import "slices"

var reservedWords = []string{
	"allow", "ban", "board", "daily", "forget", "help", "hint", "list", "picture", "quit",
	"remove", "set", "show", "solution", "start", "stats", "top", "undo", "upload", "word",
}

// Reserved says whether a lower-case word starts a chat command, so that typing it would not play it.
func Reserved(word string) bool { return slices.Contains(reservedWords, word) }
