package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// On puzzle2, mint takes two diagonals and point takes two more.
var (
	mint      = [][2]float64{{2, 2}, {1, 1}, {0, 1}, {1, 0}}
	pointPath = [][2]float64{{2, 1}, {1, 2}, {1, 1}, {0, 1}, {1, 0}}
)

// commonWords learns the words of an all-words hunt from its solution, and then starts it again.
func commonWords(s *site, p *page, start string) []string {
	s.say("ann", start)
	s.say("ann", "quit")
	p.press("#solution")
	p.shows("#words button", "")
	words := evaluate[[]string](p, `[...document.querySelectorAll("#words button")].map(button => button.value)`)
	s.say("ann", start)
	p.await(`document.body.dataset.state === "running"`)
	return words
}

func TestADragTakesDiagonalsAndNotTheCellsBesideThem(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start all puzzle2")
	ann := s.open("ann", phone)
	for _, tc := range []struct {
		stroke, want string
		places       [][2]float64
	}{
		{"straight", "tiou", [][2]float64{{1, 0}, {1, 3}}},
		{"straight, along an edge", "tiou", [][2]float64{{1, 0}, {1.46, 0.6}, {1.46, 2.4}, {1, 3}}},
		{"diagonal", "gim", [][2]float64{{0, 0}, {2, 2}}},
		{"diagonal, off to one side", "gim", [][2]float64{{-0.2, 0.2}, {1.8, 2.2}}},
		{"diagonal, bowed both ways", "gim", [][2]float64{{0, 0}, {0.3, 0.7}, {1, 1}, {1.7, 1.3}, {2, 2}}},
		{"zigzag, short of each centre", "gicof", [][2]float64{{0, 0}, {0.75, 1}, {0.2, 1.9}, {0.9, 2.1}, {1.8, 2.8}}},
		{"a rounded corner", "gni", [][2]float64{{0, 0}, {0.1, 0.6}, {0.4, 0.9}, {1, 1}}},
		{"past a cell's corner", "gio", [][2]float64{{0, 0}, {0.5, 0.5}, {0.55, 1.3}, {1, 2}}},
		{"across itself", "gint", [][2]float64{{0, 0}, {1, 1}, {0, 1}, {1, 0}}},
		{"back along a diagonal", "gic", [][2]float64{{0, 0}, {2, 2}, {1, 1}, {0, 2}}},
	} {
		release := ann.hold(tc.places...)
		evaluate[bool](ann, `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
		if got := evaluate[string](ann, `word.value`); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.stroke, got, tc.want)
		}
		ann.keys(kb.Escape)
		release()
	}
	ann.drag(append(mint[:3:3], [2]float64{0.6, 0.4})...) // lifted early
	ann.shows("#words", "mint")
}

func TestAllWordsArePlayedEveryWayAndLeaveNoInk(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start all puzzle2")
	ann := s.open("ann", phone)
	ann.shows("#status", "Diagonals count")
	before := ann.at(0, 0)
	ann.drag(mint...)
	ann.drag(pointPath...) // without waiting for the answer
	ann.tap([][2]float64{{2, 2}, {1, 2}, {2, 1}, {2, 1}}...)
	ann.keys("pint")
	ann.has(4, selected)
	ann.keys(kb.Enter)
	ann.shows("#sheet-count", "4 of ")
	ann.await(`[...document.querySelectorAll("#words button")].map(button => button.value).join() === "mop,mint,pint,point"`)
	ann.has(0, strokes+", [role=gridcell].found")
	if after := ann.at(0, 0); after != before {
		t.Errorf("the board moved from %v to %v", before, after)
	}

	ann.press("#open-sheet")
	ann.press("#words [value=point]")
	ann.has(0, "#sheet[open]")
	ann.has(5, "[role=gridcell].found")
	ann.has(1, `#words a[href$="/point"]`)
	ann.tap(coin[0])
	ann.has(0, strokes)
	ann.keys(kb.ArrowDown + " " + kb.ArrowLeft + kb.ArrowDown + " " + kb.Enter)
	ann.shows("#status", "cop")
}

func TestTheBoardGuidesTheHuntToItsLastWord(t *testing.T) {
	s := newSite(t, nil)
	ann := s.open("ann", desktop)
	words := commonWords(s, ann, "start all puzzle2")
	ann.has(0, "[data-starts]")
	for some := range slices.Chunk(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "mint" }), 10) {
		s.say("bob", strings.Join(some, " "))
	}
	ann.shows("#words-count", fmt.Sprintf("%d of %d", len(words)-1, len(words)))
	ann.shows("#words .length", "4 letters 1 left")
	ann.has(1, "#tally td:not(.done)")
	ann.has(8, `.faded[aria-label$="no longer needed"]`)
	ann.has(1, `[data-starts="1"][aria-label="m, starts 1 word"]`)
	ann.drag(coin...) // through faded letters
	ann.shows("#status.bad", "")
	ann.drag(mint...)
	ann.shows("#ending", "")
	ann.has(0, ".faded, [data-starts]")
}

