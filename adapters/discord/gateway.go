package discord

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"wordhunt/adapters/internal/platform"
)

const (
	// Discord resets the token at 1,000 logins in a day. After a burst of loginBurst, one every
	// timing.login stays under that. Restarts count too, so the day's last spareLogins are never used.
	loginBurst  = 20
	spareLogins = 5

	// quickResumeBurst is how many lost connections in a row are resumed without a pause.
	quickResumeBurst = 10

	closeBadToken       = 4004
	closeBadSequence    = 4007
	closeSessionExpired = 4009
)

// fatalCloses are the other close codes after which Discord forbids reconnecting.
var fatalCloses = map[int]string{
	4010: "invalid shard",
	4011: "the bot is in too many servers for one connection; set DISCORD_PUBLIC_KEY to use HTTP",
	4012: "this version of the API is retired; update Word Hunt",
	4013: "invalid intents",
	4014: "disallowed intents",
}

// gateway holds the state that lasts from one connection to the next.
type gateway struct {
	*adapter
	logins *rate.Limiter
	resume resumePoint
}

// resumePoint lets a lost connection go on without a login. With no sessionID, a login is needed.
type resumePoint struct {
	url, sessionID string
	sequence       int64
	tries          int // since the session was last up
}

// maxResumeTries keeps a dead resume address from holding the bot offline.
const maxResumeTries = 3

// keepConnected holds a connection until ctx ends or Discord refuses the bot for good.
func (a *adapter) keepConnected(ctx context.Context) error {
	g := &gateway{adapter: a, logins: rate.NewLimiter(rate.Every(a.timing.login), loginBurst)}
	pauses, quickResumes := platform.NewBackOff(a.timing.reconnect, a.timing.maxReconnect), rate.NewLimiter(rate.Every(a.timing.quickResume), quickResumeBurst)
	for {
		wasUp, err := g.connect(ctx)
		a.ready.Store(false)
		if err = g.checkCloseCode(err); isFatal(err) || ctx.Err() != nil {
			return err
		}
		if wasUp && quickResumes.Allow() {
			pauses.Reset()
			if g.resume.sessionID != "" {
				// This is routine on Discord, and commands from the gap have only three seconds.
				a.log.Info("reconnecting to Discord", "cause", err)
				continue
			}
		}
		pause := max(pauses.NextBackOff(), asAPIError(err).retryAfter)
		a.log.Warn("no connection to Discord's gateway", "error", err, "retry_in", pause.Round(time.Millisecond))
		if !platform.Sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// connect runs one connection to its end, and says whether it was ever up.
func (g *gateway) connect(ctx context.Context) (wasUp bool, err error) {
	if g.resume.tries++; g.resume.sessionID == "" || g.resume.tries > maxResumeTries {
		address, err := g.awaitLogin(ctx)
		if err != nil {
			return false, err
		}
		g.resume = resumePoint{url: address}
	}
	return g.runConnection(ctx)
}

// awaitLogin gives the gateway's address once a login is safe.
func (g *gateway) awaitLogin(ctx context.Context) (string, error) {
	if lacking := 1 - g.logins.Tokens(); lacking > 0 && !platform.Sleep(ctx, time.Duration(lacking*float64(g.timing.login))) {
		return "", ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, g.timing.request)
	defer cancel()
	found, err := get[discordgo.GatewayBotResponse](ctx, g.adapter, discordgo.EndpointGatewayBot)
	if limit := found.SessionStartLimit; err == nil && limit.Total > 0 && limit.Remaining <= spareLogins {
		err = apiError{text: "today's gateway logins are nearly used up", retryAfter: time.Duration(limit.ResetAfter) * time.Millisecond}
	}
	return found.URL, err
}

// checkCloseCode acts on the code with which Discord closed a connection.
func (g *gateway) checkCloseCode(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	switch {
	case !ok:
	case closed.Code == closeBadToken:
		return errTokenRejected
	case fatalCloses[closed.Code] != "":
		return fatalError(fmt.Sprintf("Discord closed the gateway to DISCORD_TOKEN's bot with code %d: %s", closed.Code, fatalCloses[closed.Code]))
	case closed.Code == closeBadSequence || closed.Code == closeSessionExpired:
		g.resume = resumePoint{}
	}
	return err
}

// eventHandler gives one connection's handler. To keep events in order it runs on the reading
// goroutine, so it must not block. replaying is true while a resumed session catches up.
func (a *adapter) eventHandler(replaying bool) func(*discordgo.Session, *discordgo.Event) {
	return func(_ *discordgo.Session, event *discordgo.Event) {
		defer func() {
			if cause := recover(); cause != nil {
				a.log.Error("panic in a Discord event", "cause", cause, "stack", string(debug.Stack()))
			}
		}()
		switch event.Type {
		case "READY", "RESUMED":
			replaying = false
		case "INTERACTION_CREATE":
			a.receive(event.RawData, replaying)
		}
	}
}

func (a *adapter) receive(raw []byte, replayed bool) {
	in, err := decodeInteraction(raw)
	if err != nil || in.Type == discordgo.InteractionPing {
		a.log.Warn("ignored a Discord interaction", "error", err)
		return
	}
	received := time.Now()
	// A replayed command may be old, and only its id tells when it was sent. Others go by this machine's clock.
	if sent, err := discordgo.SnowflakeTimestamp(in.ID); replayed && err == nil && sent.Before(received) {
		if received.Sub(sent) > discordgo.InteractionDeadline {
			// Its sender has been told that it failed, so it must not be played.
			a.log.Warn("dropped a Discord command that expired while the bot was offline", "interaction", in.ID)
			return
		}
		received = sent
	}

	to := a.newResponder(in, received, nil)
	request, refusal := a.request(in, received)
	if refusal == nil {
		to.dispatch(request)
		return
	}
	a.refusals.Go(func() {
		ctx, cancel := context.WithTimeout(context.Background(), a.timing.request)
		defer cancel()
		to.refuse(ctx, *refusal)
	})
}
