// Package community is a community apart from its games and files: its settings, its players' names, and its rankings.
package community

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
)

const (
	maxCached = 20_000
	// profileLife and nameLife are how long another replica may go on with the old one after a change.
	profileLife = 3 * time.Second
	nameLife    = time.Minute
	// maxRanking leaves a database connection for moves, even on SQLite, which has the fewest.
	maxRanking = 3
)

// Service is safe for concurrent use.
type Service struct {
	store   *store.Store
	library *library.Library
	// ranking bounds the commands that read all of a community's standings.
	ranking  *search.Limiter
	profiles *otter.Cache[chat.Community, store.Profile]
	names    *otter.Cache[member, string]
}

// New makes the service.
func New(db *store.Store, lib *library.Library) *Service {
	return &Service{
		store: db, library: lib, ranking: search.NewLimiter(1, maxRanking),
		profiles: newCache[chat.Community, store.Profile](profileLife), names: newCache[member, string](nameLife),
	}
}

func newCache[K comparable, V string | store.Profile](life time.Duration) *otter.Cache[K, V] {
	return otter.Must(&otter.Options[K, V]{MaximumSize: maxCached, ExpiryCalculator: otter.ExpiryWriting[K, V](life)})
}

// Profile returns a community's languages, policy and mutes. A change on another replica shows within a few seconds.
func (s *Service) Profile(ctx context.Context, community chat.Community) (store.Profile, error) {
	return s.profiles.Get(ctx, community, otter.LoaderFunc[chat.Community, store.Profile](s.store.Profile))
}

// Language gives the code of a channel's language. If the database does not answer, that is English.
func (s *Service) Language(ctx context.Context, community chat.Community, channel chat.Channel) string {
	profile, _ := s.Profile(ctx, community)
	return profile.Language(channel)
}

// KnownLanguage is Language without a wait: it is English if this replica has not looked lately.
func (s *Service) KnownLanguage(community chat.Community, channel chat.Channel) string {
	profile, _ := s.profiles.GetIfPresent(community)
	return profile.Language(channel)
}
