package command

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// describe writes an action briefly: moves as their text with bars for spaces, a start as its last reading, and a refusal as its code.
func describe(parsed Action) string {
	switch parsed := parsed.(type) {
	case Refused:
		return parsed.Code()
	case OnGame:
		text := Prefix(parsed.Action.Aim()) + strings.TrimPrefix(fmt.Sprintf("%T", parsed.Action), "action.")
		switch inner := parsed.Action.(type) {
		case action.Start:
			last := inner.Recipes[len(inner.Recipes)-1]
			text += " " + last.Puzzle + string(last.Rules)
		case action.Play:
			for _, e := range inner.Entries {
				text += " " + strings.Replace(e.Text, " ", "|", 2)
			}
		}
		return text
	}
	return strings.TrimPrefix(fmt.Sprintf("%T%v", parsed, parsed), "command.")
}

func TestAStartsReadings(t *testing.T) {
	const upload = `{"puzzle":"%s"},`
	for text, want := range map[string]string{
		"":                         `{"rules":"hunt"}`,
		"4 × 5 french +hosted":     `{"dictionary":"french","rules":"hunt","size":{"rows":4,"cols":5},"hosted":true}`,
		"My Puzzle":                `{"puzzle":"My Puzzle"},{"puzzle":"My","dictionary":"Puzzle"}`,
		"find +easy cat: it purrs": `{"rules":"wordfind","entries":[{"word":"cat","clue":"it purrs"}],"clues":true,"easy":true}`,
		"race":                     fmt.Sprintf(upload, "race") + `{"contest":"race","length":180000000000,"rules":"hunt"}`,
		"theme":                    fmt.Sprintf(upload, "theme") + `{"rules":"themed","anyTheme":true}`,
		"1970-01-03":               fmt.Sprintf(upload, "1970-01-03") + `{"replay":2}`,
	} {
		if got, _ := json.Marshal(ParseStart(text).Recipes); string(got) != "["+want+"]" {
			t.Errorf("%q is %s, want [%s]", text, got, want)
		}
	}
}

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "Help{}",
		"  START   Puzzle2 ":        "Start Puzzle2",
		"/hunt quit.":               "Quit",
		"`0 2 dlu`":                 "Play 0|2|dlu",
		"0,2,dlu":                   "Play 0|2|dlu",
		"0;2;dlu":                   "Play 0|2|dlu",
		"4 3; 4 7":                  "Play 4|3|4 7",
		"(0,\u00a02)\tDLU":          "Play 0|2|DLU",
		"–1 0":                      "Quit",
		"daily -01 0":               "daily Quit",
		"-1 x":                      "Play -1|x",
		"1.5 2 rr":                  "Play 1.5|2|rr",
		"7":                         "Play 7",
		"a b":                       "Play a|b",
		"one two rr":                "Play one|two|rr",
		"cat dog dull":              "Play cat dog dull",
		"chat chien dur":            "Play chat chien dur",
		"x 3 up left 5":             "Play x|3|up left 5",
		"“Coin”":                    "Play Coin",
		"cafe\u0301":                "Play café",
		"word top hat":              "Play top hat",
		"hello, world":              "Play hello world",
		"0 1 drdr; world; 2 4 dd;":  "Play 0|1|drdr world 2|4|dd",
		"cakes 4 3; fish 3 3":       "Play cakes|4|3 fish|3|3",
		"daily":                     "daily Show",
		"Daily coin":                "daily Play coin",
		"daily 0 2 dlu":             "daily Play 0|2|dlu",
		"daily quit":                "daily Quit",
		"daily quit race":           "bot.misuse",
		"daily solution":            "Solution{true}",
		"daily top":                 "bot.misuse",
		"daily help":                "Help{daily}",
		"top 2":                     "Top{ 2}",
		"top today 3":               "Top{today 3}",
		"list themes 2":             "ListThemes{2}",
		"forget <@U1> confirm":      "Forget{<@U1> false true}",
		"forget me not confirm":     "Forget{ false false}",
		"set language es here":      "SetLanguage{es true}",
		"strat puzzle2":             "bot.unknown_command",
		"lst 2":                     "bot.unknown_command",
		"@everyone":                 "bot.unknown_command",
		"\x00start\x1b \u202efind":  "Start wordfind",
		strings.Repeat("cat ", 201): "bot.too_many_moves",
	} {
		if got := describe(Parse(chat.Request{Text: text}).Action); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestButtonsOfEveryReleaseKeepTheirMeaning(t *testing.T) {
	for id, want := range map[string]action.Action{
		"7:2:undo":            action.Undo{Target: action.Target{ID: 7, Turn: 2}},
		"7:2:daily hint":      action.Hint{Target: action.Target{Contest: contest.Daily, ID: 7, Turn: 2}},
		"7:2:start":           action.Start{Target: action.Target{ID: 7, Turn: action.AnyTurn}},
		"0:20878:daily":       action.Show{Target: action.Target{Contest: contest.Daily, Turn: action.AnyTurn}, Day: 20878},
		"7:2:board":           action.Show{Target: action.Target{ID: 7, Turn: action.AnyTurn}},
		"live:7:2:daily undo": action.Undo{Target: action.Target{Contest: contest.Daily, ID: 7, Turn: 2}},
		"say:start race":      ParseStart("race"),
	} {
		if got, _ := Parse(chat.Request{Button: id}).Action.(OnGame); !reflect.DeepEqual(got.Action, want) || got.Live != strings.HasPrefix(id, "live:") {
			t.Errorf("%s is %+v, want %+v", id, got, want)
		}
	}
	for _, id := range []string{"say:forget me confirm", "0:0:undo", "7:2:quit", "x:2:undo", "7:2"} {
		if got := describe(Parse(chat.Request{Button: id}).Action); got != "game.outdated_button" {
			t.Errorf("%s is %s", id, got)
		}
	}
}

func TestEveryCommandIsReservedAndHasHelp(t *testing.T) {
	for _, r := range table {
		if !puzzles.Reserved(r.name) {
			t.Errorf("generators may plant %q", r.name)
		}
		if len(r.usageLines()) == 0 && r.name != "help" {
			t.Errorf("%s has no usage", r.name)
		}
		for _, u := range r.usages {
			for _, code := range locale.Codes() {
				example := locale.New(u.id).Parts(code)[0].Text
				if _, refused := parseText(example).Action.(Refused); refused || helpPages[u.page] == nil {
					t.Errorf("the %s example %q is on no page, or is no command", code, example)
				}
			}
		}
	}
}
