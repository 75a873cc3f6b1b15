package slack

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

const inviteAdvice = "I’m not a member of this channel. Invite me with /invite, or under the channel’s Integrations."

const (
	racePosted   = "respond private: It is open: see my message in the channel."
	cannotUpdate = "I can’t update the standings or post the results here, but /hunt board shows them. "
)

func withPicture(m chat.Message, optional bool) chat.Message {
	m.Picture = &chat.Picture{PNG: []byte("PNG"), Alt: "a board", Optional: optional}
	return m
}

func TestPostSendsTheTextAndThenThePicture(t *testing.T) {
	t.Parallel()
	r := newRig(t, "http")
	r.users["U2"] = object{"name": "bob"}
	m := withPicture(ranking(true, "U2"), true)
	m.Buttons = []chat.Button{{Label: "Play", ID: "daily"}}
	if err := r.start(echo).adapter.Post(t.Context(), "slack:T1", memberChannel, m); err != nil {
		t.Fatal(err)
	}
	r.expect("post CMEMBER: [bob](U2) 16 [Play=daily]", "file CMEMBER: PNG: a board")
}

func TestPostOutsideTheChannelSaysToInviteTheBot(t *testing.T) {
	r := newRig(t, "http").start(echo)
	if err := r.adapter.Post(t.Context(), "slack:T1", "C1", public("daily")); !errors.Is(err, chat.ErrNotPosted) || !strings.Contains(err.Error(), "invite the bot") {
		t.Errorf("got %v", err)
	}
}

func withStatus(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

// waitAskedBy is 0 unless the error is a rate limit.
func waitAskedBy(err error) time.Duration {
	if limited, ok := errors.AsType[*chat.RetryAfterError](err); ok {
		return limited.Wait
	}
	return 0
}

func TestAFailedPostIsOneCallThatSaysWhetherItMayHaveArrived(t *testing.T) {
	for name, c := range map[string]struct {
		answer    http.HandlerFunc
		notPosted bool
		wait      time.Duration
	}{
		"a refusal":             {refusal("message_limit_exceeded"), true, 0},
		"403":                   {withStatus(http.StatusForbidden), true, 0},
		"500":                   {withStatus(http.StatusInternalServerError), true, 0},
		"503":                   {withStatus(http.StatusServiceUnavailable), true, 0},
		"429":                   {rateLimit("30"), true, 30 * time.Second},
		"429 without a wait":    {withStatus(http.StatusTooManyRequests), true, time.Second},
		"a rate limit as a 200": {refusal("ratelimited"), true, time.Second},
		"504":                   {withStatus(http.StatusGatewayTimeout), false, 0},
		"a partial success":     {refusal("fatal_error"), false, 0},
		"a lost answer":         {hangUp, false, 0},
	} {
		r := newRig(t, "http").start(echo)
		r.script("chat.postMessage", c.answer)
		err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, public("daily"))
		if calls := len(r.callsTo("chat.postMessage")); err == nil || calls != 1 || errors.Is(err, chat.ErrNotPosted) != c.notPosted || waitAskedBy(err) != c.wait {
			t.Errorf("%s: %d calls, %v", name, calls, err)
		}
	}
}

func TestAPostWithoutAConnectionIsNotPosted(t *testing.T) {
	r := newRig(t, "http").start(echo)
	r.Close()
	r.adapter.client.http.CloseIdleConnections()
	if err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, public("daily")); !errors.Is(err, chat.ErrNotPosted) {
		t.Errorf("got %v", err)
	}
}

func TestARateLimitHoldsForOneMethodInOneWorkspace(t *testing.T) {
	r := newRig(t, "http").start(echo)
	r.script("chat.postMessage", rateLimit("600"))
	for range 2 {
		if err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, public("held")); !errors.Is(err, chat.ErrNotPosted) || waitAskedBy(err) < 5*time.Minute {
			t.Errorf("got %v", err)
		}
	}
	if err := errors.Join(r.adapter.Post(t.Context(), "slack:T2", memberChannel, public("elsewhere")),
		r.adapter.Edit(t.Context(), "slack:T1", memberChannel, "1.1/T1", public("edited"))); err != nil {
		t.Error(err)
	}
	r.expect("post CMEMBER: elsewhere", "update CMEMBER 1.1: edited")
}

