package slack

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

const inviteAdvice = "I’m not a member of this channel. Invite me with /invite, or under the channel’s Integrations."

const (
	racePosted   = "respond private: Your race has begun. /hunt quit race ends it early."
	cannotUpdate = "I can’t update the standings or post the results here, but /hunt board shows them. "
)

func withPicture(m chat.Message, optional bool) chat.Message {
	m.Picture = &chat.Picture{PNG: []byte("PNG"), Alt: "a board", Optional: optional}
	return m
}

func TestPostWaitsOutARateLimit(t *testing.T) {
	t.Parallel()
	r := newRig(t, "http")
	r.users["U2"] = object{"name": "bob"}
	r.script("chat.postMessage", rateLimit("1"))
	m := withPicture(ranking(true, "U2"), true)
	m.Buttons = []chat.Button{{Label: "Play", ID: "daily"}}
	if err := r.start(echo).adapter.Post(t.Context(), "slack:T1", memberChannel, m); err != nil {
		t.Fatal(err)
	}
	r.expect("post CMEMBER: [bob](U2) 16 [Play=daily]", "file CMEMBER: PNG: a board")
}

func TestPostOutsideTheChannelSaysToInviteTheBot(t *testing.T) {
	r := newRig(t, "http").start(echo)
	if err := r.adapter.Post(t.Context(), "slack:T1", "C1", public("daily")); !errors.Is(err, chat.ErrNotPosted) || !errors.Is(err, chat.ErrUnreachable) || !strings.Contains(err.Error(), "invite the bot") {
		t.Errorf("got %v", err)
	}
}

func TestAPostWhoseAnswerIsLostIsNotCalledUnsent(t *testing.T) {
	r := newRig(t, "http").start(echo)
	r.script("chat.postMessage", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	if err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, public("daily")); err == nil || errors.Is(err, chat.ErrNotPosted) {
		t.Errorf("got %v", err)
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

func TestOnlyLastingRefusalsOfAPostAreUnreachable(t *testing.T) {
	r := newRig(t, "http").start(echo)
	for code, lasting := range map[string]bool{
		"is_archived": true, "restricted_action": true, "restricted_action_thread_only_channel": true, "ekm_access_denied": true,
		"messages_tab_disabled": true, "token_revoked": true, "service_unavailable": false,
	} {
		r.script("chat.postMessage", refusal(code))
		err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, public("daily"))
		if !errors.Is(err, chat.ErrNotPosted) || errors.Is(err, chat.ErrUnreachable) != lasting {
			t.Errorf("%s: got %v", code, err)
		}
	}
}
