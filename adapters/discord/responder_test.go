package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

func (r *rig) wasDeferred(token string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.threads[token] != nil && r.threads[token].deferred
}

// ask sends a command that is answered directly, or an upload, which is deferred.
func (r *rig) ask(deferred bool) string {
	if deferred {
		return r.send(inServer, uploaded("upload", r.url+"/files/a"))
	}
	return r.send(inServer, typed("anything"))
}

func pictured(m chat.Message, optional bool) chat.Message {
	m.Picture = &chat.Picture{PNG: []byte("png"), Alt: "A board", Optional: optional}
	return m
}

func TestEachMessageIsSeenByTheRightPeople(t *testing.T) {
	inBothModes(t, func(_ *testing.T, r *rig) {
		replies := r.scripted()
		for _, test := range []struct {
			reply    chat.Reply
			deferred bool
			want     []string
		}{
			{replyOf(private("a"), public("b"), private("c")), false, []string{"(private) a", "b", "(private) c"}},
			{replyOf(public("a"), private("b")), false, []string{"a", "(private) b"}},
			{replyOf(private("a"), public("b")), true, []string{"(private) a", "b"}},
			{replyOf(public("a"), private("b")), true, []string{said("discord.see_channel"), "a", "(private) b"}},
			{replyOf(public(" "), public("a")), false, []string{"a"}},
			{replyOf(private(" "), public("a")), false, []string{said("discord.see_channel"), "a"}},
			{chat.Reply{}, false, []string{said("discord.done")}},
			{chat.Reply{}, true, []string{said("discord.done")}},
		} {
			replies <- test.reply
			r.expect(r.ask(test.deferred), test.want...)
		}
	})
}

func TestASlowCommandIsDeferredPrivately(t *testing.T) {
	inBothModes(t, func(_ *testing.T, r *rig) {
		deferred := make(chan struct{})
		r.bot = func(context.Context, chat.Request) chat.Reply {
			<-deferred
			return replyOf(public("at last"))
		}
		token := r.start().ask(false)
		r.await("deferral", func() bool { return r.wasDeferred(token) })
		close(deferred)
		r.expect(token, said("discord.see_channel"), "at last")
	})
}

func TestALargeBoardArrivesWholeWithItsButtonsLast(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		grid := chat.Grid{Ruler: []string{"ruler"}}
		for row := range 50 {
			grid.Rows = append(grid.Rows, fmt.Sprintf("%2d%s", row, strings.Repeat(" 𐐨", 50))) // two UTF-16 units a letter
		}
		r.answering(replyOf(pictured(chat.Message{Public: true, Blocks: []chat.Block{grid}, Buttons: []chat.Button{{Label: "Undo", ID: "u"}}}, true)))
		parts := r.answerTo(r.ask(false))
		var rows []string
		for i, part := range parts {
			board, extras, _ := strings.Cut(strings.TrimPrefix(part, "```\nruler\n"), "\n```")
			rows = append(rows, strings.Split(board, "\n")...)
			if want := map[bool]string{true: " [Undo=u] {png: A board}"}[i == len(parts)-1]; extras != want {
				t.Errorf("part %d of %d has %q under it", i+1, len(parts), extras)
			}
		}
		if !slices.Equal(rows, grid.Rows) {
			t.Errorf("rows: %q", rows)
		}
	})
}

func TestButtonsAndPicturesKeepToDiscordsLimits(t *testing.T) {
	t.Parallel()
	whole := pictured(chat.Message{}, false)
	whole.Picture.Alt = strings.Repeat("𐐨", 1000)
	for i := range 60 {
		whole.Buttons = append(whole.Buttons, chat.Button{Label: strings.Repeat("x", 70+i), ID: fmt.Sprint(i / 2)})
	}
	r := newRig(t, overGateway).answering(replyOf(whole))
	if got := strings.Join(r.answerTo(r.ask(false)), ""); strings.Count(got, "[x") != 30 || !strings.HasSuffix(got, "𐐨…}") {
		t.Errorf("got %s", got)
	}
}

