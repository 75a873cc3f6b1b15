package slack

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

const cacheEntries = 10_000

// expiringCache is an LRU cache whose entries expire. The library's own version of that starts a
// goroutine that cannot be stopped.
type expiringCache[V any] struct {
	lifetime time.Duration
	entries  *lru.Cache[string, cacheEntry[V]]
}

type cacheEntry[V any] struct {
	value   V
	expires time.Time
}

func newExpiringCache[V any](lifetime time.Duration) *expiringCache[V] {
	return &expiringCache[V]{lifetime: lifetime, entries: newLRU[cacheEntry[V]]()}
}

func newLRU[V any]() *lru.Cache[string, V] {
	cache, _ := lru.New[string, V](cacheEntries) // fails only for a size under 1
	return cache
}

func (c *expiringCache[V]) put(key string, value V) {
	c.entries.Add(key, cacheEntry[V]{value, time.Now().Add(c.lifetime)})
}

func (c *expiringCache[V]) get(key string) (value V, ok bool) {
	if entry, ok := c.entries.Get(key); ok && time.Now().Before(entry.expires) {
		return entry.value, true
	}
	return value, false
}
