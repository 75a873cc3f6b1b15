//go:build unix

package web

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// browserSetup says how to start a browser under WebDriver.
type browserSetup struct {
	name string
	// command runs the driver, given a --port.
	command []string
	// zoom is the window's pixels for each of the page's.
	zoom int64
	// capabilities skips the test if a program is missing.
	capabilities func(t *testing.T) object
}

var browserSetups = []browserSetup{
	{"Chromium", []string{"chromedriver"}, 1, func(t *testing.T) object {
		findProgram(t, "chromedriver")
		args := []string{
			"--headless", "--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update",
			"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--screen-info={1920x1080}",
		}
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox")
		}
		return object{"goog:chromeOptions": object{"binary": findProgram(t, cmp.Or(os.Getenv("TEST_CHROMIUM"), "chromium")), "args": args}}
	}},
	{"Firefox", []string{"env", "MOZ_HEADLESS_WIDTH=1920", "MOZ_HEADLESS_HEIGHT=1080", "geckodriver", "--websocket-port=0"}, 1, func(t *testing.T) object {
		findProgram(t, "geckodriver")
		return object{"moz:firefoxOptions": object{"binary": findProgram(t, "firefox"), "args": []string{"--headless"}, "prefs": object{
			"app.update.disabledForTesting": true, "extensions.update.enabled": false, "media.gmp-manager.updateEnabled": false,
			"datareporting.policy.dataSubmissionEnabled": false, "datareporting.healthreport.uploadEnabled": false,
			"app.shield.optoutstudies.enabled": false, "nimbus.rollouts.enabled": false,
			"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
			"network.proxy.allow_bypass": false, "network.proxy.failover_direct": false, "network.dns.disabled": true,
		}}}
	}},
	// WebKitGTK has no headless mode, and its window is too wide for a phone's page unless that is zoomed.
	{"WebKit", []string{
		"xvfb-run", "--auto-servernum", "--server-args=-screen 0 2800x1800x24",
		"env", "GDK_DPI_SCALE=2", "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "WebKitWebDriver",
	}, 2, func(t *testing.T) object {
		findProgram(t, "xvfb-run")
		findProgram(t, "WebKitWebDriver")
		return object{"webkitgtk:browserOptions": object{"args": []string{"--automation", "--javascript-can-open-windows-automatically=true"}}}
	}},
}

func findProgram(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	skipOutsideCI(t, err)
	return path
}

func TestAWholeGameFitsTheScreenInEveryBrowser(t *testing.T) {
	for _, setup := range browserSetups {
		t.Run(setup.name, func(t *testing.T) {
			w := openWindow(t, setup)
			for _, size := range [][2]int64{{320, 568}, {1280, 720}} {
				w.resize(size[0], size[1])
				playWholeGame(w, newSite(t, map[string]string{"flock.json": birds}))
				playAllWords(w, newSite(t, nil))
				playMatch(w, newMatchSite(t))
			}
			checkFaultsAreNoticed(w)
		})
	}
}

// playWholeGame starts a game and gives it up, then solves one with a rival, and opens every dialog on the way.
func playWholeGame(w *window, s *site) {
	w.visit(s.say("ann", "board touch").Messages[0].Buttons[0].URL)
	w.fits("the lobby", "#first-game")
	w.press("#open-help")
	w.fits("the help", "#help")
	w.press("#help .dismiss")

	w.press("#first-game")
	w.fits("New game", "#start")
	w.press("#start")
	w.fits("a new board", "[role=gridcell]")
	w.press("#hint")
	w.fits("a hint", ".hinted")
	w.press("#quit")
	w.fits("End game", "#confirm-quit")
	w.press("#confirm-quit")
	w.fits("the finale of a game given up", "#next-game")

	w.press("#next-game")
	w.press("#more summary")
	w.fits("New game's options", "#more[open]")
	w.press("#sources summary")
	w.press("#source-search")
	w.keys("flock")
	w.await(`document.querySelector("#source-list button")?.textContent.includes("flock")`)
	w.fits("New game's search", "#source-list button")
	w.press("#source-list button")
	w.press("#start")
	w.await(`document.querySelector("#title").textContent.includes("Birds") && !document.querySelector("dialog:modal")`)
	w.trace([2]int{0, 0}, [2]int{0, 3}, [2]int{1, 3})
	w.fits("a word found", strokes)
	s.say("bob", "owl")
	w.fits("a rival's word", strokes+":nth-child(2)")
	w.keys("emu")
	w.fits("a word in hand", "#submit")
	w.keys(enterKey)
	w.fits("the finale of a solved game", "#next-game")

	var hasSheet bool // a wide screen shows the word list beside the board instead
	if w.run(&hasSheet, `return Boolean(`+visible("#open-sheet")+`)`); hasSheet {
		w.press("#open-sheet")
		w.fits("the word list", "#sheet #lists")
		w.press("#close-sheet")
	}
	w.press("#open-rankings")
	w.fits("the rankings", "#tables li")
	w.press("#rankings .dismiss")
	w.press("#rematch")
	w.fits("the rematch", "#quit")
}

