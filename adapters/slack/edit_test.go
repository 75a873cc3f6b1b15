package slack

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

var onPrivateBoard = object{"container": object{"type": "message", "message_ts": "2.2", "is_ephemeral": true}}

func replacing(m chat.Message) chat.Message {
	m.Replace = true
	return m
}

func TestPressRewritesItsMessage(t *testing.T) {
	for _, c := range []struct {
		name     string
		pressed  object
		messages []chat.Message
		want     []string
	}{
		{"public", nil, []chat.Message{replacing(public("board")), private("note")}, []string{"replace public: board", "respond private: note"}},
		{"private", onPrivateBoard, []chat.Message{replacing(private("board")), public("cleared")}, []string{"replace private: board", "respond public: cleared"}},
		{"private text never turns public", nil, []chat.Message{replacing(private("board"))}, []string{"respond private: board"}},
		{"public text reaches the channel", onPrivateBoard, []chat.Message{replacing(public("board")), public("more")},
			[]string{"delete: the pressed message", "respond public: board", "respond public: more"}},
		{"a public message is never deleted", nil, []chat.Message{public("board")}, []string{"respond public: board"}},
		{"with a picture, outside the channel", nil, []chat.Message{replacing(withPicture(public("over"), true))}, []string{"replace public: over"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			onBothTransports(t, func(_ *testing.T, r *rig) {
				r.start(answering(c.messages...)).press("hint", c.pressed)
				r.expect(c.want...)
			})
		})
	}
}

func TestTypedCommandReplacesNothing(t *testing.T) {
	r := newRig(t, "http").start(answering(replacing(public("board"))))
	r.say("hint")
	r.expect("ack public: board")
}

func TestRefusedRewriteIsSentAsAReply(t *testing.T) {
	r := newRig(t, "http").start(answering(replacing(public("board"))))
	r.script("respond", refusal("message_not_found"))
	r.press("hint")
	r.expect("respond public: board")
}

func TestBoardOfSeveralMessagesIsAPlainReply(t *testing.T) {
	m, want := numberedLines(150, true)
	m.Replace, m.Editable, m.Posted = true, true, func(chat.MessageID) { t.Error("a part of the text was called editable") }
	r := newRig(t, "http").start(answering(m))
	r.press("hint", object{"channel": object{"id": memberChannel}})
	if got := r.finish(); len(got) != 2 || got[0].Route != "respond public" || got[0].Text+"\n"+got[1].Text != want {
		t.Errorf("got %.100v", got)
	}
}

// boardAfter names a player in the first board, so that the test can hold it back by a slow look-up.
func boardAfter(_ context.Context, request chat.Request) chat.Reply {
	if request.Button == "named" {
		return chat.Reply{Messages: []chat.Message{replacing(ranking(true, "U7"))}}
	}
	return chat.Reply{Messages: []chat.Message{replacing(public(request.Button))}}
}

func TestOvertakenRewriteIsDropped(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	r := newRig(t, "socket").start(boardAfter)
	r.script("users.info", func(http.ResponseWriter, *http.Request) { <-release })
	r.press("named")
	r.press("later")
	eventually(t, "the later board", func() bool { return len(r.callsTo("respond")) == 1 && r.adapter.dispatcher.InHand() == 1 })
	close(release)
	r.expect("replace public: later")
}

func TestRewriteWaitsForTheOneUnderWay(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	r := newRig(t, "socket").start(boardAfter)
	r.script("respond", func(_ http.ResponseWriter, _ *http.Request) {
		<-release
		r.locked(func() { r.shown = append(r.shown, shown{Route: "slow", Text: "first"}) })
	})
	r.press("first")
	r.press("second")
	// The dispatcher answers this press only after it has let the second go ahead.
	r.press("elsewhere", object{"container": object{"message_ts": "3.3"}})
	eventually(t, "the other message's rewrite", func() bool { return r.adapter.dispatcher.InHand() == 2 })
	close(release)
	r.expect("replace public: elsewhere", "slow: first", "replace public: second")
}

