package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/gorilla/websocket"
)

// fun is another word of puzzle2, beside coin.
var fun = [][2]float64{{2, 3}, {1, 3}, {0, 3}}

const (
	waitingStrokes = "#waiting > g"
	isOffline      = `document.getElementById("offline").textContent !== ""`
)

// network is a proxy between a page and its site, which can lose or hold back a socket's messages without closing it.
type network struct {
	site *site
	url  string
	// losesRequests and losesAnswers drop the messages of one direction.
	losesRequests, losesAnswers atomic.Bool
	// failingWordings is how many more fetches of wording fail.
	failingWordings atomic.Int32
	sockets         atomic.Int32

	mu sync.Mutex
	// holding keeps the server's messages in held, until deliver.
	holding bool
	held    []func()
}

func newNetwork(s *site) *network {
	n := &network{site: s}
	target, err := url.Parse(s.options.PublicURL)
	must(s.t, err)
	files := httputil.NewSingleHostReverseProxy(target)
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case websocket.IsWebSocketUpgrade(r):
			n.relay(w, r)
		case strings.Contains(r.URL.Path, "/wording/") && n.failingWordings.Add(-1) >= 0:
			http.Error(w, "try later", http.StatusBadGateway)
		default:
			files.ServeHTTP(w, r)
		}
	}))
	s.t.Cleanup(listener.Close)
	n.url = listener.URL
	return n
}

func (n *network) relay(w http.ResponseWriter, r *http.Request) {
	server, err := dial(n.site.options.PublicURL + "/board/")
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer server.Close()
	client, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer client.Close()
	n.sockets.Add(1)
	go func() {
		defer client.Close()
		forEachMessage(server, &n.losesAnswers, func(message []byte) {
			n.mu.Lock()
			defer n.mu.Unlock()
			n.held = append(n.held, func() { _ = client.WriteMessage(websocket.TextMessage, message) })
			if !n.holding {
				n.flush()
			}
		})
	}()
	forEachMessage(client, &n.losesRequests, func(message []byte) { _ = server.WriteMessage(websocket.TextMessage, message) })
}

func forEachMessage(from *websocket.Conn, lost *atomic.Bool, pass func([]byte)) {
	for {
		_, message, err := from.ReadMessage()
		if err != nil {
			return
		}
		if !lost.Load() {
			pass(message)
		}
	}
}

func (n *network) flush() {
	for _, write := range n.held {
		write()
	}
	n.held = nil
}

// deliver passes on what is held, and sets whether later messages are held too.
func (n *network) deliver(holding bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.flush()
	n.holding = holding
}

func (n *network) setSilent(silent bool) {
	n.losesRequests.Store(silent)
	n.losesAnswers.Store(silent)
}

// drivenClock stops the page's timers, except as far as passTime moves them.
const drivenClock = `{
	let now = 0, lastId = 0;
	const timers = new Map();
	performance.now = () => now;
	window.setTimeout = (run, delay = 0) => (timers.set(++lastId, { run, due: now + delay }), lastId);
	window.clearTimeout = (id) => timers.delete(id);
	window.passTime = (ms) => {
		for (const end = now + ms; now < end; ) {
			now += 50;
			for (const [id, { run, due }] of timers) if (due <= now && timers.delete(id)) run();
		}
		return true;
	};
}`

// open gives a phone's page, behind the proxy and on a driven clock.
func (n *network) open(player string) *page {
	link := n.site.say(player, "board touch").Messages[0].Buttons[0].URL
	p := n.site.visit(strings.Replace(link, n.site.options.PublicURL, n.url, 1), phone)
	_, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: drivenClock})
	must(p.t, err)
	p.do(chromedp.Reload())
	p.await(`document.body.dataset.state !== "loading"`)
	return p
}

func (p *page) pass(ms int) { evaluate[bool](p, fmt.Sprintf("passTime(%d)", ms)) }

// passUntil lets a driven clock run until a JavaScript condition holds.
func (p *page) passUntil(condition string) {
	p.t.Helper()
	p.await("(" + condition + ") || !passTime(100)")
}

func count(n int, selector string) string {
	return fmt.Sprintf(`document.querySelectorAll(%q).length === %d`, selector, n)
}

// playing starts a game, and opens ann's page on it.
func playing(t *testing.T, start string) (*site, *network, *page) {
	s := newSite(t, map[string]string{"birds.json": birds})
	s.say("ann", start)
	n := newNetwork(s)
	return s, n, n.open("ann")
}

func TestASilentDropIsNoticedHoweverThePlayersCarryOn(t *testing.T) {
	s, n, ann := playing(t, "start puzzle2")
	n.losesRequests.Store(true)
	ann.drag(coin...)
	ann.pass(4000)
	ann.drag([][2]float64{{2, 0}, {2, 2}}...)
	s.say("bob", "fun")
	ann.has(1, strokes)
	ann.drag(coin...)
	ann.shows("#status:not(.bad)", "“coin” is already on its way")
	ann.has(2, waitingStrokes)
	ann.has(1, "#offline:empty")
	sockets := n.sockets.Load()
	n.losesRequests.Store(false)

	ann.pass(1000)
	ann.await(isOffline)
	ann.shows("#outbox .waiting", "coin, upm")
	ann.pass(250)
	ann.has(2, strokes)
	ann.shows("#outbox .played", "coin")
	ann.shows("#outbox .refused", "upm")
	ann.has(0, waitingStrokes)
	ann.has(1, "#offline:empty")
	if opened := n.sockets.Load() - sockets; opened != 1 {
		t.Errorf("%d sockets were opened", opened)
	}
}

