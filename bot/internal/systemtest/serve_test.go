//go:build unix

package systemtest

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"wordhunt/bot/internal/testdb"
)

func TestHealthAndMetrics(t *testing.T) {
	t.Parallel()
	bot := launch(t, append(settings(t, testdb.SQLite(t)), "LOG_LEVEL=debug")...).ready()
	to := bot.dial()
	for i, platform := range platforms {
		to.expect(t, platform.sign(1, 2*i, "board"), "No game is running")
		to.expect(t, platform.sign(1, 2*i+1, "typed-label 1"), "typed-label")
	}
	for path, wants := range map[string][]string{
		"/healthz": {"ok"},
		"/readyz":  {"database: ok\ndiscord: ok\nslack: ok\n"},
		"/metrics": {
			`wordhunt_commands_total{command="board",outcome="refused"} 2`, `wordhunt_commands_total{command="unknown",outcome="refused"} 2`,
			`wordhunt_command_duration_seconds_count{command="board"} 2`, `wordhunt_platform_ready{platform="slack"} 1`,
		},
	} {
		status, body := bot.get(path)
		for _, want := range wants {
			if status != http.StatusOK || !strings.Contains(body, want) || strings.Contains(body, "typed-label") {
				t.Errorf("%s gave %d without %q:\n%s", path, status, want, body)
			}
		}
	}
	if bytes.Contains(bot.log(), []byte("hush")) {
		t.Errorf("a secret is in the log:\n%s", bot.log())
	}
}

func TestABadSettingEndsTheBotAndIsNamed(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	for variable, value := range map[string]string{
		"DISCORD_TOKEN": "hush.wrong.token", "SLACK_BOT_TOKEN": "xoxb-hush-wrong", "DISCORD_PUBLIC_KEY": "00",
		"HTTP_ADDR": taken.Addr().String(), "DATABASE_URL": t.TempDir(), "HUNT_PUZZLE_DIR": "missing",
	} {
		bot := launch(t, append(settings(t, testdb.SQLite(t)), variable+"="+value)...)
		if status := bot.wait(); status != 1 || !bytes.Contains(bot.log(), []byte(variable)) || bytes.Contains(bot.log(), []byte("hush")) {
			t.Errorf("a bad %s gave status %d:\n%s", variable, status, bot.log())
		}
	}
}

// cable is a TCP relay that can be pulled out.
type cable struct {
	mu     sync.Mutex
	pulled bool
	open   []net.Conn
}

func (c *cable) relay(from net.Listener, to string) {
	for {
		client, err := from.Accept()
		if err != nil {
			return
		}
		c.connect(client, to)
	}
}

// connect holds the lock throughout, so that no connection slips past a pull.
func (c *cable) connect(client net.Conn, to string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pulled {
		_ = client.Close()
		return
	}
	server, err := net.Dial("tcp", to)
	if err != nil {
		_ = client.Close()
		return
	}
	c.open = append(c.open, client, server)
	go func() { _, _ = io.Copy(client, server) }()
	go func() { _, _ = io.Copy(server, client) }()
}

func (c *cable) set(pulled bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.open {
		_ = conn.Close()
	}
	c.pulled, c.open = pulled, nil
}

func TestTheBotApologisesWhileTheDatabaseIsAwayAndRecovers(t *testing.T) {
	t.Parallel()
	database, err := url.Parse(testdb.Postgres(t))
	must(t, err)
	relay, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer relay.Close()
	var link cable
	defer link.set(true)
	go link.relay(relay, database.Host)
	database.Host = relay.Addr().String()

	bot := launch(t, settings(t, database.String())...).ready()
	to := bot.dial()
	bot.await("a game", func() bool {
		body, _ := to.send(signForSlack(1, 1, "start puzzle2"))
		return strings.Contains(body, "Best possible: 90")
	})
	link.set(true)
	to.expect(t, signForSlack(1, 2, "coin"), "Sorry, I can’t save games")
	ready, why := bot.get("/readyz")
	if alive, _ := bot.get("/healthz"); alive != http.StatusOK || ready != http.StatusServiceUnavailable || !strings.Contains(why, "database: not ready") {
		t.Errorf("/healthz gave %d, /readyz %d: %s", alive, ready, why)
	}
	link.set(false)
	bot.ready()
	bot.await("a move", func() bool {
		body, _ := to.send(signForSlack(1, 2, "coin"))
		return strings.Contains(body, "Current score: 16")
	})
}
