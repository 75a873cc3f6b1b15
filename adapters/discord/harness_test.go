package discord

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/time/rate"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/config"
	"wordhunt/puzzles/locale"
)

// longWait is only ever reached by a failing test.
const longWait = 30 * time.Second

var signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

func TestMain(m *testing.M) {
	var standardLog logBuffer // where discordgo would write
	log.SetOutput(&standardLog)
	status := m.Run()
	// discordgo sleeps for a second as it closes a session.
	leak := goleak.Find()
	for end := time.Now().Add(longWait); leak != nil && time.Now().Before(end); {
		leak = goleak.Find()
	}
	if leak != nil || standardLog.String() != "" {
		fmt.Fprintln(os.Stderr, "leaked goroutines:", leak, "\nthe standard log:", standardLog.String())
		status = 1
	}
	os.Exit(status)
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

type mode string

const overGateway, overHTTP mode = "gateway", "http"

func inBothModes(t *testing.T, test func(*testing.T, *rig)) {
	t.Parallel()
	for _, mode := range []mode{overGateway, overHTTP} {
		t.Run(string(mode), func(t *testing.T) {
			t.Parallel()
			test(t, newRig(t, mode))
		})
	}
}

// rig is the adapter between the fake Discord and a scripted bot. Its fields are set before start.
type rig struct {
	*fakeDiscord
	mode     mode
	settings config.Config
	timing   timing
	bot      platform.Handler
	language string

	adapter  *adapter
	endpoint *httptest.Server
	logs     logBuffer
	cancel   context.CancelFunc
	result   func() error // waits for Run
	serial   atomic.Int64
	asked    chan chat.Request
}

func newRig(t testing.TB, mode mode) *rig {
	r := &rig{fakeDiscord: newFakeDiscord(t), mode: mode, language: locale.English, asked: make(chan chat.Request, 1000)}
	r.settings = config.Config{Command: "hunt", Discord: config.Discord{Token: botToken, APIURL: r.url}}
	if mode == overHTTP {
		r.settings.Discord.PublicKey = hex.EncodeToString(signingKey[ed25519.SeedSize:])
	}
	r.timing = timing{
		request: longWait, resend: 5 * time.Millisecond, reconnect: time.Millisecond, maxReconnect: 5 * time.Millisecond,
		inlineLag: 100 * time.Millisecond, turnWait: longWait, login: time.Millisecond, quickResume: time.Hour, heartbeatGrace: longWait,
	}
	r.bot = func(_ context.Context, request chat.Request) chat.Reply { return replyOf(public(request.Text)) }
	return r
}

// launch runs the adapter until the test ends, and then looks for secrets in its log.
func (r *rig) launch() *rig {
	logger := slog.New(slog.NewTextHandler(&r.logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	dispatcher := platform.NewDispatcher(func(ctx context.Context, request chat.Request) chat.Reply {
		select {
		case r.asked <- request:
		default:
		}
		return r.bot(ctx, request)
	}, logger)
	language := func(context.Context, chat.Community, chat.Channel) string { return r.language }
	made, err := New(platform.Host{Config: r.settings, Dispatcher: dispatcher, Language: language, Log: logger})
	if err != nil {
		r.t.Fatal(err)
	}
	r.adapter = made.(*adapter)
	r.adapter.timing = r.timing
	r.adapter.botCalls.SetLimit(rate.Inf)
	mux := http.NewServeMux()
	made.Routes(mux)
	r.endpoint = httptest.NewServer(mux)

	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- made.Run(ctx) }()
	r.cancel, r.result = cancel, sync.OnceValue(func() error {
		select {
		case err := <-ended:
			return err
		case <-time.After(longWait):
			r.t.Errorf("Run did not return; log:\n%s", &r.logs)
			return nil
		}
	})
	r.t.Cleanup(func() {
		cancel()
		if said := fmt.Sprint(r.result(), &r.logs); strings.Contains(said, "secret") || strings.Contains(said, "panic") {
			r.t.Errorf("a secret or a panic in:\n%s", said)
		}
		r.endpoint.Close()
	})
	return r
}

func (r *rig) start() *rig {
	r.t.Helper()
	r.launch().await("readiness", func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return r.adapter.Ready() && r.commands != nil
	})
	return r
}

// answering starts with a bot that always gives one reply.
func (r *rig) answering(reply chat.Reply) *rig {
	r.bot = func(context.Context, chat.Request) chat.Reply { return reply }
	return r.start()
}

// scripted starts with a bot that gives the replies that the test sends it, and waits for each.
func (r *rig) scripted() chan<- chat.Reply {
	replies := make(chan chat.Reply, 1)
	r.bot = func(context.Context, chat.Request) chat.Reply { return <-replies }
	r.start()
	return replies
}

// stop returns once everything in hand is answered.
func (r *rig) stop() {
	r.t.Helper()
	r.cancel()
	if err := r.result(); err != nil {
		r.t.Errorf("Run: %v", err)
	}
}

func (r *rig) await(what string, condition func() bool) {
	r.t.Helper()
	for end := time.Now().Add(longWait); !condition(); time.Sleep(time.Millisecond) {
		if time.Now().After(end) {
			r.t.Fatalf("no %s; log:\n%s", what, &r.logs)
		}
	}
}

func (r *rig) awaitLog(text string) {
	r.t.Helper()
	r.await("log line with "+text, func() bool { return strings.Contains(r.logs.String(), text) })
}

func (r *rig) request() chat.Request {
	r.t.Helper()
	r.await("request", func() bool { return len(r.asked) > 0 })
	return <-r.asked
}

// An event is an interaction's fields as JSON text. Of two with one name, the later counts.
const (
	inServer = `"guild_id": "10", "member": {"user": {"id": "30"}, "permissions": "2048"}, "app_permissions": "35840"`
	inDM     = `"user": {"id": "31"}, "app_permissions": "32768"`
)

func typed(text string) string {
	return fmt.Sprintf(`"type": 2, "data": {"name": "hunt", "options": [{"name": "text", "type": 3, "value": %q}]}`, text)
}

// event makes an interaction that was sent a while ago, and gives its token.
func (r *rig) event(age time.Duration, fields ...string) (token, body string) {
	const discordEpoch = 1420070400000
	serial := r.serial.Add(1)
	id := (time.Now().Add(-age).UnixMilli()-discordEpoch)<<22 | serial
	token = fmt.Sprint("secret-interaction-", serial)
	return token, fmt.Sprintf(`{"id": "%d", "application_id": "900", "token": %q, "channel_id": "20", %s}`, id, token, strings.Join(fields, ", "))
}

// send delivers an interaction in the rig's mode, and gives its token.
func (r *rig) send(fields ...string) string {
	token, body := r.event(0, fields...)
	r.deliver(token, body)
	return token
}

func (r *rig) deliver(token, body string) {
	if r.mode == overGateway {
		r.gateway.with(func() { r.gateway.dispatch("INTERACTION_CREATE", body) })
	} else if status, answer := r.knock(body, sign(body, time.Now())); status == http.StatusOK {
		r.firstResponse(token, upload{json: []byte(answer)})
	}
}

func sign(body string, at time.Time) http.Header {
	stamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{"X-Signature-Timestamp": {stamp}, "X-Signature-Ed25519": {hex.EncodeToString(ed25519.Sign(signingKey, []byte(stamp+body)))}}
}

// knock posts to the bot's endpoint.
func (r *rig) knock(body string, header http.Header) (status int, answer string) {
	request, _ := http.NewRequest(http.MethodPost, r.endpoint.URL+"/discord/interactions", strings.NewReader(body))
	request.Header = header
	response, err := r.endpoint.Client().Do(request)
	if err != nil {
		r.t.Error(err)
		return 0, ""
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK && response.Header.Get("Content-Type") != "application/json" {
		r.t.Error("a response without its Content-Type")
	}
	read, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(read)
}

// seen is what an interaction's sender has been shown so far.
func (r *rig) seen(token string) (texts []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if answered := r.threads[token]; answered != nil {
		if answered.form != "" {
			return []string{answered.form}
		}
		for _, m := range answered.messages {
			texts = append(texts, m.String())
		}
	}
	return texts
}

// expect waits for an interaction's answer, and until the adapter has no more to say.
func (r *rig) expect(token string, want ...string) {
	r.t.Helper()
	if got := r.answerTo(token); !slices.Equal(got, want) {
		r.t.Errorf("got  %q\nwant %q\nlog:\n%s", got, want, &r.logs)
	}
}

func (r *rig) answerTo(token string) []string {
	r.t.Helper()
	r.await("answer", func() bool { return r.seen(token) != nil && r.adapter.dispatcher.InHand() == 0 })
	return r.seen(token)
}

// said is one of the adapter's own sentences, as its reader sees it in English.
func said(id string) string { return "(private) " + locale.New(id).String() }

func public(text string) chat.Message {
	return chat.Message{Public: true, Blocks: []chat.Block{chat.Line{{Text: text}}}}
}

func private(text string) chat.Message { return chat.Private(text).Messages[0] }

func replyOf(messages ...chat.Message) chat.Reply { return chat.Reply{Messages: messages} }

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) || strings.Contains(err.Error(), "secret") {
		t.Errorf("error %v, want one with %q and no secret", err, text)
	}
}
