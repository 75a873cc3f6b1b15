package server

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot"
)

const pingTimeout = 2 * time.Second

// platformRoutes gives the routes at which the platforms call the bot.
func platformRoutes(adapters map[string]platform.Adapter) *http.ServeMux {
	mux := http.NewServeMux()
	for _, adapter := range adapters {
		adapter.Routes(mux)
	}
	return mux
}

// healthRoutes gives /healthz and /readyz. The bot is not ready once serving has ended, so that a load balancer
// moves on during the shutdown.
func healthRoutes(serving context.Context, host *bot.Bot, adapters map[string]platform.Adapter) *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), pingTimeout)
		defer cancel()
		parts := map[string]bool{"database": host.Ping(ctx) == nil}
		for name, adapter := range adapters {
			parts[name] = serving.Err() == nil && adapter.Ready()
		}
		if slices.Contains(slices.Collect(maps.Values(parts)), false) {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		for _, name := range slices.Sorted(maps.Keys(parts)) {
			state := "not ready"
			if parts[name] {
				state = "ok"
			}
			fmt.Fprintf(w, "%s: %s\n", name, state)
		}
	})
	return mux
}
