package bot

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/touch"
)

func starting(game touch.NewGame) touch.Action { return touch.Action{Verb: touch.Start, NewGame: game} }

func TestThePageStartsAllThatChatDoes(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		game       touch.NewGame
		note, view string
		rows, cols int
	}{
		"any size":     {touch.NewGame{Kind: "hunt", Side: 3, Cols: 5}, "", `"kind":"hunt"`, 3, 5},
		"a theme":      {touch.NewGame{Kind: "themed", Theme: "Birds", Hosted: true}, "is hosted", `"kind":"themed"`, 6, 6},
		"a puzzle":     {touch.NewGame{Kind: "themed", Side: 9, Puzzle: "puzzle2"}, "", `"gncn"`, 3, 4},
		"own words":    {touch.NewGame{Kind: "wordfind", Side: 8, Easy: true, Words: "perro: a dog, say\r\ngato: cat"}, "not ranked", `"a dog, say","isClue":true`, 8, 8},
		"no clues":     {touch.NewGame{Kind: "wordfind", Cols: 7, Clues: true, Words: "otter seal"}, "no clues", `"OTTER"`, 7, 7},
		"a dictionary": {touch.NewGame{Kind: "hunt", Side: 4, Dictionary: "spanish"}, "", `"language":"es"`, 4, 4},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PublicURL: publicURL})
			page := openPage(t, w.bot, w.player("ann"), touch.ChannelTab)
			page.does(starting(test.game), test.note)
			if rows := page.sees(test.view).view.Game.Rows; len(rows) != test.rows || len([]rune(rows[0])) != test.cols {
				t.Errorf("the board is %q", rows)
			}
		})
	}
}

func TestThePagesStartsAreCheckedAsChatsAre(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PublicURL: publicURL, Admins: []string{"admin"}})
	page := openPage(t, w.bot, w.player("ann"), touch.ChannelTab)
	refuses := func(game touch.NewGame, why string) {
		t.Helper()
		if result := page.session.Do(t.Context(), starting(game)); !result.Refused || !strings.Contains(strings.Join(result.Lines, " "), why) ||
			strings.ContainsAny(strings.Join(result.Lines, " "), "/+") {
			t.Errorf("%+v gave %+v, want a refusal with %q", game, result, why)
		}
	}
	w.player("admin").say("ban walrus")
	refuses(touch.NewGame{Kind: "wordfind", Words: "otter\nwalrus"}, "Word 2 of your list")
	refuses(touch.NewGame{Kind: "wordfind", Words: strings.Repeat("otter ", 200)}, "too long")
	refuses(touch.NewGame{Kind: "wordfind", Side: math.MaxInt}, "sides from 3")
	refuses(touch.NewGame{Kind: "hunt", Side: -1}, "3")
	refuses(touch.NewGame{Kind: "hunt", Easy: true}, "Easy is only for a new word search")
	refuses(touch.NewGame{Puzzle: "nothing-like-it"}, "Choose another")
	refuses(touch.NewGame{Kind: "hunt", RaceSeconds: math.MaxInt}, "60 minutes")
	refuses(touch.NewGame{Kind: "themed", Theme: "birdz"}, "birds")
	refuses(touch.NewGame{Replay: "2020-01-01"}, "2020")
	refuses(touch.NewGame{Kind: "hunt", Replay: "soon"}, "")
	refuses(touch.NewGame{Kind: "hunt", Words: "otter"}, "")
	refuses(touch.NewGame{Kind: "chess"}, "")
	w.player("admin").say("set typed hosts")
	refuses(touch.NewGame{Kind: "wordfind", Words: "otter seal"}, "only hosts")
}

func TestThePageListsUploadsFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PublicURL: publicURL, Admins: []string{"admin"}})
	w.player("admin").uploadTheme("zoo.txt", "otter\nseal\nwalrus\nzebra\nlion\ntiger\n")
	library := openPage(t, w.bot, w.player("ann"), touch.ChannelTab).does(touch.Action{Verb: touch.ListThemes}, "").Library
	if first := library.Sources[0]; first.Name != "zoo" || !first.Uploaded || library.Sources[1].Uploaded {
		t.Errorf("the list begins %+v", library.Sources[:2])
	}
	if !slices.Contains(library.Sources, touch.Source{Name: "puzzle2", Kind: "hunt", Rows: 3, Cols: 4}) || !slices.Contains(library.Dictionaries, "spanish") {
		t.Errorf("a puzzle or a dictionary is missing from %+v", library)
	}
}

func TestALinkKnowsItsChannelAndWhetherTheBotCanPostThere(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		ann.ChannelName, ann.CheckPosting = "word\x00games", func(context.Context) string { return "Invite me." }
		session, err := w.bot.OpenLink(t.Context(), secretIn(ann.say("board touch").has("Invite me.").has("will not show in this channel")))
		must(t, err)
		if name := session.ChannelName(); name != "word games" {
			t.Errorf("the channel is %q", name)
		}
	})
}
