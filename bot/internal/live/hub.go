// Package live shares one up-to-date value among all who watch the same thing.
package live

import (
	"sync"
	"time"
)

// Loader reads a value, and says for how long it holds if nothing changes.
type Loader[V any] func() (value V, lifetime time.Duration, err error)

// Hub has a value for each key that is being watched. However many watch a key, a change costs one load.
// Announcing a change never waits for a watcher. The zero Hub is ready to use.
type Hub[K comparable, V any] struct {
	mu     sync.Mutex
	topics map[K]*topic[V]
}

type topic[V any] struct {
	load Loader[V]
	// value is nil while the value is stale.
	value func() (V, error)
	// loads counts those that have begun. Only the latest says when the value expires.
	loads    int
	expiry   *time.Timer
	watchers map[chan<- struct{}]bool
}

// Subscription is one watcher's hold on a key.
type Subscription[K comparable, V any] struct {
	hub   *Hub[K, V]
	key   K
	topic *topic[V]
	wake  chan<- struct{}
}

// Subscribe signals wake, which needs a buffer of 1, whenever the key's value may have changed.
// The first subscriber's Loader serves all of them.
func (h *Hub[K, V]) Subscribe(key K, wake chan<- struct{}, load Loader[V]) *Subscription[K, V] {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[key]
	if t == nil {
		t = &topic[V]{load: load, watchers: map[chan<- struct{}]bool{}}
		if h.topics == nil {
			h.topics = map[K]*topic[V]{}
		}
		h.topics[key] = t
	}
	t.watchers[wake] = true
	return &Subscription[K, V]{h, key, t, wake}
}

// Changed makes a key's value stale, and wakes its watchers.
func (h *Hub[K, V]) Changed(key K) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.topics[key]; t != nil {
		t.invalidate()
	}
}

// ChangedWhere is Changed for every watched key that matches.
func (h *Hub[K, V]) ChangedWhere(matches func(K) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, t := range h.topics {
		if matches(key) {
			t.invalidate()
		}
	}
}

func (t *topic[V]) invalidate() {
	t.value = nil
	for wake := range t.watchers {
		select {
		case wake <- struct{}{}:
		default: // it has yet to act on the last signal, and will then see this change too
		}
	}
}

// Value is at least as new as the last change that was announced before the call.
func (s *Subscription[K, V]) Value() (V, error) {
	s.hub.mu.Lock()
	if s.topic.value == nil {
		s.topic.loads++
		number := s.topic.loads
		s.topic.value = sync.OnceValues(func() (V, error) { return s.load(number) })
	}
	value := s.topic.value
	s.hub.mu.Unlock()
	return value()
}

func (s *Subscription[K, V]) load(number int) (V, error) {
	value, lifetime, err := s.topic.load()
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	switch {
	case number != s.topic.loads:
	case err != nil:
		s.topic.value = nil
	case s.topic.expiry == nil:
		s.topic.expiry = time.AfterFunc(lifetime, func() { s.hub.Changed(s.key) })
	default:
		s.topic.expiry.Reset(lifetime)
	}
	return value, err
}

// Close ends the subscription. The value is dropped with its last watcher.
func (s *Subscription[K, V]) Close() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if delete(s.topic.watchers, s.wake); len(s.topic.watchers) == 0 {
		delete(s.hub.topics, s.key)
		if s.topic.expiry != nil {
			s.topic.expiry.Stop()
		}
	}
}
