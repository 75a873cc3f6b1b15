// Package limits keeps one member from flooding the bot or a channel. Its counts are kept in each process, so that
// "forget me" does not clear them and a move pays no query for them.
package limits

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/puzzles/locale"
)

const (
	// maxMembers bounds memory. A member who drops out merely starts afresh.
	maxMembers = 20_000
	// A member who has left mostLeft games without a word within leftWindow waits before starting another.
	mostLeft   = 3
	leftWindow = 10 * time.Minute
	// hintInterval is the least time between two hinted words in a game that others are playing.
	hintInterval = time.Minute
	// A member can cause postBurst public messages that find no word, and then one for each postInterval.
	postBurst    = 20
	postInterval = 20 * time.Second
	// The messages that find words are counted apart, at a pace that few people type at.
	wordBurst    = 25
	wordInterval = 4 * time.Second
	// mostOpen is how many contests and hosted games a member can have open in a community, since each holds a channel.
	mostOpen = 3
)

// Limits is safe for concurrent use. Hosts and admins are bound only by the limit on commands.
type Limits struct {
	perMinute int
	members   *otter.Cache[member, *record]
}

type member struct {
	community chat.Community
	user      chat.User
}

// record is what one member has done lately.
type record struct {
	commands, posts, words *rate.Limiter

	mu sync.Mutex
	// left has the times at which the member last left a game without a word, oldest first.
	left       []time.Time
	hintedWord string
	hintedAt   time.Time
}

// New lets each member send perMinute commands at once, and refills them evenly. With 0 there is no limit of any kind.
func New(perMinute int) *Limits {
	return &Limits{perMinute, otter.Must(&otter.Options[member, *record]{MaximumSize: maxMembers})}
}

func (l *Limits) recordOf(actor access.Actor) *record {
	r, _ := l.members.ComputeIfAbsent(member{actor.Community, actor.User}, func() (*record, bool) {
		return &record{
			commands: rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute),
			posts:    rate.NewLimiter(rate.Every(postInterval), postBurst), words: rate.NewLimiter(rate.Every(wordInterval), wordBurst),
		}, false
	})
	return r
}

// CountCommand counts a command, and refuses one too many.
func (l *Limits) CountCommand(actor access.Actor) *refusal.Error {
	if l.perMinute <= 0 || l.recordOf(actor).commands.AllowN(actor.Now, 1) {
		return nil
	}
	return refusal.New("bot.rate_limited", locale.Count(l.perMinute))
}

// refuseFor refuses a member who has yet to wait, with a message that takes that time.
func (l *Limits) refuseFor(ctx context.Context, actor access.Actor, wait time.Duration, id string) error {
	if l.perMinute <= 0 || wait <= 0 {
		return nil
	}
	return actor.Require(ctx, access.Host, refusal.New(id, phrase.Elapsed(wait+time.Second-1)))
}

// CountPost counts a public message that found no word.
func (l *Limits) CountPost(actor access.Actor) { l.recordOf(actor).posts.AllowN(actor.Now, 1) }

// CountWordPost counts a public message that found a word.
func (l *Limits) CountWordPost(actor access.Actor) { l.recordOf(actor).words.AllowN(actor.Now, 1) }

// CheckPost refuses a member who has caused too many public messages lately.
func (l *Limits) CheckPost(ctx context.Context, actor access.Actor) error {
	r := l.recordOf(actor)
	return l.refuseFor(ctx, actor, max(untilToken(r.posts, actor.Now), untilToken(r.words, actor.Now)), "limit.posts")
}

// untilToken returns how long a limiter takes to allow one more event. It is not positive if it does so now.
func untilToken(limiter *rate.Limiter, now time.Time) time.Duration {
	return time.Duration((1 - limiter.TokensAt(now)) / float64(limiter.Limit()) * float64(time.Second))
}

// CheckOpen refuses another contest or hosted game to a member who already has too many open.
func (l *Limits) CheckOpen(ctx context.Context, actor access.Actor, open int) error {
	if l.perMinute <= 0 || open < mostOpen {
		return nil
	}
	return actor.Require(ctx, access.Host, refusal.New("limit.open", locale.Int("Most", mostOpen)))
}

// CountLeft counts a game that its starter ended before anyone had found a word.
func (l *Limits) CountLeft(actor access.Actor) {
	r := l.recordOf(actor)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.left = append(slices.Delete(r.left, 0, max(0, len(r.left)+1-mostLeft)), actor.Now)
}

// CheckStart refuses a member who has left too many games, or caused too many messages, lately.
func (l *Limits) CheckStart(ctx context.Context, actor access.Actor) error {
	var wait time.Duration
	r := l.recordOf(actor)
	r.mu.Lock()
	if len(r.left) == mostLeft {
		wait = r.left[0].Add(leftWindow).Sub(actor.Now)
	}
	r.mu.Unlock()
	if err := l.refuseFor(ctx, actor, wait, "limit.starts"); err != nil {
		return err
	}
	return l.CheckPost(ctx, actor)
}

// CountHint counts a hint in a game that others are playing, and refuses it if it is for a second word within a minute.
func (l *Limits) CountHint(ctx context.Context, actor access.Actor, word string) error {
	var wait time.Duration
	r := l.recordOf(actor)
	r.mu.Lock()
	if word != r.hintedWord {
		if wait = r.hintedAt.Add(hintInterval).Sub(actor.Now); wait <= 0 {
			r.hintedWord, r.hintedAt = word, actor.Now
		}
	}
	r.mu.Unlock()
	return l.refuseFor(ctx, actor, wait, "limit.hints")
}
