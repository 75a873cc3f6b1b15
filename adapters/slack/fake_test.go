package slack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"
)

const (
	botToken      = "xoxb-secret-bot"
	appToken      = "xapp-secret-app"
	signingSecret = "secret-signing"
	clientSecret  = "secret-client"
	memberChannel = "CMEMBER" // the one channel that the bot has been invited to
)

// object is JSON as Slack would write it, free of the adapter's own types.
type object = map[string]any

// methodScopes is the scope that each method needs; the fake refuses those that the adapter does not ask for.
var methodScopes = map[string]string{
	"auth.test": "", "views.open": "", "users.info": "users:read", "files.info": "files:read",
	"chat.postMessage": "chat:write", "chat.postEphemeral": "chat:write", "chat.update": "chat:write",
	"files.getUploadURLExternal": "files:write", "files.completeUploadExternal": "files:write",
}

// fake is a strict loopback Slack: a broken rule fails the test.
type fake struct {
	t *testing.T
	*httptest.Server

	mu      sync.Mutex
	scripts map[string][]http.HandlerFunc // answers that come before the usual one, by route
	calls   []call
	shown   []shown
	acks    map[string]int
	uses    map[string]int
	forms   []openedForm
	sockets []*websocket.Conn
	users   map[string]object
	files   map[string]object
	content map[string]string
	grants  map[string]object // by OAuth code
	turn    int
}

type call struct {
	route, token string
	fields       url.Values
}

func newFake(t *testing.T) *fake {
	f := &fake{
		t: t, scripts: map[string][]http.HandlerFunc{}, acks: map[string]int{}, uses: map[string]int{},
		users: map[string]object{}, files: map[string]object{}, content: map[string]string{}, grants: map[string]object{},
	}
	f.Server = httptest.NewServer(f)
	t.Cleanup(f.Close)
	return f
}

func (f *fake) locked(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

func (f *fake) script(route string, answers ...http.HandlerFunc) {
	f.locked(func() { f.scripts[route] = append(f.scripts[route], answers...) })
}

func (f *fake) callsTo(route string) (calls []call) {
	f.locked(func() {
		calls = slices.DeleteFunc(slices.Clone(f.calls), func(c call) bool { return c.route != route })
	})
	return calls
}

func refusal(code string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, object{"error": code}) }
}

func rateLimit(seconds string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", seconds)
		w.WriteHeader(http.StatusTooManyRequests)
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func writeJSON(w http.ResponseWriter, answer object) {
	answer["ok"] = answer["error"] == nil
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer)
}

func (f *fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route, key, _ := strings.Cut(r.URL.Path[1:], "/")
	if route == "api" {
		route = key
	}
	_ = r.ParseMultipartForm(1 << 20)
	body, _ := io.ReadAll(r.Body)
	c := call{route, cmp.Or(r.Form.Get("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")), r.Form}
	var scripted http.HandlerFunc
	f.locked(func() {
		f.calls = append(f.calls, c)
		if queue := f.scripts[route]; len(queue) > 0 {
			scripted, f.scripts[route] = queue[0], queue[1:]
		}
	})
	switch {
	case scripted != nil:
		scripted(w, r)
	case route == "link":
		f.serveSocket(w, r)
	case route == "respond":
		f.locked(func() { f.respond(w, key, body) })
	case route == "files" && c.token == botToken:
		f.locked(func() { _, _ = io.WriteString(w, f.content[key]) })
	case route == "upload":
		file, _, _ := r.FormFile("file")
		data, _ := io.ReadAll(file)
		f.locked(func() { f.content[key] = string(data) })
	default:
		f.locked(func() { writeJSON(w, f.method(c, body)) })
	}
}

func (f *fake) respond(w http.ResponseWriter, key string, body []byte) {
	if f.uses[key]++; f.uses[key] > 5 {
		f.t.Error("a response_url was used more than five times")
	}
	if strings.Contains(string(body), `"delete_original":true`) {
		f.shown = append(f.shown, shown{Route: "delete", Text: "the pressed message"})
	}
	switch {
	case strings.Contains(string(body), `"replace_original":true`):
		f.show("replace", body)
	case strings.Contains(string(body), `"replace_original":false`):
		f.show("respond", body)
	default:
		f.t.Error("a response leaves replace_original to Slack's default")
	}
	_, _ = io.WriteString(w, "ok")
}

