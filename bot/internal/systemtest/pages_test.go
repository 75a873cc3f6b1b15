//go:build unix

package systemtest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/touch"
	"wordhunt/engine"
)

// pagesOn names a loopback server, since the bot checks its public address. Tests open pages at the bot's own port.
var pagesOn = "HUNT_PUBLIC_URL=" + httptest.NewServer(http.NotFoundHandler()).URL

var (
	linkSecret = regexp.MustCompile(`/board/#(\w+)`)
	gameID     = regexp.MustCompile(`"game":\{"id":"(\d+)"`)
)

// linkFor asks on Discord for the link of a channel's player.
func linkFor(t testing.TB, to *line, channel, requestID int) string {
	t.Helper()
	body, err := to.send(signForDiscord(channel, requestID, "board touch"))
	match := linkSecret.FindStringSubmatch(body)
	if match == nil {
		t.Fatalf("no link in %q, %v", body, err)
	}
	return match[1]
}

// openPage is a touch board without its browser.
type openPage struct{ *websocket.Conn }

func (p *process) openPage(secret string) openPage {
	conn, response, err := websocket.DefaultDialer.Dial("ws://"+p.address+"/board/socket", nil)
	must(p.t, err)
	must(p.t, response.Body.Close())
	p.t.Cleanup(func() { _ = conn.Close() })
	must(p.t, conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"secret": %q, "watch": "channel"}`, secret)))
	return openPage{conn}
}

// await reads up to the first message that has the text.
func (p openPage) await(text string) ([]byte, error) {
	_ = p.SetReadDeadline(time.Now().Add(patience))
	for {
		if _, message, err := p.ReadMessage(); err != nil || bytes.Contains(message, []byte(text)) {
			return message, err
		}
	}
}

// move takes "ROW COL PATH".
func (p openPage) move(game []byte, id int, text string) error {
	parts := strings.Fields(text)
	start, cellErr := engine.ParseCell(parts[0], parts[1])
	steps, stepsErr := engine.ParseSteps(parts[2])
	move := touch.Action{ID: strconv.Itoa(id), Verb: touch.Move, Game: string(game)}
	for _, cell := range engine.Walk(start, steps) {
		move.Cells = append(move.Cells, touch.Cell(cell))
	}
	return errors.Join(cellErr, stepsErr, p.WriteJSON(map[string]any{"action": move}))
}

// shownAfter is what a view holds after each step of perfectGame.
var shownAfter = []string{`"score":0,`, `"score":25,`, `"score":50,`, `"score":114,`, `"score":163,`}

func TestAPageFollowsAnotherReplicaThroughPgBouncer(t *testing.T) {
	t.Parallel()
	folder := newServerFolder(t)
	env := append(settings(t, databaseURL(folder.startPgBouncer(folder.startPrimary()))), pagesOn)
	to := launch(t, env...).ready().dial()
	page := launch(t, env...).ready().openPage(linkFor(t, to, 1, 100))
	for i, step := range perfectGame[:3] {
		_, err := to.send(signForDiscord(1, i, step.text))
		must(t, err)
		_, err = page.await(shownAfter[i])
		must(t, err)
	}
	_, err := to.send(signForDiscord(1, 101, "forget me confirm"))
	must(t, err)
	_, err = page.await(`"badLink"`)
	must(t, err)
}

func TestMetricsMoveOffThePublicPortAndNoLinkIsLogged(t *testing.T) {
	t.Parallel()
	env := append(settings(t, testdb.SQLite(t)), pagesOn, "LOG_LEVEL=debug")
	advised, moved := launch(t, env...).ready(), launch(t, append(env, "METRICS_ADDR=127.0.0.1:0")...).ready()
	if advice := []byte("set METRICS_ADDR"); !bytes.Contains(advised.log(), advice) || bytes.Contains(moved.log(), advice) {
		t.Errorf("the logs are:\n%s\n%s", advised.log(), moved.log())
	}
	secret := linkFor(t, moved.dial(), 1, 1)
	_, err := moved.openPage(secret).await(`"view"`)
	must(t, err)

	if status, _ := moved.get("/metrics"); status != http.StatusNotFound {
		t.Errorf("the public port answered %d", status)
	}
	moved.address = string(regexp.MustCompile(`msg="serving metrics" address=(\S+)`).FindSubmatch(moved.log())[1])
	if _, body := moved.get("/metrics"); !strings.Contains(body, "wordhunt_open_pages 1\n") {
		t.Errorf("the metrics are:\n%s", body)
	}
	if status := moved.stop(syscall.SIGTERM); status != 0 || bytes.Contains(moved.log(), []byte(secret)) {
		t.Errorf("status %d, with the log:\n%s", status, moved.log())
	}
}

func TestWebNeedsNoSettingsAndPrintsALinkForEachPlayer(t *testing.T) {
	t.Parallel()
	path, err := binary()
	must(t, err)
	command := exec.CommandContext(t.Context(), path, "web", "--addr", "127.0.0.1:0", "--players", "ann,bob")
	command.Dir, command.Env = t.TempDir(), []string{}
	out, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())

	var pages []openPage
	lines := bufio.NewScanner(out)
	for _, player := range []string{"ann", "bob"} {
		lines.Scan()
		link := regexp.MustCompile(`^` + player + `: http://(127\.0\.0\.1:\d+)/board/#(\w+)$`).FindStringSubmatch(lines.Text())
		if link == nil {
			t.Fatalf("%s's line is %q", player, lines.Text())
		}
		pages = append(pages, (&process{t: t, address: link[1]}).openPage(link[2]))
	}
	must(t, pages[0].WriteMessage(websocket.TextMessage, []byte(`{"action": {"verb": "start", "newGame": {"kind": "hunt", "side": 4}}}`)))
	_, err = pages[1].await("4 × 4 hunt")
	must(t, err)
	must(t, command.Process.Signal(syscall.SIGINT))
	must(t, command.Wait())
}

