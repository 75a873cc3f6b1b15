package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

const publicFlags, privateFlags = 0, 64

func button(id string) string {
	return fmt.Sprintf(`"type": 3, "data": {"custom_id": %q, "component_type": 2}`, id)
}

func submitted(text string) string {
	return fmt.Sprintf(`"type": 5, "data": {"custom_id": "words:7", "components": [{"type": 18, "id": 1, "component": {"type": 4, "id": 2, "custom_id": "text", "value": %q}}]}`, text)
}

// eventOn makes a press, or the submission of a form, that comes from a message.
func (r *rig) eventOn(on *shown, what string) (token, body string) {
	token, body = r.event(0, inServer, what, fmt.Sprintf(`"message": {"id": %q, "flags": %d}`, on.id, on.Flags))
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pressed[token] = on
	return token, body
}

func (r *rig) press(on *shown, what string) string {
	token, body := r.eventOn(on, what)
	r.deliver(token, body)
	return token
}

func replacing(m chat.Message) chat.Message {
	m.Replace = true
	return m
}

// rewriting is a bot that writes a button's id over the pressed message.
func rewriting(_ context.Context, request chat.Request) chat.Reply {
	return replyOf(replacing(public(request.Button)))
}

func TestAFormOpensAndItsTextRewritesTheBoard(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		form := chat.Reply{
			Form:     &chat.Form{ID: "words:7", Title: "Enter words", Label: "Words", Placeholder: "hello world", MaxLength: 300},
			Messages: []chat.Message{private("Type it instead.")},
		}
		replies, board := r.scripted(), r.board(publicFlags)
		replies <- form
		r.expect(r.press(board, button("form:7")), "form words:7: Enter words / Words / hello world / 300")
		r.request()

		replies <- replyOf(replacing(public("found")), private("but not the second"))
		r.expect(r.press(board, submitted("hello wrold")), "found", "(private) but not the second")
		if request := r.request(); request.Button != "words:7" || request.Text != "hello wrold" {
			t.Errorf("the bot was asked %+v", request)
		}
		if now, _ := r.look(board.id); now != "found" {
			t.Errorf("the board is %q", now)
		}

		replies <- form
		r.expect(r.press(board, submitted("again")), "(private) Type it instead.")

		long := strings.Repeat("x", 200)
		replies <- chat.Reply{Form: &chat.Form{ID: "f", Title: long, Label: long, Placeholder: long, MaxLength: 9000}}
		r.expect(r.press(board, button("form:7")), fmt.Sprintf("form f: %[1]s… / %[1]s… / %s… / 4000", long[:44], long[:99]))
	})
}

func TestWhatAPressRewrites(t *testing.T) {
	const untouched = "old [Old=old] {png: old.png}"
	withButton := public("a")
	withButton.Buttons = []chat.Button{{Label: "Undo", ID: "u"}}
	half := strings.Repeat("a", 1001)
	tests := []struct {
		flags int
		reply chat.Reply
		board string
		seen  []string
	}{
		{publicFlags, replyOf(replacing(public("a"))), "a", []string{"a"}},
		{publicFlags, replyOf(replacing(withButton), public("b")), "a [Undo=u]", []string{"a [Undo=u]", "b"}},
		{publicFlags, replyOf(replacing(pictured(withButton, true))), "a [Undo=u] {png: A board}", []string{"a [Undo=u] {png: A board}"}},
		{privateFlags, replyOf(replacing(private("a")), public("b")), "(private) a", []string{"(private) a", "b"}},
		{privateFlags, replyOf(replacing(public("a"))), "(private) a", []string{"(private) a"}},
		{publicFlags, replyOf(private("refused")), untouched, []string{"(private) refused"}},
		{publicFlags, replyOf(public("a")), untouched, []string{"a"}},
		{publicFlags, replyOf(replacing(private("answers"))), untouched, []string{"(private) answers"}},
		{publicFlags, replyOf(replacing(public(half + half))), untouched, []string{half, half}},
	}
	for _, deferred := range []bool{false, true} {
		t.Run(fmt.Sprint("deferred=", deferred), func(t *testing.T) {
			inBothModes(t, func(t *testing.T, r *rig) {
				replies := r.scripted()
				for _, test := range tests {
					board := r.board(test.flags)
					var token string
					if deferred {
						token = r.pressAndDefer(board, test.reply)
					} else {
						replies <- test.reply
						token = r.press(board, button("hint"))
					}
					r.expect(token, test.seen...)
					if now, _ := r.look(board.id); now != test.board {
						t.Errorf("the board is %.40q, want %q", now, test.board)
					}
				}
			})
		})
	}
}

