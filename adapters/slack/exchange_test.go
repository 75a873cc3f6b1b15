package slack

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"wordhunt/bot/chat"
)

func TestMoveIsAnsweredInTheAckWithNoCall(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.start(answering(chat.Message{
			Public: true,
			Blocks: []chat.Block{
				chat.Line{{Text: "Word found: "}, {Style: chat.Bold, Text: "coin"}},
				chat.Line{{Style: chat.Mention, Text: "U1"}, {Text: " can "}, {Style: chat.Code, Text: "undo"}},
				chat.Grid{Ruler: []string{"  0 1"}, Rows: []string{"0 g _"}},
			},
			Buttons: []chat.Button{{Label: "Undo", ID: "undo:1"}, {Label: "Hint", ID: "hint:1"}},
		})).say("0\u00a02 &lt;d&gt; &amp;lt; “it’s”")
		r.expect("ack public: Word found: **coin**\n[ann](U1) can `undo`\n```\n  0 1\n0 g _\n``` [Undo=undo:1 Hint=hint:1]")

		got := r.requests()[0]
		if got.ID != "trigger" || got.Community != "slack:T1" || got.Channel != "C1" || got.User != "U1" || got.Text != `0 2 <d> &lt; "it's"` {
			t.Errorf("the bot heard %+v", got)
		}
		if calls := r.callsTo("users.info"); len(calls) > 0 {
			t.Errorf("a move cost %v", calls)
		}
	})
}

func TestReplyThatBeginsPrivatelyHasAPrivateAck(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, r *rig) {
		r.start(answering(private("your board"), public("cleared"))).say("daily coin")
		r.expect("ack private: your board", "respond public: cleared")
	})
}

func TestEmptyReplyIsAcked(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, r *rig) {
		r.start(answering()).say("again")
		r.expect()
	})
}

func TestSlowReplyFollowsAnEmptyAck(t *testing.T) {
	t.Parallel()
	onBothTransports(t, func(_ *testing.T, r *rig) {
		release := make(chan struct{})
		r.start(func(context.Context, chat.Request) chat.Reply {
			<-release
			return chat.Reply{Messages: []chat.Message{public("started")}}
		}).say("start")
		close(release)
		r.expect("respond public: started")
	})
}

func TestPressIsAnsweredByResponseURL(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.start(echo).press("undo:7")
		r.expect("respond private: undo:7")
		if got := r.requests()[0]; got.ID != "press" || got.User != "U2" || got.Channel != "C1" || got.Text != "" {
			t.Errorf("the bot heard %+v", got)
		}
	})
}

func TestCommunityIsTheInstallation(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.start(answering())
		upload := func(changes object) {
			heard := len(r.requests())
			r.deliver("events_api", callback(directMessage("", r.share("a.txt", "a")), changes))
			eventually(t, "upload", func() bool { return len(r.requests()) > heard })
		}
		r.say("in a Grid", object{"enterprise_id": "E1"})
		r.press("by an outsider", object{"user": object{"id": "U9", "team_id": "T9"}})
		r.press("in a Grid", object{"team": object{"id": "T1", "enterprise_id": "E1"}})
		r.press("installed on a whole Grid", object{"team": nil, "enterprise": object{"id": "E1"}})
		upload(object{"team_id": "T9", "enterprise_id": "E9", "authorizations": []object{{"team_id": "T1", "enterprise_id": nil}}})
		upload(object{"authorizations": []object{{"team_id": nil, "enterprise_id": "E1", "is_enterprise_install": true}}})
		var got []chat.Community
		for _, request := range r.requests() {
			got = append(got, request.Community)
		}
		if want := []chat.Community{"slack:E1", "slack:T1", "slack:E1", "slack:E1", "slack:T1", "slack:E1"}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func numberedLines(n int, public bool) (m chat.Message, text string) {
	lines := make([]string, n)
	for i := range lines {
		lines[i] = fmt.Sprintf("%05d %s", i, strings.Repeat("w", 93))
		m.Blocks = append(m.Blocks, chat.Line{{Text: lines[i]}})
	}
	m.Public = public
	return m, strings.Join(lines, "\n")
}

func TestLongRepliesArePackedAndNeverCut(t *testing.T) {
	for _, c := range []struct {
		name, channel string
		lines         int
		public        bool
		last          string
	}{
		{"several messages", "C1", 300, true, "respond public"},
		{"packed to fit the uses", "C1", 1200, true, "respond public"},
		{"past the uses", memberChannel, 2000, true, "post " + memberChannel},
		{"past the uses, outside the channel", "C1", 2000, true, "post U1"},
		{"past the uses, private", memberChannel, 2000, false, "post U1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, want := numberedLines(c.lines, c.public)
			m.Buttons = []chat.Button{{Label: "Hint", ID: "h"}}
			r := newRig(t, "socket").start(answering(m))
			r.say("board", object{"channel_id": c.channel})
			all := r.finish()
			slices.SortStableFunc(all, func(a, b shown) int { return strings.Compare(a.Text, b.Text) })
			var texts []string
			for n, s := range all {
				if texts = append(texts, s.Text); len(s.Buttons) > 0 != (n == len(all)-1) {
					t.Errorf("message %d of %d has buttons %v", n, len(all), s.Buttons)
				}
			}
			if last := all[len(all)-1].Route; strings.Join(texts, "\n") != want || last != c.last {
				t.Errorf("the text is cut, or it ends by %q", last)
			}
		})
	}
}

