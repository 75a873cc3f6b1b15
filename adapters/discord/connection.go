package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

const maxFrame = 16 << 20

var usedEvents = []string{"READY", "RESUMED", "INTERACTION_CREATE"}

// connection is one gateway connection. It holds the real socket, and relays frames over an in-memory
// pipe to a new discordgo session, which logs in, keeps the heartbeat and hands out the events.
//
// discordgo v0.28.1 cannot be given the socket itself: it deadlocks if op 7 or 11 comes in place of READY,
// waits for ever on a silent peer, hides close codes, and ends the session that it means to resume.
type connection struct {
	*gateway
	socket, library *websocket.Conn

	relayed    int           // frames given to the library
	maxSilence time.Duration // the longest that a healthy connection is quiet
	up         bool          // READY or RESUMED has come
}

// runConnection connects to g.resume.url, and resumes if there is a session.
func (g *gateway) runConnection(ctx context.Context) (wasUp bool, err error) {
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: g.timing.request}
	address := strings.TrimSuffix(g.resume.url, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	socket, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // the dialer has read and closed it
	if err != nil {
		return false, err
	}
	defer socket.Close()
	socket.SetReadLimit(maxFrame)
	// The default would echo Discord's code, and a 1000 or 1001 from this side ends the session.
	socket.SetCloseHandler(func(int, string) error { return nil })

	var helpers sync.WaitGroup
	defer helpers.Wait()
	library, err := openOverPipe(g.newSession(), &helpers)
	if err != nil {
		return false, err
	}
	defer library.Close()
	c := &connection{gateway: g, socket: socket, library: library}

	from := g.resume
	helpers.Go(func() {
		defer socket.Close()
		c.relayToDiscord(from)
	})
	defer context.AfterFunc(ctx, func() {
		sendClose(socket) // the bot shows as offline at once
		socket.Close()
	})()
	err = c.relayFromDiscord()
	// The pipe has no buffer, so when this returns the library has handled every event.
	sendClose(library)
	socket.Close()
	return c.up, err
}

func (g *gateway) newSession() *discordgo.Session {
	session, _ := discordgo.New("Bot " + g.token) // it cannot fail
	session.LogLevel = logNothing
	session.ShouldReconnectOnError = false
	session.StateEnabled = false
	session.Compress = false // the connection reads the frames too
	session.SyncEvents = true
	session.Identify.Intents = discordgo.IntentsNone
	session.AddHandler(g.eventHandler(g.resume.sessionID != ""))
	return session
}

func sendClose(to *websocket.Conn) {
	frame := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = to.WriteControl(websocket.CloseMessage, frame, time.Now().Add(time.Second)) // it is closed next in any case
}

// relayToDiscord passes the library's frames to Discord, with a resume in place of the login if it can.
// It ignores a failed write, so that the library is never left blocked. relayFromDiscord reports the fault.
func (c *connection) relayToDiscord(from resumePoint) {
	for {
		_, raw, err := c.library.ReadMessage()
		if err != nil {
			return
		}
		var frame discordgo.Event
		if json.Unmarshal(raw, &frame) == nil && frame.Operation == opIdentify {
			if from.sessionID != "" {
				_ = c.socket.WriteJSON(resumeFrame{opResume, resumeData{c.token, from.sessionID, from.sequence}})
				continue
			}
			c.logins.Reserve()
		}
		_ = c.socket.WriteMessage(websocket.TextMessage, raw)
	}
}

type resumeFrame struct {
	Op   int        `json:"op"`
	Data resumeData `json:"d"`
}

type resumeData struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

// relayFromDiscord passes Discord's frames to the library until the connection must end, and says why.
func (c *connection) relayFromDiscord() error {
	deadline := time.Now().Add(c.timing.request)
	for {
		if c.up {
			deadline = time.Now().Add(c.maxSilence)
		}
		if err := c.socket.SetReadDeadline(deadline); err != nil {
			return err
		}
		_, raw, err := c.socket.ReadMessage()
		if err != nil {
			return err
		}
		var frame *discordgo.Event
		if json.Unmarshal(raw, &frame) != nil || frame == nil {
			c.log.Warn("ignored an unreadable frame from Discord")
			continue
		}
		if err := c.inspect(frame); err != nil {
			return err
		}
		if frame.Operation == opDispatch && !slices.Contains(usedEvents, frame.Type) {
			// The library needs only the number, and would panic on its own goroutine over some malformed events.
			raw = fmt.Appendf(nil, `{"op":0,"s":%d,"t":"UNUSED"}`, frame.Sequence)
		}
		if err := c.library.WriteMessage(websocket.TextMessage, raw); err != nil {
			return err
		}
		c.relayed++
	}
}

// inspect updates the connection's state from a frame. An error ends the connection, and keeps the frame from the library.
func (c *connection) inspect(frame *discordgo.Event) error {
	if c.relayed == 0 && frame.Operation != opReconnect {
		var hello struct {
			Interval int32 `json:"heartbeat_interval"`
		}
		if frame.Operation != opHello || json.Unmarshal(frame.RawData, &hello) != nil || hello.Interval <= 0 {
			return fmt.Errorf("the gateway began with op %d, not a valid hello", frame.Operation)
		}
		c.maxSilence = time.Duration(hello.Interval)*time.Millisecond + c.timing.heartbeatGrace
	}
	switch frame.Operation {
	case opReconnect:
		return errors.New("the gateway asked for a new connection")
	case opInvalidSession:
		if resumable := string(frame.RawData) == "true"; !resumable {
			c.resume = resumePoint{}
		}
		return errors.New("the gateway declared the session invalid")
	case opHeartbeatAck:
		if c.relayed == 1 {
			return errors.New("the gateway sent op 11 in place of READY")
		}
	case opDispatch:
		return c.noteEvent(frame)
	}
	return nil
}

func (c *connection) noteEvent(event *discordgo.Event) error {
	c.resume.sequence = event.Sequence
	switch event.Type {
	case "READY":
		var ready struct {
			SessionID string `json:"session_id"`
			ResumeURL string `json:"resume_gateway_url"`
		}
		if err := json.Unmarshal(event.RawData, &ready); err != nil {
			return fmt.Errorf("reading READY: %w", err)
		}
		c.resume.sessionID = ready.SessionID
		if ready.ResumeURL != "" {
			c.resume.url = ready.ResumeURL
		}
		fallthrough
	case "RESUMED":
		c.resume.tries, c.up = 0, true
		c.ready.Store(true)
		c.log.Info("connected to Discord", "resumed", event.Type == "RESUMED")
	}
	return nil
}
