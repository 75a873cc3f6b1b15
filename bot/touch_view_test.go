package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/touch"
)

func touchWorld(t *testing.T) *world {
	t.Parallel()
	return newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PublicURL: publicURL})
}

func (p *touchPage) can(verbs ...touch.Verb) *touchPage {
	p.t.Helper()
	if !slices.Equal(p.view.You.Can, verbs) {
		p.t.Fatalf("the player can %v, want %v", p.view.You.Can, verbs)
	}
	return p
}

func (p *touchPage) has(texts ...string) *touchPage {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.json(), text) {
			p.t.Fatalf("%s is not in %s", text, p.json())
		}
	}
	return p
}

func TestASecondTapOnHintBuysNothing(t *testing.T) {
	w := touchWorld(t)
	ann := w.player("ann")
	board := ann.plays("start puzzle1")
	page := openPage(t, w.bot, ann, touch.ChannelTab).has(`"hintCost":"−½ word"`)
	ann.press(board, "Hint").public()
	ann.press(board, "Hint").private().lacks("hello")
	if result := page.does(touch.Action{Verb: touch.Hint}, "nothing was done"); !result.Stale {
		t.Errorf("the page's tap gave %+v", result)
	}
	page.sees(`"hints":1`).has(`"hintCost":"−1 word"`).does(touch.Action{Verb: touch.Hint}, "")
	page.sees(`"hints":2`).can(touch.Quit)
}

func TestAHintStaysUntilItsWordIsFound(t *testing.T) {
	w := touchWorld(t)
	w.player("ann").plays("start puzzle1", "hint")
	page := openPage(t, w.bot, w.player("bob"), touch.ChannelTab).has("A word of 5 letters", "ann asked for a hint", `"hintCost":"−1 word"`)
	w.player("ann").plays("computer")
	page.sees(`"computer"`).has("A word of 5 letters")
	w.player("ann").plays("hello")
	if g := page.sees(`"hello"`).has(`"hintCost":"−½ word"`).view.Game; g.Hint != "" || g.Last != nil {
		t.Errorf("the view is still %s", page.json())
	}
}

func TestAPageThatOpensLateSeesHowTheBoardStands(t *testing.T) {
	w := touchWorld(t)
	admin, bob := w.player("admin"), w.player("bob")
	admin.upload(file("two.txt", "c a t s\nd o g s"))
	admin.plays("start two", "cat")
	page := openPage(t, w.bot, bob, touch.ChannelTab).has("can no longer use every letter").can(touch.Hint)
	admin.plays("dogs")
	openPage(t, w.bot, bob, touch.ChannelTab).has(`"stuck":true`, "No words left").can(touch.Start, touch.Rematch)
	page.sees(`"stuck":true`).does(touch.Action{Verb: touch.Rematch}, "")
	page.sees(`"turn":0`).has("Not ranked")
}

func TestASharedGamesFinaleIsEachPlayersOwn(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.plays("start theme otter seal walrus", "walrus")
		bob.plays("seal")
		ann.plays("quit")
		openPage(t, w.bot, ann, touch.ChannelTab).has(`"mood":"won"`, "1 word · 36 points", `"points":36}`)
		page := openPage(t, w.bot, bob, touch.ChannelTab).has(`"mood":"stopped"`, "1 word · 16 points", "ann ended the game")
		ending := page.view.Game.Ending
		if missed := ending.Missed; len(missed) != 2 || missed[0].Text != "walrus" || missed[0].Finder.Name != "ann" || missed[1].Finder.ID != "" {
			t.Errorf("bob missed %+v", missed)
		}
		if strings.Contains(ending.Share, "seal") || !strings.Contains(ending.Share, "16 points") {
			t.Errorf("the result to copy is %q", ending.Share)
		}
		// A saved puzzle can be played again, so its answers are shown only to one who asks.
		ann.plays("start puzzle1", "quit")
		if missed := page.sees(`"title":"puzzle1"`).view.Game.Ending; missed != nil && missed.Missed != nil {
			t.Errorf("the view gives away %+v", missed.Missed)
		}
	})
}

func TestARacesFinaleHasTheScoreThatCountsAndWhoFoundWhat(t *testing.T) {
	eachTouchWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		daily := openPage(t, w.bot, bob, touch.DailyTab)
		ann.startRace("10s puzzle1")
		daily.sees(`"raceOpen":true`)
		page := openPage(t, w.bot, bob, touch.ChannelTab).can(touch.Join)
		page.does(touch.Action{Verb: touch.Join}, "")
		page.sees(`"undoCost":"−5"`).can(touch.Hint, touch.Quit).does(touch.Action{Verb: touch.Hint}, "")
		page.does(touch.Action{Verb: touch.Move, Word: "hello"}, "hello +12")
		ann.plays("computer")
		(&channelLog{world: w}).runFor(15*time.Second, w.bot)
		page = openPage(t, w.bot, bob, touch.ChannelTab).has(`"mood":"time-up"`, "1 word · 12 points", "The winner is ann").can(touch.Start, touch.Rematch)
		missed := page.view.Game.Ending.Missed
		if at := slices.IndexFunc(missed, func(word touch.Word) bool { return word.Finder.Name == "ann" }); len(missed) != 3 || missed[at].Text != "computer" {
			t.Errorf("bob missed %+v", missed)
		}
		page.does(touch.Action{Verb: touch.Rematch}, "")
		page.sees(`"raceOpen":true`).can(touch.Join, touch.QuitRace)
	})
}

func TestTheDailysStandingsFollowOtherPlayers(t *testing.T) {
	w := touchWorld(t)
	ann, bob := w.player("ann"), w.player("bob")
	bob.plays("daily")
	page := openPage(t, w.bot, bob, touch.DailyTab)
	ann.plays("daily")
	commands, _ := ann.dailySolution()
	ann.plays(commands[0])
	page.sees(`"name":"ann"`)
}

func TestAWordSearchInTurkishIsLookedUpInTurkish(t *testing.T) {
	t.Parallel()
	for words, want := range map[string]string{"IŞIK, KAPI": "tr", "PRISM, LIGHT": "en", "ŞI, PISICĂ": "en"} {
		w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PublicURL: publicURL})
		page := openPage(t, w.bot, w.player("ann"), touch.ChannelTab)
		page.does(starting(touch.NewGame{Kind: "wordfind", Words: words}), "")
		if got := page.sees(`"kind":"wordfind"`).view.Game.Language; got != want {
			t.Errorf("%s is in %q, want %q", words, got, want)
		}
	}
}

func TestAFoundWordTypedAgainIsAlreadyFound(t *testing.T) {
	t.Parallel()
	for start, inChat := range map[string]string{
		"start puzzle2": "is not on the board", "start theme birds": "is not on the board", "start groceries": "say where the word is",
	} {
		w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PublicURL: publicURL})
		ann := w.player("ann")
		ann.plays(start)
		answer := ann.stored(ann.Channel).Solved().Moves[0]
		drag := touch.Action{Verb: touch.Move}
		for _, cell := range answer.Cells {
			drag.Cells = append(drag.Cells, touch.Cell(cell))
		}
		page := openPage(t, w.bot, ann, touch.ChannelTab)
		page.does(drag, answer.Word+" +")
		page.does(touch.Action{Verb: touch.Move, Word: strings.ToUpper(answer.Word)}, "Already found")
		if other := page.session.Do(t.Context(), touch.Action{Verb: touch.Move, Game: page.view.Game.ID, Word: "zzz"}); other.Lines[0] == "Already found" {
			t.Errorf("%s: a word that nobody found is already found", start)
		}
		ann.say("word " + answer.Word).has(inChat)
	}
}
