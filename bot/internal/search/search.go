// Package search shares heavy work among communities, so that none can slow another.
package search

import (
	"context"
	"runtime"
	"sync"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
)

const (
	// quickLook settles nearly every search on an ordinary board, and waits for no long search.
	quickLook = 15 * time.Millisecond
	// replyTime is how long after a request's arrival its searches stop, well inside the platforms' 3 s.
	replyTime = 1500 * time.Millisecond
)

// Limiter bounds how many jobs run at once, for each community and in all. Jobs wait first for their
// community's share, so a community with many jobs holds no more places than one with a few.
type Limiter struct {
	all   chan struct{}
	share int

	mu     sync.Mutex
	shares map[chat.Community]*share
}

type share struct {
	// places are for jobs, and looks for quick looks.
	places, looks chan struct{}
	// jobs counts those that run or wait.
	jobs int
}

// NewLimiter allows perCommunity jobs at once for each community, and total for all of them.
func NewLimiter(perCommunity, total int) *Limiter {
	return &Limiter{all: make(chan struct{}, total), share: perCommunity, shares: map[chat.Community]*share{}}
}

// NewSearchLimiter gives a community half the processors. It allows more searches than processors,
// since a newcomer is better served by a slower search than by a wait behind hopeless ones.
func NewSearchLimiter() *Limiter {
	processors := runtime.GOMAXPROCS(0)
	return NewLimiter(max(1, processors/2), 4*processors)
}

// Do runs work once a place is free. It is game.ErrBusy if ctx ends first.
func (l *Limiter) Do(ctx context.Context, community chat.Community, work func() error) error {
	own := l.join(community)
	defer l.leave(community, own)
	for _, places := range []chan struct{}{own.places, l.all} {
		select {
		case places <- struct{}{}:
			defer func() { <-places }()
		case <-ctx.Done():
			return game.ErrBusy
		}
	}
	return work()
}

func (l *Limiter) join(community chat.Community) *share {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shares[community] == nil {
		l.shares[community] = &share{places: make(chan struct{}, l.share), looks: make(chan struct{}, 2*l.share)}
	}
	l.shares[community].jobs++
	return l.shares[community]
}

func (l *Limiter) leave(community chat.Community, own *share) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if own.jobs--; own.jobs == 0 {
		delete(l.shares, community)
	}
}

// Searcher is a game.Searcher for one request.
type Searcher struct {
	ctx       context.Context
	limiter   *Limiter
	community chat.Community
	// deadline is zero if the request's age does not matter.
	deadline time.Time
}

// For gives a Searcher whose searches end in time for a prompt reply.
func (l *Limiter) For(ctx context.Context, actor access.Actor) Searcher {
	return Searcher{ctx, l, actor.Community, actor.Received.Add(replyTime)}
}

// Unhurried gives a Searcher for work that has no partial answer, or whose reply is deferred anyway.
func (l *Limiter) Unhurried(ctx context.Context, community chat.Community) Searcher {
	return Searcher{ctx: ctx, limiter: l, community: community}
}

// Search takes a quick look. If that runs out of time, it waits for a place and tries again, all within limit.
func (s Searcher) Search(limit time.Duration, run func(context.Context)) {
	if !s.deadline.IsZero() {
		limit = min(limit, time.Until(s.deadline))
	}
	end := time.Now().Add(limit)
	if s.lookQuickly(run) || limit <= 0 {
		return
	}
	long, cancelLong := context.WithDeadline(s.ctx, end)
	defer cancelLong()
	// Without a place in time, the quick look's result stands.
	_ = s.limiter.Do(long, s.community, func() error {
		if time.Until(end) > 2*quickLook {
			run(long)
		}
		return nil
	})
}

// lookQuickly says whether run ended in time. A community's looks take turns, since sixty at once would
// take the processors from everyone else, and a search prepares for a while before it looks at the clock.
func (s Searcher) lookQuickly(run func(context.Context)) bool {
	own := s.limiter.join(s.community)
	defer s.limiter.leave(s.community, own)
	select {
	case own.looks <- struct{}{}:
		defer func() { <-own.looks }()
	case <-s.ctx.Done():
		// run is still called, to leave its result for having no time.
	}
	quick, cancel := context.WithTimeout(s.ctx, quickLook)
	defer cancel()
	run(quick)
	return quick.Err() == nil
}
