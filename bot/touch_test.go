package bot

import (
	"context"
	"encoding/json"
	"errors"
	"iter"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/touch"
)

const publicURL = "https://hunt.example"

func eachTouchWorld(t *testing.T, test func(*testing.T, *world)) {
	testdb.Each(t, func(t *testing.T, url string) {
		test(t, newWorld(t, Options{DatabaseURL: url, PublicURL: publicURL, Admins: []string{"admin"}}))
	})
}

func secretIn(a answer) string {
	a.t.Helper()
	_, fragment, _ := strings.Cut(a.private().Messages[0].Buttons[0].URL, publicURL+"/board/#")
	return fragment
}

// touchPage is a player's open tab.
type touchPage struct {
	t       *testing.T
	session touch.Session
	next    func() (*touch.View, error, bool)
	view    *touch.View
}

func openPage(t *testing.T, on *Bot, p player, tab touch.Tab) *touchPage {
	t.Helper()
	return watchLink(t, on, secretIn(p.say("board touch")), tab)
}

func watchLink(t *testing.T, on *Bot, secret string, tab touch.Tab) *touchPage {
	t.Helper()
	session, err := on.OpenLink(t.Context(), secret)
	must(t, err)
	// Snapshots expire later than this, so a page that is not told of a change fails.
	ctx, cancel := context.WithTimeout(t.Context(), 25*time.Second)
	next, stop := iter.Pull2(session.Watch(ctx, tab))
	t.Cleanup(stop)
	t.Cleanup(cancel)
	page := &touchPage{t: t, session: session, next: next}
	return page.sees("")
}

// sees waits for a new view whose JSON has the text.
func (p *touchPage) sees(text string) *touchPage {
	p.t.Helper()
	for {
		view, err, more := p.next()
		if err != nil || !more {
			p.t.Fatalf("no view with %q came (%v); the last was %s", text, err, p.json())
		}
		if p.view = view; strings.Contains(p.json(), text) {
			return p
		}
	}
}

func (p *touchPage) json() string {
	content, _ := json.Marshal(p.view)
	return string(content)
}

// does aims an action at the game in view, and requires a text in the result.
func (p *touchPage) does(action touch.Action, want string) touch.Result {
	p.t.Helper()
	if g := p.view.Game; g != nil {
		action.Game, action.Turn, action.Hints = g.ID, g.Turn, g.Hints
	}
	if c := p.view.Contest; c != nil {
		action.Contest = c.ID
	}
	result := p.session.Do(p.t.Context(), action)
	if !strings.Contains(strings.Join(result.Lines, "\n"), want) || want == "" && result.Refused {
		p.t.Fatalf("%s gave %+v, want %q", action.Verb, result, want)
	}
	return result
}

func TestOpenBoardGivesAPrivateLinkOnlyIfThePageIsOn(t *testing.T) {
	t.Parallel()
	off := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)}).player("ann")
	off.say("board touch").private().has("HUNT_PUBLIC_URL")
	for _, button := range off.plays("start puzzle2").Messages[0].Buttons {
		if button.Label == "Open board" {
			t.Error("the button is there")
		}
	}

	url := testdb.SQLite(t)
	ann := newWorld(t, Options{DatabaseURL: url, PublicURL: publicURL}).player("ann")
	secret := secretIn(ann.press(ann.plays("start puzzle2"), "Open board"))
	if len(secret) < 26 || strings.Contains(strings.Join(testdb.Dump(t, url), ""), secret) {
		t.Errorf("the secret %q is short, or stored", secret)
	}
	racing := ann.in("race")
	racing.press(racing.plays("start race"), "Open board").private()
	if daily := secretIn(ann.press(ann.plays("daily"), "Open board")); !strings.HasSuffix(daily, "/daily") {
		t.Errorf("the daily's link ends in %q", daily)
	}
}

