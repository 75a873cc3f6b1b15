package discord

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// fatalError is a failure that trying again cannot fix. It names the setting at fault.
type fatalError string

const errTokenRejected = fatalError("Discord rejected DISCORD_TOKEN: reset it on the Bot page of the Developer Portal")

func (e fatalError) Error() string { return string(e) }

func isFatal(err error) bool {
	_, fatal := errors.AsType[fatalError](err)
	return fatal
}

// keepTrying repeats an attempt until it succeeds, fails for good, or ctx ends.
func (a *adapter) keepTrying(ctx context.Context, goal string, attempt func(context.Context) error) error {
	pauses := a.timing.pauses()
	for {
		limited, cancel := context.WithTimeout(ctx, a.timing.request)
		err := attempt(limited)
		cancel()
		if err == nil || isFatal(err) || ctx.Err() != nil {
			return err
		}
		pause := max(pauses.NextBackOff(), asAPIError(err).retryAfter)
		a.log.Warn("could not "+goal, "error", err, "retry_in", pause.Round(time.Millisecond))
		if !sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

func (t timing) pauses() backoff.BackOff {
	return &backoff.ExponentialBackOff{InitialInterval: t.reconnect, MaxInterval: t.maxReconnect, Multiplier: 2, RandomizationFactor: 0.2}
}

// sleep reports false if ctx ends first.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// hasTime reports whether ctx will outlast a pause.
func hasTime(ctx context.Context, pause time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return !limited || time.Until(deadline) > pause
}
