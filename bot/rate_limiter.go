package bot

import (
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"wordhunt/bot/chat"
)

// maxLimitedPlayers bounds memory. A player who drops out merely starts afresh.
const maxLimitedPlayers = 20_000

// rateLimiter lets each player send a minute's commands at once, and refills them evenly.
type rateLimiter struct {
	perMinute int
	players   *otter.Cache[member, *rate.Limiter]
}

type member struct {
	community chat.Community
	user      chat.User
}

func newRateLimiter(perMinute int) *rateLimiter {
	return &rateLimiter{perMinute, otter.Must(&otter.Options[member, *rate.Limiter]{MaximumSize: maxLimitedPlayers})}
}

func (l *rateLimiter) allow(community chat.Community, user chat.User, now time.Time) bool {
	if l.perMinute <= 0 {
		return true
	}
	limiter, _ := l.players.ComputeIfAbsent(member{community, user}, func() (*rate.Limiter, bool) {
		return rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute), false
	})
	return limiter.AllowN(now, 1)
}
