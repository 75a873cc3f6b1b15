package web

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// The built-in puzzle2 is
//
//	g n c n
//	t i o u
//	u p m f
var coin = [][2]float64{{0, 2}, {1, 2}, {1, 1}, {0, 1}}

const (
	strokes  = "#strokes > g"
	selected = `[role=gridcell][aria-selected=true]`
	// birds is a themed hunt with a blank cell.
	birds = `{"title": "Birds", "rows": ["robi", "owln", "emu_"], "words": [
		{"word": "robin", "row": 0, "col": 0, "path": "rrrd"}, {"word": "owl", "row": 1, "col": 0, "path": "rr"}, {"word": "emu", "row": 2, "col": 0, "path": "rr"}]}`
)

func TestTwoPlayersAndChatShareOneGame(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann, bob := s.open("ann", phone), s.open("<b>bob</b>", desktop)

	release := ann.hold(coin[:3]...)
	ann.shows("#word", "coi")
	if !evaluate[bool](ann, `document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth &&
		scrollY === 0 && visualViewport.scale === 1 && document.getElementById("board").offsetWidth > 330`) {
		t.Error("the board does not fill a still page")
	}
	release()
	ann.shows("[role=status]", "Not in the word list")

	bob.drag(coin...)
	bob.shows("[role=status]", "coin +16")
	ann.shows("[role=status]", "<b>bob</b> found COIN +16")
	ann.shows("#scores", "<b>bob</b>")
	ann.has(1, strokes)
	ann.has(1, `#words a[href="https://en.wiktionary.org/wiki/Special:Search/coin"]`)

	bob.press("#undo")
	ann.has(0, strokes)
	ann.shows("[role=status]", "<b>bob</b> took a word back")
	s.say("cy", "fun")
	bob.shows("[role=status]", "cy found FUN +9")
	ann.press("#quit")
	ann.press("#confirm-quit")
	bob.shows("#ending", "ann ended the game.")
	bob.press("#solution")
	bob.has(12, "[role=gridcell].found")

	s.say("cy", "start groceries")
	ann.has(144, "[role=grid] > [role=row] > [role=gridcell]")
}

func TestAFingerIsForgiven(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann := s.open("ann", phone)
	for name, places := range map[string][][2]float64{
		"cutting both corners":     {{0, 2}, {0.55, 1.8}, {0.8, 1.5}, {0.55, 1.2}, {0, 1}},
		"brushing other cells":     {{0, 2}, {0.5, 2.55}, {1.52, 2}, {1.52, 1}, {0.5, 0.48}, {0, 1}},
		"overshooting and backing": {{0, 2}, {2, 2}, {1, 2}, {1, 0}, {1, 1}, {0, 1}},
		"lifting early":            {{0, 2}, {1, 2}, {1, 1}, {0.44, 1.1}},
	} {
		t.Log(name)
		ann.drag(places...)
		ann.shows("#words", "coin")
		ann.press("#undo")
		ann.has(0, strokes)
	}
	ann.tap([][2]float64{{0, 2}, {1, 2}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}...)
	ann.shows("#word", "coin")
	ann.tap(coin[3])
	ann.shows("#words", "coin")
}

func TestATapStraightAfterAFlickIsNotLost(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann := s.open("ann", phone)
	hint := evaluate[point](ann, `(r => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))(document.getElementById("hint").getBoundingClientRect())`)
	ann.flick(ann.at(0, 0), ann.at(0, 1), ann.at(0, 2), ann.at(0, 3))
	ann.fingers(input.DispatchTouchEventTypeTouchStart, hint)
	ann.fingers(input.DispatchTouchEventTypeTouchEnd)
	ann.has(1, ".hinted")
}

func TestThePageFollowsTheChannelsLanguage(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann := s.open("ann", phone)
	s.say("ann", "set language es")
	ann.shows("html[lang=es] #hint", "Pista")
	ann.drag(coin...)
	ann.shows("[role=status]", "coin +16")
	ann.has(1, `#words a[href^="https://en.wiktionary.org/"]`)
}