// playAllWords drags a word with diagonals, gives the hunt up, and looks at the path of a missed word.
func playAllWords(w *window, s *site) {
	s.say("ann", "start all puzzle2")
	w.visit(s.say("ann", "board touch").Messages[0].Buttons[0].URL)
	w.fits("an all-words hunt", "#tally")
	w.trace([2]int{2, 2}, [2]int{1, 1}, [2]int{0, 1}, [2]int{1, 0})
	w.await(`document.querySelector("#words [value=mint]")`)
	s.say("ann", "quit")
	w.fits("the finale of an all-words hunt", "#solution")
	w.press("#solution")
	w.press("#words [value=point]")
	w.await(`document.querySelectorAll("[role=gridcell].found").length === 5`)
}

// playMatch opens a match with teams from the dialog, and follows it to its podium.
func playMatch(w *window, s *matchSite) {
	w.visit(s.say("ann", "board touch").Messages[0].Buttons[0].URL)
	w.press("#first-game")
	w.press("[name=race][value=match]")
	w.run(nil, `document.querySelector("[name=teams]").value = "8"`)
	w.fits("New game's match", "#match-options")
	w.press("#start")
	w.press("#roster [value='2']")
	w.fits("a match's lobby", "#leave")
	w.press("#begin")
	w.fits("the countdown", "[data-scene=countdown]")
	s.skip(countdown)
	w.fits("a round", "#round")
	s.say("ann", "quit")
	w.fits("a break", "[data-scene=break]")
	s.say("ann", "quit match")
	w.fits("a match's finale", "#match-again")
}

// checkFaultsAreNoticed spoils the page, to show that the layout check can fail in this browser.
func checkFaultsAreNoticed(w *window) {
	w.run(nil, `document.querySelector("#open-help").style.translate = "100vw"; document.querySelector("#open-rankings svg").style.height = "396px"`)
	faults := w.layoutFaults()
	for _, want := range []string{"off screen: button in #open-help", "oversized: svg in #open-rankings"} {
		if !slices.ContainsFunc(faults, func(fault string) bool { return strings.HasPrefix(fault, want) }) {
			w.t.Errorf("%q is not among %q", want, faults)
		}
	}
}

// window is a player's window in any browser, worked by mouse and keyboard.
type window struct {
	*webDriver
	zoom int64
}

// openWindow starts a browser that can reach only 127.0.0.1: all else goes to a proxy that refuses it.
func openWindow(t *testing.T, setup browserSetup) *window {
	capabilities := setup.capabilities(t)
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	address := proxy.Listener.Addr().String()
	capabilities["proxy"] = object{"proxyType": "manual", "httpProxy": address, "sslProxy": address, "noProxy": []string{"127.0.0.1"}}
	w := &window{startWebDriver(t, setup.command, capabilities), setup.zoom}

	// A pop-up can be narrower than a browser's main window.
	var first string
	w.get("/window", &first)
	w.run(nil, `open("about:blank", "", "popup,width=640,height=640")`)
	w.retry(func() error {
		var handles []string
		w.get("/window/handles", &handles)
		if handles = slices.DeleteFunc(handles, func(handle string) bool { return handle == first }); len(handles) == 0 {
			return errors.New("the pop-up did not open")
		}
		return w.send(http.MethodPost, "/window", object{"handle": handles[0]}, nil)
	})
	return w
}

