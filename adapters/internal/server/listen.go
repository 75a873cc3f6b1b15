package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"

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
func serveHTTP(c config.Config, mux *http.ServeMux, host *bot.Bot, metrics *metrics, log *slog.Logger) (stop func(), err error) {
	var stops []func()
	stopAll := func() {
		for _, stop := range stops {
			stop()
		}
	}
	if c.PublicURL != "" {
		pages := web.New(host, log)
		pages.Routes(mux)
		metrics.watchPages(pages)
		stops = append(stops, pages.Close)
	}
	if c.PublicURL != "" && c.MetricsAddr == "" {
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
		stops = append(stops, serve(listener, port.handler, log))
	}
	return stopAll, nil
}

// ServePage serves the touch board and nothing else, in the background. Stop waits for the actions in hand.
func ServePage(listener net.Listener, host *bot.Bot, log *slog.Logger) (stop func()) {
	pages, mux := web.New(host, log), http.NewServeMux()
	pages.Routes(mux)
	mux.Handle("GET /{$}", http.RedirectHandler(touch.Path, http.StatusFound))
	stopServing := serve(listener, mux, log)
	return func() {
		pages.Close()
		stopServing()
	}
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
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := server.Serve(netutil.LimitListener(listener, maxConnections)); !errors.Is(err, http.ErrServerClosed) {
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
