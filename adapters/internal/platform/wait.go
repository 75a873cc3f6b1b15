package platform

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Sleep pauses, and reports false if ctx ends first.
func Sleep(ctx context.Context, pause time.Duration) bool {
	ClosesWithin(ctx, nil, pause)
	return ctx.Err() == nil
}

// ClosesWithin waits for done to close, and reports false if the time passes or ctx ends first.
func ClosesWithin(ctx context.Context, done <-chan struct{}, wait time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(wait):
	case <-ctx.Done():
	}
	return false
}

// NewBackOff gives the pauses between attempts to reach a platform. They double from first to longest.
func NewBackOff(first, longest time.Duration) backoff.BackOff {
	return &backoff.ExponentialBackOff{InitialInterval: first, MaxInterval: longest, Multiplier: 2, RandomizationFactor: 0.2}
}