func TestALinkLastsTwelveHoursOrUntilItsPlayerIsForgotten(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		other := w.replica()
		works := func(secret string) bool {
			_, err := other.OpenLink(t.Context(), secret)
			if bad, ok := errors.AsType[*touch.BadLinkError](err); err != nil && (!ok || !strings.Contains(bad.Advice, "/hunt board touch")) {
				t.Fatal(err)
			}
			return err == nil
		}
		ann, bob := secretIn(w.player("ann").say("board touch")), secretIn(w.player("bob").say("board touch"))
		page := openPage(t, w.bot, w.player("bob"), touch.ChannelTab)
		w.pass(12*time.Hour - time.Second)
		w.player("bob").plays("forget me confirm")
		if !works(ann) || works(bob) || works("") {
			t.Errorf("ann's link works: %v; bob's: %v", works(ann), works(bob))
		}
		if _, err, _ := page.next(); err == nil {
			t.Error("bob's open page was not told")
		}
		page.does(touch.Action{Verb: touch.Start, NewGame: touch.NewGame{Kind: "hunt", Side: 5}}, "/hunt board touch")
		if w.pass(time.Second); works(ann) {
			t.Error("the link has not expired")
		}
	})
}

func TestAPageFollowsAnotherReplicaAndAMoveSentTwiceCountsOnce(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		here, there := openPage(t, w.bot, ann, touch.ChannelTab), openPage(t, w.replica(), w.player("bob"), touch.ChannelTab)
		ann.plays("start puzzle2")
		here.sees("gncn")
		there.sees("gncn")
		move := touch.Action{ID: "1", Verb: touch.Move, Cells: []touch.Cell{{Col: 2}, {Row: 1, Col: 2}, {Row: 1, Col: 1}, {Col: 1}}}
		there.does(move, "coin +16")
		here.sees(`"score":16`).does(touch.Action{ID: "1", Verb: touch.Undo}, "Took back coin")
		if there.does(move, "Counted").Refused {
			t.Error("the repeat was refused")
		}
		ann.plays("fun")
		there.sees(`"score":9,`)
	})
}

func TestAPageHasChatsRulesAndNoAdminRights(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PublicURL: publicURL, Admins: []string{"admin"}, RateLimit: 8})
	w.player("ann").plays("start puzzle2 +hosted")
	admin := openPage(t, w.bot, w.player("admin"), touch.ChannelTab)
	admin.does(touch.Action{Verb: touch.Quit}, "This game is hosted")
	admin.does(touch.Action{Verb: touch.ShowSolution}, "No game has ended")
	admin.does(touch.Action{Verb: touch.Move, Cells: []touch.Cell{{Row: -1}, {}, {Col: 1}}}, "Invalid coordinate – out of range")
	admin.does(touch.Action{Verb: touch.Move}, "Too short")
	admin.does(touch.Action{Verb: "upload"}, "reload")
	w.player("ann").plays("quit", "start puzzle1")
	admin.does(touch.Action{Verb: touch.Move, Word: "hello"}, "The board has just changed")
	admin.does(touch.Action{Verb: touch.ShowRankings, Page: -1}, "")
	admin.does(touch.Action{Verb: touch.ShowRankings}, "8")
}

func TestAViewHoldsNoAnswerAndNoOtherPlayersWords(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		lacks := func(page *touchPage, texts ...string) {
			t.Helper()
			for _, text := range texts {
				if strings.Contains(strings.ToLower(page.json()), text) {
					t.Errorf("%q is in %s", text, page.json())
				}
			}
		}
		ann.plays("start race theme find perro: dog, gato: cat")
		annPage, bobPage := openPage(t, w.bot, ann, touch.ChannelTab), openPage(t, w.bot, bob, touch.ChannelTab)
		lacks(bobPage, "rows")
		bobPage.does(touch.Action{Verb: touch.Join}, "")
		lacks(bobPage.sees(`"dog"`), `"perro"`, `"gato"`, "cells")

		ann.plays("quit race", "start race puzzle1", "hint", "hello")
		annPage.sees(`"hello"`)
		bobPage.sees(`"points":`)
		lacks(bobPage, "hello", "rows", "hint")
		bobPage.does(touch.Action{Verb: touch.Join}, "")
		lacks(bobPage.sees("rows"), `"hello"`, "cells", `"hint":`, "hinted")

		ann.plays("daily", "daily hint", "daily quit")
		lacks(openPage(t, w.bot, ann, touch.DailyTab), "hassolution", "cells")
		lacks(openPage(t, w.bot, bob, touch.DailyTab), "rows")
	})
}
