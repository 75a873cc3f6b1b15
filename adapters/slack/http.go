package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"time"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
)

// ackTimeout ends a request that nothing has answered. Slack gave up on it well before.
const ackTimeout = 10 * time.Second

// sslCheck is the one request that Slack sends unsigned: a probe of the certificate, which wants an empty 200.
var sslCheck = regexp.MustCompile(`^(token=[\w-]*&)?ssl_check=1(&token=[\w-]*)?$`)

const (
	maxProbe     = 256
	badSignature = "the signature is wrong or stale"
)

var errHungUp = errors.New("the request was over before its ack")

// serveEvents takes commands, presses, forms and events alike.
func (a *adapter) serveEvents(w http.ResponseWriter, r *http.Request) {
	pending := &httpAck{body: make(chan []byte), over: make(chan struct{})}
	defer close(pending.over)
	in := delivery{received: time.Now(), ack: pending.ack}
	body, ok := a.readSigned(w, r)
	if !ok {
		return
	}

	var accepted bool
	if bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		var callback eventCallback
		if json.Unmarshal(body, &callback) != nil && callback.Type == "" {
			http.Error(w, "the body is not valid JSON", http.StatusBadRequest)
			return
		}
		if callback.Type == "url_verification" {
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			_, _ = io.WriteString(w, callback.Challenge)
			return
		}
		accepted = a.receiveEvent(in, &callback)
	} else {
		switch form, _ := url.ParseQuery(string(body)); {
		case form.Has("ssl_check"):
			return
		case form.Has("payload"):
			accepted = decode(a, in, []byte(form.Get("payload")), a.receiveInteraction)
		case form.Has("command"):
			accepted = a.receiveCommand(in, commandFromForm(form))
		default:
			http.Error(w, "the body is no command, interaction or event", http.StatusBadRequest)
			return
		}
	}
	if !accepted || !pending.write(r.Context(), w) {
		http.Error(w, "try again shortly", http.StatusServiceUnavailable)
	}
}

// readSigned reads the body and checks its signature and age. If it reports false, it has answered.
func (a *adapter) readSigned(w http.ResponseWriter, r *http.Request) ([]byte, bool) {
	if verifier, err := slack.NewSecretsVerifier(r.Header, a.settings.SigningSecret); err == nil {
		body, ok := platform.ReadBody(w, r)
		if !ok {
			return nil, false
		}
		if _, err := verifier.Write(body); err == nil && verifier.Ensure() == nil {
			return body, true
		}
	} else if probe, _ := io.ReadAll(io.LimitReader(r.Body, maxProbe)); sslCheck.Match(probe) {
		return nil, false
	}
	http.Error(w, badSignature, http.StatusUnauthorized)
	return nil, false
}

func commandFromForm(form url.Values) *command {
	return &command{
		Team: form.Get("team_id"), Enterprise: form.Get("enterprise_id"), Channel: form.Get("channel_id"), ChannelName: form.Get("channel_name"),
		User: form.Get("user_id"), Handle: form.Get("user_name"), Text: form.Get("text"),
		Trigger: form.Get("trigger_id"), ResponseURL: form.Get("response_url"),
	}
}

// httpAck passes an ack from whichever goroutine has it to the one that holds the request.
type httpAck struct {
	body chan []byte
	over chan struct{}
	err  error // set before over closes
}

// ack returns once the response has left, so that no follow-up overtakes it.
func (h *httpAck) ack(content *message) (err error) {
	var body []byte
	if content != nil {
		if body, err = json.Marshal(content); err != nil {
			return err
		}
	}
	select {
	case h.body <- body:
		<-h.over
		return h.err
	case <-h.over:
		return errHungUp
	}
}

// write waits for the ack and sends it. It reports false if none came.
func (h *httpAck) write(ctx context.Context, w http.ResponseWriter) bool {
	select {
	case body := <-h.body:
		h.err = platform.WriteAnswer(w, http.StatusOK, body)
		return true
	case <-ctx.Done():
	case <-time.After(ackTimeout):
	}
	return false
}
