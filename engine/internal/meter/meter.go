// Package meter counts a search's work, so that it stops at the same point on every machine,
// and watches its context.
package meter

import (
	"context"
	"math"
)

// Unlimited is more work than any search does, and small enough to add to.
const Unlimited = math.MaxInt64 / 4

// pollEvery is the work between two looks at the context. The first look comes that late too,
// so a search that takes a few microseconds succeeds even when its context has ended.
const pollEvery = 1 << 16

// Meter measures work in units of about one array access. It is not safe for concurrent use.
type Meter struct {
	ctx                   context.Context
	used, limit, nextPoll int64
	cancelled             bool
}

// New allows limit units of work.
func New(ctx context.Context, limit int64) *Meter {
	return &Meter{ctx: ctx, limit: limit, nextPoll: pollEvery}
}

// Spend records work and says whether the search may go on.
func (m *Meter) Spend(work int) bool {
	if m.used += int64(work); m.used >= m.nextPoll {
		m.poll()
	}
	return !m.Out()
}

func (m *Meter) poll() {
	m.nextPoll = m.used + pollEvery
	m.cancelled = m.ctx.Err() != nil
}

// Out says whether the search must stop.
func (m *Meter) Out() bool { return m.cancelled || m.used > m.limit }

// Left is the work that may still be done.
func (m *Meter) Left() int64 { return max(0, m.limit-m.used) }

// Within runs one phase of a search on at most the given share of what is left.
func (m *Meter) Within(share int64, phase func()) {
	limit := m.limit
	m.limit = min(limit, m.used+share)
	phase()
	m.limit = limit
}

// AtLeast runs a phase that may go over the limit. It gets a meter of its own, which allows
// the given work or what is left, whichever is more.
func (m *Meter) AtLeast(work int64, phase func(*Meter)) {
	own := New(m.ctx, max(work, m.Left()))
	phase(own)
	m.used += own.used
	m.cancelled = m.cancelled || own.cancelled
}
