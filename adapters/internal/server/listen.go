package server

import (
	"context"
	"errors"
	"fmt"
	stdlog "log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"wordhunt/adapters/internal/doctor"
	"wordhunt/adapters/internal/platform"
	"wordhunt/adapters/web"
	"wordhunt/bot"
	"wordhunt/bot/touch"
	"wordhunt/config"
)

const (
	shutdownTimeout = 10 * time.Second
	// maxConnections leaves room for the platforms' requests when every page is taken.
	maxConnections = 2 * web.MaxPages
)

// serveHTTP listens at the configured addresses, with the touch board if that is on.
func serveHTTP(ctx context.Context, c config.Config, adapters map[string]platform.Adapter, host *bot.Bot, metrics *metrics, log *slog.Logger) (stop func(), err error) {
	public, mux := platformRoutes(adapters), healthRoutes(ctx, host, adapters)
	mux.Handle("/", public)
	var stops []func()
	stopAll := func() {
		for _, stop := range stops {
			stop()
		}
	}
	if c.PublicURL != "" {
		pages := web.New(host, log)
		pages.Identity = doctor.Identity(c)
		pages.Routes(public)
		metrics.watchPages(pages)
		stops = append(stops, pages.Close)
	}
	if c.PublicURL != "" && c.HTTPS.Addr == "" && c.MetricsAddr == "" {
		log.Warn("HTTP_ADDR is public for the touch board, and serves /metrics too: set METRICS_ADDR to move that to a private address")
	}
	metricsMux := mux
	if c.MetricsAddr != "" {
		metricsMux = http.NewServeMux()
	}
	metricsMux.Handle("GET /metrics", metrics.handler())

	for _, port := range []struct {
		variable, address, announcement string
		handler                         http.Handler
	}{
		{"HTTP_ADDR", c.HTTPAddr, "listening", mux},
		{"METRICS_ADDR", c.MetricsAddr, "serving metrics", metricsMux},
	} {
		if port.address == "" {
			continue
		}
		listener, err := net.Listen("tcp", port.address)
		if err != nil {
			stopAll()
			return nil, fmt.Errorf("%s: %w", port.variable, err)
		}
		log.Info(port.announcement, "address", listener.Addr().String())
		stops = append(stops, serve(limited(listener), port.handler, log))
	}
	if c.HTTPS.Addr != "" {
		stop, err := serveHTTPS(ctx, c, public, log)
		if err != nil {
			stopAll()
			return nil, err
		}
		stops = append(stops, stop)
	}
	return stopAll, nil
}

// ServePage serves the touch board and nothing else, in the background. Stop waits for the actions in hand.
func ServePage(listener net.Listener, host *bot.Bot, log *slog.Logger) (stop func()) {
	pages, mux := web.New(host, log), http.NewServeMux()
	pages.Routes(mux)
	mux.Handle("GET /{$}", http.RedirectHandler(touch.Path, http.StatusFound))
	stopServing := serve(limited(listener), mux, log)
	return func() {
		pages.Close()
		stopServing()
	}
}

// limited makes a listener hold at most maxConnections at once.
func limited(listener net.Listener) net.Listener {
	return netutil.LimitListener(listener, maxConnections)
}

// serverErrors logs an http.Server's errors as warnings, except for failed TLS handshakes, which any public port gets all day.
type serverErrors struct{ log *slog.Logger }

func (s serverErrors) Write(line []byte) (int, error) {
	message, level := strings.TrimSpace(string(line)), slog.LevelWarn
	if strings.HasPrefix(message, "http: TLS handshake error") {
		level = slog.LevelDebug
	}
	s.log.Log(context.Background(), level, message)
	return len(line), nil
}

// serve works in the background. Stop waits for the responses that are still being written.
func serve(listener net.Listener, handler http.Handler, log *slog.Logger) (stop func()) {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          stdlog.New(serverErrors{log}, "", 0),
	}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("stopped listening", "error", err)
		}
	}()
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close()
		}
	}
}