func TestRefusedResponseFallsBackToAPost(t *testing.T) {
	for name, answer := range map[string]http.HandlerFunc{
		"ok false":    refusal("expired_url"),
		"a hang-up":   hangUp,
		"a long wait": rateLimit("30"),
		"status 404": func(w http.ResponseWriter, r *http.Request) {
			w.WriteHeader(http.StatusNotFound)
			_, _ = io.WriteString(w, "nothing at "+r.URL.Path)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "http")
			r.script("respond", answer)
			r.start(answering(private("yours"), public("everyone’s"))).press("b", object{"channel": object{"id": memberChannel}})
			r.expect("post U2: yours", "post CMEMBER: everyone’s")
		})
	}
}

func TestRateLimitedResponseIsRetried(t *testing.T) {
	r := newRig(t, "http")
	r.script("respond", rateLimit("0"), rateLimit("0"))
	r.start(echo).press("hint")
	r.expect("respond private: hint")
}

func TestAddressesOutsideSlackAreNotCalled(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another origin was called") }))
	defer elsewhere.Close()
	r := newRig(t, "http").start(echo)
	r.script("respond", http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP)
	r.press("redirected")
	r.press("direct", object{"response_url": elsewhere.URL})
	if shown := r.finish(); len(shown) != 2 || shown[0].Route != "post U2" || shown[1].Route != "post U2" {
		t.Errorf("got %v", shown)
	}

	for address, want := range map[string]bool{
		"https://hooks.slack.com/commands/1": true, "https://files.slack-gov.com/f": true, "http://hooks.slack.com/": false,
		"https://slack.com.example/": false, "https://notslack.com/": false, "https://slack.com@example.com/": false, "": false,
	} {
		if r.adapter.client.trusts(address) != want {
			t.Errorf("trusts(%q) is not %v", address, want)
		}
	}
}

func TestEscapedTextIsDecoded(t *testing.T) {
	for sent, want := range map[string]string{
		"stats <@U123|ann.b> <@W9>":                               "stats <@U123> <@W9>",
		"set @ann #general":                                       "set @ann #general",
		"start <#C1|general> <#C2|> <#C3>":                        "start <#C1> <#C2> <#C3>",
		"<!here> <!channel|@channel> <!subteam^S1|@teachers>":     "@here @channel @teachers",
		"start <http://my.pets|my.pets> <tel:4347|4 3 4 7>":       "start my.pets 4 3 4 7",
		"<https://a.example/?b=1&amp;c=2> <mailto:a@b.co|a@b.co>": "https://a.example/?b=1&c=2 a@b.co",
		"&lt;#C1|x&gt; &lt;http://a|b&gt; a<b> perro: dog":        "<#C1|x> <http://a|b> a<b> perro: dog",
	} {
		if got := decodeText(sent); got != want {
			t.Errorf("%q is read as %q, want %q", sent, got, want)
		}
	}
}

func TestLinkButtonIsShownAndItsPressIgnored(t *testing.T) {
	m := private("Your board")
	m.Buttons = []chat.Button{{Label: "Open", URL: "https://hunt.example/#key", Primary: true}, {Label: "Hint", ID: "h"}}
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.start(answering(m)).say("board touch")
		r.press("", object{"actions": []object{{"type": "button", "url": m.Buttons[0].URL}}})
		r.press("", object{"actions": []object{{"type": "plain_text_input", "value": "quit"}}})
		r.expect(`ack private: Your board [Open=https://hunt.example/#key"primary" Hint=h]`)
		if heard := r.requests(); len(heard) != 1 {
			t.Errorf("the bot heard %+v", heard)
		}
	})
}
