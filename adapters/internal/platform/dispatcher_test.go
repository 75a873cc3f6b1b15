package platform

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// desk runs a dispatcher on synctest's clock. A request's text is how long it takes, or "panic".
type desk struct {
	*Dispatcher
	began   time.Time
	mu      sync.Mutex
	handled []string
	heard   map[string][]string
}

func atDesk(t *testing.T, test func(*testing.T, *desk)) {
	synctest.Test(t, func(t *testing.T) {
		d := &desk{began: time.Now(), heard: map[string][]string{}}
		d.Dispatcher = NewDispatcher(d.handle, slog.New(slog.DiscardHandler))
		test(t, d)
	})
}

func (d *desk) handle(_ context.Context, request chat.Request) chat.Reply {
	takes, err := time.ParseDuration(request.Text)
	if err != nil {
		panic(err)
	}
	time.Sleep(takes)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.handled = append(d.handled, request.ID)
	return chat.Private("done")
}

func (d *desk) ask(id string, channel chat.Channel, text string) {
	d.Dispatch(chat.Request{ID: id, Channel: channel, Text: text}, listener{d, id})
}

func (d *desk) expect(t *testing.T, want map[string]string) {
	t.Helper()
	d.Close()
	synctest.Wait()
	for id, want := range want {
		if got := strings.Join(d.heard[id], ", "); got != want {
			t.Errorf("%s heard %q, want %q", id, got, want)
		}
	}
	if d.InHand() != 0 || len(d.lanes) != 0 || len(d.inHandOf) != 0 {
		t.Errorf("%d in hand and %d lanes are left", d.InHand(), len(d.lanes))
	}
}

type listener struct {
	*desk
	id string
}

func (l listener) note(how string, reply chat.Reply) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, message := range reply.Messages {
		how += " " + map[string]string{"done": "done", locale.New("bot.busy").String(): "busy", locale.New("bot.apology").String(): "sorry"}[message.Blocks[0].(chat.Line)[0].Text]
	}
	l.heard[l.id] = append(l.heard[l.id], fmt.Sprint(time.Since(l.began), " ", how))
}

func (l listener) Answer(_ context.Context, reply chat.Reply) { l.note("answer", reply) }
func (l listener) Defer(context.Context)                      { l.note("defer", chat.Reply{}) }
func (l listener) Late(_ context.Context, reply chat.Reply)   { l.note("late", reply) }

func TestAChannelKeepsItsOrderAndHoldsUpNoOther(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.Dispatch(chat.Request{ID: "upload", Channel: "a", Text: "9s", Upload: &chat.Upload{}}, listener{d, "upload"})
		d.ask("first", "a", "1s")
		d.ask("second", "a", "1ms")
		d.ask("elsewhere", "b", "1ms")
		d.expect(t, map[string]string{
			"first": "1s answer done", "second": "1.001s answer done", "elsewhere": "1ms answer done", "upload": "0s defer, 9s late done",
		})
	})
}

func TestEachRacerHasAQueueAndAFormWaitsInNone(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.Queue = func(request chat.Request) (string, bool) { return string(request.User), request.Button == "" }
		for _, request := range []chat.Request{
			{ID: "ann's first", User: "ann", Text: "1s"}, {ID: "ann's second", User: "ann", Text: "1ms"},
			{ID: "ann's form", User: "ann", Text: "1ms", Button: "form"}, {ID: "bob's", User: "bob", Text: "1ms"},
		} {
			d.Dispatch(request, listener{d, request.ID})
		}
		d.expect(t, map[string]string{
			"ann's first": "1s answer done", "ann's second": "1.001s answer done", "ann's form": "1ms answer done", "bob's": "1ms answer done",
		})
	})
}

func TestASlowCommandIsDeferredAndThoseBehindItNeverRun(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.ask("slow", "a", "5s")
		d.ask("behind", "a", "1ms")
		time.Sleep(4 * time.Second)
		d.ask("later", "a", "1ms")
		d.expect(t, map[string]string{"slow": "2s defer, 5s late done", "behind": "2s answer busy", "later": "5.001s answer done"})
		if !slices.Equal(d.handled, []string{"slow", "later"}) {
			t.Errorf("handled %v", d.handled)
		}
	})
}

func TestFullQueuesSayBusyAtOnce(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		for i := range maxPerChannel {
			d.ask(fmt.Sprint(i), "a", "1ms")
		}
		d.ask("one too many here", "a", "1ms")
		for i := maxPerChannel; i < maxPerCommunity; i++ {
			d.ask(fmt.Sprint(i), chat.Channel(fmt.Sprint(i)), "1ms")
		}
		d.ask("one too many in the community", "b", "1ms")
		for i := maxPerCommunity; i <= maxInHand; i++ {
			d.Dispatch(chat.Request{Community: chat.Community(fmt.Sprint(i)), Text: "1ms"}, listener{d, fmt.Sprint(i)})
		}
		d.expect(t, map[string]string{
			"one too many here": "0s answer busy", "one too many in the community": "0s answer busy",
			fmt.Sprint(maxInHand - 1): "1ms answer done", fmt.Sprint(maxInHand): "0s answer busy",
		})
		if len(d.handled) != maxInHand || d.Refused() != 3 {
			t.Errorf("%d handled, %d refused", len(d.handled), d.Refused())
		}
	})
}

func TestAPanicOrAShutdownLeavesNobodyUnanswered(t *testing.T) {
	atDesk(t, func(t *testing.T, d *desk) {
		d.ask("broken", "a", "panic")
		d.ask("in hand", "a", "1s")
		d.Close()
		d.ask("too late", "a", "1ms")
		d.expect(t, map[string]string{"broken": "0s answer sorry", "in hand": "1s answer done", "too late": "1s answer busy"})
	})
}
