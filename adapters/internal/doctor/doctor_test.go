package doctor

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/adapters/web"
	"wordhunt/config"
)

const botToken = "xoxb-hush-hush"

var thisBot = config.Config{Slack: config.Slack{BotToken: botToken}}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

// botRoutes serves the page and the health check of a bot with these settings.
func botRoutes(t *testing.T, c config.Config) http.HandlerFunc {
	pages, mux := web.New(nil, slog.New(slog.DiscardHandler)), http.NewServeMux()
	t.Cleanup(pages.Close)
	pages.Identity = Identity(c)
	pages.Routes(mux)
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	return mux.ServeHTTP
}

// examine checks a working Slack set-up with further settings. It wants a line that matches, and no secret.
func examine(t *testing.T, wantLine string, settings ...string) {
	t.Helper()
	folder := t.TempDir()
	slack := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"ok": true, "team": "echo %s"}`, botToken)
	})
	report := Examine(t.Context(), append([]string{
		"SLACK_API_URL=" + slack.URL, "SLACK_BOT_TOKEN=" + botToken, "SLACK_APP_TOKEN=xapp-hush-hush", "DATABASE_URL=" + filepath.Join(folder, "db"),
	}, settings...), filepath.Join(folder, ".env"))
	text := report.String()
	if !regexp.MustCompile("(?m)^"+wantLine).MatchString(text) || strings.Contains(text, "hush") {
		t.Errorf("want %q and no secret, got:\n%s", wantLine, text)
	}
	if report.HasFault() != strings.HasPrefix(wantLine, "FAULT") {
		t.Errorf("HasFault is %v for:\n%s", report.HasFault(), text)
	}
	if made, _ := os.ReadDir(folder); len(made) > 0 {
		t.Errorf("it made %v", made)
	}
}

func TestSettingsAndStorage(t *testing.T) {
	folder := t.TempDir()
	notes := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(notes, []byte(strings.Repeat("Not a database, nor a puzzle!\n?\n", 20)), 0o600); err != nil {
		t.Fatal(err)
	}
	notPostgres := serve(t, http.NotFound).Listener.Addr().String()
	examine(t, `ok +Database .* does not exist yet`)
	examine(t, `FAULT +Settings +HUNT_RATE_LIMIT.*\nFAULT +Settings +LOG_FORMAT.*\nunknown`, "LOG_FORMAT=xml", "HUNT_RATE_LIMIT=-1")
	examine(t, `FAULT +Database .* cannot be written`, "DATABASE_URL="+filepath.Join(folder, "missing", "db"))
	examine(t, `FAULT +Database .* is a folder`, "DATABASE_URL="+folder)
	examine(t, `FAULT +Database .* not a database`, "DATABASE_URL="+notes)
	examine(t, `FAULT +Database +PostgreSQL cannot be used`, "DATABASE_URL=postgres://ann:hush@"+notPostgres+"/db")
	examine(t, `FAULT +Database .* percent-encoded`, "DATABASE_URL=postgres://ann:hush@"+notPostgres+"/hush@"+notPostgres+"/db")
	examine(t, `FAULT +Puzzle folder .* HUNT_PUZZLE_DIR`, "HUNT_PUZZLE_DIR="+filepath.Join(folder, "missing"))
	examine(t, `warning +Puzzle folder .*notes.txt`, "HUNT_PUZZLE_DIR="+folder)
}

func TestThePublicAddressMustReachThisBot(t *testing.T) {
	routes := botRoutes(t, thisBot)
	bot := serve(t, routes)
	running := "HTTP_ADDR=" + bot.Listener.Addr().String()
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	for want, proxy := range map[string]http.HandlerFunc{
		`ok .* reaches this bot's page and WebSocket`: routes,
		`ok .* reaches this bot`: func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, bot.URL+r.URL.Path, http.StatusFound)
		},
		`FAULT .* \(status 200\), but not with the touch board`: status(http.StatusOK),
		`FAULT .* status 502.* firewall`:                        status(http.StatusBadGateway),
		`FAULT .* other tokens`:                                 botRoutes(t, config.Config{}),
		`FAULT .* Upgrade and Connection`: func(w http.ResponseWriter, r *http.Request) {
			r.Header.Del("Upgrade")
			routes(w, r)
		},
		`FAULT .* scripts are missing`: func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, ".js") {
				routes(w, r)
			}
		},
	} {
		examine(t, want, running, "HUNT_PUBLIC_URL="+serve(t, proxy).URL)
	}

	selfSigned := httptest.NewTLSServer(routes)
	defer selfSigned.Close()
	examine(t, `FAULT .* certificate that is not trusted`, running, "HUNT_PUBLIC_URL="+selfSigned.URL)
	examine(t, `FAULT .* plain HTTP`, running, "HUNT_PUBLIC_URL=https://"+bot.Listener.Addr().String())

	proxy := serve(t, status(http.StatusBadGateway))
	examine(t, `unknown .* while the bot is not running`, "HTTP_ADDR=127.0.0.1:0", "HUNT_PUBLIC_URL="+proxy.URL)
	examine(t, `FAULT +Port +another program`, "HTTP_ADDR="+proxy.Listener.Addr().String())
}

func TestBuiltInHTTPSWithoutACertificate(t *testing.T) {
	listener := httptest.NewUnstartedServer(nil)
	listener.TLS = &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) { return nil, os.ErrNotExist }}
	listener.StartTLS()
	defer listener.Close()
	settings := []string{"HTTPS_ADDR=" + listener.Listener.Addr().String(), "HUNT_PUBLIC_URL=" + listener.URL, "ACME_URL=" + listener.URL}
	examine(t, `FAULT .* until it has a certificate`, append(settings, "HTTPS_CERT_DIR="+filepath.Join(t.TempDir(), "new", "folder"))...)
	examine(t, `FAULT +Certificate folder`, append(settings, "HTTPS_CERT_DIR="+os.DevNull)...)
}

func TestServingWarnsOnceAndSaysWhenTheAddressWorks(t *testing.T) {
	var requests atomic.Int64
	routes, c := botRoutes(t, thisBot), thisBot
	c.PublicURL = serve(t, func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) > 2 {
			routes(w, r)
		}
	}).URL
	var log strings.Builder
	watch(t.Context(), c, 0, slog.New(slog.NewTextHandler(&log, nil)))
	if !regexp.MustCompile(`^.*WARN.*not with the touch board.*\n.*INFO.*works.*\n$`).MatchString(log.String()) {
		t.Errorf("the log is:\n%s", &log)
	}
}

func TestAStalledCheckIsAFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan []diagnosis.Finding)
		defer close(release)
		got := runInTime(t.Context(), thisBot, databaseCheck, func(context.Context, config.Config) []diagnosis.Finding { return <-release })
		if len(got) != 1 || got[0].Status != diagnosis.Fault {
			t.Errorf("got %v", got)
		}
	})
}
