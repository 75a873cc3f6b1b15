package slack

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"wordhunt/bot/chat"
)

func (r *rig) awaitSockets(logins int) {
	eventually(r.t, "new sockets", func() bool {
		return len(r.callsTo("link")) >= logins && len(r.openSockets()) == socketCount &&
			strings.Count(r.logs(), "socket to Slack is open") >= logins
	})
}

func TestRejectedAppTokenStopsTheRun(t *testing.T) {
	for _, code := range []string{"invalid_auth", "not_allowed_token_type", "missing_scope"} {
		r := newRig(t, "socket")
		r.script("apps.connections.open", refusal(code), refusal(code))
		r.launch(echo)
		if err := r.result(); err == nil || !strings.Contains(err.Error(), "SLACK_APP_TOKEN was rejected ("+code+")") {
			t.Errorf("%s: got %v", code, err)
		}
	}
}

func TestAppTokenRevokedLaterIsLoggedAndNotUsedAgain(t *testing.T) {
	r := newRig(t, "socket").start(echo)
	r.awaitSockets(socketCount)
	r.script("apps.connections.open", refusal("token_revoked"))
	r.openSockets()[0].Close()
	eventually(t, "the log line", func() bool { return strings.Contains(r.logs(), "SLACK_APP_TOKEN was rejected (token_revoked)") })
	if r.adapter.Ready() {
		t.Error("ready with a rejected token")
	}
	r.say("still running")
	r.expect("ack private: still running")
	if logins := len(r.callsTo("apps.connections.open")); logins != socketCount+1 {
		t.Errorf("%d logins", logins)
	}
}

func TestSigningSecretDoesNotStandInForASocket(t *testing.T) {
	r := newRig(t, "socket")
	r.settings.SigningSecret = signingSecret
	r.script("apps.connections.open", rateLimit("3600"), rateLimit("3600"))
	r.launch(echo)
	eventually(t, "failed logins", func() bool { return strings.Count(r.logs(), "trying again") == socketCount })
	if r.adapter.Ready() {
		t.Error("ready with no socket open")
	}
}

func TestDroppedSocketsAreReplaced(t *testing.T) {
	r := newRig(t, "socket").start(echo)
	for _, socket := range r.openSockets() {
		socket.Close()
	}
	r.awaitSockets(2 * socketCount)
	r.say("back")
	r.expect("ack private: back")
}

func TestOneSocketServesWhileTheOtherIsRecycled(t *testing.T) {
	r := newRig(t, "socket")
	r.tuning.firstRetry, r.tuning.maxRetry = time.Hour, time.Hour
	r.start(echo).awaitSockets(socketCount)
	r.push(marshal(object{"type": "disconnect", "reason": "refresh_requested"}))
	eventually(t, "closed socket", func() bool { return len(r.openSockets()) == 1 })
	r.say("in the gap")
	if !r.adapter.Ready() {
		t.Error("not ready with one socket open")
	}
	r.push(marshal(object{"type": "disconnect", "reason": "too_many_websockets"}))
	eventually(t, "end of readiness", func() bool { return !r.adapter.Ready() })
	r.expect("ack private: in the gap")
	if logins := len(r.callsTo("apps.connections.open")); logins != socketCount {
		t.Errorf("%d logins: a short-lived socket was redialled without a pause", logins)
	}
}

func TestSteadySocketIsReplacedWithoutAPause(t *testing.T) {
	r := newRig(t, "socket")
	r.tuning.firstRetry, r.tuning.maxRetry, r.tuning.stableAfter = time.Hour, time.Hour, time.Nanosecond
	r.start(echo).push(marshal(object{"type": "disconnect", "reason": "warning"}))
	r.awaitSockets(socketCount + 1)
	r.say("back")
	r.expect("ack private: back")
}

