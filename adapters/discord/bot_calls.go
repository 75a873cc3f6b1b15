package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
)

const (
	// Discord allows a bot 50 calls a second, besides those that answer interactions.
	botCallsPerSecond, botCallBurst = 40, 10
	// allRoutes is the key of a global rate limit.
	allRoutes = "global"
)

// callAsBot makes one attempt at a call with the bot's token, and gives the answer's body.
// It does not call while a rate limit lasts, or once Discord has rejected the token: Discord bans
// an address that collects too many refusals.
func (a *adapter) callAsBot(ctx context.Context, call apiCall) ([]byte, error) {
	if err := a.botCalls.Wait(ctx); err != nil {
		return nil, fmt.Errorf("no time was left to call Discord: %w", err)
	}
	if a.tokenRejected.Load() {
		return nil, errTokenRejected
	}
	// Discord limits each method in each channel, whichever message it is about.
	route, _, _ := strings.Cut(call.method+" "+call.endpoint, "/messages/")
	if wait := max(a.rateLimits.Remaining(route), a.rateLimits.Remaining(allRoutes)); wait > 0 {
		return nil, apiError{text: fmt.Sprint("Discord's rate limit lasts another ", wait), status: http.StatusTooManyRequests, retryAfter: wait}
	}

	client := a.newClient(a.token)
	client.session.Token = "Bot " + a.token
	answer, err := client.attempt(ctx, call)
	switch failure := asAPIError(err); {
	case failure.status == http.StatusUnauthorized:
		if !a.tokenRejected.Swap(true) {
			a.log.Error(errTokenRejected.Error() + ", and restart. Until then nothing is posted or edited")
		}
		return nil, errTokenRejected
	case failure.isGlobal:
		a.rateLimits.Start(allRoutes, failure.retryAfter)
	case failure.isRateLimit():
		a.rateLimits.Start(route, failure.retryAfter)
	case err == nil:
		// The answer's headers say if that was the last call for a while.
		a.rateLimits.Start(route, client.bucketWait(call))
	}
	return answer, err
}

// get reads an endpoint with the bot's token.
func get[T any](ctx context.Context, a *adapter, endpoint string) (result T, err error) {
	body, err := a.callAsBot(ctx, apiCall{method: http.MethodGet, endpoint: endpoint})
	if err != nil {
		return result, err
	}
	if err := json.Unmarshal(body, &result); err != nil {
		return result, fmt.Errorf("reading Discord's answer: %w", err)
	}
	return result, nil
}
