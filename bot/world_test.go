package bot

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/testdb"
	"wordhunt/engine"
)

// puzzle1Moves clear puzzle1, for 25, 25, 64 and 49 points.
var puzzle1Moves = []string{"0 1 drdr", "0 2 rdru", "2 4 ddluldl", "4 0 uruluu"}

// world is a bot on a real database, with a clock that only the test moves.
type world struct {
	t       testing.TB
	options Options
	bot     *Bot
	clock   atomic.Int64
	serial  atomic.Int64
	// failures counts the requests whose outcome was not "ok".
	failures atomic.Int64
}

func newWorld(t testing.TB, options Options) *world {
	w := &world{t: t, options: options}
	w.options.Now = func() time.Time { return time.Unix(0, w.clock.Load()) }
	w.options.Observe = func(_, outcome string, _ time.Duration) {
		if outcome != "ok" {
			w.failures.Add(1)
		}
	}
	w.setClock("2027-03-01T12:00:00Z")
	w.bot = w.replica()
	return w
}

func eachWorld(t *testing.T, test func(*testing.T, *world)) {
	testdb.Each(t, func(t *testing.T, url string) { test(t, newWorld(t, Options{DatabaseURL: url})) })
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// replica is another bot on the same database. It shares no memory, so it also stands for a restart.
func (w *world) replica() *Bot {
	b, err := Open(w.t.Context(), w.options)
	must(w.t, err)
	w.t.Cleanup(func() { must(w.t, b.Close()) })
	return b
}

func (w *world) setClock(moment string) {
	parsed, err := time.Parse(time.RFC3339, moment)
	must(w.t, err)
	w.clock.Store(parsed.UnixNano())
}

func (w *world) pass(d time.Duration) { w.clock.Add(int64(d)) }

// player is someone in a channel. The user "admin" is one.
type player struct {
	*world
	chat.Request
	// via is the replica that answers, or nil for the world's bot.
	via *Bot
}

func (w *world) player(name chat.User) player {
	isAdmin := func(context.Context) (bool, error) { return name == "admin", nil }
	return player{world: w, Request: chat.Request{Community: "test:home", Channel: "general", User: name, IsAdmin: isAdmin}}
}

func (p player) in(channel chat.Channel) player     { p.Channel = channel; return p }
func (p player) of(community chat.Community) player { p.Community = community; return p }
func (p player) through(replica *Bot) player        { p.via = replica; return p }
func (p player) withID(id string) player            { p.ID = id; return p }

func (p player) send() answer {
	if p.ID == "" {
		p.ID = fmt.Sprint("request-", p.serial.Add(1))
	}
	// A slow machine must not cut a search short.
	p.Received = time.Now().Add(time.Hour)
	if p.via == nil {
		p.via = p.bot
	}
	return answer{p.t, p.via.Handle(p.t.Context(), p.Request)}
}

func (p player) say(text string) answer {
	p.Text = text
	return p.send()
}

// plays says each text, and requires that the bot carries it out.
func (p player) plays(texts ...string) (last answer) {
	p.t.Helper()
	for _, text := range texts {
		failures := p.failures.Load()
		if last = p.say(text); p.failures.Load() != failures {
			p.t.Fatalf("%q was not carried out:\n%s", text, last.text())
		}
	}
	return last
}

func (p player) press(on answer, label string) answer {
	p.t.Helper()
	for _, message := range on.Messages {
		for _, button := range message.Buttons {
			if button.Label == label || strings.HasPrefix(button.Label, label+" (") {
				p.Button = button.ID
				return p.send()
			}
		}
	}
	p.t.Fatalf("no button %s under:\n%s", label, on.text())
	return answer{}
}

// enter opens the form under a board, and submits it.
func (p player) enter(on answer, text string) answer {
	p.t.Helper()
	return p.submit(p.press(on, "Enter words"), text)
}

func (p player) submit(opened answer, text string) answer {
	p.t.Helper()
	if opened.Form == nil {
		p.t.Fatalf("no form opened:\n%s", opened.text())
	}
	p.Button = opened.Form.ID
	return p.say(text)
}

func (p player) upload(files ...chat.File) answer {
	p.Upload = &chat.Upload{Files: files}
	return p.send()
}

func (p player) uploadDictionary(name, language, words string) answer {
	p.Upload = &chat.Upload{Dictionary: true, Language: language, Files: []chat.File{file(name, strings.ReplaceAll(words, " ", "\n"))}}
	return p.send()
}

func file(name, content string) chat.File {
	return chat.File{Name: name, Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }}
}

// stored peeks at a channel's latest game.
func (p player) stored(channel chat.Channel) *game.Game {
	slot, err := p.bot.store.LatestSlot(p.t.Context(), access.Actor{Community: p.Community, Channel: channel, User: p.User})
	must(p.t, err)
	return slot.Game
}

// attempt peeks at the player's last attempt at the daily.
func (p player) attempt() *game.Game {
	g, err := p.bot.store.LastDailyAttempt(p.t.Context(), access.Actor{Community: p.Community, User: p.User})
	must(p.t, err)
	return g
}

// dailySolution gives the commands that clear the player's attempt, and the moves that they play.
func (p player) dailySolution() (commands []string, moves []engine.Move) {
	attempt := p.attempt()
	for _, move := range attempt.Best {
		commands = append(commands, "daily "+command.Notation(attempt.Puzzle.Rules, move))
	}
	return commands, attempt.Best
}

type answer struct {
	t testing.TB
	chat.Reply
}

func answerOf(t testing.TB, messages ...chat.Message) answer {
	return answer{t, chat.Reply{Messages: messages}}
}

// message is the i-th message alone.
func (a answer) message(i int) answer {
	a.t.Helper()
	if i >= len(a.Messages) {
		a.t.Fatalf("expected more than %d messages in:\n%s", len(a.Messages), a.text())
	}
	return answerOf(a.t, a.Messages[i])
}

// rewrites requires that the answer replaces the pressed message, and posts nothing.
func (a answer) rewrites() answer {
	a.t.Helper()
	if len(a.Messages) != 1 || !a.Messages[0].Replace {
		a.t.Fatalf("expected one rewritten message, got %+v", a.Messages)
	}
	return a
}

func textOf(blocks []chat.Block) string {
	var text strings.Builder
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Line:
			for _, span := range block {
				if span.Style == chat.Mention {
					text.WriteByte('@')
				}
				text.WriteString(span.Text)
			}
		case chat.Grid:
			text.WriteString(strings.Join(block.Rows, "\n"))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (a answer) text() (text string) {
	for _, message := range a.Messages {
		text += textOf(message.Blocks)
	}
	return text
}

// has requires the texts in this order.
func (a answer) has(texts ...string) answer {
	a.t.Helper()
	rest := a.text()
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			a.t.Fatalf("expected %q in:\n%s", text, a.text())
		}
	}
	return a
}

func (a answer) lacks(texts ...string) answer {
	a.t.Helper()
	for _, text := range texts {
		if strings.Contains(a.text(), text) {
			a.t.Fatalf("did not expect %q in:\n%s", text, a.text())
		}
	}
	return a
}

func (a answer) public() answer  { a.t.Helper(); return a.seenBy(true) }
func (a answer) private() answer { a.t.Helper(); return a.seenBy(false) }

func (a answer) seenBy(all bool) answer {
	a.t.Helper()
	for _, message := range a.Messages {
		if message.Public != all {
			a.t.Fatalf("expected public to be %v for:\n%s", all, a.text())
		}
	}
	return a
}
