package slack

import (
	"bufio"
	"encoding/json"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

// guard is the HTTP client of one token in one workspace. It makes no call with a token that Slack has
// rejected, and none of a method that is rate limited there. It gives Slack's earlier answer instead.
type guard struct {
	*adapter
	token     string
	community chat.Community
}

// webAPI makes a guarded client of the Web API. A retry option wraps the HTTP client, so the caller's options come last.
func (a *adapter) webAPI(token string, community chat.Community, options ...slack.Option) *slack.Client {
	own := []slack.Option{slack.OptionAPIURL(a.client.base.String()), slack.OptionHTTPClient(guard{a, token, community})}
	return slack.New(token, append(own, options...)...)
}

func (g guard) Do(request *http.Request) (*http.Response, error) {
	if refusal := g.rejectionOf(g.token); refusal != nil {
		return nil, refusal
	}
	method, isAPI := strings.CutPrefix(request.URL.String(), g.client.base.String())
	if !isAPI || request.Method != http.MethodPost {
		return g.client.http.Do(request) // a file's content says nothing about the token
	}
	limit := string(g.community) + "/" + method
	if wait := g.rateLimits.Remaining(limit); wait > 0 {
		return tooManyRequests(wait.Seconds()), nil
	}
	response, err := platform.Send(g.client.http.Do, request)
	if err != nil {
		return nil, err
	}
	refusal := peekRefusal(response)
	if response.StatusCode == http.StatusTooManyRequests || refusedWith(refusal, "ratelimited", "rate_limited") {
		defer response.Body.Close()
		wait := retryAfter(response)
		g.rateLimits.Start(limit, wait)
		return tooManyRequests(wait.Seconds()), nil
	}
	if tokenIsDead(refusal) {
		if _, known := g.rejected.LoadOrStore(g.token, refusal); !known {
			g.log.Error(g.rejectionAdvice(g.token, refusal), "community", g.community)
		}
	}
	return response, nil
}

// rejectionOf gives the refusal with which Slack rejected a token, or nil.
func (a *adapter) rejectionOf(token string) error {
	stored, _ := a.rejected.Load(token)
	refusal, _ := stored.(error)
	return refusal
}

// rejectionAdvice tells the operator which token Slack has rejected, and the cure.
func (a *adapter) rejectionAdvice(token string, refusal error) string {
	name, cure := "a workspace's token", "the workspace has to install the app again"
	switch token {
	case a.settings.BotToken:
		name, cure = "SLACK_BOT_TOKEN", "copy it again from the app's OAuth & Permissions page, and restart"
	case a.settings.AppToken:
		name, cure = "SLACK_APP_TOKEN", "generate one with the scope connections:write on the app's Basic Information page, and restart"
	}
	return name + " was rejected (" + cause(refusal) + "): " + cure
}

// peekRefusal gives the error code in an answer, or nil. It leaves the body to be read.
func peekRefusal(response *http.Response) error {
	body := bufio.NewReaderSize(response.Body, maxAnswerBytes)
	response.Body = struct {
		io.Reader
		io.Closer
	}{body, response.Body}
	start, _ := body.Peek(maxAnswerBytes) // a refusal is shorter
	var verdict slack.SlackResponse
	_ = json.Unmarshal(start, &verdict)
	return verdict.Err()
}

// tooManyRequests is a rate limit in the form that slack-go understands.
func tooManyRequests(seconds float64) *http.Response {
	header := http.Header{"Retry-After": {strconv.Itoa(int(math.Ceil(seconds)))}}
	return &http.Response{StatusCode: http.StatusTooManyRequests, Header: header, Body: http.NoBody}
}
