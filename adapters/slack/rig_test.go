package slack

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/config"
)

func TestMain(m *testing.M) {
	// A cache's clean-up ends only when the cache is collected.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/maypok86/otter/v2.periodicCleanUp[...]"))
}

// rig is the adapter between a fake Slack and a scripted bot.
type rig struct {
	*fake
	settings    config.Slack
	tuning      tuning
	credentials *memoryCredentials
	language    string // of every channel

	adapter *adapter
	server  *httptest.Server
	logFile *os.File
	cancel  context.CancelFunc
	result  func() error // waits for Run
	serial  atomic.Int64
	heard   []chat.Request // under fake.mu
}

func newRig(t *testing.T, transport string) *rig {
	r := &rig{fake: newFake(t), language: "en", tuning: standardTuning(), credentials: &memoryCredentials{sealed: map[chat.Community][]byte{}}}
	r.settings = config.Slack{BotToken: botToken, AppToken: appToken, APIURL: r.URL + "/api/"}
	if transport == "http" {
		r.settings.AppToken, r.settings.SigningSecret = "", signingSecret
	}
	r.tuning.firstRetry, r.tuning.maxRetry = time.Millisecond, 5*time.Millisecond
	r.tuning.lookUpWait = time.Minute
	r.tuning.stagger, r.tuning.pause, r.tuning.keyRounds = 0, 0, 1
	return r
}

func onBothTransports(t *testing.T, test func(t *testing.T, r *rig)) {
	for _, transport := range []string{"socket", "http"} {
		t.Run(transport, func(t *testing.T) {
			t.Parallel()
			test(t, newRig(t, transport))
		})
	}
}

// launch runs the adapter. At the test's end it checks that no secret is in the log.
func (r *rig) launch(bot platform.Handler) {
	var err error
	if r.logFile, err = os.CreateTemp(r.t.TempDir(), "log"); err != nil {
		r.t.Fatal(err)
	}
	log := slog.New(slog.NewTextHandler(r.logFile, &slog.HandlerOptions{Level: slog.LevelDebug}))
	dispatcher := platform.NewDispatcher(func(ctx context.Context, request chat.Request) chat.Reply {
		r.locked(func() { r.heard = append(r.heard, request) })
		return bot(ctx, request)
	}, log)
	host := platform.Host{Config: config.Config{Slack: r.settings, Command: "hunt"}, Dispatcher: dispatcher, Credentials: r.credentials, Log: log}
	host.Language = func(context.Context, chat.Community, chat.Channel) string { return r.language }
	if r.adapter, err = newAdapter(host, r.tuning); err != nil {
		r.t.Fatal(err)
	}
	mux := http.NewServeMux()
	r.adapter.Routes(mux)
	r.server = httptest.NewServer(mux)

	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- r.adapter.Run(ctx) }()
	r.cancel, r.result = cancel, sync.OnceValue(func() error { return <-ended })
	r.t.Cleanup(func() {
		cancel()
		err := r.result()
		r.server.Close()
		r.logFile.Close()
		if written := fmt.Sprint(r.logs(), err); strings.Contains(written, "secret-") || strings.Contains(written, "panic") {
			r.t.Errorf("a secret or a panic is in the log:\n%s", written)
		}
	})
}

func (r *rig) start(bot platform.Handler) *rig {
	r.launch(bot)
	eventually(r.t, "readiness", func() bool {
		return r.adapter.Ready() && (r.settings.AppToken == "" || len(r.openSockets()) == socketCount)
	})
	return r
}

// finish stops the adapter, and gives everything that was shown.
func (r *rig) finish() (all []shown) {
	r.t.Helper()
	r.cancel()
	if err := r.result(); err != nil {
		r.t.Fatal(err)
	}
	eventually(r.t, "closed sockets", func() bool { return len(r.openSockets()) == 0 })
	r.locked(func() { all = slices.Clone(r.shown) })
	return all
}

// expect finishes and compares. Acks go first, since the fake reads them apart from the calls that follow them.
func (r *rig) expect(want ...string) {
	r.t.Helper()
	var acks, rest []string
	for _, s := range r.finish() {
		if strings.HasPrefix(s.Route, "ack") {
			acks = append(acks, s.String())
		} else {
			rest = append(rest, s.String())
		}
	}
	if got := slices.Concat(acks, rest); !slices.Equal(got, want) {
		r.t.Errorf("shown:\n%q\nwant:\n%q", got, want)
	}
}