func (f *fake) method(c call, body []byte) object {
	switch scope, known := methodScopes[c.route]; {
	case c.route == "oauth.v2.access":
		grant := f.grants[c.fields.Get("code")]
		delete(f.grants, c.fields.Get("code"))
		if grant == nil || c.fields.Get("client_secret") != clientSecret {
			return object{"error": "invalid_code"}
		}
		return grant
	case c.route == "apps.connections.open" && c.token == appToken:
		return object{"url": "ws" + strings.TrimPrefix(f.URL, "http") + "/link/secret-ticket"}
	case !strings.HasPrefix(c.token, "xoxb-secret-"):
		return object{"error": "invalid_auth"}
	case !known || scope != "" && !slices.Contains(scopes, scope):
		f.t.Errorf("%s is not covered by the app's scopes", c.route)
	}

	channel := cmp.Or(c.fields.Get("channel"), c.fields.Get("channel_id"), c.fields.Get("channels"))
	if strings.HasPrefix(channel, "C") && channel != memberChannel {
		return object{"error": "not_in_channel"}
	}
	switch c.route {
	case "auth.test":
		return object{"team_id": "T1", "team": "one", "user_id": "UBOT"}
	case "users.info":
		if user := f.users[c.fields.Get("user")]; user != nil {
			return object{"user": user}
		}
		return object{"error": "user_not_found"}
	case "files.info":
		return object{"file": f.files[c.fields.Get("file")]}
	case "views.open":
		f.open(body)
	case "chat.postMessage", "chat.update":
		if len(c.fields.Get("blocks")) > 13_000 {
			return object{"error": "msg_blocks_too_long"}
		}
		if c.fields.Get("parse") != "none" {
			f.t.Errorf("%s lets Slack parse its text", c.route)
		}
		route := "post " + channel
		if c.route == "chat.update" {
			route = "update " + channel + " " + c.fields.Get("ts")
		}
		f.show(route, marshal(object{"text": c.fields.Get("text"), "blocks": json.RawMessage(c.fields.Get("blocks"))}))
		return object{"channel": channel, "ts": fmt.Sprint("1700000000.", len(f.shown))}
	case "files.getUploadURLExternal":
		id := fmt.Sprint("F", len(f.calls))
		f.files[id] = object{"alt": cmp.Or(c.fields.Get("alt_txt"), c.fields.Get("filename")), "mimetype": "image/png"}
		return object{"file_id": id, "upload_url": f.URL + "/upload/" + id}
	case "files.completeUploadExternal":
		return f.complete(c, channel)
	}
	return object{}
}

func (f *fake) complete(c call, channel string) object {
	if strings.HasPrefix(c.fields.Get("channel_id"), "U") {
		return object{"error": "invalid_arguments"}
	}
	var files []struct{ ID string }
	_ = json.Unmarshal([]byte(c.fields.Get("files")), &files)
	if id := files[0].ID; channel != "" {
		f.shown = append(f.shown, shown{Route: "file " + channel, Text: fmt.Sprint(f.content[id], ": ", f.files[id]["alt"])})
	}
	return object{"files": files}
}

func (f *fake) serveSocket(w http.ResponseWriter, r *http.Request) {
	socket, err := (&websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	f.locked(func() {
		_ = socket.WriteJSON(object{"type": "hello"})
		f.sockets = append(f.sockets, socket)
	})
	defer f.locked(func() {
		f.sockets = slices.DeleteFunc(f.sockets, func(other *websocket.Conn) bool { return other == socket })
	})
	for {
		_, raw, err := socket.ReadMessage()
		if err != nil {
			return
		}
		var ack struct {
			ID      string `json:"envelope_id"`
			Payload json.RawMessage
		}
		if len(raw) >= 20_480 || json.Unmarshal(raw, &ack) != nil {
			f.t.Errorf("an ack of %d bytes is too large or unreadable", len(raw))
		}
		f.acked(ack.ID, ack.Payload)
	}
}

func (f *fake) acked(id string, payload []byte) {
	f.locked(func() {
		if f.acks[id]++; f.acks[id] > 1 {
			f.t.Errorf("%s was acked twice", id)
		}
		if len(payload) > 0 {
			if !strings.HasPrefix(id, "slash_commands") {
				f.t.Errorf("the ack of %s can show nothing", id)
			}
			f.show("ack", payload)
		}
	})
}

// push writes a frame to the open sockets in turn.
func (f *fake) push(frame []byte) {
	eventually(f.t, "an open socket", func() (sent bool) {
		f.locked(func() {
			f.turn++
			sent = len(f.sockets) > 0 && f.sockets[f.turn%len(f.sockets)].WriteMessage(websocket.TextMessage, frame) == nil
		})
		return sent
	})
}

func (f *fake) openSockets() (open []*websocket.Conn) {
	f.locked(func() { open = slices.Clone(f.sockets) })
	return open
}

// share gives a file as a payload would describe it.
func (f *fake) share(name, content string) (file object) {
	f.locked(func() {
		id := fmt.Sprint("secret-file-", len(f.files))
		file = object{"id": id, "name": name, "size": len(content), "url_private_download": f.URL + "/files/" + id}
		f.files[id], f.content[id] = file, content
	})
	return file
}

func marshal(value object) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
