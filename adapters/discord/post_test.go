package discord

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"wordhunt/bot/chat"
)

func (r *rig) posted() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return fmt.Sprint(r.posts)
}

func TestPost(t *testing.T) {
	t.Parallel()
	daily := private("Daily") // Post makes it public
	daily.Buttons = []chat.Button{{Label: "Play", ID: "p"}}
	for _, test := range []struct {
		message      chat.Message
		fault        script
		want, reason string
	}{
		{pictured(daily, true), nil, "[Daily [Play=p] {png: A board}]", ""},
		{pictured(daily, true), refuse(http.StatusForbidden, 50013), "[Daily [Play=p]]", ""},
		{pictured(daily, false), refuse(http.StatusForbidden, 50013), "[Daily [Play=p]]", "without its picture"},
		{public(strings.Repeat("a", 2002)), nil, fmt.Sprintf("[%[1]s %[1]s]", strings.Repeat("a", 1001)), ""},
		{daily, loseAnswer, "[Daily [Play=p]]", ""},
		{daily, rateLimit(0.01), "[Daily [Play=p]]", ""},
		{daily, refuse(http.StatusForbidden, 50001), "[]", "403"},
		{pictured(daily, true), refuse(http.StatusUnauthorized, 0), "[]", "DISCORD_TOKEN"},
	} {
		r := newRig(t, overHTTP).start()
		r.next(postMessage, test.fault)
		if err := r.adapter.Post(t.Context(), "discord:10", "20", test.message); err != nil || test.reason != "" {
			wantError(t, err, cmp.Or(test.reason, "no error"))
			if errors.Is(err, chat.ErrNotPosted) != (test.want == "[]") {
				t.Errorf("%v, with %s posted", err, test.want)
			}
		}
		if got := r.posted(); got != test.want {
			t.Errorf("posted %s, want %s", got, test.want)
		}
	}
}

func TestAChannelThatIsGoneOrClosedIsUnreachable(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	for _, test := range []struct {
		status, code int
		unreachable  bool
	}{
		{http.StatusNotFound, 10003, true}, {http.StatusForbidden, 50001, true}, {http.StatusForbidden, 50013, true},
		{http.StatusForbidden, 160005, true}, {http.StatusForbidden, 0, false}, {http.StatusBadRequest, 50035, false},
	} {
		r.next(postMessage, refuse(test.status, test.code))
		r.next(patchMessage, refuse(test.status, test.code))
		postErr, editErr := r.adapter.Post(t.Context(), "discord:10", "20", public("a")), r.adapter.Edit(t.Context(), "discord:10", "20", "1", public("a"))
		if !errors.Is(postErr, chat.ErrNotPosted) || editErr == nil || errors.Is(editErr, chat.ErrNotEditable) ||
			errors.Is(postErr, chat.ErrUnreachable) != test.unreachable || errors.Is(editErr, chat.ErrUnreachable) != test.unreachable {
			t.Errorf("code %d: %v; %v", test.code, postErr, editErr)
		}
	}
}

func TestAPostedMessageCanBeEdited(t *testing.T) {
	t.Parallel()
	r := newRig(t, overHTTP).start()
	var id chat.MessageID
	race := pictured(public("Race"), true)
	race.Buttons, race.Posted = []chat.Button{{Label: "Join", ID: "j"}}, func(posted chat.MessageID) { id = posted }
	r.next(postMessage, loseAnswer)
	if err := r.adapter.Post(t.Context(), "discord:10", "20", race); err != nil {
		t.Fatal(err)
	}
	tooOld := instead(answer(http.StatusTooManyRequests, `{"code": 30046, "message": "too many edits", "retry_after": 0.01}`))
	for _, test := range []struct {
		message chat.Message
		fault   script
		want    string
		err     error
	}{
		{public("a"), nil, "a", nil},
		{pictured(public("b"), true), rateLimit(0.01), "b {png: A board}", nil},
		{pictured(public("c"), true), refuse(http.StatusForbidden, 50013), "c", nil},
		{public("d"), loseAnswer, "d", nil},
		{pictured(public("deleted"), true), refuse(http.StatusNotFound, 10008), "d", chat.ErrNotEditable},
		{public("archived"), refuse(http.StatusBadRequest, 50083), "d", chat.ErrNotEditable},
		{public("edited too often"), tooOld, "d", chat.ErrNotEditable},
		{public(strings.Repeat("a", 2001)), nil, "d", chat.ErrNotEditable},
	} {
		r.next(patchMessage, test.fault)
		err := r.adapter.Edit(t.Context(), "discord:10", "20", id, test.message)
		if now, _ := r.look(string(id)); now != test.want || !errors.Is(err, test.err) {
			t.Errorf("got %q, %v; want %q, %v", now, err, test.want, test.err)
		}
	}
}