func TestRateLimitedLoginWaitsAsTold(t *testing.T) {
	r := newRig(t, "socket")
	r.script("apps.connections.open", rateLimit("3600"), rateLimit("3600"))
	r.launch(echo)
	eventually(t, "an hour's wait", func() bool { return strings.Count(r.logs(), "in=1h0m0s") == socketCount })
	r.expect()
}

func TestSilentSocketIsReplaced(t *testing.T) {
	r := newRig(t, "socket")
	r.tuning.pingTimeout = 10 * time.Millisecond
	r.launch(echo)
	eventually(t, "a redial", func() bool { return len(r.callsTo("link")) > socketCount })
	r.expect()
}

func TestReplySurvivesTheLossOfItsSocket(t *testing.T) {
	release := make(chan struct{})
	r := newRig(t, "socket").start(func(context.Context, chat.Request) chat.Reply {
		<-release
		return chat.Reply{Messages: []chat.Message{public("scored")}}
	})
	id := r.send("slash_commands", r.command("coin"))
	eventually(t, "request", func() bool { return len(r.requests()) == 1 })
	for _, socket := range r.openSockets() {
		socket.Close()
	}
	r.awaitSockets(2 * socketCount)
	close(release)
	r.awaitAck(id)
	r.expect("respond public: scored")
}

func TestOversizedAckGoesByResponseURL(t *testing.T) {
	r := newRig(t, "socket")
	r.tuning.messageSize = 30_000
	text := strings.Repeat("x", 25_000)
	r.start(answering(public(text))).say("long")
	shown := r.finish()
	if len(shown) != 1 || shown[0].Route != "respond public" || strings.ReplaceAll(shown[0].Text, "\n", "") != text {
		t.Errorf("got %.200v", shown)
	}
}

func TestEnvelopesThatCannotBeParsedAreAcked(t *testing.T) {
	r := newRig(t, "socket").start(echo)
	r.push([]byte("not JSON"))
	r.deliver("new_kind", object{})
	r.deliver("events_api", callback(object{"type": "event_of_the_future"}))
	r.deliver("slash_commands", object{"text": 7})
	r.deliver("interactive", object{"type": "block_actions", "actions": "none"})
	r.push([]byte(`{"envelope_id": "odd", "type": "slash_commands", "retry_attempt": "one", "payload": []}`))
	r.awaitAck("odd")
	// Only a field that the adapter does not use is odd.
	r.say("still heard", object{"is_enterprise_install": "perhaps"})
	r.expect("ack private: still heard")
}

func TestBurstKeepsItsOrderBehindASlowChannel(t *testing.T) {
	const commands = 120
	release := make(chan struct{})
	r := newRig(t, "socket").start(func(ctx context.Context, request chat.Request) chat.Reply {
		if request.Channel == "CSLOW" {
			<-release
		}
		return echo(ctx, request)
	})
	socket := r.openSockets()[0]
	for n := range commands {
		payload := r.command(fmt.Sprint(n), object{"channel_id": []string{"CSLOW", "C1"}[min(n, 1)]})
		frame := marshal(object{"type": "slash_commands", "envelope_id": fmt.Sprint("slash_commands-", n), "payload": payload})
		if err := socket.WriteMessage(websocket.TextMessage, frame); err != nil {
			t.Fatal(err)
		}
	}
	for n := 1; n < commands; n++ {
		r.awaitAck(fmt.Sprint("slash_commands-", n))
	}
	close(release)
	last := 0
	for _, request := range r.requests() {
		var n int
		if _, _ = fmt.Sscan(request.Text, &n); n > 0 && n <= last {
			t.Fatalf("command %d ran after %d", n, last)
		}
		last = max(last, n)
	}
	if answers := len(r.finish()); answers != commands {
		t.Errorf("%d of %d commands were answered", answers, commands)
	}
}

func TestSocketModeHasNoRoute(t *testing.T) {
	r := newRig(t, "socket").start(echo)
	body := []byte("ssl_check=1")
	if status, _ := r.post(body, signed(body, "", 0)); status != http.StatusNotFound {
		t.Errorf("got status %d", status)
	}
}
