// Package discord connects the bot to Discord, over the gateway or signed HTTP.
package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

var validToken = regexp.MustCompile(`^[!-~]+$`)

type adapter struct {
	dispatcher      *platform.Dispatcher
	channelLanguage func(context.Context, chat.Community, chat.Channel) string
	log             *slog.Logger
	timing          timing
	token           string
	publicKey       ed25519.PublicKey // nil on the gateway
	apiURL          *url.URL
	names           commandNames
	transport       *http.Transport
	botCalls        *rate.Limiter

	rateLimits    platform.RateLimits
	tokenRejected atomic.Bool

	ready      atomic.Bool
	edits      editQueue
	pressOrder sync.Mutex
	// refusals counts the gateway's answers that do not go through the dispatcher.
	refusals sync.WaitGroup
}

// timing holds every wait, so that tests can shorten them.
type timing struct {
	// request bounds a call that no command is waiting for, and a gateway handshake.
	request time.Duration
	// resend is the first pause before a failed call is repeated. It triples each time.
	resend time.Duration
	// inlineLag is how long Discord is given to read a first response that went in an HTTP response.
	inlineLag time.Duration
	// turnWait is how long after its arrival a press may wait for earlier edits before it is deferred.
	turnWait time.Duration
	// reconnect is the first pause before Discord is tried afresh. It doubles up to maxReconnect.
	reconnect, maxReconnect time.Duration
	// login is the average time between gateway logins, once their burst is used up.
	login time.Duration
	// quickResume is the average time between resumes without a pause, once their burst is used up.
	quickResume time.Duration
	// heartbeatGrace is how late a heartbeat's acknowledgement may be.
	heartbeatGrace time.Duration
}

var defaultTiming = timing{
	request:        10 * time.Second,
	resend:         200 * time.Millisecond,
	inlineLag:      time.Second,
	turnWait:       2 * time.Second,
	reconnect:      time.Second,
	maxReconnect:   time.Minute,
	login:          100 * time.Second,
	quickResume:    30 * time.Second,
	heartbeatGrace: 10 * time.Second,
}

// New checks the Discord settings and makes the adapter. It does not touch the network.
func New(host platform.Host) (platform.Adapter, error) {
	settings := host.Config.Discord
	a := &adapter{
		dispatcher:      host.Dispatcher,
		channelLanguage: host.Language,
		botCalls:        rate.NewLimiter(botCallsPerSecond, botCallBurst),
		log:             host.Log,
		timing:          defaultTiming,
		token:           strings.TrimPrefix(strings.TrimSpace(settings.Token), "Bot "),
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			MaxIdleConnsPerHost: 64,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: defaultTiming.request,
			HTTP2:               &http.HTTP2Config{SendPingTimeout: 30 * time.Second},
		},
	}
	if !validToken.MatchString(a.token) {
		return nil, errors.New("DISCORD_TOKEN is not a bot token: copy it from the Bot page of the Developer Portal")
	}
	var err error
	if settings.PublicKey != "" {
		if a.publicKey, err = hex.DecodeString(settings.PublicKey); err != nil || len(a.publicKey) != ed25519.PublicKeySize {
			return nil, errors.New("DISCORD_PUBLIC_KEY must be the 64 hex digits on the application's General Information page")
		}
	}
	if a.apiURL, err = url.Parse(settings.APIURL); err != nil || a.apiURL.Host == "" {
		return nil, errors.New("DISCORD_API_URL must be an address such as https://discord.com")
	}
	if a.names, err = nameCommands(host.Config.Command); err != nil {
		return nil, err
	}
	return a, nil
}

func (a *adapter) Routes(mux *http.ServeMux) {
	if a.publicKey != nil {
		mux.HandleFunc("POST "+interactionsPath, a.serveInteraction)
	}
}

func (a *adapter) Ready() bool { return a.ready.Load() && !a.tokenRejected.Load() }

func (a *adapter) Run(ctx context.Context) error {
	err := a.serve(ctx)
	a.ready.Store(false)
	a.dispatcher.Close()
	a.refusals.Wait()
	a.transport.CloseIdleConnections()
	if ctx.Err() != nil && !isFatal(err) {
		return nil
	}
	return err
}

func (a *adapter) serve(ctx context.Context) error {
	app, err := a.findApplication(ctx)
	if err != nil {
		return err
	}
	a.log.Info("add the bot to a Discord server with this link", "url", inviteURL(app.ID))

	// Commands outlive the process, so a registration that is held up must not keep the bot offline.
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return a.registerCommands(ctx, app.ID) })
	group.Go(func() error {
		if a.publicKey == nil {
			return a.keepConnected(ctx)
		}
		a.ready.Store(true)
		<-ctx.Done()
		return nil
	})
	return group.Wait()
}
