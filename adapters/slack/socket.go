package slack

import (
	"context"
	"errors"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"
	"golang.org/x/sync/errgroup"

	"wordhunt/adapters/internal/platform"
)

// socketCount leaves one socket open while Slack recycles the other.
const socketCount = 2

func (a *adapter) openSockets() (open []*connection) {
	for c := range a.sockets.Range {
		open = append(open, c.(*connection))
	}
	return open
}

// runSockets serves until ctx ends, or until the app token is rejected at start.
// The sockets stay open a little longer than ctx, to carry the last acks.
func (a *adapter) runSockets(ctx context.Context) error {
	open, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	group, serving := errgroup.WithContext(ctx)
	for n := range socketCount {
		group.Go(func() error {
			platform.Sleep(serving, time.Duration(n)*a.tuning.stagger)
			return a.keepSocket(serving, open)
		})
	}
	<-serving.Done()
	a.drain()
	hangUp()
	return group.Wait()
}

// keepSocket dials again whenever its socket closes, until serving ends.
func (a *adapter) keepSocket(serving, open context.Context) error {
	for retry := platform.NewBackOff(a.tuning.firstRetry, a.tuning.maxRetry); serving.Err() == nil; {
		lasted, err := a.serveSocket(open)
		if lasted >= a.tuning.stableAfter {
			retry.Reset()
			continue
		}
		if tokenRejected(err) && !a.everOpened.Load() {
			return errors.New(a.rejectionAdvice(a.settings.AppToken, err))
		}
		if tokenIsDead(err) {
			return nil // a token that is revoked later must not stop the other platforms
		}
		a.waitToRetry(serving, retry, err)
	}
	return nil
}

// serveSocket dials once, and reads until the socket closes or ctx ends. Its error is never nil.
func (a *adapter) serveSocket(ctx context.Context) (lasted time.Duration, err error) {
	c, err := dial(ctx, a.webAPI(a.settings.AppToken, "", slack.OptionAppLevelToken(a.settings.AppToken)), a.tuning.pingTimeout)
	if err != nil {
		return 0, err
	}
	defer c.close()
	defer context.AfterFunc(ctx, c.close)()
	a.everOpened.Store(true)
	a.sockets.Store(c, nil)
	defer a.sockets.Delete(c)
	a.log.Info("a socket to Slack is open")

	opened := time.Now()
	err = c.read(func(envelope *socketmode.Request) { a.receiveEnvelope(c, envelope) })
	return time.Since(opened), err
}

func (a *adapter) receiveEnvelope(c *connection, envelope *socketmode.Request) {
	in := delivery{received: time.Now(), ack: func(content *message) error {
		err := c.ack(envelope.EnvelopeID, content)
		if err != nil {
			// Slack never says whether it took an ack, so only an empty one is risked on another socket.
			for _, other := range a.openSockets() {
				if other.ack(envelope.EnvelopeID, nil) == nil {
					break
				}
			}
		}
		return err
	}}
	switch envelope.Type {
	case socketmode.RequestTypeSlashCommands:
		decode(a, in, envelope.Payload, a.receiveCommand)
	case socketmode.RequestTypeInteractive:
		decode(a, in, envelope.Payload, a.receiveInteraction)
	case socketmode.RequestTypeEventsAPI:
		decode(a, in, envelope.Payload, a.receiveEvent)
	default:
		a.ignore(in)
	}
}
