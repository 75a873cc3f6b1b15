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

// newClient makes a client that sends no bot token. That suits an interaction, whose own token is in each URL.
func (a *adapter) newClient(token string) *apiClient {
	return &apiClient{adapter: a, secret: token, session: &discordgo.Session{
		Client:      &http.Client{Transport: statusChecker{a.transport}},
		Ratelimiter: discordgo.NewRatelimiter(),
		UserAgent:   userAgent,
		LogLevel:    logNothing,
	}}
}

// apiCall is one request. Its endpoint is one of discordgo's, and is moved to DISCORD_API_URL.
type apiCall struct {
	method, endpoint string
	payload          any // sent as JSON, beside its files if it has any; nil for none
	// notIdempotent marks a call that must not be repeated if it may have taken effect.
	notIdempotent bool
}

func encode(p any) (contentType string, body []byte, err error) {
	if p == nil {
		return "", nil, nil
	}
	if files := filesOf(p); len(files) > 0 {
		return discordgo.MultipartBodyWithJSON(p, files)
	}
	body, err = json.Marshal(p)
	return "application/json", body, err
}

// attempt makes a call once, and gives the answer's body. A failed call's error is an apiError without the URL or the token.
// discordgo's own retries are not used, since they have no limit and ignore the context.
func (c *apiClient) attempt(ctx context.Context, call apiCall) ([]byte, error) {
	contentType, body, err := encode(call.payload)
	if err != nil {
		return nil, apiError{text: err.Error()}
	}
	address := strings.TrimSuffix(c.apiURL.String(), "/") + "/" + strings.TrimPrefix(call.endpoint, discordgo.EndpointDiscord)
	answer, err := c.session.RequestWithLockedBucket(call.method, address, contentType, body,
		c.session.Ratelimiter.LockBucket(call.endpoint), 0, discordgo.WithContext(ctx))
	if err == nil {
		return answer, nil
	}
	failure := asAPIError(err)
	if failure.status == 0 {
		failure = apiError{text: platform.WithoutURL(err).Error(), mayHaveActed: !platform.NeverSent(err)}
	}
	failure.text = fmt.Sprintf("%.500s", strings.ReplaceAll(failure.text, c.secret, "[token]"))
	return nil, failure
}

// bucketWait is how long the headers of this client's earlier answers say that the call must wait.
func (c *apiClient) bucketWait(call apiCall) time.Duration {
	return c.session.Ratelimiter.GetWaitTime(c.session.Ratelimiter.GetBucket(call.endpoint), 1)
}

// do makes a call that answers an interaction, and repeats it while that may help and ctx has the time.
func (c *apiClient) do(ctx context.Context, call apiCall) ([]byte, error) {
	pause, nextPause := time.Duration(0), c.timing.resend
	failure := apiError{text: "no time was left to call Discord"}
	for range maxTries {
		if pause = max(pause, c.bucketWait(call)); !sleepInTime(ctx, pause) {
			break
		}
		answer, err := c.attempt(ctx, call)
		if err == nil {
			c.answeredInline, c.mayHaveActed = false, true
			return answer, nil
		}
		failure = asAPIError(err)
		pause, nextPause = nextPause, 3*nextPause
		switch {
		case failure.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged && c.mayHaveActed:
			return nil, nil // an earlier try arrived after all
		case failure.isRateLimit():
			pause = failure.retryAfter
		case failure.status == http.StatusNotFound && c.answeredInline:
			// One repeat only: Discord restricts a bot that keeps calling an unknown webhook.
			c.answeredInline, pause = false, c.timing.inlineLag
		case failure.status != 0 && failure.status < http.StatusInternalServerError:
			return nil, failure
		case failure.mayHaveActed && call.notIdempotent:
			return nil, fmt.Errorf("%w: %w", errMayHaveArrived, failure)
		case failure.mayHaveActed:
			c.mayHaveActed = true
		}
	}
	return nil, failure
}
