package bot

import (
	"strings"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
)

func TestAnUnprovenAnswerIsNotStatedAsFact(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)})
	// Every path is a word here, so not even the list of moves can be finished.
	var runs []string
	for length := 7; length <= 40; length++ {
		runs = append(runs, strings.Repeat("a", length))
	}
	admin := w.player("admin")
	admin.upload(file("dense.txt", strings.Repeat(strings.Repeat("a ", 49)+"b\n", 50))).has("Saved")
	admin.uploadDictionary("runs", "", strings.Join(runs, " "))
	admin.Text, admin.Received = "start dense runs", time.Now().Add(-time.Minute)
	answer{t, w.bot.Handle(t.Context(), admin.Request)}.public().has("Best possible: at least ").lacks("You can use every letter")
	admin.say("quit").has("Best possible: at least ").lacks("You reached it")
	admin.say("solution").has("that I found in time")
}
