package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// fakeGateway keeps one session, which a later connection can resume with the events that it missed.
type fakeGateway struct {
	t testing.TB

	mu              sync.Mutex
	heartbeatMillis int
	deaf            bool     // to heartbeats, until the next connection
	notHello        []string // frames for the next connections; "" is silence
	notReady        []string // frames for the next logins and resumes; "close N" closes
	greetings       []string // "login" and "resume", as they came
	heartbeats      int
	closes          []int // the codes that the bot sent
	sessions        int
	sessionID       string
	events          []string // the session's, from sequence number 1
	live            *websocket.Conn
}

// with gives a test the gateway's fields.
func (g *fakeGateway) with(use func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	use()
}

func (g *fakeGateway) greeted() (greetings string) {
	g.with(func() { greetings = strings.Join(g.greetings, " ") })
	return greetings
}

func (g *fakeGateway) connected() (live bool) {
	g.with(func() { live = g.live != nil })
	return live
}

func (g *fakeGateway) serve(w http.ResponseWriter, r *http.Request) {
	if r.URL.RawQuery != "v=9&encoding=json" {
		g.t.Errorf("gateway address %s", r.URL)
	}
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	g.with(func() {
		hello := fmt.Sprintf(`{"op": 10, "d": {"heartbeat_interval": %d}}`, g.heartbeatMillis)
		if g.deaf = false; len(g.notHello) > 0 {
			hello, g.notHello = shift(g.notHello)
		}
		sendFrame(socket, hello)
	})
	for err == nil {
		var frame discordgo.Event
		if err = socket.ReadJSON(&frame); err == nil {
			g.with(func() { g.hear(socket, r, frame) })
		}
	}
	g.with(func() {
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && closed.Code != websocket.CloseAbnormalClosure {
			g.closes = append(g.closes, closed.Code)
			if slices.Contains([]int{1000, 1001}, closed.Code) {
				g.sessionID = ""
			}
		}
		if g.live == socket {
			g.live = nil
		}
	})
}

func (g *fakeGateway) hear(socket *websocket.Conn, r *http.Request, frame discordgo.Event) {
	op := frame.Operation
	if op == 1 {
		if g.heartbeats++; !g.deaf {
			sendFrame(socket, `{"op": 11}`)
		}
		return
	}
	var hello struct {
		Token     string
		Intents   *int
		SessionID string `json:"session_id"`
		Seq       int
	}
	if err := json.Unmarshal(frame.RawData, &hello); err != nil {
		g.t.Error(err)
	}
	kind := map[int]string{2: "login", 6: "resume"}[op]
	if kind == "" || (kind == "resume") != (r.URL.Path == "/resume/") || kind == "login" && (hello.Intents == nil || *hello.Intents != 0) {
		g.t.Errorf("op %d at %s with intents %v", op, r.URL.Path, hello.Intents)
	}
	g.greetings = append(g.greetings, kind)
	switch {
	case strings.TrimPrefix(hello.Token, "Bot ") != botToken:
		sendFrame(socket, "close 4004")
	case len(g.notReady) > 0:
		sendFrame(socket, g.notReady[0])
		g.notReady = g.notReady[1:]
	case kind == "login":
		g.sessions++
		g.live, g.events, g.sessionID = socket, nil, fmt.Sprint("session", g.sessions)
		g.dispatch("READY", fmt.Sprintf(`{"session_id": %q, "resume_gateway_url": "ws://%s/resume", "guilds": []}`, g.sessionID, r.Host))
	case hello.SessionID != g.sessionID || hello.Seq > len(g.events):
		sendFrame(socket, `{"op": 9, "d": false}`)
	default:
		for _, missed := range g.events[hello.Seq:] {
			sendFrame(socket, missed)
		}
		g.live = socket
		g.dispatch("RESUMED", "{}")
	}
}

func (g *fakeGateway) dispatch(event, data string) {
	g.events = append(g.events, fmt.Sprintf(`{"op": 0, "s": %d, "t": %q, "d": %s}`, len(g.events)+1, event, data))
	if g.live != nil {
		sendFrame(g.live, g.events[len(g.events)-1])
	}
}

// disturb ends the live connection with a frame, or with "cut" without one. g.mu must be held.
func (g *fakeGateway) disturb(frame string) {
	if frame == "cut" {
		g.live.Close()
	} else {
		sendFrame(g.live, frame)
	}
	g.live = nil
}

// sendFrame ignores errors: the reader notices a connection's end.
func sendFrame(socket *websocket.Conn, frame string) {
	var code int
	if _, err := fmt.Sscanf(frame, "close %d", &code); err == nil {
		_ = socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	} else if frame != "" {
		_ = socket.WriteMessage(websocket.TextMessage, []byte(frame))
	}
}
