package discord

import (
	"context"
	"errors"
	"time"

	"wordhunt/adapters/internal/platform"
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
	pauses := platform.NewBackOff(a.timing.reconnect, a.timing.maxReconnect)
	for {
		limited, cancel := context.WithTimeout(ctx, a.timing.request)
		err := attempt(limited)
		cancel()
		if err == nil || isFatal(err) || ctx.Err() != nil {
			return err
		}
		pause := max(pauses.NextBackOff(), asAPIError(err).retryAfter)
		a.log.Warn("could not "+goal, "error", err, "retry_in", pause.Round(time.Millisecond))
		if !platform.Sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// sleepInTime pauses, unless ctx would not outlast the pause. It reports whether there is time left.
func sleepInTime(ctx context.Context, pause time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return (!limited || time.Until(deadline) > pause) && platform.Sleep(ctx, pause)
}
