// Package community is a community apart from its games and files: its settings, its players' names, and its rankings.
package community

import (
	"cmp"
	"context"
	"time"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

const (
	maxCached = 20_000
	// languageLife and nameLife are how long another replica may go on with the old one after a change.
	languageLife = 3 * time.Second
	nameLife     = time.Minute
	// maxRanking leaves a database connection for moves, even on SQLite, which has the fewest.
	maxRanking = 3
)

// Service is safe for concurrent use.
type Service struct {
	store   *store.Store
	library *library.Library
	// ranking bounds the commands that read all of a community's standings.
	ranking   *search.Limiter
	languages *otter.Cache[chat.Community, map[chat.Channel]string]
	names     *otter.Cache[member, string]
}

// New makes the service.
func New(db *store.Store, lib *library.Library) *Service {
	return &Service{
		store: db, library: lib, ranking: search.NewLimiter(1, maxRanking),
		languages: newCache[chat.Community, map[chat.Channel]string](languageLife), names: newCache[member, string](nameLife),
	}
}

func newCache[K comparable, V string | map[chat.Channel]string](life time.Duration) *otter.Cache[K, V] {
	return otter.Must(&otter.Options[K, V]{MaximumSize: maxCached, ExpiryCalculator: otter.ExpiryWriting[K, V](life)})
}

// Language gives the code of a channel's language. If the database does not answer, that is English.
func (s *Service) Language(ctx context.Context, community chat.Community, channel chat.Channel) string {
	codes, _ := s.languages.Get(ctx, community, otter.LoaderFunc[chat.Community, map[chat.Channel]string](s.store.Languages))
	return cmp.Or(codes[channel], codes[""], locale.English)
}

// KnownLanguage is Language without a wait: it is English if this replica has not looked lately.
func (s *Service) KnownLanguage(community chat.Community, channel chat.Channel) string {
	codes, _ := s.languages.GetIfPresent(community)
	return cmp.Or(codes[channel], codes[""], locale.English)
}
