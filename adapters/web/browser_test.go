package web

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"wordhunt/bot"
	"wordhunt/bot/chat"
)

// patience is only ever reached by a test that has failed.
const patience = 30 * time.Second

var stopBrowser = func() {}

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
}

// browser is started once, and each page is a window of it.
var browser = sync.OnceValues(func() (context.Context, error) {
	program, err := exec.LookPath(cmp.Or(os.Getenv("TEST_CHROMIUM"), "chromium"))
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	stopBrowser = stop
	ctx, _ := chromedp.NewContext(allocator)
	return ctx, chromedp.Do(ctx)
})

// skipOutsideCI skips a test that lacks a tool, except in CI, where nothing may be skipped.
func skipOutsideCI(t *testing.T, missing error) {
	t.Helper()
	if missing != nil && os.Getenv("CI") != "" {
		t.Fatal(missing)
	} else if missing != nil {
		t.Skipf("%v: run .ci/browsers", missing)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// site is the real bot on SQLite, with its page on loopback.
type site struct {
	t       *testing.T
	options bot.Options
	bot     *bot.Bot
	server  *Server
	routes  atomic.Pointer[http.ServeMux]
}

// newSite offers each of the puzzles under its name.
func newSite(t *testing.T, puzzles map[string]string) *site {
	s := &site{t: t}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.routes.Load().ServeHTTP(w, r) }))
	t.Cleanup(listener.Close)
	s.options = bot.Options{DatabaseURL: filepath.Join(t.TempDir(), "db"), PuzzleDir: t.TempDir(), PublicURL: listener.URL}
	for name, text := range puzzles {
		must(t, os.WriteFile(filepath.Join(s.options.PuzzleDir, name), []byte(text), 0o600))
	}
	s.start()
	t.Cleanup(s.stop)
	return s
}

func (s *site) start() {
	var err error
	s.bot, err = bot.Open(context.Background(), s.options)
	must(s.t, err)
	s.server = New(s.bot, slog.New(slog.DiscardHandler))
	mux := http.NewServeMux()
	s.server.Routes(mux)
	s.routes.Store(mux)
}

func (s *site) stop() {
	s.server.Close()
	must(s.t, s.bot.Close())
}

// say types a command in chat, as an admin.
func (s *site) say(player, text string) chat.Reply {
	return s.bot.Handle(s.t.Context(), chat.Request{
		Community: "test:1", Channel: "games", User: chat.User("id-" + player), UserName: player, Text: text,
		IsAdmin: func(context.Context) (bool, error) { return true, nil },
	})
}

// device is a screen's size. A phone's is touched.
type device struct {
	width, height int64
	touch         bool
}

var (
	phone   = device{360, 640, true}
	desktop = device{1280, 720, false}
)

// page is a player's window. Any error on its console fails the test.
type page struct {
	t      *testing.T
	ctx    context.Context
	device device
}

func (s *site) open(player string, on device) *page {
	return s.visit(s.say(player, "board touch").Messages[0].Buttons[0].URL, on)
}

func (s *site) visit(link string, on device) *page {
	t := s.t
	t.Helper()
	root, err := browser()
	skipOutsideCI(t, err)
	ctx, closeWindow := chromedp.NewContext(root, chromedp.WithNewWindow(true))
	messages := chromedp.Console(ctx)
	var console sync.WaitGroup
	console.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if isError := message.Type == "error" || message.Type == chromedp.ConsoleException; isError && !networkFault.MatchString(message.Text) {
				t.Errorf("the console says: %s", message.Text)
			}
		}
	})
	t.Cleanup(func() {
		closeWindow()
		console.Wait()
	})
	p := &page{t, ctx, on}
	var features []chromedp.EmulateViewportOption
	if on.touch {
		features = append(features, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.do(chromedp.EmulateViewport(on.width, on.height, features...))
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	must(t, err)
	p.prefer("light")
	p.do(chromedp.Navigate(link))
	p.await(`document.body.dataset.state !== "loading"`)
	return p
}

// networkFault matches what the browser itself says when a test breaks the network.
var networkFault = regexp.MustCompile(`^WebSocket connection to|status of 502`)

// prefer also asks for reduced motion, so that nothing is measured in mid-flight.
func (p *page) prefer(scheme string) {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	must(p.t, err)
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	must(p.t, chromedp.Do(ctx, steps...))
}

func evaluate[T any](p *page, expression string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(p.t, err)
	return value
}

// await waits until a JavaScript condition holds. It goes on after an error, since the page may be reloading.
func (p *page) await(condition string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		holds, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if holds && err == nil {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s (%v)\nThe page shows:\n%s", condition, err, evaluate[string](p, `document.body.innerText.replace(/\n+/g, "|").slice(0, 600)`))
		}
	}
}

// shows waits until an element is displayed with a text in it.
func (p *page) shows(selector, text string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && (e.value || e.textContent).includes(%q))`, selector, text))
}

func (p *page) has(count int, selector string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`document.querySelectorAll(%q).length === %d`, selector, count))
}

type point struct{ X, Y float64 }

// at gives the place on the screen of a row and column, which need not be whole.
func (p *page) at(row, col float64) point {
	p.t.Helper()
	return evaluate[point](p, fmt.Sprintf(`(r => ({X: r.x + r.width * (%g + .5), Y: r.y + r.height * (%g + .5)}))`+
		`(document.querySelector("[role=gridcell]").getBoundingClientRect())`, col, row))
}

func (p *page) fingers(kind input.DispatchTouchEventType, points ...point) {
	p.t.Helper()
	touches := make([]*input.TouchPoint, len(points))
	for i, at := range points {
		touches[i] = &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))}
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: touches})
	must(p.t, err)
}

// flick drags a finger through a point a frame, however slow the machine is.
func (p *page) flick(points ...point) {
	p.t.Helper()
	began, kind := float64(time.Now().UnixMilli())/1000, input.DispatchTouchEventTypeTouchStart
	for frame := range len(points) + 1 {
		event := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}}
		if frame < len(points) {
			event.Type, event.TouchPoints = kind, []*input.TouchPoint{{X: points[frame].X, Y: points[frame].Y}}
		}
		event.Timestamp, kind = input.TimeSinceEpoch(began+float64(frame)/60), input.DispatchTouchEventTypeTouchMove
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
		must(p.t, err)
	}
}

// hold puts a finger or the mouse down at the first of some rows and columns, and moves it through the rest.
func (p *page) hold(places ...[2]float64) (release func()) {
	p.t.Helper()
	var at point
	touch, mouse := input.DispatchTouchEventTypeTouchStart, input.DispatchMouseEventTypeMousePressed
	for _, place := range places {
		if at = p.at(place[0], place[1]); p.device.touch {
			p.fingers(touch, at)
		} else {
			p.do(chromedp.MouseEvent(mouse, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		}
		touch, mouse = input.DispatchTouchEventTypeTouchMove, input.DispatchMouseEventTypeMouseMoved
	}
	return func() {
		if p.device.touch {
			p.fingers(input.DispatchTouchEventTypeTouchEnd)
		} else {
			p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		}
	}
}

func (p *page) drag(places ...[2]float64) { p.hold(places...)() }

func (p *page) tap(places ...[2]float64) {
	for _, place := range places {
		p.drag(place)
	}
}

func (p *page) press(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector), chromedp.NodeVisible))
}

func (p *page) keys(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}
