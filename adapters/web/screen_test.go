package web

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var smallPhone = device{320, 568, true}

// riddles is a word search with a title and a clue as long as a file's may be.
var riddles = fmt.Sprintf(`{"title": %q, "grid": ["CATQXZ", "DOGZQX", "XQZXZQ", "HENQXZ", "ZXQZQX", "QZXQXZ"], "words": [
	{"word": "cat", "clue": %q}, {"word": "dog", "clue": "It barks"}, {"word": "hen", "clue": "It lays the eggs for your breakfast"}]}`,
	strings.Repeat("Farmyard riddles ", 4), strings.Repeat("It purrs by the fire. ", 9))

// hiddenParts is a function that lists those of some elements that are missing, off the screen, covered or cut.
const hiddenParts = `(selectors => selectors.filter(selector => {
	const nodes = [...document.querySelectorAll(selector)].filter(node => node.checkVisibility());
	return nodes.length === 0 || nodes.some(node => {
		const box = node.getBoundingClientRect();
		const isOutside = frame => box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
		for (let parent = node.parentElement; parent; parent = parent.parentElement) {
			if (getComputedStyle(parent).overflow !== "visible" && isOutside(parent.getBoundingClientRect())) return true;
		}
		const isCut = node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 4;
		return isCut || isOutside(new DOMRect(0, 0, innerWidth, innerHeight));
	});
}))`

// outOfView returns those of some selectors that hiddenParts lists, once the page has been laid out.
func (p *page) outOfView(selectors ...string) []string {
	p.t.Helper()
	list, err := json.Marshal(selectors)
	must(p.t, err)
	return evaluate[[]string](p, fmt.Sprintf(
		`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => %s(%s))`, hiddenParts, list))
}

// tour takes Ann through the screens of a shared game, a race and a game of clues. At each it calls stop with
// the screen's name and the parts that must be in view there.
func tour(s *site, ann *page, stop func(screen string, parts ...string)) {
	const rival = "Bartholomew the Magnificent"
	playing := []string{"#board", "#status", "#score", "#actions > button"}
	ending := []string{"#board", "#headline", "#ending-lines", "#ending button"}
	ann.shows("#first-game", "")
	stop("lobby", "#first-game")

	s.say("ann", "start puzzle2")
	ann.has(12, "[role=gridcell]")
	s.say(rival, "gnu")
	s.say(rival, "undo")
	s.say(rival, "fun")
	s.say("ann", "coin")
	ann.has(2, strokes)
	ann.shows("#notes .warning", "")
	stop("warning", append(playing, "#notes p", "#rivals li")...)
	s.say("ann", "quit")
	ann.shows("#rematch", "")
	stop("stopped", append(ending, "#podium li")...)

	s.say("ann", "start race birds")
	ann.shows("#join", "")
	stop("race lobby", "#join", "#countdown")
	ann.press("#join")
	for _, move := range [][2]string{{rival, "board"}, {"cy", "board"}, {rival, "robin"}, {rival, "owl"}, {"cy", "robin"}, {"ann", "row"}, {"ann", "emu"}, {"ann", "hint"}} {
		s.say(move[0], move[1])
	}
	ann.shows("#rivals", "34")
	ann.shows("#notes .hint", "")
	stop("race", append(playing, "#notes p", "#rivals li", "#countdown", "#meter")...)
	s.say("ann", "quit race")
	ann.shows("#missed", "robin")
	stop("race over", append(ending, "#podium li")...)

	s.say("ann", "start riddles +clues")
	ann.shows("#words", "It barks")
	clue := "#words .clue"
	if ann.device.touch {
		clue = "#clue-text"
	}
	stop("clues", append(playing, clue)...)
	s.say("ann", "quit")

	s.say("ann", "start groceries")
	ann.has(144, "[role=gridcell]")
	s.say("ann", "4 3 right 5")
	s.say(rival, "market 10 5")
	ann.has(2, strokes)
	stop("word search", append(playing, "#rivals li")...)
	s.say("ann", "quit")
	ann.shows("#rematch", "")
	stop("word search over", append(ending, "#podium li")...)
}

func TestWhatAPlayerNeedsIsInViewOnASmallPhoneInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "es", "fr", "pt"} {
		t.Run(language, func(t *testing.T) {
			s := newSite(t, map[string]string{"birds.json": birds, "riddles.json": riddles})
			s.say("ann", "set language "+language)
			s.say("ann", "set dictionary english")
			ann := s.open("ann", smallPhone)
			tour(s, ann, func(screen string, parts ...string) {
				ann.has(1, "html[lang="+language+"]")
				if hidden := ann.outOfView(parts...); len(hidden) > 0 {
					t.Errorf("%s: not wholly in view: %q", screen, hidden)
				}
			})
		})
	}
}