func TestPictures(t *testing.T) {
	forbidden, failed := said("discord.picture_forbidden"), said("discord.picture_failed")
	asked, optional, bare := pictured(public("a"), false), pictured(public("a"), true), pictured(chat.Message{Public: true}, false)
	noPermission, tooLarge := refuse(http.StatusForbidden, 50013), refuse(http.StatusRequestEntityTooLarge, 40005)
	inBothModes(t, func(t *testing.T, r *rig) {
		replies := r.scripted()
		for _, test := range []struct {
			reply    chat.Reply
			deferred bool
			route    string
			refusal  script
			want     []string
		}{
			{replyOf(asked), false, postCallback, nil, []string{"a {png: A board}"}},
			{replyOf(asked), false, postCallback, noPermission, []string{"a", forbidden}},
			{replyOf(asked), false, postCallback, tooLarge, []string{"a", failed}},
			{replyOf(bare), false, postCallback, nil, []string{" {png: A board}"}},
			{replyOf(bare), false, postCallback, tooLarge, []string{"Picture: A board", failed}},
			{replyOf(optional), false, patchOriginal, nil, []string{"a {png: A board}"}},
			{replyOf(optional), false, patchOriginal, noPermission, []string{"a"}},
			{replyOf(private("x"), optional), false, postFollowUp, tooLarge, []string{"(private) x", "a"}},
			{replyOf(private("x"), asked), false, postFollowUp, noPermission, []string{"(private) x", "a", forbidden}},
			{replyOf(pictured(private("a"), true)), true, patchOriginal, nil, []string{"(private) a {png: A board}"}},
			{replyOf(pictured(private("a"), false)), true, patchOriginal, tooLarge, []string{"(private) a", failed}},
		} {
			replies <- test.reply
			r.next(test.route, test.refusal)
			r.expect(r.ask(test.deferred), test.want...)
		}

		edits := r.count(patchOriginal)
		replies <- replyOf(optional)
		r.expect(r.send(inServer, typed("quit"), `"app_permissions": "3072"`), "a")
		if r.count(patchOriginal) != edits {
			t.Error("an optional picture was sent without Attach Files")
		}
	})
}

func TestAFileGoesToTheSender(t *testing.T) {
	bare := chat.Message{File: &chat.Attachment{Name: "top.csv", ContentType: "text/csv", Content: []byte("a,1")}}
	titled := private("Standings")
	titled.File = bare.File
	inBothModes(t, func(t *testing.T, r *rig) {
		replies := r.scripted()
		for _, test := range []struct {
			message chat.Message
			refusal script
			want    []string
		}{
			{titled, nil, []string{"(private) Standings {a,1: top.csv}"}},
			{pictured(titled, false), nil, []string{"(private) Standings {png: A board} {a,1: top.csv}"}},
			{titled, refuse(http.StatusForbidden, 50013), []string{"(private) Standings", said("discord.file_forbidden")}},
			{bare, refuse(http.StatusRequestEntityTooLarge, 40005), []string{"(private) File: top.csv", said("discord.file_failed")}},
		} {
			replies <- replyOf(test.message)
			r.next(patchOriginal, test.refusal)
			token := r.ask(false)
			if r.expect(token, test.want...); !r.wasDeferred(token) {
				t.Error("the upload had to fit in the three seconds")
			}
		}
		replies <- replyOf(titled)
		r.expect(r.press(r.board(publicFlags), button("csv")), "(private) Standings {a,1: top.csv}")
	})
}

