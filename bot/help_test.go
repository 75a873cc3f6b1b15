package bot

import (
	"fmt"
	"strings"
	"testing"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
	"wordhunt/puzzles/locale"
)

func TestHelpFitsAPhoneAndLeadsToEveryPage(t *testing.T) {
	t.Parallel()
	admin := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)}).player("admin")
	titles := map[string]string{
		"hunt": "The hunt", "find": "The word search", "theme": "The themed hunt", "all": "The all-words hunt", "daily": "The daily",
		"race": "Races", "match": "Matches", "teams": "Teams", "challenge": "Challenges", "top": "Rankings", "events": "Events", "more": "More commands",
		"admin": "For hosts and admins", "files": "Your own puzzles and words", "safety": "Keeping order", "settings": "Settings",
	}
	_, links, _ := strings.Cut(admin.say("help").has("press a game below").lacks("0 2 dlu").text(), "Rules:")
	_, adminLinks, _ := strings.Cut(admin.say("help admin").text(), "Also:")
	pages := []string{"", "start", "set"}
	for page, title := range titles {
		admin.say("help " + page).private().has(title + "\n")
		if pages = append(pages, page); !strings.Contains(links+adminLinks, " "+page) {
			t.Errorf("nothing leads to help %s", page)
		}
	}
	for _, code := range locale.Codes() {
		admin.plays("set language " + code)
		for _, page := range pages {
			if text := strings.TrimSpace(admin.say("help " + page).text()); len([]rune(text)) > 900 || strings.Count(text, "\n") >= 12 {
				t.Errorf("too long for one screen:\n%s", text)
			}
		}
	}
}

func TestAHeaderThatWasRecognisedIsNoWarning(t *testing.T) {
	t.Parallel()
	admin := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)}).player("admin")
	admin.uploadTheme("pets.csv", "Word,Clue\nhamster,runs in a wheel\nparrot,talks\nrabbit,hops\n").has("Read as headings").lacks("Warning")
}

func TestMistakesAreGuided(t *testing.T) {
	t.Parallel()
	ann := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)}).player("ann")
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
