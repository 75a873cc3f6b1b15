package slack

import (
	"net/http"
	"testing"

	"wordhunt/bot/chat"
)

func TestPictures(t *testing.T) {
	const told = "respond private: I could not send the picture. "
	for _, c := range []struct {
		name, channel string
		message       chat.Message
		refusals      int // of files.completeUploadExternal
		want          []string
	}{
		{"public", memberChannel, withPicture(public("a"), false), 0, []string{"ack public: a", "file CMEMBER: PNG: a board"}},
		{"alone", memberChannel, withPicture(chat.Message{Public: true}, false), 0, []string{"file CMEMBER: PNG: a board"}},
		{"outside the channel", "C1", withPicture(public("a"), false), 0, []string{"ack public: a", told + inviteAdvice}},
		{"optional, outside the channel", "C1", withPicture(public("a"), true), 0, []string{"ack public: a"}},
		{"private", memberChannel, withPicture(private("a"), false), 0,
			[]string{"ack private: a", "file U1: PNG: a board", "respond private: The picture is in your direct messages with me."}},
		{"private, with no DM", memberChannel, withPicture(private("a"), false), 1, []string{"ack private: a", "respond private: image of a board"}},
		{"private, with no files", memberChannel, withPicture(private("a"), false), 2, []string{"ack private: a", told + "Slack’s answer: no_files."}},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t, "socket")
			for range c.refusals {
				r.script("files.completeUploadExternal", refusal("no_files"))
			}
			r.start(answering(c.message)).say("picture", object{"channel_id": c.channel})
			r.expect(c.want...)
		})
	}
}

func TestNobodyIsToldToInviteTheBotToADirectMessage(t *testing.T) {
	r := newRig(t, "socket")
	r.script("files.completeUploadExternal", refusal("channel_not_found"))
	r.start(answering(withPicture(public("a"), false))).say("picture", object{"channel_id": "D9"})
	r.expect("ack public: a", "respond private: I could not send the picture. I can’t be invited to a direct message between people. Try this in a channel.")
}

func TestOptionalPictureIsNotUploadedWhereOneWasJustRefused(t *testing.T) {
	r := newRig(t, "http").start(answering(withPicture(public("over"), true)))
	for n := range 3 {
		r.say("quit")
		r.settle(n + 1)
	}
	if uploads := len(r.callsTo("upload")); uploads != 1 {
		t.Errorf("%d uploads", uploads)
	}
}

func TestPictureIsShownOnceSlackHasProcessedIt(t *testing.T) {
	r := newRig(t, "http")
	unprocessed := func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, object{"file": object{"mimetype": ""}}) }
	r.script("files.info", unprocessed, refusal("file_not_found"))
	r.start(answering(withPicture(private("over"), true))).say("daily quit")
	r.expect("ack private: over", "respond private: image of a board")
	if checks := len(r.callsTo("files.info")); checks != 3 {
		t.Errorf("%d checks, want two in vain and one more", checks)
	}
}

func TestFileGoesToTheSenderAlone(t *testing.T) {
	m := private("The standings")
	m.File = &chat.Attachment{Name: "standings.csv", ContentType: "text/csv", Content: []byte("a,b")}
	onBothTransports(t, func(_ *testing.T, r *rig) {
		r.start(answering(m)).say("top csv", object{"channel_id": memberChannel})
		r.settle(1)
		r.script("files.getUploadURLExternal", refusal("missing_scope"))
		r.say("top csv")
		r.expect("ack private: The standings", "ack private: The standings",
			"file U1: a,b: standings.csv", "respond private: The file is in your direct messages with me.",
			"respond private: I could not send the file. The app lacks the files:write scope. An admin has to add it and install the app again.")
	})
}