func TestThePageWordsAScoreOfZeroAsEachLanguageDoes(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann := s.open("ann", phone)
	for code, unit := range map[string]string{"pt": "pontos", "fr": "point", "es": "puntos"} {
		s.say("ann", "set language "+code)
		ann.await(`document.querySelector("html[lang=` + code + `] #score-unit")?.textContent === "` + unit + `"`)
	}
}

func TestTheKeyboardPlays(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann := s.open("ann", desktop)
	ann.keys(kb.ArrowRight + kb.ArrowRight + " " + kb.ArrowDown + " " + kb.ArrowLeft + " " + kb.ArrowUp + " " + kb.Enter)
	ann.shows("[role=status]", "coin +")
	ann.keys("funx" + kb.Backspace)
	ann.has(3, selected)
	ann.keys(kb.Enter)
	ann.shows("[role=status]", "fun +")

	s.say("ann", "quit")
	s.say("ann", "start groceries")
	ann.shows("#words", "CAKES")
	ann.keys("cakes" + kb.Enter)
	ann.has(1, "[role=status].bad")
	ann.keys(strings.Repeat(kb.ArrowDown, 4) + strings.Repeat(kb.ArrowRight, 3) + "cakes" + kb.Enter)
	ann.shows("[role=status]", "CAKES +")
}

func TestAWordFindSnapsToALineAndALargeOnePans(t *testing.T) {
	filler := strings.Repeat(strings.Repeat("X ", 50)+"\n", 48)
	s := newSite(t, map[string]string{"large.txt": "O W L " + strings.Repeat("X ", 47) + "\n" + filler + strings.Repeat("X ", 47) + "E M U\n\nOWL\nEMU\n"})
	s.say("ann", "start groceries")
	ann := s.open("ann", phone)
	ann.drag([][2]float64{{10, 5}, {8.6, 2.4}, {5.4, -0.3}}...)
	ann.shows("[role=status]", "MARKET +")
	ann.tap([][2]float64{{4, 7}, {4, 3}, {4, 3}}...)
	ann.shows("[role=status]", "CAKES +")

	s.say("ann", "quit")
	s.say("ann", "start large")
	ann.has(2500, "[role=gridcell]")
	for range 7 {
		ann.fingers(input.DispatchTouchEventTypeTouchStart, point{290, 420}, point{330, 420})
		ann.fingers(input.DispatchTouchEventTypeTouchMove, point{70, 200}, point{110, 200})
		evaluate[bool](ann, `new Promise(done => requestAnimationFrame(() => done(true)))`)
		ann.fingers(input.DispatchTouchEventTypeTouchEnd)
	}
	ann.drag([][2]float64{{49, 47}, {49, 49}}...)
	ann.shows("[role=status]", "EMU +")
}

func TestARightToLeftBoardIsAsItsAuthorSawIt(t *testing.T) {
	s := newSite(t, map[string]string{"hebrew.txt": "ס פ ר ק\nד ל ת ז\nג ט ב -\n\nספר\nדלת\n"})
	s.say("ann", "start hebrew")
	ann := s.open("ann", phone)
	ann.has(1, "[role=row]:last-child .hole:first-child")
	ann.drag([][2]float64{{0, 3}, {0, 1}}...)
	ann.shows("[role=status]", "ספר\u200e +")
	ann.drag([][2]float64{{1, 1}, {1, 3}}...)
	ann.shows("#ending", "Solved!")
	ann.has(2, "#progress > span") // and none for the letters that no word uses
}

func TestAThemedRaceIsPrivateUntilItEnds(t *testing.T) {
	s := newSite(t, map[string]string{"birds.json": birds})
	ann, bob := s.open("ann", phone), s.open("bob", desktop)
	s.say("ann", "start race birds")
	for _, p := range []*page{ann, bob} {
		p.shows("#countdown", ":")
		p.has(0, "[role=gridcell]")
		p.press("#join")
		p.shows("#title", "Birds")
	}
	ann.keys("row" + kb.Enter)
	ann.shows("[role=status]", "Bonus word: row")
	ann.shows("#bonus", "row")
	ann.drag([][2]float64{{0, 0}, {0, 3}, {1, 3}}...)
	ann.has(1, strokes)
	bob.shows("#scores", "25")
	bob.has(0, strokes)
	bob.press("#hint")
	bob.has(1, ".hinted")

	s.say("ann", "quit race")
	bob.press("#solution")
	bob.has(3, strokes)
}

