package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

func (r *rig) posted() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return fmt.Sprint(r.posts)
}

// waitAskedBy is 0 unless the error is a rate limit.
func waitAskedBy(err error) time.Duration {
	if limited, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return limited.Wait
	}
	return 0
}

func TestPost(t *testing.T) {
	t.Parallel()
	daily := private("Daily") // Post makes it public
	daily.Buttons = []chat.Button{{Label: "Play", ID: "p"}}
	for _, test := range []struct {
		message chat.Message
		faults  []script
		want    string
	}{
		{pictured(daily, true), nil, "[Daily [Play=p] {png: A board}]"},
		{pictured(daily, true), []script{refuse(http.StatusForbidden, 50013)}, "[Daily [Play=p]]"},
		{pictured(daily, false), []script{refuse(http.StatusRequestEntityTooLarge, 40005)}, "[Daily [Play=p]]"},
		{public(strings.Repeat("a", 2002)), []script{nil, rateLimit(0.01)}, fmt.Sprintf("[%[1]s %[1]s]", strings.Repeat("a", 1001))},
	} {
		r := newRig(t, overHTTP).start()
		r.next(postMessage, test.faults...)
		if err := r.adapter.Post(t.Context(), "discord:10", "20", test.message); err != nil || r.posted() != test.want {
			t.Errorf("posted %s, %v; want %s", r.posted(), err, test.want)
		}
	}
}

func TestAFailedPostIsOneCallThatSaysWhetherItMayHaveArrived(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fault     script
		notPosted bool
		wait      time.Duration
	}{
		"a channel that is gone": {refuse(http.StatusNotFound, 10003), true, 0},
		"503":                    {refuse(http.StatusServiceUnavailable, 0), true, 0},
		"429":                    {rateLimit(1.5), true, 1500 * time.Millisecond},
		"a ban without an end":   {blocked(""), true, blockedWait},
		"502":                    {refuse(http.StatusBadGateway, 0), false, 0},
		"a lost answer":          {loseAnswer, false, 0},
	} {
		r := newRig(t, overHTTP).start()
		r.next(postMessage, test.fault)
		err := r.adapter.Post(t.Context(), "discord:10", "20", pictured(public("a"), true))
		if err == nil || r.count(postMessage) != 1 || errors.Is(err, chat.ErrNotPosted) != test.notPosted || waitAskedBy(err) != test.wait {
			t.Errorf("%s: %d calls, %v", name, r.count(postMessage), err)
		}
	}
}

func TestAPostWithoutAConnectionIsNotPosted(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	ctx, cancel := context.WithCancel(t.Context())
	r.stop()
	r.adapter.transport = &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		cancel() // the time runs out during the dial
		<-t.Context().Done()
		return nil, net.ErrClosed
	}}
	if err := r.adapter.Post(ctx, "discord:10", "20", public("a")); !errors.Is(err, chat.ErrNotPosted) {
		t.Errorf("got %v", err)
	}
}

func TestARepeatUnderOneNonceShowsEachPartOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	long := public(strings.Repeat("a", 2002))
	long.Nonce = strings.Repeat("n", 20)
	r.next(postMessage, nil, refuse(http.StatusForbidden, 50013), nil, loseAnswer)
	for try := range 3 {
		if err := r.adapter.Post(t.Context(), "discord:10", "20", long); (err == nil) != (try == 2) || errors.Is(err, chat.ErrNotPosted) {
			t.Errorf("try %d: %v", try, err)
		}
	}
	if want := fmt.Sprintf("[%[1]s %[1]s]", strings.Repeat("a", 1001)); r.posted() != want || !r.adapter.Platform().Deduplicates {
		t.Errorf("posted %s", r.posted())
	}
}