func TestAnAllWordsRaceEndsOnTheBestMissedWord(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start race all puzzle2")
	ann := s.open("ann", smallPhone)
	ann.press("#join")
	ann.shows("#tally", "Left")
	if hidden := ann.outOfView("#board", "#status", "#tally", "#actions > button"); len(hidden) > 0 {
		t.Errorf("not wholly in view: %q", hidden)
	}
	for _, player := range []string{"bob", "cy"} {
		s.say(player, "board")
		s.say(player, "point")
	}
	s.say("ann", "mint")
	s.say("ann", "quit race")
	ann.shows("#missed [value=point] small", "2 found it")
	ann.has(1, "#missed > :first-child [aria-pressed=true]")
	ann.has(1, strokes)
	if hidden := ann.outOfView("#board", "#ending button", "#missed > :first-child"); len(hidden) > 0 {
		t.Errorf("not wholly in view: %q", hidden)
	}
}

func TestNewGameOffersAllWords(t *testing.T) {
	s := newSite(t, map[string]string{"cats.txt": "c a t\ns e r\nd o g\n"})
	ann := s.open("ann", phone)
	ann.press("#first-game")
	ann.press("[name=kind][value=all]")
	ann.press("[name=level][value=easy]")
	ann.press("#start")
	ann.has(16, ".tangled [role=gridcell]")
	ann.await(`parseInt(document.getElementById("sheet-count").textContent.split("of")[1]) <= 30`)

	s.say("ann", "quit")
	ann.press("#next-game")
	ann.press(`[name=size][value="3"]`)
	ann.press("[name=level][value=hard]")
	ann.press("#start")
	ann.has(36, ".tangled [role=gridcell]")

	s.say("ann", "quit")
	ann.press("#next-game")
	ann.press("#sources summary")
	ann.press("#source-search")
	ann.keys("cats upl")
	ann.has(1, "#source-list button")
	ann.press("#source-list button")
	ann.press("#start")
	ann.has(9, ".tangled [role=gridcell]")
}

func TestAThemedHuntHidesItsLengthsIfHardAndStarsItsKeyWord(t *testing.T) {
	s := newSite(t, map[string]string{"flock.json": strings.Replace(birds, `"word": "robin"`, `"word": "robin", "key": true`, 1)})
	ann := s.open("ann", desktop)
	ann.press("#first-game")
	ann.press("#more summary")
	ann.press("[name=hard]")
	ann.press("#start")
	ann.shows(`#words [aria-label="A word of hidden length"]`, "?")
	ann.await(`!/[•\d]/.test(words.textContent) && progress.children.length === 1`)

	s.say("ann", "quit")
	s.say("ann", "start flock")
	s.say("ann", "robin")
	ann.has(1, `#words .ink-key [aria-label="Key word"]`)
	ann.has(1, "#strokes > .ink-key")
	ann.has(2, "#progress > span")
}
