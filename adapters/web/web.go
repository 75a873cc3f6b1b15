// Package web is the touch board: a page, embedded in the binary, that plays the bot's games over a WebSocket.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"wordhunt/bot/touch"
)

const (
	// MaxPages is the most pages that one Server keeps connected.
	MaxPages = 10_000
	// maxPagesPerPlayer leaves room for the dead connections that a phone leaves behind as it changes networks.
	maxPagesPerPlayer = 16
)

// Server serves the page and its connections.
type Server struct {
	// Identity is a secret that tells this bot from others, to Diagnose. It is set before the first request.
	Identity []byte

	host touch.Host
	log  *slog.Logger
	// version is that of the page which this server has.
	version string

	serving context.Context
	stop    context.CancelFunc
	// slots has one unit taken for each connection.
	slots *semaphore.Weighted

	mu            sync.Mutex
	pagesByPlayer map[string]int

	warnOfProxy sync.Once
	// logFailure keeps a database outage from being logged once for every page.
	logFailure rate.Sometimes
}

// New makes a Server, which must be closed before its host is.
func New(host touch.Host, log *slog.Logger) *Server {
	serving, stop := context.WithCancel(context.Background())
	return &Server{
		host: host, log: log, version: pageVersion(), serving: serving, stop: stop,
		slots: semaphore.NewWeighted(MaxPages), pagesByPlayer: map[string]int{}, logFailure: rate.Sometimes{Interval: 10 * time.Second},
	}
}

// Routes adds the page's routes under touch.Path. A link that is cut short inside that path leads to the page too,
// which says how to get a whole one.
func (s *Server) Routes(mux *http.ServeMux) {
	mux.HandleFunc("GET "+touch.Path+"socket", s.serveSocket)
	mux.HandleFunc("GET "+touch.Path+"{name...}", serveAsset)
	for end := len("/") + 1; end < len(touch.Path); end++ {
		mux.HandleFunc("GET "+touch.Path[:end], redirectTo("."+touch.Path))
	}
}

// Close disconnects every page, and waits for the actions in hand. An http.Server's Shutdown does neither.
func (s *Server) Close() {
	s.stop()
	_ = s.slots.Acquire(context.Background(), MaxPages) // fails only if its context ends
	s.slots.Release(MaxPages)
}

// Pages counts the pages that are connected with a valid link.
func (s *Server) Pages() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	total := 0
	for _, pages := range s.pagesByPlayer {
		total += pages
	}
	return total
}

// addPage reports false if the player already has too many.
func (s *Server) addPage(player string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pagesByPlayer[player] == maxPagesPerPlayer {
		return false
	}
	s.pagesByPlayer[player]++
	return true
}

func (s *Server) removePage(player string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pagesByPlayer[player]--; s.pagesByPlayer[player] == 0 {
		delete(s.pagesByPlayer, player)
	}
}
