// Package slack connects the bot to Slack, over Socket Mode or signed HTTP.
package slack

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/maypok86/otter/v2"
	"github.com/slack-go/slack"
	"golang.org/x/sync/semaphore"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/config"
)

const (
	eventsPath  = "/slack/events"
	installPath = "/slack/install"
	oauthPath   = "/slack/oauth"

	cacheEntries      = 10_000
	maxBackground     = 1024
	backgroundTimeout = 10 * time.Second
)

// scopes lists every permission that the bot asks of a workspace.
var scopes = []string{"chat:write", "commands", "files:read", "files:write", "im:history", "users:read"}

// tuning holds the waits and sizes that tests change.
type tuning struct {
	// firstRetry and maxRetry bound the pause between attempts to reach Slack.
	firstRetry, maxRetry time.Duration
	// stableAfter is how long a socket must last to be replaced without a pause.
	stableAfter time.Duration
	// stagger is the time between the sockets' first dials, so that Slack does not recycle them together.
	stagger time.Duration
	// pingTimeout is how long a socket may stay silent.
	pingTimeout time.Duration
	// ackDeadline is the latest that an ack can leave and still arrive within Slack's three seconds.
	ackDeadline time.Duration
	// lookUpWait is how long users.info may hold up a channel's commands or replies.
	lookUpWait time.Duration
	// pause is the wait between posts to one channel.
	pause time.Duration
	// messageSize is a size that every route accepts. Slack refuses blocks of about 13,000 characters of JSON.
	messageSize int
	// keyRounds makes each guess at the passphrase costly. Changing it makes stored tokens unreadable.
	keyRounds int
}

func standardTuning() tuning {
	return tuning{
		firstRetry: 300 * time.Millisecond, maxRetry: time.Minute, stableAfter: 10 * time.Second,
		stagger: time.Second, pingTimeout: 30 * time.Second, ackDeadline: 2400 * time.Millisecond,
		lookUpWait: 200 * time.Millisecond, pause: time.Second, messageSize: 11_000, keyRounds: 600_000,
	}
}

type adapter struct {
	settings   config.Slack
	command    string // with its slash
	tuning     tuning
	dispatcher *platform.Dispatcher
	store      platform.Credentials
	languageOf func(context.Context, chat.Community, chat.Channel) string
	log        *slog.Logger

	client   *client
	installs *installs // nil with a bot token
	sockets  sync.Map  // the keys are the *connections that are open now
	// everOpened is true once Slack has accepted the app token.
	everOpened atomic.Bool

	names        *otter.Cache[string, string]       // by community and user
	standalone   *otter.Cache[string, bool]         // by team
	notMemberOf  *otter.Cache[string, bool]         // by channel
	slowRoles    *otter.Cache[string, struct{}]     // by community: users.info has lately been slow
	messageLocks *otter.Cache[string, *messageLock] // by channel and timestamp

	rateLimits platform.RateLimits // by community and method
	// rejected maps each token that Slack has rejected to the error that said so.
	rejected sync.Map

	backgroundSlots, optionalUploads *semaphore.Weighted

	// dispatching makes the count of dispatched requests follow their order in the queues.
	dispatching sync.Mutex
	dispatched  uint64

	serving atomic.Bool
	// self is the bot's own user id, which is known only with a bot token.
	self atomic.Pointer[string]
}

// New makes the Slack adapter. It does not use the network.
func New(host platform.Host) (platform.Adapter, error) {
	return newAdapter(host, standardTuning())
}

func newAdapter(host platform.Host, tuning tuning) (*adapter, error) {
	settings := host.Config.Slack
	if err := checkSettings(settings); err != nil {
		return nil, err
	}
	client, err := newClient(settings.APIURL)
	if err != nil {
		return nil, err
	}
	a := &adapter{
		settings: settings, command: "/" + host.Config.Command, tuning: tuning,
		dispatcher: host.Dispatcher, store: host.Credentials, languageOf: host.Language, log: host.Log, client: client,

		names:           newCache[string](nameLifetime),
		standalone:      newCache[bool](standaloneLifetime),
		notMemberOf:     newCache[bool](notMemberLifetime),
		slowRoles:       newCache[struct{}](10 * time.Second),
		messageLocks:    newCache[*messageLock](messageLockLifetime),
		backgroundSlots: semaphore.NewWeighted(maxBackground),
		optionalUploads: semaphore.NewWeighted(maxOptionalUploads),
	}
	if settings.BotToken == "" {
		a.installs = newInstalls(a.store, settings.SecretKey, tuning.keyRounds)
	}
	return a, nil
}

// newCache makes a cache whose entries expire some time after they were last set.
func newCache[V any](lifetime time.Duration) *otter.Cache[string, V] {
	return otter.Must(&otter.Options[string, V]{MaximumSize: cacheEntries, ExpiryCalculator: otter.ExpiryWriting[string, V](lifetime)})
}