// resize gives the page exactly this size, whatever the window's frame takes.
func (w *window) resize(width, height int64) {
	w.t.Helper()
	w.retry(func() error {
		var inner, outer struct{ Width, Height int64 }
		w.settle()
		w.run(&inner, `return {width: innerWidth, height: innerHeight}`)
		if inner.Width == width && inner.Height == height {
			return nil
		}
		w.get("/window/rect", &outer)
		w.post("/window/rect", object{"width": outer.Width + (width-inner.Width)*w.zoom, "height": outer.Height + (height-inner.Height)*w.zoom}, nil)
		return fmt.Errorf("the page is %d × %d, not %d × %d", inner.Width, inner.Height, width, height)
	})
}

// visit loads a link, and keeps the page's uncaught errors for fits to report.
func (w *window) visit(link string) {
	w.t.Helper()
	w.post("/url", object{"url": link}, nil)
	w.run(nil, `window.uncaught = [];
		addEventListener("error", (event) => uncaught.push(event.message));
		addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)))`)
}

// settle waits for the fonts and the next frame, and skips to the end of each animation that has one.
func (w *window) settle() {
	w.t.Helper()
	w.run(nil, `return document.fonts.ready.then(() => new Promise(requestAnimationFrame)).then(() => {
		for (const animation of document.getAnimations()) if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
	})`)
}

// visible is a JavaScript expression for the first visible element that a selector matches.
func visible(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].find((e) => e.checkVisibility({visibilityProperty: true}))`, selector)
}

// press clicks on a control, once it is enabled and nothing covers it.
func (w *window) press(selector string) {
	w.t.Helper()
	w.await(visible(selector))
	var at *point
	w.retry(func() error {
		w.settle()
		w.run(&at, `const control = `+visible(selector)+`;
			if (!control || control.disabled || control.ariaDisabled === "true") return null;
			control.scrollIntoView({block: "nearest"});
			const {x, y, width, height} = control.getBoundingClientRect(), at = {x: x + width / 2, y: y + height / 2};
			return control.contains(document.elementFromPoint(at.x, at.y)) ? at : null`)
		if at == nil {
			return fmt.Errorf("%s is disabled, covered or off screen", selector)
		}
		return nil
	})
	w.mouse(*at)
}

// trace drags through the cells at some rows and columns.
func (w *window) trace(cells ...[2]int) {
	w.t.Helper()
	w.settle()
	var points []point
	w.run(&points, `const {x, y, width, height} = document.querySelector("[role=gridcell]").getBoundingClientRect();
		return arguments[0].map(([row, col]) => ({x: x + width * (col + 0.5), y: y + height * (row + 0.5)}))`, cells)
	w.mouse(points...)
}

// mouse clicks on a point of the page, or drags through several. A driver counts in the window's pixels.
func (w *window) mouse(points ...point) {
	w.t.Helper()
	var zoomed []point
	for _, at := range points {
		zoomed = append(zoomed, point{at.X * float64(w.zoom), at.Y * float64(w.zoom)})
	}
	w.drag(zoomed...)
}

//go:embed testdata/layout-faults.js
var layoutFaultsScript string

func (w *window) layoutFaults() (faults []string) {
	w.t.Helper()
	w.settle()
	w.run(&faults, layoutFaultsScript+`return [...uncaught, ...layoutFaults()].map((fault) => fault + " on " + innerWidth + " × " + innerHeight)`)
	return faults
}

// fits waits for a screen, known by one of its elements, and for every control on it to be in view and of a sensible size.
func (w *window) fits(screen, selector string) {
	w.t.Helper()
	w.await(visible(selector))
	w.retry(func() error {
		if faults := w.layoutFaults(); len(faults) > 0 {
			return fmt.Errorf("%s:\n%s", screen, strings.Join(faults, "\n"))
		}
		return nil
	})
}