const (
	pageChannels    = 200
	pagesPerChannel = 10
	pageMovesPerSec = 300
	pageGames       = 12
)

// BenchmarkPages has each channel's pages take turns to move, on a fixed timetable, and times each move from when it was due
// to when each other page has it. Every channel also has a page that never reads. Games are started in chat, between moves.
func BenchmarkPages(b *testing.B) {
	bot := launch(b, append(settings(b, testdb.SQLite(b)), pagesOn)...).ready()
	channels := make([][]openPage, pageChannels)
	for c, to := 0, bot.dial(); c < pageChannels; c++ {
		for i := range pagesPerChannel + 1 {
			page := bot.openPage(linkFor(b, to, c+1, c*100+i))
			_, err := page.await(`"view"`)
			must(b, err)
			channels[c] = append(channels[c], page)
		}
	}

	const gap = time.Second * pageChannels / pageMovesPerSec
	latencies := make([][]time.Duration, pageChannels)
	var playing sync.WaitGroup
	began := time.Now()
	for c, pages := range channels {
		to := bot.dial()
		playing.Go(func() {
			// Channels begin at different times, so that their games do not all end together.
			due := began.Add(4 * gap * time.Duration(c) / pageChannels)
			var err error
			if latencies[c], err = playOnPages(to, c+1, pages[:pagesPerChannel], due, gap); err != nil {
				b.Error(err)
			}
		})
	}
	playing.Wait()
	took := time.Since(began) - 3*gap // without the staggered start
	all := slices.Sorted(slices.Values(slices.Concat(latencies...)))
	if b.Failed() {
		b.Fatalf("%s", bot.log())
	}
	moves := float64(len(all) / (pagesPerChannel - 1))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(moves/took.Seconds(), "moves/s")
	b.ReportMetric(all[len(all)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(bot.megabytes("VmHWM"), "peak-MB")
	bot.stop(syscall.SIGTERM)
	b.ReportMetric(float64((bot.command.ProcessState.UserTime()+bot.command.ProcessState.SystemTime()).Microseconds())/moves, "bot-CPU-µs/move")
}

// playOnPages reads a channel's pages one after another, which can only add to the times.
func playOnPages(to *line, channel int, pages []openPage, due time.Time, gap time.Duration) (latencies []time.Duration, err error) {
	var game []byte
	for n := range pageGames * len(perfectGame) {
		step, mover := n%len(perfectGame), n%len(pages)
		if step == 0 {
			time.Sleep(time.Until(due.Add(-gap / 2)))
			_, err = to.send(signForDiscord(channel, channel*1_000_000+n, perfectGame[0].text))
		} else {
			time.Sleep(time.Until(due))
			err = pages[mover].move(game, n, perfectGame[step].text)
		}
		for i := 0; i < len(pages) && err == nil; i++ {
			var view []byte
			if view, err = pages[i].await(shownAfter[step]); err == nil && step == 0 {
				game = gameID.FindSubmatch(view)[1]
			} else if i != mover {
				latencies = append(latencies, time.Since(due))
			}
		}
		if err != nil {
			return nil, fmt.Errorf("channel %d, step %d: %w", channel, n, err)
		}
		if step > 0 {
			due = due.Add(gap)
		}
	}
	return latencies, nil
}
