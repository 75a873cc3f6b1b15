package bot

import (
	"fmt"
	"strings"
	"testing"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
)

func TestHelpFitsAPhoneAndMistakesAreGuided(t *testing.T) {
	t.Parallel()
	ann := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)}).player("ann")
	for page, title := range map[string]string{
		"": "Word Hunt", "more": "More commands", "find": "The word search", "theme": "The themed hunt", "race": "Races",
		"daily": "The daily", "top": "Rankings", "admin": "For hosts and admins", "safety": "Keeping order", "settings": "Settings",
		"events": "Events",
	} {
		if text := ann.say("help " + page).private().has(title + "\n").text(); len([]rune(text)) > 800 || strings.Count(text, "\n") > 15 {
			t.Errorf("too long for one screen:\n%s", text)
		}
	}
	ann.say("strat puzzle2").private().has("Did you mean /hunt start?")
	ann.say("strat").has("No game is running", "Did you mean /hunt start?")
	ann.say("top year").private().has("/hunt top all")
	ann.say("quit now please").has("I didn’t follow", "/hunt quit")
}

// FuzzHandle sends any text, from an admin, into a running game of either kind.
func FuzzHandle(f *testing.F) {
	for _, text := range []string{"", "`0 2 dlu`", "(0,\u00a02)\tDLU", "–1 0", "daily 0 2 dlu", "strat puzzle2", "\x00start\x1b \u202efind"} {
		f.Add(text, text)
	}
	f.Add("start race 10s theme find a: b, c", "top race 99999999999999999999")
	f.Add("start theme", "forget <@> confirm")
	f.Add("start find", "x 0 0; ; 1 1 e")
	f.Add("daily", "form:live:1:-1:daily word")
	f.Add("start groceries", "0 0 99999999999999999999 -5")
	f.Add("start find % {x} ```", "set timezone \xff{%")
	f.Add("upload İİİİ upload", "ȺȺȺȺȺȺȺȺȺȺȺȺ upload x")
	f.Add("1:2:undo", "-1:x:start")
	w := newWorld(f, Options{DatabaseURL: testdb.SQLite(f)})
	f.Fuzz(func(t *testing.T, first, second string) {
		channel := chat.Channel(fmt.Sprint(w.serial.Add(1)))
		for _, request := range []chat.Request{{Text: first}, {Text: "start puzzle2"}, {Text: second}, {Button: second, Text: first}} {
			request.Community, request.Channel, request.User, request.IsAdmin = "test:fuzz", channel, "admin", w.player("admin").IsAdmin
			reply := answer{t, w.bot.Handle(t.Context(), request)}.lacks("Sorry, ", "\x00", "\x1b")
			if (reply.Prompt == nil) == (len(reply.Messages) == 0) {
				t.Errorf("%q got %+v", request.Text, reply.Reply)
			}
		}
	})
}
