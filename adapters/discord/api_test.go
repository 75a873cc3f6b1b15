package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

func TestAReplyOutlastsPassingFaults(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).answering(replyOf(public("a"), public("b")))
	for _, fault := range []script{rateLimit(0.01), rateLimit(0), hangUp, refuse(http.StatusBadGateway, 0), refuse(http.StatusServiceUnavailable, 0)} {
		r.next(postCallback, fault, fault)
		r.expect(r.ask(false), "a", "b")
	}
	for _, turnedAway := range []script{rateLimit(0.01), blocked("0.01"), refuse(http.StatusServiceUnavailable, 0)} {
		r.next(postFollowUp, turnedAway)
		r.expect(r.ask(false), "a", "b")
	}
	r.next(postCallback, loseAnswer)
	r.expect(r.ask(false), "a", "b")
}

// blocked is how the ban of an address arrives: not as JSON.
func blocked(retryAfter string) script {
	return instead(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		answer(http.StatusTooManyRequests, "error code: 1015")(w, r)
	})
}

func TestALostAnswerDoesNotDoubleAFollowUp(t *testing.T) {
	inBothModes(t, func(_ *testing.T, r *rig) {
		badGateway := func(w http.ResponseWriter, request *http.Request, usual http.HandlerFunc) {
			usual(httptest.NewRecorder(), request)
			w.WriteHeader(http.StatusBadGateway)
		}
		replies := r.scripted()
		for _, fault := range []script{loseAnswer, badGateway} {
			replies <- replyOf(private("a"), public("b"), public("c"))
			r.next(postFollowUp, afterFirstResponse(r, fault), nil)
			r.expect(r.ask(false), "(private) a", "b", "c")

			replies <- replyOf(private("a"), pictured(public("b"), true))
			r.next(postFollowUp, afterFirstResponse(r, fault))
			r.expect(r.ask(false), "(private) a", "b {png: A board}")
		}
	})
}

// afterFirstResponse holds a call back until the fake has read the first response, which over HTTP may come second.
func afterFirstResponse(r *rig, then script) script {
	return func(w http.ResponseWriter, request *http.Request, usual http.HandlerFunc) {
		r.await("first response", func() bool { return r.seen(request.PathValue("token")) != nil })
		then(w, request, usual)
	}
}

func TestAReplyGivesUpWhereRepeatsCannotHelp(t *testing.T) {
	t.Parallel()
	echo := instead(func(w http.ResponseWriter, r *http.Request) {
		answer(http.StatusBadRequest, fmt.Sprintf(`{"message": %q}`, r.URL))(w, r)
	})
	for _, test := range []struct {
		fault script
		calls int
		log   string
	}{
		{rateLimit(0.001), maxTries, "asks for a wait"},
		{hangUp, maxTries, "could not answer"},
		{rateLimit(3600), 1, "wait of 1h"},
		{blocked(""), 1, "blocked this address"},
		{blocked("3600"), 1, "blocked this address for now, and asks for a wait of 1h"},
		{refuse(http.StatusNotFound, 10062), 1, "code 10062"},
		{refuse(http.StatusBadRequest, 40060), 1, "code 40060"}, // another process has answered
		{echo, 1, "/[token]/callback"},
	} {
		r := newRig(t, overGateway)
		r.timing.resend /= 10
		r.answering(replyOf(public("a"), public("b")))
		r.next(postCallback, slices.Repeat([]script{test.fault}, 2*maxTries)...)
		r.ask(false)
		r.awaitLog(test.log)
		r.stop()
		if r.count(postCallback) != test.calls || r.count(postFollowUp) != 0 {
			t.Errorf("%s: %d tries and %d follow-ups, want %d and none", test.log, r.count(postCallback), r.count(postFollowUp), test.calls)
		}
	}
}

func TestAnEmptyBucketIsNotCalled(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).answering(replyOf(public("a"), public("b"), public("c")))
	emptyFor := func(seconds string) script {
		return func(w http.ResponseWriter, request *http.Request, usual http.HandlerFunc) {
			w.Header().Set("X-RateLimit-Remaining", "0")
			w.Header().Set("X-RateLimit-Reset-After", seconds)
			usual(w, request)
		}
	}
	r.next(postFollowUp, emptyFor("0.02"), nil, emptyFor("3600"))
	r.expect(r.ask(false), "a", "b", "c")
	r.expect(r.ask(false), "a", "b")
	r.awaitLog("no time was left")
}

func TestACallEndsWithItsContext(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	r.next(postMessage, stall)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- r.adapter.Post(ctx, "discord:10", "20", public("a")) }()
	r.await("call", func() bool { return r.count(postMessage) == 1 })
	cancel()
	wantError(t, <-ended, "posting to Discord")
}

func TestAStalledPictureLeavesTimeForTheText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
		defer cancel()
		send := func(ctx context.Context, m message) (chat.MessageID, error) {
			if len(m.Attachments) > 0 {
				<-ctx.Done()
			}
			platform.Sleep(ctx, 900*time.Millisecond)
			return "", ctx.Err()
		}
		sent, err := sendWithFallback(ctx, render(pictured(public("a"), false))[0], send, func(context.Context) string { return "en" })
		if sent.attachmentErr == nil || err != nil {
			t.Errorf("picture: %v; text: %v", sent.attachmentErr, err)
		}
	})
}
