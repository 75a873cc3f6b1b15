package slack

import (
	"context"
	"strings"
	"testing"

	"wordhunt/bot/chat"
)

func TestALinkIsItsOwnCheckOfPosting(t *testing.T) {
	link := private("link")
	link.Buttons = []chat.Button{{Label: "Open", URL: "https://hunt.example/board/#secret"}}
	r := newRig(t, "http").start(checkingPosting(link))
	r.say("board touch", object{"channel_id": memberChannel})
	r.say("board touch")
	r.expect("respond private: link\nI may not be able to post here. " + inviteAdvice + "\nUntil then, moves on the touch board will not show in this channel. [Open=https://hunt.example/board/#secret]")
	if trials := r.callsTo("chat.postEphemeral"); len(trials) != 2 {
		t.Errorf("the trial posts were %v", trials)
	}
}

func TestARequestHasItsChannelsNameButNoStandIn(t *testing.T) {
	r := newRig(t, "http").start(func(_ context.Context, request chat.Request) chat.Reply {
		return chat.Reply{Messages: []chat.Message{private("in (" + request.ChannelName + ")")}}
	})
	for name := range strings.FieldsSeq("games directmessage privategroup mpdm-ann--bob-1") {
		r.say("help", object{"channel_name": name})
	}
	r.expect("ack private: in (games)", "ack private: in ()", "ack private: in ()", "ack private: in ()")
}
