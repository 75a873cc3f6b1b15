package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/adapters/internal/platform"
)

const (
	// maxTries is low because Discord bans an address that collects too many refusals.
	maxTries = 5
	// logNothing is below discordgo's lowest log level. Its log lines hold tokens.
	logNothing = -1
	userAgent  = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"
)

// apiClient makes a few calls, one after the other, and is then thrown away. A long-lived discordgo
// session would keep a rate-limit bucket for every interaction, and make unrelated replies wait for each other.
type apiClient struct {
	*adapter
	session *discordgo.Session
	secret  string // the token, to keep out of errors
	// answeredInline is set from a first response in an HTTP response until the next call. Discord
	// may take a moment to read that response, and until then answers 404 for the interaction.
	answeredInline bool
	// mayHaveActed is set once any call has, or may have, taken effect.
	mayHaveActed bool
}

// botClient calls with the bot's token.
func (a *adapter) botClient() *apiClient {
	client := a.interactionClient(a.token)
	client.session.Token = "Bot " + a.token
	return client
}

// interactionClient sends no bot token, since the interaction's own token is in each URL.
func (a *adapter) interactionClient(token string) *apiClient {
	return &apiClient{adapter: a, secret: token, session: &discordgo.Session{
		Client:      &http.Client{Transport: statusChecker{a.transport}},
		Ratelimiter: discordgo.NewRatelimiter(),
		UserAgent:   userAgent,
		LogLevel:    logNothing,
	}}
}

// payload is sent as JSON, beside its files if it has any.
type payload interface {
	files() []*discordgo.File
}

// apiCall is one request. Its endpoint is one of discordgo's, and is moved to DISCORD_API_URL.
type apiCall struct {
	method, endpoint string
	payload          payload // nil for none
	// notIdempotent marks a call that must not be repeated if it may have taken effect.
	notIdempotent bool
}

func get[T any](ctx context.Context, client *apiClient, endpoint string) (result T, err error) {
	body, err := client.do(ctx, apiCall{method: http.MethodGet, endpoint: endpoint})
	if err != nil {
		return result, err
	}
	if err := json.Unmarshal(body, &result); err != nil {
		return result, fmt.Errorf("reading Discord's answer: %w", err)
	}
	return result, nil
}

func encode(p payload) (contentType string, body []byte, err error) {
	if p == nil {
		return "", nil, nil
	}
	if files := p.files(); len(files) > 0 {
		return discordgo.MultipartBodyWithJSON(p, files)
	}
	body, err = json.Marshal(p)
	return "application/json", body, err
}

// do makes a call, and repeats it while that may help and ctx has the time. It gives the answer's body.
// discordgo's own retries are not used, since they have no limit and ignore the context.
func (c *apiClient) do(ctx context.Context, call apiCall) ([]byte, error) {
	contentType, body, err := encode(call.payload)
	if err != nil {
		return nil, err
	}
	address := strings.TrimSuffix(c.apiURL.String(), "/") + "/" + strings.TrimPrefix(call.endpoint, discordgo.EndpointDiscord)
	limiter, isBot := c.session.Ratelimiter, c.session.Token != ""
	bucket := limiter.GetBucket(call.endpoint)
	pause, nextPause := time.Duration(0), c.timing.resend
	failure := apiError{text: "no time was left to call Discord"}
	for range maxTries {
		pause = max(pause, limiter.GetWaitTime(bucket, 1))
		if !hasTime(ctx, pause) || !sleep(ctx, pause) || isBot && c.botCalls.Wait(ctx) != nil {
			break
		}
		answer, err := c.session.RequestWithLockedBucket(call.method, address, contentType, body,
			limiter.LockBucketObject(bucket), 0, discordgo.WithContext(ctx))
		if err == nil {
			c.answeredInline, c.mayHaveActed = false, true
			return answer, nil
		}
		failure = c.describe(err)
		pause, nextPause = nextPause, 3*nextPause
		switch {
		case failure.status == http.StatusUnauthorized && isBot:
			return nil, errTokenRejected
		case failure.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged && c.mayHaveActed:
			return nil, nil // an earlier try arrived after all
		case failure.status == http.StatusTooManyRequests && failure.retryAfter > 0 && !failure.isNotEditable():
			pause = failure.retryAfter
		case failure.status == http.StatusNotFound && c.answeredInline:
			// One repeat only: Discord restricts a bot that keeps calling an unknown webhook.
			c.answeredInline, pause = false, c.timing.inlineLag
		case failure.status != 0 && failure.status < http.StatusInternalServerError:
			return nil, failure
		case !platform.NeverSent(err) && failure.status != http.StatusServiceUnavailable:
			c.mayHaveActed = true
			if call.notIdempotent {
				return nil, fmt.Errorf("%w: %w", errMayHaveArrived, failure)
			}
		}
	}
	return nil, failure
}

// describe drops the URL and the token from a failed call's error.
func (c *apiClient) describe(err error) apiError {
	failure := asAPIError(err)
	if failure.status == 0 {
		failure.text = platform.WithoutURL(err).Error()
	}
	failure.text = fmt.Sprintf("%.500s", strings.ReplaceAll(failure.text, c.secret, "[token]"))
	return failure
}
