package discord

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

func TestOnlyFreshSignedRequestsAreRead(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	_, command := r.event(0, inServer, typed("move"))
	now, huge := time.Now(), command+strings.Repeat(" ", 1<<20)
	with := func(name, value string) http.Header {
		header := sign(command, now)
		header.Set(name, value)
		return header
	}
	for _, test := range []struct {
		name, body string
		header     http.Header
		want       int
	}{
		{"unsigned", command, http.Header{}, http.StatusUnauthorized},
		{"altered", command + " ", sign(command, now), http.StatusUnauthorized},
		{"a probe that is not JSON", "{", sign("", now), http.StatusUnauthorized},
		{"stale", command, sign(command, now.Add(-6*time.Minute)), http.StatusUnauthorized},
		{"from the future", command, sign(command, now.Add(time.Hour)), http.StatusUnauthorized},
		{"another timestamp", command, with("X-Signature-Timestamp", sign("", now.Add(time.Second)).Get("X-Signature-Timestamp")), http.StatusUnauthorized},
		{"an endless timestamp", command, with("X-Signature-Timestamp", "9223372036854775807"), http.StatusUnauthorized},
		{"a short signature", command, with("X-Signature-Ed25519", "abcd"), http.StatusUnauthorized},
		{"a signature that is not hex", command, with("X-Signature-Ed25519", strings.Repeat("z", 128)), http.StatusUnauthorized},
		{"oversized", huge, sign(huge, now), http.StatusRequestEntityTooLarge},
		{"signed but not JSON", "{", sign("{", now), http.StatusBadRequest},
	} {
		if got, _ := r.knock(test.body, test.header); got != test.want {
			t.Errorf("%s: status %d, want %d", test.name, got, test.want)
		}
	}
	if len(r.asked) != 0 {
		t.Error("a refused request reached the bot")
	}
	if status, answer := r.knock(`{"type": 1}`, sign(`{"type": 1}`, now.Add(-time.Minute))); status != http.StatusOK || answer != `{"type":1}` {
		t.Errorf("a ping got %d %s", status, answer)
	}
}

func TestOverHTTPTheReplyIsTheResponse(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	_, body := r.event(0, inServer, typed("coin"))
	status, answer := r.knock(body, sign(body, time.Now()))
	if want := `{"type":4,"data":{"content":"coin","allowed_mentions":{"parse":[],"replied_user":false}}}`; status != http.StatusOK || answer != want {
		t.Errorf("got %d %s", status, answer)
	}
	r.stop()
	if calls := r.count(postCallback) + r.count(postFollowUp) + r.count(getGateway); calls != 0 {
		t.Errorf("%d calls to Discord", calls)
	}

	_, answer = r.knock(body, sign(body, time.Now()))
	if !strings.Contains(answer, "busy") || len(r.asked) != 1 {
		t.Errorf("after the shutdown: %s", answer)
	}
}

func TestAResponseByCallIsAcceptedWithNoBody(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).answering(replyOf(pictured(public("a"), false)))
	token, body := r.event(0, inServer, typed("picture"))
	if status, answer := r.knock(body, sign(body, time.Now())); status != http.StatusAccepted || answer != "" {
		t.Errorf("got %d %s", status, answer)
	}
	r.expect(token, "a {png: A board}")
}

func TestAFollowUpWaitsForDiscordToReadTheResponse(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).answering(replyOf(private("a"), public("b")))
	r.next(postFollowUp, refuse(http.StatusNotFound, 10015))
	r.expect(r.ask(false), "(private) a", "b")
	r.next(patchOriginal, refuse(http.StatusNotFound, 10015))
	r.expect(r.ask(true), "(private) a", "b")

	before, unknown := r.count(postFollowUp), refuse(http.StatusNotFound, 10015)
	r.next(postFollowUp, unknown, unknown, unknown)
	r.expect(r.ask(false), "(private) a")
	if calls := r.count(postFollowUp) - before; calls != 2 {
		t.Errorf("an unknown webhook was called %d times, want 2", calls)
	}
}

// BenchmarkSignedMove is the adapter's share of a move over HTTP: signature, decoding, queue and markup.
func BenchmarkSignedMove(b *testing.B) {
	move := chat.Message{Public: true, Replace: true, Buttons: []chat.Button{{Label: "Undo", ID: "undo:1:1"}, {Label: "Hint", ID: "hint:1:1"}}, Blocks: []chat.Block{
		chat.Line{{Text: "Word found: "}, {Style: chat.Bold, Text: "coin"}},
		chat.Line{{Text: "Word length: 4"}}, chat.Line{{Text: "Points gained: 16"}}, chat.Line{{Text: "Current score: 16"}},
		chat.Grid{Ruler: []string{"  0 1 2 3"}, Rows: []string{"0 g _ _ n", "1 t _ _ u", "2 u p m f"}},
	}}
	// A form's submission carries the board that opened it.
	board, err := json.Marshal(render(move)[0])
	if err != nil {
		b.Fatal(err)
	}
	for _, way := range []struct{ name, fields string }{
		{"typed", typed("0 2 dlu")},
		{"form", submitted("0 2 dlu") + `, "message": {"id": "50", ` + string(board[1:])},
	} {
		b.Run(way.name, func(b *testing.B) {
			r := newRig(b, overHTTP).answering(replyOf(move))
			_, body := r.event(0, inServer, way.fields)
			request := httptest.NewRequest(http.MethodPost, "/discord/interactions", nil)
			request.Header = sign(body, time.Now())
			b.ReportAllocs()
			for b.Loop() {
				response := httptest.NewRecorder()
				request.Body = io.NopCloser(strings.NewReader(body))
				if r.adapter.serveInteraction(response, request); response.Code != http.StatusOK {
					b.Fatal(response.Code)
				}
			}
		})
	}
}