// pressAndDefer does what the dispatcher does with a slow press, without the wait.
func (r *rig) pressAndDefer(on *shown, reply chat.Reply) string {
	token, body := r.eventOn(on, button("hint"))
	in, err := decodeInteraction([]byte(body))
	if err != nil {
		r.t.Fatal(err)
	}
	to := r.adapter.newResponder(in, time.Now(), nil)
	to.turn = r.adapter.edits.join(in.Pressed.ID)
	to.Defer(r.t.Context())
	to.Late(r.t.Context(), reply)
	return token
}

func TestASlowPressStillRewritesItsMessage(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		replies, board := r.scripted(), r.board(privateFlags)
		token := r.press(board, submitted("hello"))
		r.await("deferral", func() bool { return r.wasDeferred(token) })
		replies <- replyOf(replacing(private("at last")))
		r.expect(token, "(private) at last")
		if now, _ := r.look(board.id); now != "(private) at last" {
			t.Errorf("the board is %q", now)
		}
	})
}

func TestWithNoMessageToRewriteTheReplyIsANewOne(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).answering(replyOf(replacing(public("a"))))
	r.expect(r.send(inServer, typed("hello")), "a")
	r.expect(r.send(inServer, submitted("hello")), "a")

	deleted := r.board(publicFlags)
	r.next(postCallback, refuse(http.StatusNotFound, 10008))
	r.expect(r.press(deleted, submitted("hello")), "a")
	r.next(patchOriginal, refuse(http.StatusNotFound, 10008))
	r.expect(r.pressAndDefer(deleted, replyOf(replacing(public("a")))), "a")
	if _, history := r.look(deleted.id); history != "" {
		t.Errorf("the deleted message was edited: %s", history)
	}
}

func TestEditsOfOneMessageGoOutInOrder(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		r.bot, r.timing.turnWait = rewriting, time.Millisecond
		board, other, release := r.start().board(publicFlags), r.board(publicFlags), make(chan struct{})
		r.next(patchMessage, func(w http.ResponseWriter, request *http.Request, usual http.HandlerFunc) {
			<-release
			usual(w, request)
		})
		edited := make(chan error)
		go func() {
			edited <- r.adapter.Edit(t.Context(), "discord:10", "20", chat.MessageID(board.id), public("1"))
		}()
		r.await("the edit", func() bool { return r.count(patchMessage) == 1 })

		// The presses are acknowledged in time, though their edits must wait. Another message's need not.
		var last string
		for _, id := range []string{"2", "3", "4"} {
			last = r.press(board, button(id))
			r.await("deferral", func() bool { return r.wasDeferred(last) })
		}
		elsewhere := r.press(other, button("elsewhere"))
		r.await("the other message's rewrite", func() bool { return r.seen(elsewhere) != nil })
		r.next(patchOriginal, rateLimit(0.05))
		close(release)
		if err := <-edited; err != nil {
			t.Error(err)
		}
		r.expect(last, "4")
		if _, history := r.look(board.id); history != "1 2 3 4" {
			t.Errorf("the edits came as %s", history)
		}
		if r.stop(); len(r.adapter.edits.turns) != 0 {
			t.Errorf("turns are left: %v", r.adapter.edits.turns)
		}
	})
}

func TestATurnThatLeavesEarlyLetsNobodyOvertake(t *testing.T) {
	var queue editQueue
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	first, second, third := queue.join("1"), queue.join("1"), queue.join("1")
	second.end()
	second.end()
	if first.wait(ended) != nil || third.wait(ended) == nil {
		t.Error("only the first may go")
	}
	if first.end(); third.wait(ended) != nil {
		t.Error("the third may go now")
	}
}

func TestButtonsStandInRowsOfFive(t *testing.T) {
	t.Parallel()
	m := private("a")
	m.Buttons = []chat.Button{
		{Label: "Words", ID: "w", Primary: true}, {Label: "Open", URL: "https://hunt.example/#a", Primary: true}, {Label: "Help", URL: "https://hunt.example/help"},
		{Label: "A", ID: "a"}, {Label: "B", ID: "b"}, {Label: "C", ID: "c"}, {Label: "Again", ID: "a"},
	}
	r := newRig(t, overGateway).answering(replyOf(m))
	r.expect(r.ask(false), "(private) a [Words!=w] [Open=https://hunt.example/#a] [Help=https://hunt.example/help] [A=a] [B=b] [C=c]")
}