func TestAPostInSeveralPartsThatFailsMidway(t *testing.T) {
	t.Parallel()
	long, _ := numberedLines(150, true)
	r := newRig(t, "http").start(echo)
	r.script("chat.postMessage", nil, rateLimit("1"))
	if err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, long); err != nil || len(r.callsTo("chat.postMessage")) != 3 {
		t.Errorf("a rate limit on the second part: %d calls, %v", len(r.callsTo("chat.postMessage")), err)
	}
	r.script("chat.postMessage", nil, withStatus(http.StatusServiceUnavailable))
	if err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, long); err == nil || errors.Is(err, chat.ErrNotPosted) {
		t.Errorf("with the first part in the channel: %v", err)
	}
}

func TestAPostWithoutItsPictureHasSucceeded(t *testing.T) {
	r := newRig(t, "http").start(echo)
	r.script("files.getUploadURLExternal", rateLimit("600"))
	if err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, withPicture(public("daily"), true)); err != nil {
		t.Error(err)
	}
	r.expect("post CMEMBER: daily")
}

func TestARejectedBotTokenIsNotUsedAgain(t *testing.T) {
	r := newRig(t, "http").start(echo)
	r.script("chat.postMessage", refusal("missing_scope"), refusal("token_revoked"))
	for n := range 3 {
		err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, public("daily"))
		if !errors.Is(err, chat.ErrNotPosted) || r.adapter.Ready() != (n == 0) {
			t.Errorf("post %d: %v, ready %v", n, err, r.adapter.Ready())
		}
	}
	if err := r.adapter.Edit(t.Context(), "slack:T1", memberChannel, "1.1/T1", public("board")); err == nil {
		t.Error("an edit went out")
	}
	if calls := len(r.callsTo("chat.postMessage")); calls != 2 || strings.Count(r.logs(), "SLACK_BOT_TOKEN was rejected") != 1 {
		t.Errorf("%d calls, log:\n%s", calls, r.logs())
	}
}

func TestAFileThatReadsLikeARefusalLeavesTheTokenInUse(t *testing.T) {
	r := newRig(t, "http").start(echo)
	file := r.share("puzzle.json", `{"ok": false, "error": "invalid_auth"}`)
	err := r.adapter.webAPI(botToken, "slack:T1").GetFileContext(t.Context(), file["url_private_download"].(string), io.Discard)
	if err != nil || !r.adapter.Ready() {
		t.Errorf("%v, ready %v", err, r.adapter.Ready())
	}
}

func checkingPosting(m chat.Message) platform.Handler {
	return func(ctx context.Context, request chat.Request) chat.Reply {
		request.CheckPosting(ctx)
		return chat.Reply{Messages: []chat.Message{m}}
	}
}

func TestCheckPostingPostsNothingPublic(t *testing.T) {
	r := newRig(t, "http").start(checkingPosting(private("set")))
	r.say("set daily 09:00", object{"channel_id": memberChannel})
	r.say("set daily 09:00")
	r.expect("ack private: set", "ack private: set", "respond private: I may not be able to post here. "+inviteAdvice)
	if trials := len(r.callsTo("chat.postEphemeral")); trials != 2 {
		t.Errorf("%d trial posts", trials)
	}
}

func TestAnEditableMessageIsItsOwnCheckOfPosting(t *testing.T) {
	m := public("race")
	m.Editable = true
	r := newRig(t, "http").start(checkingPosting(m))
	r.say("start race", object{"channel_id": memberChannel})
	r.settle(1)
	r.script("chat.postMessage", refusal("restricted_action_read_only_channel"))
	r.say("start race", object{"channel_id": memberChannel})
	r.settle(2)
	r.expect("post CMEMBER: race", racePosted, "respond public: race", "respond private: "+cannotUpdate+"Slack’s answer: restricted_action_read_only_channel.")
	if trials := len(r.callsTo("chat.postEphemeral")); trials != 0 {
		t.Errorf("%d trial posts", trials)
	}
}