// settle waits until the bot has heard so many requests, and all are answered.
func (r *rig) settle(requests int) {
	eventually(r.t, "the answers", func() bool { return len(r.requests()) == requests && r.adapter.dispatcher.InHand() == 0 })
}

func (r *rig) requests() (heard []chat.Request) {
	r.locked(func() { heard = slices.Clone(r.heard) })
	return heard
}

// send delivers a payload, and over a socket does not wait for its ack.
func (r *rig) send(kind string, payload object) (id string) {
	id = fmt.Sprint(kind, r.serial.Add(1))
	if r.settings.AppToken != "" {
		r.push(marshal(object{"type": kind, "envelope_id": id, "payload": payload}))
		return id
	}
	body := marshal(payload)
	switch kind {
	case "slash_commands":
		form := url.Values{}
		for key, value := range payload {
			form.Set(key, fmt.Sprint(value))
		}
		body = []byte(form.Encode())
	case "interactive":
		body = []byte(url.Values{"payload": {string(body)}}.Encode())
	}
	if status, answer := r.post(body, signed(body, signingSecret, 0)); status == http.StatusOK {
		r.acked(id, []byte(answer))
	}
	return id
}

func (r *rig) deliver(kind string, payload object) { r.awaitAck(r.send(kind, payload)) }

func (r *rig) awaitAck(id string) {
	eventually(r.t, "ack of "+id, func() (acked bool) {
		r.locked(func() { acked = r.acks[id] > 0 })
		return acked
	})
}

func (r *rig) replyURL() string { return fmt.Sprint(r.URL, "/respond/secret-", r.serial.Add(1)) }

func (r *rig) command(text string, changes ...object) object {
	return with(object{
		"command": "/hunt", "text": text, "team_id": "T1", "channel_id": "C1", "user_id": "U1", "user_name": "ann",
		"trigger_id": "trigger", "response_url": r.replyURL(),
	}, changes)
}

func (r *rig) say(text string, changes ...object) {
	r.deliver("slash_commands", r.command(text, changes...))
}

func (r *rig) press(value string, changes ...object) {
	r.deliver("interactive", with(object{
		"type": "block_actions", "trigger_id": "press", "response_url": r.replyURL(), "team": object{"id": "T1"},
		"channel": object{"id": "C1"}, "user": object{"id": "U2", "username": "bob", "team_id": "T1"},
		"container": object{"type": "message", "message_ts": "1.1", "is_ephemeral": false},
		"actions":   []object{{"type": "button", "block_id": "b", "action_id": "button0", "value": value}},
	}, changes))
}

func callback(event object, changes ...object) object {
	return with(object{"type": "event_callback", "team_id": "T1", "event_id": "Ev1", "event": event}, changes)
}

func directMessage(text string, files ...object) object {
	event := object{"type": "message", "channel_type": "im", "channel": "D1", "user": "U1", "text": text}
	if len(files) > 0 {
		event["subtype"], event["files"] = "file_share", files
	}
	return event
}

func with(base object, changes []object) object {
	for _, change := range changes {
		maps.Copy(base, change)
	}
	return base
}

func signed(body []byte, secret string, age time.Duration) http.Header {
	stamp := strconv.FormatInt(time.Now().Add(-age).Unix(), 10)
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "v0:%s:%s", stamp, body)
	return http.Header{"X-Slack-Request-Timestamp": {stamp}, "X-Slack-Signature": {fmt.Sprintf("v0=%x", mac.Sum(nil))}}
}

func (r *rig) post(body []byte, header http.Header) (status int, answer string) {
	request, _ := http.NewRequest(http.MethodPost, r.server.URL+"/slack/events", bytes.NewReader(body))
	request.Header = header
	response, err := r.server.Client().Do(request)
	if err != nil {
		r.t.Error(err)
		return 0, ""
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no " + what)
		}
	}
}

func answering(messages ...chat.Message) platform.Handler {
	return func(context.Context, chat.Request) chat.Reply { return chat.Reply{Messages: messages} }
}

func echo(_ context.Context, request chat.Request) chat.Reply {
	return chat.Private(request.Text + request.Button)
}

func private(text string) chat.Message { return chat.Private(text).Messages[0] }

func public(text string) chat.Message {
	return chat.Message{Public: true, Blocks: private(text).Blocks}
}

func (r *rig) logs() string {
	written, err := os.ReadFile(r.logFile.Name())
	if err != nil {
		r.t.Fatal(err)
	}
	return string(written)
}
