package platform

import (
	"maps"
	"sync"
	"time"
)

// RateLimits remembers the waits that a platform has asked for, each under the key of the calls that it covers.
// The zero value has none.
type RateLimits struct {
	mu   sync.Mutex
	ends map[string]time.Time
}

// Start records a wait that begins now. It never shortens one that is running.
func (r *RateLimits) Start(key string, wait time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ends == nil {
		r.ends = map[string]time.Time{}
	}
	now := time.Now()
	maps.DeleteFunc(r.ends, func(_ string, end time.Time) bool { return end.Before(now) })
	if end := now.Add(wait); end.After(r.ends[key]) {
		r.ends[key] = end
	}
}

// Remaining gives what is left of a key's wait, or 0.
func (r *RateLimits) Remaining(key string) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return max(time.Until(r.ends[key]), 0)
}
