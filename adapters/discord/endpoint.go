package discord

import (
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/adapters/internal/platform"
)

const (
	interactionsPath = "/discord/interactions"
	badSignature     = "invalid request signature"
)

// serveInteraction receives an interaction in HTTP mode. It returns once the first response is sent; follow-ups go on afterwards.
func (a *adapter) serveInteraction(w http.ResponseWriter, r *http.Request) {
	received := time.Now()
	body, ok := a.readSigned(w, r, received)
	if !ok {
		return
	}
	in, err := decodeInteraction(body)
	if err != nil {
		a.log.Warn("ignored a Discord interaction", "error", err)
		http.Error(w, "not an interaction that the bot takes", http.StatusBadRequest)
		return
	}
	pending := &pendingResponse{w: w, done: make(chan struct{})}
	to := a.newResponder(in, received, pending)
	if in.Type == discordgo.InteractionPing {
		to.logFailure("answer a ping", pending.write(response{Type: discordgo.InteractionResponsePong}))
		return
	}
	switch request, refusal := a.request(in, received); {
	case refusal != nil:
		to.refuse(r.Context(), *refusal)
	case to.dispatch(request):
		<-pending.done
	default:
		http.Error(w, "too busy", http.StatusServiceUnavailable)
	}
}

// readSigned gives the body only if Discord signed it recently, and otherwise answers the request.
// discordgo's VerifyInteraction would take any timestamp and any size.
func (a *adapter) readSigned(w http.ResponseWriter, r *http.Request, now time.Time) ([]byte, bool) {
	stamp := r.Header.Get("X-Signature-Timestamp")
	signature, err := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if err == nil && len(signature) == ed25519.SignatureSize && isRecent(stamp, now) {
		body, ok := platform.ReadBody(w, r)
		if !ok {
			return nil, false
		}
		if ed25519.Verify(a.publicKey, append([]byte(stamp), body...), signature) {
			return body, true
		}
	}
	http.Error(w, badSignature, http.StatusUnauthorized)
	return nil, false
}

func isRecent(stamp string, now time.Time) bool {
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	return err == nil &&
		seconds >= now.Add(-platform.SignatureWindow).Unix() && seconds <= now.Add(platform.SignatureWindow).Unix()
}

// pendingResponse is an HTTP response whose handler waits until a responder has written it.
type pendingResponse struct {
	w    http.ResponseWriter // nil once done
	done chan struct{}
}

func (p *pendingResponse) write(first response) error {
	body, err := json.Marshal(first)
	if err != nil {
		return err
	}
	return p.finish(http.StatusOK, body)
}

// release sends an empty 202, as Discord asks where the first response went by a call.
// It does nothing on the gateway, or if the response has been written.
func (p *pendingResponse) release() {
	if p != nil && p.w != nil {
		_ = p.finish(http.StatusAccepted, nil) // nothing is lost if this does not arrive
	}
}

// finish writes the response, and lets its handler return.
func (p *pendingResponse) finish(status int, body []byte) error {
	w := p.w
	p.w = nil
	defer close(p.done)
	return platform.WriteAnswer(w, status, body)
}