// checkSettings catches swapped tokens, which Slack's answers would not explain.
func checkSettings(s config.Slack) error {
	switch {
	case s.BotToken != "" && !strings.HasPrefix(s.BotToken, "xoxb-"):
		return errors.New("SLACK_BOT_TOKEN must start with xoxb-: copy the Bot User OAuth Token from the app's OAuth & Permissions page")
	case s.AppToken != "" && !strings.HasPrefix(s.AppToken, "xapp-"):
		return errors.New("SLACK_APP_TOKEN must start with xapp-: generate an app-level token on the app's Basic Information page")
	case s.AppToken == "" && s.SigningSecret == "":
		return errors.New("set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP")
	case s.BotToken == "" && (s.ClientID == "" || s.ClientSecret == "" || s.SecretKey == ""):
		return errors.New("set SLACK_BOT_TOKEN, or all of SLACK_CLIENT_ID, SLACK_CLIENT_SECRET and HUNT_SECRET_KEY")
	}
	return nil
}

func (a *adapter) Routes(mux *http.ServeMux) {
	if a.settings.SigningSecret != "" {
		mux.HandleFunc("POST "+eventsPath, a.serveEvents)
	}
	if a.installs != nil {
		mux.HandleFunc("GET "+installPath, a.serveInstall)
		mux.HandleFunc("GET "+oauthPath, a.serveOAuth)
	}
}

// Ready needs an open socket whenever there is an app token: a signing secret beside it does not mean that Slack uses HTTP.
func (a *adapter) Ready() bool {
	accepted := a.rejectionOf(a.settings.BotToken) == nil && a.rejectionOf(a.settings.AppToken) == nil
	return accepted && a.serving.Load() && (a.settings.AppToken == "" || len(a.openSockets()) > 0)
}

func (a *adapter) Run(ctx context.Context) error {
	defer a.client.http.CloseIdleConnections()
	if a.installs != nil {
		// The key is slow to derive on purpose, so no command should be the one to wait for it.
		a.inBackground(func(context.Context) { _, _ = a.installs.cipher() })
	} else if err := a.checkBotToken(ctx); err != nil || ctx.Err() != nil {
		a.drain()
		return err
	}

	a.serving.Store(true)
	// With both settings both ways are open: a switch in the app decides which one Slack takes.
	if a.settings.SigningSecret != "" {
		a.log.Info("Slack is served over HTTP", "path", eventsPath)
	}
	if a.settings.AppToken != "" {
		return a.runSockets(ctx)
	}
	<-ctx.Done()
	a.drain()
	return nil
}

// drain answers everything in hand. Background work goes first, since it may end in a dispatch.
func (a *adapter) drain() {
	a.serving.Store(false)
	_ = a.backgroundSlots.Acquire(context.Background(), maxBackground) // fails only with its context
	a.dispatcher.Close()
}

// inBackground runs work outside the dispatcher's queues. It reports false under overload and at shutdown.
func (a *adapter) inBackground(work func(context.Context)) bool {
	if !a.backgroundSlots.TryAcquire(1) {
		return false
	}
	go func() {
		defer a.backgroundSlots.Release(1)
		ctx, cancel := context.WithTimeout(context.Background(), backgroundTimeout)
		defer cancel()
		work(ctx)
	}()
	return true
}

// checkBotToken asks Slack until it accepts or rejects the token, or ctx ends.
func (a *adapter) checkBotToken(ctx context.Context) error {
	for retry := platform.NewBackOff(a.tuning.firstRetry, a.tuning.maxRetry); ctx.Err() == nil; {
		identity, err := a.webAPI(a.settings.BotToken, "").AuthTestContext(ctx)
		switch {
		case err == nil:
			a.self.Store(&identity.UserID)
			a.log.Info("Slack accepted the bot token", "workspace", identity.Team)
			a.warnOfMissingScopes(identity.Header.Get("X-OAuth-Scopes"))
			return nil
		case tokenRejected(err):
			return errors.New(a.rejectionAdvice(a.settings.BotToken, err))
		}
		a.waitToRetry(ctx, retry, err)
	}
	return nil
}

// missingScopes lists the scopes that an X-OAuth-Scopes header lacks.
func missingScopes(granted string) []string {
	held := strings.FieldsFunc(granted, func(r rune) bool { return r == ',' || r == ' ' })
	return slices.DeleteFunc(slices.Clone(scopes), func(scope string) bool { return slices.Contains(held, scope) })
}

func (a *adapter) warnOfMissingScopes(granted string) {
	if missing := missingScopes(granted); granted != "" && len(missing) > 0 {
		a.log.Warn("the Slack app lacks scopes: add them and reinstall it", "missing", strings.Join(missing, ","))
	}
}

func (a *adapter) waitToRetry(ctx context.Context, retry backoff.BackOff, err error) {
	if ctx.Err() != nil {
		return
	}
	wait := retry.NextBackOff()
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		wait = max(wait, limited.RetryAfter)
	}
	a.log.Warn("no connection to Slack; trying again", "cause", cause(err), "in", wait.Round(time.Millisecond))
	platform.Sleep(ctx, wait)
}
