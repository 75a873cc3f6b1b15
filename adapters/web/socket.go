package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"wordhunt/bot/touch"
)

const (
	maxRequestBytes = 4 << 10
	// requestsPerSecond paces one connection. The player's own rate limit is the bot's.
	requestsPerSecond = 20
	secretTimeout     = 5 * time.Second
	writeTimeout      = 10 * time.Second
	// heartbeatInterval is the longest that a page hears nothing. After 5 s of silence it connects again.
	heartbeatInterval = 3 * time.Second
)

// request is a message from the page. The first has the link's secret, which is why no URL, and so no log, holds it.
type request struct {
	Secret string `json:"secret,omitempty"`
	// Watch chooses the tab whose views the page gets.
	Watch  touch.Tab     `json:"watch,omitempty"`
	Action *touch.Action `json:"action,omitempty"`
	// Challenge comes from Diagnose, and never from the page.
	Challenge string `json:"challenge,omitempty"`
}

// update is a message to the page. An empty one is a heartbeat: a script cannot see a WebSocket's own pings.
type update struct {
	Welcome *welcome            `json:"welcome,omitempty"`
	Tab     touch.Tab           `json:"tab,omitempty"`
	View    *touch.View         `json:"view,omitempty"`
	Result  *touch.Result       `json:"result,omitempty"`
	BadLink *touch.BadLinkError `json:"badLink,omitempty"`
	Proof   *proof              `json:"proof,omitempty"`
}

type welcome struct {
	Player  string `json:"player"`
	Channel string `json:"channel,omitempty"`
	// Now, in Unix milliseconds, lets a device whose clock is wrong count down rightly.
	Now int64 `json:"now"`
	// Version identifies the page that this server has. A page of another version reloads itself.
	Version string `json:"version"`
}

var upgrader = websocket.Upgrader{
	ReadBufferSize:  512,
	WriteBufferPool: &sync.Pool{},
	// There is no cookie for another site to ride on, and a proxy may rewrite the Host that Origin is compared with.
	CheckOrigin: func(*http.Request) bool { return true },
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Sec-WebSocket-Key") != "" && !websocket.IsWebSocketUpgrade(r) {
		s.warnOfProxy.Do(func() {
			s.log.Warn("the touch board cannot connect: the reverse proxy must pass on the Upgrade and Connection headers (see docs/web.md)")
		})
	}
	if s.serving.Err() != nil || !s.slots.TryAcquire(1) {
		http.Error(w, "no more pages can connect now", http.StatusServiceUnavailable)
		return
	}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		s.slots.Release(1)
		return // Upgrade has answered the request
	}
	// Returning lets net/http drop the request and its buffers.
	go func() {
		defer s.slots.Release(1)
		ctx, disconnect := context.WithCancel(s.serving)
		defer disconnect()
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		conn.SetReadLimit(maxRequestBytes)
		(&connection{server: s, conn: conn, disconnect: disconnect}).serve(ctx)
	}()
}

// connection is one open page. Only its own goroutines write to it, so a page that stops reading holds up nobody else.
type connection struct {
	server     *Server
	conn       *websocket.Conn
	disconnect context.CancelFunc
	writing    sync.Mutex
	// heartbeat is guarded by writing, and is put off by every message.
	heartbeat *time.Timer
}

func (c *connection) serve(ctx context.Context) {
	defer c.disconnectOnPanic()
	var first request
	_ = c.conn.SetReadDeadline(time.Now().Add(secretTimeout))
	if c.conn.ReadJSON(&first) != nil {
		return
	}
	if first.Challenge != "" {
		c.send(update{Proof: &proof{Signature: sign(c.server.Identity, first.Challenge), Version: c.server.version}})
		return
	}
	_ = c.conn.SetReadDeadline(time.Time{})
	session, err := c.server.host.OpenLink(ctx, first.Secret)
	if err != nil {
		c.fail(ctx, err)
		return
	}
	if !c.server.addPage(session.Player()) {
		return
	}
	defer c.server.removePage(session.Player())
	c.send(update{Welcome: &welcome{Player: session.Player(), Channel: session.ChannelName(), Now: time.Now().UnixMilli(), Version: c.server.version}})

	var writers sync.WaitGroup
	defer writers.Wait()
	defer c.disconnect()
	c.startHeartbeat(ctx)
	stopWatching := func() {}
	limiter := rate.NewLimiter(requestsPerSecond, requestsPerSecond)
	for next := first; ; {
		if tab := next.Watch; tab.Known() {
			stopWatching()
			stopWatching = c.watch(ctx, &writers, session, tab)
		}
		if next.Action != nil {
			// An action that has begun is finished, even if the page goes away.
			c.send(update{Result: new(session.Do(context.WithoutCancel(ctx), *next.Action))})
		}
		next = request{}
		if c.conn.ReadJSON(&next) != nil || limiter.Wait(ctx) != nil {
			return
		}
	}
}

// disconnectOnPanic is deferred, so that a panic ends one page's connection and not the bot.
func (c *connection) disconnectOnPanic() {
	if cause := recover(); cause != nil {
		c.server.logFailure.Do(func() {
			c.server.log.Error("panic in a page's request", "cause", cause, "stack", string(debug.Stack()))
		})
		c.disconnect()
	}
}

func (c *connection) watch(ctx context.Context, writers *sync.WaitGroup, session touch.Session, tab touch.Tab) context.CancelFunc {
	ctx, stop := context.WithCancel(ctx)
	writers.Go(func() {
		defer c.disconnectOnPanic()
		for view, err := range session.Watch(ctx, tab) {
			if err != nil {
				c.fail(ctx, err)
				return
			}
			c.send(update{Tab: tab, View: view})
		}
	})
	return stop
}

func (c *connection) startHeartbeat(ctx context.Context) {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.heartbeat = time.AfterFunc(heartbeatInterval, func() {
		if ctx.Err() == nil {
			c.send(update{})
		}
	})
}

// fail disconnects the page, which tries again unless its link is bad. Work that was cancelled has not failed.
func (c *connection) fail(ctx context.Context, err error) {
	if ctx.Err() != nil {
		return
	}
	if badLink, ok := errors.AsType[*touch.BadLinkError](err); ok {
		c.send(update{BadLink: badLink})
	} else {
		c.server.logFailure.Do(func() { c.server.log.Error("a page could not be served", "error", err) })
	}
	c.disconnect()
}

func (c *connection) send(message update) {
	content, _ := json.Marshal(message) // plain data always encodes
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	if c.conn.WriteMessage(websocket.TextMessage, content) != nil {
		c.disconnect()
	} else if c.heartbeat != nil {
		c.heartbeat.Reset(heartbeatInterval)
	}
}