func TestTheListsTakeTheScreenAndStartEachGameAtTheTop(t *testing.T) {
	s := newSite(t, map[string]string{"riddles.json": riddles})
	s.say("ann", "start groceries")
	ann := s.open("ann", smallPhone)
	ann.await(`(lists.scrollTop = 30, lists.scrollTop === 30)`)
	s.say("ann", "quit")
	s.say("ann", "start riddles +clues")
	ann.shows("#clue-text", "It purrs")
	ann.await(`lists.scrollTop === 0`)
	ann.press("#next-clue")
	ann.shows("#clue-text", "It barks")

	ann.press("#open-sheet")
	ann.await(`sheet.offsetHeight === innerHeight && ` + hiddenParts + `(["#sheet .clue"]).length === 0`)
	ann.keys(kb.Escape)
	ann.await(`document.activeElement.id === "open-sheet" && panel.contains(lists)`)
}

func TestASharedGameEndsWithAPodiumAndARematch(t *testing.T) {
	s := newSite(t, map[string]string{"birds.json": birds})
	s.say("ann", "start birds")
	ann := s.open("ann", desktop)
	s.say("bob", "owl")
	s.say("bob", "emu")
	ann.shows("#score-unit", "Team 18")
	ann.keys("robin" + kb.Enter)
	ann.has(1, "#ending[data-mood=won]")
	ann.await(`score.textContent === "25" && document.activeElement.id === "headline"`)
	ann.shows(`#podium .you.ink-1[data-place="1"]`, "25")
	ann.shows(`#podium .ink-0[data-place="2"]`, "bob")
	ann.has(2, "#strokes > .ink-0")
	ann.has(1, "#strokes > .ink-1")
	ann.await(`document.getAnimations().length === 0`) // the tests ask for reduced motion

	evaluate[bool](ann, `navigator.clipboard.writeText = () => Promise.reject(); true`)
	ann.press("#copy")
	ann.await(`getSelection().toString().includes("25") && !/robin|owl|emu/i.test(getSelection())`)
	ann.keys(kb.Escape)
	ann.press("#rematch")
	ann.await(`document.body.dataset.state === "running" && document.activeElement.role === "gridcell"`)
	ann.has(0, strokes)
}

func TestARaceIsSignalledAndEndsWithTheMissedWords(t *testing.T) {
	s := newSite(t, map[string]string{"birds.json": birds})
	ann := s.open("ann", phone)
	ann.press("#tab-daily")
	ann.press("#open-help")
	s.say("bob", "start race birds")
	ann.press("#help #race-sign")
	ann.has(1, ".race-open #tab-channel[aria-pressed=true]")
	ann.shows("#join", "Join")
	ann.has(1, "#quit-race[hidden]")
	ann.press("#join")
	ann.has(12, "[role=gridcell]")
	s.say("bob", "board")
	s.say("bob", "robin")
	s.say("ann", "owl")
	s.say("bob", "quit race")
	ann.shows("#missed", "robin bob")
	ann.has(2, "#strokes > .ink-missed")
	ann.press("#solution")
	ann.has(2, "#words .ink-missed")
	ann.has(1, "#strokes > .ink-0")
}

func TestTheIntroductionStaysTrue(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start find 20x20")
	ann := s.open("ann", smallPhone)
	ann.shows("#status", "Move the board")
	ann.do(chromedp.EmulateViewport(desktop.width, desktop.height))
	ann.shows("#status", "Find the listed words")

	s.say("ann", "quit")
	s.say("ann", "start puzzle2")
	ann.shows("#status", "Can you clear")
	s.say("ann", "fun")
	s.say("ann", "coin")
	reloaded := s.open("ann", phone)
	reloaded.shows("#notes .warning", "")
	reloaded.has(1, "#status:empty")
}

func TestAHintDoesNotMakeABoardPan(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start find 13x13")
	ann := s.open("ann", smallPhone)
	ann.press("#hint")
	ann.shows("#notes .hint", "")
	if hidden := ann.outOfView("#board", "#notes p"); len(hidden) > 0 {
		t.Errorf("not wholly in view: %q", hidden)
	}
	ann.has(0, ".pannable")
}

func TestTheKeyboardStartsOnALetter(t *testing.T) {
	s := newSite(t, map[string]string{"notch.json": `{"rows": ["_owl"], "words": [{"word": "owl", "row": 0, "col": 1, "path": "rr"}]}`})
	s.say("ann", "start notch")
	s.open("ann", desktop).shows(`#grid [tabindex="0"]`, "o")
}

func TestAGameThatWasQuitListsItsUnfoundWords(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start groceries")
	s.say("ann", "quit")
	ann := s.open("ann", desktop)
	ann.shows("#missed", "MARKET")
	ann.await(`!document.getElementById("no-words").checkVisibility()`)
	ann.press("#solution")
	ann.shows("#words-heading", "Solution")
}