func TestNoCallIsMadeWhileItsRateLimitLasts(t *testing.T) {
	t.Parallel()
	lastInBucket := func(w http.ResponseWriter, request *http.Request, usual http.HandlerFunc) {
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", "600")
		usual(w, request)
	}
	for name, test := range map[string]struct {
		limit    script
		isGlobal bool
	}{
		"one channel":     {rateLimit(600), false},
		"an empty bucket": {lastInBucket, false},
		"global":          {instead(answer(http.StatusTooManyRequests, `{"retry_after": 600, "global": true}`)), true},
		"a ban":           {blocked("600"), true},
	} {
		r := newRig(t, overHTTP).start()
		r.next(postMessage, test.limit)
		_ = r.adapter.Post(t.Context(), "discord:10", "20", public("a"))
		if err := r.adapter.Post(t.Context(), "discord:10", "20", public("b")); !errors.Is(err, chat.ErrNotPosted) || waitAskedBy(err) < 5*time.Minute || r.count(postMessage) != 1 {
			t.Errorf("%s: %d calls, %v", name, r.count(postMessage), err)
		}
		for _, err := range []error{
			r.adapter.Post(t.Context(), "discord:10", "21", public("c")),
			r.adapter.Edit(t.Context(), "discord:10", "20", chat.MessageID(r.board(0).id), public("d")),
		} {
			if (err != nil) != test.isGlobal || (waitAskedBy(err) > 0) != test.isGlobal {
				t.Errorf("%s, on another route: %v", name, err)
			}
		}
		r.expect(r.send(inServer, typed("commands are answered")), "commands are answered")
	}
}

func TestARejectedTokenIsNotUsedAgain(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		r.start().next(postMessage, refuse(http.StatusUnauthorized, 0))
		for range 2 {
			if err := r.adapter.Post(t.Context(), "discord:10", "20", pictured(public("a"), true)); !errors.Is(err, chat.ErrNotPosted) {
				t.Errorf("got %v", err)
			}
		}
		wantError(t, r.adapter.Edit(t.Context(), "discord:10", "20", "1", public("b")), "DISCORD_TOKEN")
		if calls := r.count(postMessage) + r.count(patchMessage); calls != 1 || r.adapter.Ready() || strings.Count(r.logs.String(), "rejected DISCORD_TOKEN") != 1 {
			t.Errorf("%d calls, ready %v, log:\n%s", calls, r.adapter.Ready(), &r.logs)
		}
	})
}

func TestAPostedMessageCanBeEdited(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	var id chat.MessageID
	race := pictured(public("Race"), true)
	race.Buttons, race.Posted = []chat.Button{{Label: "Join", ID: "j"}}, func(posted chat.MessageID) { id = posted }
	race.Nonce = "race"
	r.next(postMessage, loseAnswer)
	wantError(t, r.adapter.Post(t.Context(), "discord:10", "20", race), "posting to Discord")
	if err := r.adapter.Post(t.Context(), "discord:10", "20", race); err != nil {
		t.Fatal(err)
	}
	tooOld := instead(answer(http.StatusTooManyRequests, `{"code": 30046, "message": "too many edits", "retry_after": 0.01}`))
	r.next(patchMessage, tooOld)
	if err := r.adapter.Edit(t.Context(), "discord:10", "20", id, public("old")); waitAskedBy(err) == 0 || errors.Is(err, chat.ErrNotEditable) {
		t.Errorf("too many edits of an old message gave %v, want a wait", err)
	}
	for _, test := range []struct {
		message chat.Message
		fault   script
		want    string
		err     error
	}{
		{public("a"), nil, "a", nil},
		{pictured(public("b"), true), nil, "b {png: A board}", nil},
		{pictured(public("c"), true), refuse(http.StatusForbidden, 50013), "c", nil},
		{public("d"), nil, "d", nil},
		{pictured(public("deleted"), true), refuse(http.StatusNotFound, 10008), "d", chat.ErrNotEditable},
		{public("archived"), refuse(http.StatusBadRequest, 50083), "d", chat.ErrNotEditable},
		{public(strings.Repeat("a", 2001)), nil, "d", chat.ErrNotEditable},
	} {
		if test.fault != nil {
			r.next(patchMessage, test.fault)
		}
		err := r.adapter.Edit(t.Context(), "discord:10", "20", id, test.message)
		if now, _ := r.look(string(id)); now != test.want || !errors.Is(err, test.err) || waitAskedBy(err) > 0 {
			t.Errorf("got %q, %v; want %q, %v", now, err, test.want, test.err)
		}
	}
}
