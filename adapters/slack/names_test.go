package slack

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

func ranking(public bool, users ...string) chat.Message {
	m := chat.Message{Public: public}
	for _, user := range users {
		m.Blocks = append(m.Blocks, chat.Line{{Style: chat.Mention, Text: user}, {Text: " 16"}})
	}
	return m
}

func TestPublicMessagesNamePlayersWithoutMentioningThem(t *testing.T) {
	r := newRig(t, "socket")
	r.users["U2"] = object{"name": "bob", "real_name": "Bob B", "profile": object{"display_name": "<!here>\nBob"}}
	r.users["U3"] = object{"name": "cy", "real_name": "Cy \u202eC"}
	r.start(answering(ranking(true, "U1", "U2", "U3", "U2", "U4")))
	r.say("top")
	r.say("top")
	want := "ack public: [ann](U1) 16\n[<!here> Bob](U2) 16\n[Cy C](U3) 16\n[<!here> Bob](U2) 16\n[a player](U4) 16"
	r.expect(want, want)
	if calls := len(r.callsTo("users.info")); calls != 5 {
		t.Errorf("%d look-ups, want one for each player with a name and two for the other", calls)
	}
}

func TestTextBesideAPlayerStaysText(t *testing.T) {
	for _, text := range []string{" <!here>", " `a` *b*", " example.com", " :smile:", " 1:100:", " 0:12:smile:", " @here"} {
		m := chat.Message{Public: true, Blocks: []chat.Block{chat.Line{{Style: chat.Mention, Text: "U1"}, {Text: text}}}}
		if got := render(t, m); len(got) != 1 || got[0] != "ann"+text {
			t.Errorf("%q is shown as %q", text, got)
		}
	}
}

func TestChannelsAreLinksBesidePlayersAndCode(t *testing.T) {
	channel := func(id string) chat.Span { return chat.Span{Style: chat.ChannelMention, Text: id} }
	ann, space := chat.Span{Style: chat.Mention, Text: "U1", Name: "ann"}, chat.Span{Text: " "}
	for _, c := range []struct {
		line                      chat.Line
		public, private, fallback string
	}{
		{chat.Line{channel("C1"), channel("C2"), {Text: " <#C3>"}}, "{#C1}{#C2} <#C3>", "{#C1}{#C2} <#C3>", "<#C1><#C2> &lt;#¦C3&gt;"},
		{chat.Line{ann, space, channel("C1"), space, channel("C2")}, "[ann](U1) {#C1} {#C2}", "{U1} {#C1} {#C2}", "ann <#C1> <#C2>"},
		{chat.Line{ann, {Text: " * "}, channel("C1")}, "ann * {#C1}", "{U1} * {#C1}", "ann * <#C1>"},
		{chat.Line{ann, space, channel("C1><!here")}, "ann C1><!here", "{U1} C1><!here", "ann C1&gt;&lt;!here"},
		{chat.Line{ann, space, {Style: chat.RoleMention, Text: "S1"}}, "[ann](U1) S1", "{U1} S1", "ann S1"},
		{
			chat.Line{ann, space, {Style: chat.Code, Text: "/hunt allow @player"}},
			"[ann](U1) `/hunt allow @¦player`", "{U1} `/hunt allow @player`", "ann /hunt allow @¦player",
		},
	} {
		visible := strings.NewReplacer("\u200b", "¦").Replace
		for public, want := range map[bool]string{true: c.public, false: c.private} {
			m := chat.Message{Public: public, Blocks: []chat.Block{c.line}}
			if got := visible(strings.Join(render(t, m), "\n")); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			if got := visible(newDraft(m, map[string]string{"U1": "ann"}).take(maxSection).Text); got != c.fallback {
				t.Errorf("the fallback is %q, want %q", got, c.fallback)
			}
		}
	}
}

func TestRankingWithTimesKeepsItsProfileLinks(t *testing.T) {
	m := chat.Message{Public: true, Blocks: []chat.Block{chat.Line{{Style: chat.Mention, Text: "U1"}, {Text: " in 0:42, not 1:02:03."}}}}
	if got := render(t, m); len(got) != 1 || got[0] != "[ann](U1) in 0:42, not 1:02:03." {
		t.Errorf("got %q", got)
	}
}

func TestPrivateMessagesMentionPlayers(t *testing.T) {
	r := newRig(t, "http").start(answering(ranking(false, "U2")))
	r.say("stats")
	r.expect("ack private: {U2} 16")
}

func TestSlowNamesDoNotHoldUpTheAck(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		release := make(chan struct{})
		r.tuning.ackDeadline = 0
		r.script("users.info", func(w http.ResponseWriter, _ *http.Request) {
			<-release
			writeJSON(w, object{"user": object{"name": "bob"}})
		})
		r.start(answering(ranking(true, "U2"))).say("top")
		eventually(t, "the look-up", func() bool { return len(r.callsTo("users.info")) == 1 })
		close(release)
		r.expect("respond public: [bob](U2) 16")
	})
}

func TestStoredNameStandsInUntilSlackAnswers(t *testing.T) {
	release := make(chan struct{})
	r := newRig(t, "http")
	r.tuning.lookUpWait = time.Millisecond
	r.script("users.info", func(w http.ResponseWriter, _ *http.Request) {
		<-release
		writeJSON(w, object{"user": object{"name": "bob", "real_name": "Bob B"}})
	})
	r.start(answering(chat.Message{Public: true, Blocks: []chat.Block{chat.Line{{Style: chat.Mention, Text: "U2", Name: "bob"}}}}))
	r.say("top")
	r.say("top")
	close(release)
	eventually(t, "the name", func() bool { name, _ := r.adapter.names.GetIfPresent("slack:T1/U2"); return name == "Bob B" })
	r.say("top")
	r.say("top", object{"user_id": "U2", "user_name": "bob"})
	r.expect("ack public: [bob](U2)", "ack public: [bob](U2)", "ack public: [Bob B](U2)", "ack public: [Bob B](U2)")
	if heard, calls := r.requests(), r.callsTo("users.info"); heard[0].UserName != "ann" || heard[3].UserName != "Bob B" || len(calls) != 1 {
		t.Errorf("the senders are %q and %q, after %d look-ups", heard[0].UserName, heard[3].UserName, len(calls))
	}
}