func TestAnIdlePageNoticesSilence(t *testing.T) {
	_, n, ann := playing(t, "start puzzle2")
	n.setSilent(true)
	ann.pass(5000)
	ann.await(isOffline)
}

func TestWaitingMovesOutliveAReload(t *testing.T) {
	_, n, ann := playing(t, "start puzzle2")
	n.setSilent(true)
	ann.drag(coin...)
	ann.drag(fun...)
	ann.has(2, waitingStrokes)
	if evaluate[bool](ann, `JSON.stringify(localStorage).includes(location.hash.slice(1))`) {
		t.Error("the link's secret is stored")
	}
	ann.do(chromedp.Reload())
	ann.shows("#outbox .waiting", "coin, fun")

	n.setSilent(false)
	ann.passUntil(count(2, strokes))
	ann.shows("#outbox .played", "coin, fun")
	ann.await(`localStorage.length === 0`)
}

func TestAMoveWhoseAnswerWasLostCountsOnce(t *testing.T) {
	s, n, ann := playing(t, "start puzzle2")
	bob := s.open("bob", phone)
	n.losesAnswers.Store(true)
	ann.drag(coin...)
	bob.has(1, strokes)
	s.say("ann", "undo")
	bob.has(0, strokes)

	n.losesAnswers.Store(false)
	ann.do(chromedp.Reload())
	ann.shows("#outbox .played", "coin")
	ann.await(`document.body.dataset.state === "running"`)
	ann.drag(fun...)
	bob.shows("#words", "fun")
	bob.has(1, strokes)
}

func TestWordsThatCameTooLateAreNamedBesideTheEnding(t *testing.T) {
	s, n, ann := playing(t, "start race birds")
	ann.press("#join")
	ann.has(12, "[role=gridcell]")
	n.setSilent(true)
	ann.drag([][2]float64{{1, 0}, {1, 2}}...)
	ann.drag([][2]float64{{2, 0}, {2, 2}}...)
	s.say("ann", "quit race")
	n.setSilent(false)
	ann.passUntil(`document.body.dataset.state === "ended" && document.querySelector("#outbox .refused")`)
	ann.shows("#outbox .refused", "owl, emu")
	ann.pass(60_000)
	ann.shows("#outbox .refused", "owl, emu")
	ann.press("#outbox button")
	ann.has(1, "#outbox[hidden]")
}

func TestALinkSlowerThanTheTimeoutMakesProgress(t *testing.T) {
	_, n, ann := playing(t, "start puzzle2")
	evaluate[bool](ann, `window.WebSocket = class extends WebSocket { constructor(url) { super(url); window.socket = this } }; true`)
	n.deliver(true)
	ann.drag(coin...)
	// Every answer takes 8 s. The first socket is given up, and the second is kept.
	ann.pass(5250)
	ann.await(isOffline)
	ann.await(`socket.readyState === WebSocket.OPEN`)
	ann.pass(8000)
	n.deliver(false)
	ann.has(1, strokes)
	ann.shows("#outbox .played", "coin")
}

func TestAFailedWordingIsFetchedAgain(t *testing.T) {
	_, n, ann := playing(t, "start puzzle2")
	n.failingWordings.Store(2)
	ann.do(chromedp.Reload())
	ann.passUntil(count(12, "[role=gridcell]"))
	ann.shows("#hint", "Hint")
}

func TestAPageReloadsOnceAfterAnUpgradeAndKeepsItsMoves(t *testing.T) {
	s, n, ann := playing(t, "start puzzle2")
	n.setSilent(true)
	ann.drag(coin...)
	evaluate[bool](ann, `window.isOldPage = true`)
	s.stop()
	s.start()
	s.server.version = "next"
	n.setSilent(false)
	ann.await(isOffline)
	sockets := n.sockets.Load()
	n.deliver(true)
	ann.pass(250)
	n.deliver(false)
	// The old page opens one socket and the new page another. In between there is no page to ask.
	for deadline := time.Now().Add(patience); n.sockets.Load() < sockets+2 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	ann.has(1, strokes)
	ann.shows("#outbox .played", "coin")
	ann.await(`!window.isOldPage`)
}

func TestASecondTapDoesNothing(t *testing.T) {
	_, n, ann := playing(t, "start puzzle2")
	ann.drag(coin...)
	ann.drag(fun...)
	ann.has(2, strokes)
	ann.press("#undo")
	ann.has(1, strokes)
	ann.pass(500)
	ann.press("#undo")

	n.deliver(true)
	ann.press("#hint")
	ann.pass(2000)
	ann.press("#hint")
	n.deliver(false)
	ann.has(1, ".hinted")
	ann.drag([][2]float64{{2, 0}, {2, 2}}...) // answered after all that went before
	ann.has(1, "#status.bad")
	ann.has(1, ".hinted")
	ann.has(1, strokes)
}

func TestAButtonActsOnTheTabThatIsDrawn(t *testing.T) {
	_, n, ann := playing(t, "start race birds")
	n.deliver(true)
	ann.press("#tab-daily")
	ann.press("#join")
	n.deliver(false)
	ann.shows("#join", "Play")
	ann.press("#tab-channel")
	ann.has(12, "[role=gridcell]")
	ann.press("#tab-daily")
	ann.shows("#join", "Play")
}

func TestADeadLinksPageSpeaksTheBrowsersLanguage(t *testing.T) {
	s := newSite(t, nil)
	p := s.visit(s.options.PublicURL+"/boa", phone)
	p.shows("#lobby-text", "The link is incomplete")
	_, err := chromedp.Call(p.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: "de,fr-CA"})
	must(t, err)
	p.do(chromedp.Reload())
	p.shows("html[lang=fr] #lobby-text", "Le lien est incomplet")
}