func TestEditableMessageIsPostedIfTheBotMay(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		ids := make(chan chat.MessageID, 2)
		m := public("race")
		m.Editable, m.Posted = true, func(id chat.MessageID) { ids <- id }
		r.start(answering(m)).say("start race")
		r.settle(1)
		r.say("start race", object{"channel_id": memberChannel})
		r.settle(2)
		if len(ids) != 1 {
			t.Fatalf("%d messages are editable", len(ids))
		}
		standings := chat.Message{Blocks: public("standings").Blocks, Buttons: []chat.Button{{Label: "Join", ID: "j"}}}
		if err := r.adapter.Edit(t.Context(), "slack:T1", memberChannel, <-ids, standings); err != nil {
			t.Error(err)
		}
		r.expect("respond public: race", "respond private: "+cannotUpdate+inviteAdvice,
			"post CMEMBER: race", racePosted, "update CMEMBER 1700000000.3: standings [Join=j]")
	})
}

func TestAnIncidentalMessageBringsNoNote(t *testing.T) {
	m := public("result")
	m.Editable, m.Incidental = true, true
	r := newRig(t, "http").start(answering(private("board"), m))
	r.say("daily quit")
	r.settle(1)
	r.say("daily quit", object{"channel_id": memberChannel})
	r.settle(2)
	r.expect("ack private: board", "ack private: board", "respond public: result", "post CMEMBER: result")
}

func TestTypedAnswersAreNotEchoedAheadOfAnEditableMessage(t *testing.T) {
	m := public("race")
	m.Editable = true
	r := newRig(t, "socket").start(answering(private("started"), m))
	r.say("start race theme cat dog", object{"channel_id": memberChannel})
	r.expect("ack private: started", "post CMEMBER: race", racePosted)
}

func TestEditSaysWhatItsFailureMeans(t *testing.T) {
	r := newRig(t, "http").start(echo)
	for code, want := range map[string]error{
		"message_not_found": chat.ErrNotEditable, "edit_window_closed": chat.ErrNotEditable, "cant_update_message": chat.ErrNotEditable,
		"channel_not_found": nil, "internal_error": nil,
	} {
		r.script("chat.update", refusal(code))
		err := r.adapter.Edit(t.Context(), "slack:T1", memberChannel, "1.1/T1", public("board"))
		if err == nil || !strings.Contains(err.Error(), code) || errors.Is(err, chat.ErrNotEditable) != (want != nil) {
			t.Errorf("%s: got %v, want %v", code, err, want)
		}
	}
	long, _ := numberedLines(150, true)
	if err := r.adapter.Edit(t.Context(), "slack:T1", memberChannel, "1.1/T1", long); !errors.Is(err, chat.ErrNotEditable) {
		t.Errorf("a text of two messages: got %v", err)
	}
}

func TestEditsKeepWithinSlacksRate(t *testing.T) {
	r := newRig(t, "http").start(echo)
	if most := time.Minute/r.adapter.Platform().EditGap + 1; most >= 50 {
		t.Errorf("the gap allows %d edits in a minute", most)
	}
	r.script("chat.update", rateLimit("60"))
	for _, community := range []chat.Community{"slack:T1", "slack:T1", "slack:T2"} {
		err := r.adapter.Edit(t.Context(), community, memberChannel, "1.1/", public("board"))
		if limited := community == "slack:T1"; (err != nil) != limited || (waitAskedBy(err) > 0) != limited {
			t.Errorf("in %s: got %v", community, err)
		}
	}
	if calls := len(r.callsTo("chat.update")); calls != 2 {
		t.Errorf("%d calls, want none while a workspace is rate limited", calls)
	}
}

func TestSecondMessageGivesTheAckAHeadStart(t *testing.T) {
	t.Parallel()
	r := newRig(t, "http")
	r.tuning.pause = 400 * time.Millisecond
	r.start(answering(private("started"), public("board")))
	began := time.Now()
	r.script("respond", func(http.ResponseWriter, *http.Request) {
		if waited := time.Since(began); waited < r.tuning.pause/4 {
			t.Errorf("the board followed the ack after %v, and could overtake it", waited)
		}
	})
	r.say("start theme cat dog bird")
	r.settle(1)
	if calls := len(r.callsTo("respond")); calls != 1 {
		t.Errorf("%d follow-ups", calls)
	}
}