func TestTheBotLearnsTheIDOfAMessageThatItCanEdit(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		replies, ids := r.scripted(), make(chan chat.MessageID, 10)
		tracked := func(m chat.Message) chat.Message {
			m.Editable, m.Posted = true, func(id chat.MessageID) { ids <- id }
			return m
		}
		board := tracked(public("board"))
		command, upload := func() string { return r.ask(false) }, func() string { return r.ask(true) }
		pressOn := func(flags int) func() string { return func() string { return r.press(r.board(flags), button("hint")) } }
		for _, test := range []struct {
			name     string
			reply    chat.Reply
			send     func() string
			route    string
			fault    script
			editable bool
		}{
			{"a first response", replyOf(board), command, "", nil, true},
			{"a first response whose answer is lost", replyOf(board), command, postCallback, loseAnswer, true},
			{"a follow-up", replyOf(private("a"), board), command, "", nil, true},
			{"a deferred reply", replyOf(board), upload, "", nil, true},
			{"a rewrite", replyOf(replacing(board)), pressOn(publicFlags), "", nil, true},
			{"a rewrite of a private message", replyOf(replacing(board)), pressOn(privateFlags), "", nil, false},
			{"a follow-up that the channel refuses", replyOf(private("a"), board), command, postFollowUp, refuse(http.StatusForbidden, 50013), false},
			{"several messages", replyOf(tracked(public(strings.Repeat("a", 2001)))), command, "", nil, false},
		} {
			replies <- test.reply
			r.next(test.route, test.fault)
			r.answerTo(test.send())
			if want := map[bool]int{true: 1}[test.editable]; len(ids) != want {
				t.Fatalf("%s: %d ids, want %d", test.name, len(ids), want)
			}
			if test.editable {
				if now, _ := r.look(string(<-ids)); now != "board" {
					t.Errorf("%s: the id is that of %q", test.name, now)
				}
			}
		}
	})
}

func TestTheAdapterSpeaksTheChannelsLanguage(t *testing.T) {
	t.Parallel()
	for _, code := range locale.Codes() {
		r := newRig(t, overGateway)
		r.language = code
		replies := r.scripted()
		in := func(code, id string) string { return "(private) " + locale.New(id).In(code) }
		r.expect(r.send(inServer, `"type": 2`), in(code, "discord.unknown_command"))
		replies <- chat.Reply{}
		r.expect(r.ask(false), in(code, "discord.done"))
		replies <- chat.Reply{Language: locale.English}
		r.expect(r.ask(false), "(private) Done.")
	}
}

func TestAFollowUpThatTheChannelRefusesGoesToTheSender(t *testing.T) {
	inBothModes(t, func(_ *testing.T, r *rig) {
		r.answering(replyOf(private("a"), public("b")))
		r.next(postFollowUp, refuse(http.StatusForbidden, 50013))
		r.expect(r.ask(false), "(private) a", "(private) b")
	})
}

func TestAnAnswerThatDiscordRefusesIsReplacedByAPlainLine(t *testing.T) {
	r := newRig(t, overGateway)
	r.answering(replyOf(private("a")))
	r.next(postCallback, instead(answer(http.StatusBadRequest, `{"code": 50035, "message": "Invalid Form Body", "errors": {"components": {}}}`)))
	r.expect(r.ask(false), "(private) Discord refused my answer. Whoever runs the bot will find why in its log.")
}

func TestRepliesDoNotWaitForEachOther(t *testing.T) {
	t.Parallel()
	const replies = 10
	r := newRig(t, overGateway).answering(chat.Private("Saved."))
	var arrived sync.WaitGroup
	arrived.Add(replies)
	together := func(w http.ResponseWriter, request *http.Request, usual http.HandlerFunc) {
		arrived.Done()
		arrived.Wait()
		usual(w, request)
	}
	r.next(patchOriginal, slices.Repeat([]script{together}, replies)...)
	var tokens []string
	for i := range replies {
		tokens = append(tokens, r.send(inServer, uploaded("upload", r.url+"/files/a"), fmt.Sprintf(`"channel_id": "%d"`, i)))
	}
	for _, token := range tokens {
		r.expect(token, "(private) Saved.")
	}
}

func TestShutdownAnswersTheCommandsInHand(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		stopping := make(chan struct{})
		r.bot = func(context.Context, chat.Request) chat.Reply {
			<-stopping
			return replyOf(private("a"), public("b"))
		}
		r.start()
		token, body := r.event(0, inServer, typed("move"))
		var sender sync.WaitGroup
		defer sender.Wait()
		sender.Go(func() { r.deliver(token, body) })
		r.request()
		r.cancel()
		r.await("the start of the shutdown", func() bool { return !r.adapter.Ready() })
		close(stopping)
		r.stop()
		if got := r.seen(token); !slices.Equal(got, []string{"(private) a", "b"}) {
			t.Errorf("when Run returned, the sender had %q", got)
		}
	})
}
