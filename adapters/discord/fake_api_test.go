package discord

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

const (
	botToken = "secret.bot.token"
	appID    = "900"
)

// The fake's routes.
const (
	getApplication = "GET /api/v9/applications/@me"
	putCommands    = "PUT /api/v9/applications/900/commands"
	getCommands    = "GET /api/v9/applications/900/commands"
	getGuilds      = "GET /api/v9/users/@me/guilds"
	getGuild       = "GET /api/v9/guilds/10"
	getMember      = "GET /api/v9/guilds/10/members/{user}"
	patchMessage   = "PATCH /api/v9/channels/20/messages/{id}"
	getOriginal    = "GET /api/v9/webhooks/900/{token}/messages/@original"
	getGateway     = "GET /api/v9/gateway/bot"
	getChannel     = "GET /api/v9/channels/{channel}"
	postMessage    = "POST /api/v9/channels/{channel}/messages"
	postCallback   = "POST /api/v9/interactions/{id}/{token}/callback"
	patchOriginal  = "PATCH /api/v9/webhooks/900/{token}/messages/@original"
	postFollowUp   = "POST /api/v9/webhooks/900/{token}"
	getFile        = "GET /files/{name}"
)

// fakeDiscord is Discord on loopback. A request that breaks one of Discord's rules fails the test.
type fakeDiscord struct {
	t       testing.TB
	url     string
	gateway fakeGateway

	mu       sync.Mutex
	calls    map[string]int
	scripts  map[string][]script
	commands []byte
	threads  map[string]*thread // by interaction token
	pressed  map[string]*shown  // by interaction token
	messages map[string]*shown  // by id
	lastID   int
	posts    []*shown
}

// A script takes one call's place, and may pass it on to the usual handler.
type script func(w http.ResponseWriter, r *http.Request, usual http.HandlerFunc)

func newFakeDiscord(t testing.TB) *fakeDiscord {
	f := &fakeDiscord{t: t, calls: map[string]int{}, scripts: map[string][]script{}, threads: map[string]*thread{}}
	f.pressed, f.messages = map[string]*shown{}, map[string]*shown{}
	f.gateway.t, f.gateway.heartbeatMillis = t, 41250
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { t.Errorf("unknown call %s %s", r.Method, r.URL) })
	mux.HandleFunc("GET /gateway/", f.gateway.serve)
	mux.HandleFunc("GET /resume/", f.gateway.serve)
	for route, usual := range map[string]http.HandlerFunc{
		getApplication: answer(http.StatusOK, `{"id": "900"}`),
		getChannel:     answer(http.StatusOK, `{}`),
		getGateway:     f.gatewayAddress(1000, 0),
		getFile:        func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "text of ", r.PathValue("name")) },
		putCommands:    f.register,
		postMessage:    f.post,
		postCallback:   f.callback,
		getCommands:    answer(http.StatusOK, `[]`),
		getGuilds:      answer(http.StatusOK, fmt.Sprintf(`[{"name": "one", "permissions": "%d"}]`, int64(invitePermissions))),
		getGuild:       answer(http.StatusOK, `{}`),
		getMember:      answer(http.StatusNotFound, `{"code": 10007}`),
		patchMessage:   f.editInChannel,
		getOriginal:    f.byToken,
		patchOriginal:  f.byToken,
		postFollowUp:   f.byToken,
	} {
		mux.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) { f.handle(route, w, r, usual) })
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	f.url = server.URL
	return f
}

func (f *fakeDiscord) handle(route string, w http.ResponseWriter, r *http.Request, usual http.HandlerFunc) {
	f.mu.Lock()
	f.calls[route]++
	next, scripted := shift(f.scripts[route])
	f.scripts[route] = scripted
	f.mu.Unlock()

	if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
		f.t.Errorf("%s: User-Agent %q", route, r.UserAgent())
	}
	needsToken := route != getFile && r.PathValue("token") == ""
	switch token := r.Header.Get("Authorization"); {
	case !needsToken && token != "":
		f.t.Errorf("%s was sent the bot's token", route)
	case needsToken && token != "Bot "+botToken:
		answer(http.StatusUnauthorized, `{"code": 0, "message": "401: Unauthorized"}`)(w, r)
	case next != nil:
		next(w, r, usual)
	default:
		usual(w, r)
	}
}

func shift[T any](queue []T) (first T, rest []T) {
	if len(queue) == 0 {
		return first, nil
	}
	return queue[0], queue[1:]
}

// next scripts a route's coming calls. A nil script leaves a call alone.
func (f *fakeDiscord) next(route string, scripts ...script) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.scripts[route] = append(f.scripts[route], scripts...)
}

func (f *fakeDiscord) count(route string) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.calls[route]
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func instead(handler http.HandlerFunc) script {
	return func(w http.ResponseWriter, r *http.Request, _ http.HandlerFunc) { handler(w, r) }
}

func refuse(status, code int) script {
	return instead(answer(status, fmt.Sprintf(`{"code": %d, "message": "refused"}`, code)))
}

func rateLimit(seconds float64) script {
	return instead(answer(http.StatusTooManyRequests, fmt.Sprintf(`{"message": "slow down", "retry_after": %g}`, seconds)))
}

func hangUp(http.ResponseWriter, *http.Request, http.HandlerFunc) { panic(http.ErrAbortHandler) }

// loseAnswer does what was asked, but the caller never hears so.
func loseAnswer(_ http.ResponseWriter, r *http.Request, usual http.HandlerFunc) {
	usual(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

func stall(_ http.ResponseWriter, r *http.Request, _ http.HandlerFunc) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

func (f *fakeDiscord) gatewayAddress(loginsLeft, resetMillis int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"url": "ws://%s/gateway", "session_start_limit": {"total": 1000, "remaining": %d, "reset_after": %d}}`,
			r.Host, loginsLeft, resetMillis)
	}
}

func (f *fakeDiscord) register(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.commands = body
	fmt.Fprint(w, "[]")
}
