package discord

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	reconnectFrame = `{"op": 7, "d": null}`
	invalidFrame   = `{"op": 9, "d": false}`
)

func (r *rig) awaitGreetings(want string) {
	r.t.Helper()
	r.await(want, func() bool {
		return len(r.gateway.greeted()) >= len(want) && r.gateway.connected() && r.adapter.Ready()
	})
	if got := r.gateway.greeted(); got != want {
		r.t.Errorf("the gateway saw %q, want %q", got, want)
	}
}

func TestALostConnectionIsRestored(t *testing.T) {
	t.Parallel()
	for ending, want := range map[string]string{
		"cut":                  "login resume",
		"close 4000":           "login resume",
		"close 1001":           "login resume",
		reconnectFrame:         "login resume",
		`{"op": 9, "d": true}`: "login resume",
		invalidFrame:           "login login",
		"close 4007":           "login login",
		"close 4009":           "login login",
	} {
		t.Run(ending, func(t *testing.T) {
			r := newRig(t, overGateway).start()
			r.expect(r.send(inServer, typed("before")), "before")
			r.gateway.with(func() { r.gateway.disturb(ending) })
			r.awaitGreetings(want)
			r.expect(r.send(inServer, typed("after")), "after")
			if len(r.asked) != 2 {
				t.Errorf("the bot was asked %d times, want 2", len(r.asked))
			}
		})
	}
}

func TestAResumePlaysMissedCommandsUnlessTheyHaveExpired(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	_, expired := r.event(time.Minute, inServer, typed("expired"))
	token, fresh := r.event(-time.Minute, inServer, typed("fresh")) // in time however slow the test is
	r.gateway.with(func() {
		r.gateway.disturb("cut")
		r.gateway.dispatch("INTERACTION_CREATE", expired)
		r.gateway.dispatch("INTERACTION_CREATE", fresh)
	})
	r.expect(token, "fresh")
	if got := r.request(); got.Text != "fresh" || got.Received.After(time.Now()) {
		t.Errorf("the bot was asked %+v", got)
	}

	// Outside a replay, a wrong clock on this machine must not lose commands.
	r.awaitGreetings("login resume")
	token, skewed := r.event(time.Hour, inServer, typed("skewed"))
	r.deliver(token, skewed)
	r.expect(token, "skewed")
}

func TestAnotherFrameInPlaceOfReady(t *testing.T) {
	t.Parallel()
	for frame, afterCut := range map[string]string{
		reconnectFrame: "resume resume",
		`{"op": 11}`:   "resume resume",
		"close 4008":   "resume resume",
		invalidFrame:   "resume login",
	} {
		t.Run(frame, func(t *testing.T) {
			r := newRig(t, overGateway)
			r.gateway.with(func() { r.gateway.notReady = []string{frame, frame} })
			r.start().awaitGreetings("login login login")
			r.gateway.with(func() {
				r.gateway.notReady = []string{frame}
				r.gateway.disturb("cut")
			})
			r.awaitGreetings("login login login " + afterCut)
			r.expect(r.send(inServer, typed("alive")), "alive")
		})
	}
}

func TestAResumeThatKeepsFailingGivesWayToALogin(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	r.gateway.with(func() {
		r.gateway.notReady = slices.Repeat([]string{"close 4000"}, maxResumeTries)
		r.gateway.disturb("cut")
	})
	r.awaitGreetings("login resume resume resume login")
}

func TestABadOrSilentHandshakeIsTriedAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway)
	r.timing.request = 200 * time.Millisecond
	r.gateway.with(func() {
		r.gateway.notHello = []string{"", reconnectFrame, `{"op": 11}`, `{"op": 10, "d": {"heartbeat_interval": 0}}`}
		r.gateway.notReady = []string{""}
	})
	r.start().expect(r.send(inServer, typed("alive")), "alive")
	r.awaitLog("not a valid hello")
	r.awaitLog("timeout")
}

func TestHeartbeatsKeepAConnectionAndTheirLossEndsIt(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway)
	r.timing.heartbeatGrace = 100 * time.Millisecond
	r.gateway.with(func() { r.gateway.heartbeatMillis = 50 })
	r.start().await("heartbeats", func() (enough bool) {
		r.gateway.with(func() { enough = r.gateway.heartbeats >= 3 })
		return enough
	})
	r.gateway.with(func() { r.gateway.deaf = true })
	r.await("resume", func() bool { return strings.Contains(r.gateway.greeted(), "resume") })
}