func TestAGameIsStartedAndTheDailyPlayedFromThePage(t *testing.T) {
	s := newSite(t, nil)
	ann, bob := s.open("ann", phone), s.open("bob", desktop)
	ann.press("#first-game")
	ann.press(`[name=kind][value=wordfind]`)
	ann.press("#start")
	bob.has(100, "[role=gridcell]")

	ann.press("#tab-daily")
	ann.press("#join")
	ann.has(36, "[role=gridcell]")
	ann.press("#hint")
	ann.has(1, ".hinted")
	ann.press("#quit")
	ann.press("#confirm-quit")
	ann.shows("#headline", "Game over")
	evaluate[bool](ann, `navigator.clipboard.writeText = async text => { window.copied = text }; true`)
	ann.press("#copy")
	ann.shows("#copy", "Copied")
	ann.await(`copied.startsWith("ann ") && copied.includes("🟨")`)
	ann.has(1, "#solution[hidden]")
}

func TestAThemedDailyHasHintsButNoUndo(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "set daily theme")
	s.stop()
	s.options.Now = func() time.Time { return time.Now().Add(24 * time.Hour) }
	s.start()
	ann := s.open("ann", phone)
	ann.press("#tab-daily")
	ann.press("#join")
	ann.shows("[role=status]", "Find the theme’s words.")
	ann.has(1, "#undo[hidden]")
	ann.press("#hint")
	ann.has(1, ".hinted")
	ann.await(`document.getElementById("hint").click() ?? document.querySelectorAll(".hinted").length > 1`) // a tap straight after the first does nothing
	ann.shows("#notes", "The ringed letters spell")
	ann.keys(evaluate[string](ann, `document.getElementById("notes").textContent.match(/“(.*)”/)[1]`) + kb.Enter)
	ann.has(1, strokes)
}

func TestAPageCatchesUpAfterARestart(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann := s.open("ann", phone)
	s.server.Close()
	ann.shows("#offline", "Reconnecting")
	ann.drag(coin...)
	s.say("bob", "fun")
	s.stop()
	s.start()
	ann.has(2, strokes)
	ann.has(1, "#offline:empty")

	s.say("ann", "forget me confirm")
	ann.shows("#lobby-text", "/hunt board touch")
	s.visit(s.options.PublicURL+"/board/#wrong", phone).shows("#lobby-text", "/hunt board touch")
}

func TestNoScreenHasAnAccessibilityFault(t *testing.T) {
	axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	skipOutsideCI(t, err)
	s := newSite(t, map[string]string{"birds.json": birds})
	ann := s.open("ann", phone)
	evaluate[bool](ann, string(axe)+"; true")
	check := func(screen string) {
		t.Helper()
		for _, scheme := range []string{"dark", "light"} {
			ann.prefer(scheme)
			const run = `axe.run({preload: false}).then(r => r.violations.flatMap(v => v.nodes.map(n => v.id + " " + n.target + ": " + n.failureSummary)))`
			for _, fault := range evaluate[[]string](ann, run) {
				t.Errorf("%s, %s: %s", screen, scheme, fault)
			}
		}
	}
	check("no game")
	for _, game := range [][2]string{{"birds", "owl"}, {"groceries", "4 3 right 5"}} {
		s.say("ann", "start "+game[0])
		ann.has(0, strokes)
		s.say("ann", game[1])
		ann.has(1, strokes)
		check(game[0])
		s.say("ann", "quit")
		ann.shows("#ending", "Game over")
	}
	check("the ending")
	words := commonWords(s, ann, "start all puzzle2")
	s.say("ann", strings.Join(words[:len(words)/2], " "))
	ann.shows("[data-starts]", "")
	check("all words")
	s.say("ann", "quit")
	ann.shows("#ending", "Game over")
	ann.press("#words button")
	check("the ending of all words")
	for button, content := range map[string]string{"next-game": "#source-list small", "open-rankings": "#tables li", "open-help": "#help[open]", "open-sheet": "#sheet #lists"} {
		ann.press("#" + button)
		ann.await(fmt.Sprintf(`document.querySelector(%q)`, content))
		check(button)
		ann.keys(kb.Escape)
	}
}
