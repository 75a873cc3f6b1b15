package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"wordhunt/bot/touch"
	"wordhunt/puzzles/locale"
)

// stubHost takes any secret but "bad" as a player's name, and gives each player the views sent to their channel.
type stubHost map[string]chan *touch.View

type stubSession struct {
	name  string
	views chan *touch.View
}

func (h stubHost) OpenLink(_ context.Context, secret string) (touch.Session, error) {
	if secret == "bad" {
		return nil, &touch.BadLinkError{Advice: "get another"}
	}
	return stubSession{secret, h[secret]}, nil
}

func (s stubSession) Player() string { return s.name }

func (stubSession) ChannelName() string { return "" }

func (s stubSession) Do(_ context.Context, action touch.Action) touch.Result {
	if action.Word == "panic" {
		panic("a bug")
	}
	return touch.Result{ID: action.ID, Lines: []string{s.name + " " + action.Word}}
}

func (s stubSession) Watch(ctx context.Context, _ touch.Tab) iter.Seq2[*touch.View, error] {
	return func(yield func(*touch.View, error) bool) {
		for {
			select {
			case view := <-s.views:
				if !yield(view, nil) {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}
}

func serve(t *testing.T, host touch.Host) (*Server, string) {
	t.Helper()
	server, mux := New(host, slog.New(slog.DiscardHandler)), http.NewServeMux()
	server.Routes(mux)
	listener := httptest.NewServer(mux)
	t.Cleanup(listener.Close)
	t.Cleanup(server.Close)
	return server, listener.URL + touch.Path
}

func dial(page string) (*websocket.Conn, error) {
	conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(page, "http")+"socket", nil)
	if response != nil {
		_ = response.Body.Close()
	}
	return conn, err
}

// connect gives the server's first message too, which is empty if it hung up.
func connect(t *testing.T, page, secret string) (*websocket.Conn, update) {
	t.Helper()
	conn, err := dial(page)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return conn, exchange(t, conn, request{Secret: secret, Watch: touch.ChannelTab})
}

func exchange(t *testing.T, conn *websocket.Conn, sent request) (answer update) {
	t.Helper()
	if err := conn.WriteJSON(sent); err != nil {
		t.Fatal(err)
	}
	for conn.ReadJSON(&answer) == nil && answer == (update{}) {
		t.Log("a heartbeat")
	}
	return answer
}

func get(t *testing.T, url string, header http.Header) (http.Header, int, []byte) {
	t.Helper()
	r, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	r.Header = header
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.Header, response.StatusCode, body
}

func TestThePageIsUnder80kBCompressedInEveryLanguage(t *testing.T) {
	_, page := serve(t, stubHost{})
	files, _ := fs.Glob(pageFiles, "page/*")
	for _, code := range locale.Codes() {
		total := 0
		for _, name := range append(files, "wording/en.json", "wording/"+code+".json") {
			header, status, body := get(t, page+strings.TrimPrefix(name, "page/"), http.Header{"Accept-Encoding": {"gzip"}})
			if status != http.StatusOK || header.Get("Content-Type") == "" {
				t.Errorf("%s: status %d, type %q", name, status, header.Get("Content-Type"))
			}
			total += len(body)
		}
		t.Logf("%s: %d bytes", code, total)
		if total > 80_000 {
			t.Errorf("the page in %s is %d bytes", code, total)
		}
	}
}

func TestThePageHasAStrictPolicyAndIsRevalidated(t *testing.T) {
	_, page := serve(t, stubHost{})
	header, _, plain := get(t, page, http.Header{"Accept-Encoding": {"identity"}})
	if policy := header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	_, _, gzipped := get(t, page, http.Header{"Accept-Encoding": {"gzip"}})
	reader, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		t.Fatal(err)
	}
	if unzipped, _ := io.ReadAll(reader); !bytes.Equal(unzipped, plain) {
		t.Error("the compressed page differs")
	}
	if _, status, _ := get(t, page, http.Header{"If-None-Match": {header.Get("ETag")}}); status != http.StatusNotModified {
		t.Errorf("an unchanged page got %d", status)
	}
	if _, status, _ := get(t, page+"wording/xx.json", nil); status != http.StatusNotFound {
		t.Errorf("an unknown language got %d", status)
	}
}

func TestALinkCutInsideItsPathLeadsToThePage(t *testing.T) {
	_, page := serve(t, stubHost{})
	for _, path := range []string{"/b", "/boar", "/board", "/board/%23SECRET"} {
		if _, status, body := get(t, strings.TrimSuffix(page, touch.Path)+path, nil); status != http.StatusOK || !bytes.Contains(body, []byte("main.js")) {
			t.Errorf("%s got %d: %.40s", path, status, body)
		}
	}
}

func TestThePageAndTheServerNameTheSameVersion(t *testing.T) {
	_, page := serve(t, stubHost{})
	_, first := connect(t, page, "ann")
	if _, _, script := get(t, page+versionFile, nil); first.Welcome.Version == "" || !bytes.Contains(script, []byte(first.Welcome.Version)) {
		t.Errorf("the server says %q, and the page %s", first.Welcome.Version, script)
	}
}

func TestABadLinkGetsAdviceAndNothingElse(t *testing.T) {
	_, page := serve(t, stubHost{})
	conn, first := connect(t, page, "bad")
	if first.BadLink == nil || first.BadLink.Advice != "get another" || conn.ReadJSON(&update{}) == nil {
		t.Errorf("got %+v, or the connection stayed open", first)
	}
}

func TestAnOversizedRequestEndsTheConnection(t *testing.T) {
	_, page := serve(t, stubHost{})
	conn, _ := connect(t, page, "ann")
	if got := exchange(t, conn, request{Action: &touch.Action{ID: "1", Word: "coin"}}).Result; got == nil || got.ID != "1" || got.Lines[0] != "ann coin" {
		t.Fatalf("got %+v", got)
	}
	if got := exchange(t, conn, request{Action: &touch.Action{Word: strings.Repeat("a", maxRequestBytes)}}); got.Result != nil {
		t.Error("it was played")
	}
}

func TestAPanicCostsOnlyItsOwnConnection(t *testing.T) {
	_, page := serve(t, stubHost{})
	ann, _ := connect(t, page, "ann")
	bob, _ := connect(t, page, "bob")
	if got := exchange(t, ann, request{Action: &touch.Action{Word: "panic"}}); got.Result != nil {
		t.Errorf("ann got %+v", got.Result)
	}
	if exchange(t, bob, request{Action: &touch.Action{Word: "coin"}}).Result == nil {
		t.Error("bob got no answer")
	}
}

func TestConnectionsAreCapped(t *testing.T) {
	server, page := serve(t, stubHost{})
	for i := range maxPagesPerPlayer + 1 {
		if _, first := connect(t, page, "ann"); (first.Welcome != nil) != (i < maxPagesPerPlayer) {
			t.Fatalf("page %d got %+v", i+1, first)
		}
	}
	if _, first := connect(t, page, "bob"); first.Welcome == nil || server.Pages() != maxPagesPerPlayer+1 {
		t.Errorf("another player got %+v, with %d pages open", first, server.Pages())
	}

	others := int64(MaxPages - server.Pages())
	if err := server.slots.Acquire(t.Context(), others); err != nil {
		t.Fatal(err)
	}
	defer server.slots.Release(others)
	if _, err := dial(page); !errors.Is(err, websocket.ErrBadHandshake) {
		t.Errorf("a page past the cap got %v", err)
	}
}

func TestCloseDisconnectsEvenAPageThatStoppedReading(t *testing.T) {
	host := stubHost{"ann": make(chan *touch.View)}
	server, page := serve(t, host)
	connect(t, page, "ann")
	host["ann"] <- &touch.View{Language: strings.Repeat("x", 16<<20)} // more than the sockets' buffers hold
	bob, _ := connect(t, page, "bob")
	if exchange(t, bob, request{Action: &touch.Action{ID: "1"}}).Result == nil {
		t.Error("another page was not answered")
	}
	server.Close()
	if server.Pages() != 0 || bob.ReadJSON(&update{}) == nil {
		t.Errorf("%d pages are still open", server.Pages())
	}
}