func TestARequestedHeartbeatIsSentAndOddFramesAreIgnored(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	r.gateway.with(func() {
		for _, frame := range []string{"null", "[", `{"op": 99}`, `{"op": 0, "s": 1, "t": "GUILD_CREATE", "d": null}`, `{"op": 1}`} {
			sendFrame(r.gateway.live, frame)
		}
	})
	r.await("a second heartbeat", func() (sent bool) {
		r.gateway.with(func() { sent = r.gateway.heartbeats == 2 })
		return sent
	})
	r.expect(r.send(inServer, typed("alive")), "alive")
	r.awaitGreetings("login")
}

func TestAFatalCloseCodeStopsTheBot(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{
		4004: "rejected DISCORD_TOKEN", 4010: "shard", 4011: "DISCORD_PUBLIC_KEY", 4012: "API", 4013: "invalid intents", 4014: "disallowed intents",
	} {
		frame := fmt.Sprint("close ", code)
		atLogin, live := newRig(t, overGateway), newRig(t, overGateway).start()
		atLogin.gateway.with(func() { atLogin.gateway.notReady = []string{frame} })
		live.gateway.with(func() { live.gateway.disturb(frame) })
		for _, r := range []*rig{atLogin.launch(), live} {
			wantError(t, r.result(), cause)
			if r.gateway.greeted() != "login" || r.adapter.Ready() {
				t.Errorf("after %d: greetings %q, ready %v", code, r.gateway.greeted(), r.adapter.Ready())
			}
		}
	}
}

func TestLoginsStayWithinTheDailyLimit(t *testing.T) {
	t.Parallel()
	if most := loginBurst + int(24*time.Hour/defaultTiming.login); most >= 1000 {
		t.Errorf("up to %d logins a day", most)
	}
	r := newRig(t, overGateway)
	r.timing.login = time.Hour
	r.gateway.with(func() { r.gateway.notReady = slices.Repeat([]string{invalidFrame}, 2*loginBurst) })
	r.launch().await("the burst", func() bool { return strings.Count(r.logs.String(), "retry_in") >= loginBurst })
	time.Sleep(20 * r.timing.maxReconnect)
	r.stop()
	if logins := strings.Count(r.gateway.greeted(), "login"); logins != loginBurst {
		t.Errorf("%d logins, want %d", logins, loginBurst)
	}
}

func TestNoLoginWhenRestartsHaveUsedThemUp(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway)
	r.next(getGateway, instead(r.gatewayAddress(spareLogins, 3_600_000)))
	r.launch().awaitLog(`nearly used up" retry_in=1h0m0s`)
	r.stop()
	if got := r.gateway.greeted(); got != "" {
		t.Errorf("the gateway saw %q", got)
	}
}

func TestLostConnectionsAreResumedAtOnceUntilTheyFlap(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway)
	r.timing.reconnect, r.timing.maxReconnect = time.Hour, time.Hour
	r.start()
	for resumes := range quickResumeBurst + 1 {
		r.await("connection", func() bool { return strings.Count(r.logs.String(), "connected to Discord") > resumes })
		r.gateway.with(func() { r.gateway.disturb("cut") })
	}
	r.awaitLog("retry_in")
	if got := r.gateway.greeted(); r.adapter.Ready() || got != "login"+strings.Repeat(" resume", quickResumeBurst) {
		t.Errorf("ready %v after %q", r.adapter.Ready(), got)
	}
	r.stop()
}

func TestCommandsReachTheBotInOrder(t *testing.T) {
	t.Parallel()
	const commands = 100
	r := newRig(t, overGateway).start()
	var tokens []string
	for i := range commands {
		tokens = append(tokens, r.send(inServer, typed(strconv.Itoa(i))))
	}
	for _, token := range tokens {
		r.answerTo(token)
	}
	// On a slow machine the last may be answered "busy" instead.
	for last := -1; len(r.asked) > 0; {
		next, _ := strconv.Atoi((<-r.asked).Text)
		if next <= last {
			t.Fatalf("command %d came after %d", next, last)
		}
		last = next
	}
}

func TestShutdownEndsTheSession(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	if status, _ := r.knock("{}", http.Header{}); status != http.StatusNotFound {
		t.Errorf("the HTTP route answers %d on the gateway", status)
	}
	r.stop()
	r.await("close frame", func() (closed bool) {
		r.gateway.with(func() { closed = slices.Equal(r.gateway.closes, []int{1000}) })
		return closed
	})
}

func TestShutdownInTheMiddleOfAHandshake(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway)
	r.timing.request = time.Hour
	r.gateway.with(func() { r.gateway.notReady = []string{""} })
	r.launch().await("login", func() bool { return r.gateway.greeted() == "login" })
	r.stop()
}
