package database

import (
	"context"
	"errors"
)

// grouper lets the callers that are waiting for a connection share one transaction, whose sync to disk or round trip
// costs more than most statements do. The caller that gets a turn runs the others' work with its own.
type grouper[W any] struct {
	// run does a group's work. Its error is that of every job in the group.
	run     func(context.Context, *group[W]) error
	turns   chan struct{}
	waiting chan *job[W]
}

// group is the jobs that share a transaction.
type group[W any] struct {
	jobs    []*job[W]
	waiting <-chan *job[W]
}

type job[W any] struct {
	work W
	// shared is whether the group held other jobs too, so that err may be theirs.
	shared bool
	err    error
	done   chan struct{}
}

var errAbandoned = errors.New("a statement in the same group panicked")

// newGrouper returns a grouper that runs up to turns groups at a time.
func newGrouper[W any](turns int, run func(context.Context, *group[W]) error) grouper[W] {
	return grouper[W]{run, make(chan struct{}, turns), make(chan *job[W])}
}

// do runs work in a group. It gives up only before the work is taken: after that the caller must learn what became of it.
func (g grouper[W]) do(ctx context.Context, work W) (shared bool, err error) {
	own := &job[W]{work: work, done: make(chan struct{})}
	select {
	case g.waiting <- own:
		<-own.done
	case g.turns <- struct{}{}:
		defer func() { <-g.turns }()
		g.lead(ctx, own)
	case <-ctx.Done():
		return false, failure(ctx.Err())
	}
	return own.shared, own.err
}

// lead runs a group that starts with own, and tells each of its jobs the outcome.
func (g grouper[W]) lead(ctx context.Context, own *job[W]) {
	taken, err := &group[W]{[]*job[W]{own}, g.waiting}, errAbandoned
	defer func() {
		for _, job := range taken.jobs {
			if err != nil {
				job.err = err
			}
			job.shared = len(taken.jobs) > 1
			close(job.done)
		}
	}()
	err = g.run(ctx, taken)
}

// fill adds the jobs that are waiting now, until the group has most.
func (g *group[W]) fill(most int) {
	for len(g.jobs) < most {
		select {
		case job := <-g.waiting:
			g.jobs = append(g.jobs, job)
		default:
			return
		}
	}
}
