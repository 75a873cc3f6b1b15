package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
)

const (
	httpTimeout    = 25 * time.Second
	maxRedirects   = 5
	maxRetries     = 2
	maxAnswerBytes = 4096
	// longestWait is the longest rate limit that a reply waits out. After a longer one it goes by another route.
	longestWait = 5 * time.Second
)

var (
	errUntrusted = errors.New("the address is not Slack's")
	errorCode    = regexp.MustCompile(`^[a-z_]{1,60}$`)
)

// client makes every HTTP request to Slack.
type client struct {
	base *url.URL
	http *http.Client
}

func newClient(apiURL string) (*client, error) {
	base, err := url.Parse(strings.TrimSuffix(apiURL, "/") + "/")
	if err != nil || base.Host == "" {
		return nil, errors.New("SLACK_API_URL must be an address such as https://slack.com/api/")
	}
	c := &client{base: base}
	c.http = &http.Client{
		Timeout: httpTimeout,
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true,
			MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute,
		},
		CheckRedirect: func(next *http.Request, via []*http.Request) error {
			if len(via) > maxRedirects || !c.trusts(next.URL.String()) {
				return errUntrusted
			}
			return nil
		},
	}
	return c, nil
}

// trusts says whether an address from a payload is Slack's own, or on the origin of SLACK_API_URL.
func (c *client) trusts(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	if u.Scheme == c.base.Scheme && strings.EqualFold(u.Host, c.base.Host) {
		return true
	}
	host := "." + strings.ToLower(u.Hostname())
	return u.Scheme == "https" && (strings.HasSuffix(host, ".slack.com") || strings.HasSuffix(host, ".slack-gov.com"))
}

// pressedChange is what a response does to the message whose button was pressed. The zero value leaves it alone.
type pressedChange struct {
	Replace bool `json:"replace_original"`
	Delete  bool `json:"delete_original,omitempty"`
}

// respond posts to a response_url. The library's PostWebhook would take {"ok":false} for success.
func (c *client) respond(ctx context.Context, address string, content *message, pressed pressedChange) error {
	if !c.trusts(address) {
		return errUntrusted
	}
	body, err := json.Marshal(struct {
		*message
		pressedChange
	}{content, pressed})
	if err != nil {
		return err
	}
	for attempt := 0; ; attempt++ {
		err := c.postJSON(ctx, address, body)
		limited, ok := errors.AsType[*slack.RateLimitedError](err)
		if !ok || attempt == maxRetries || limited.RetryAfter > longestWait || !platform.Sleep(ctx, limited.RetryAfter) {
			return err
		}
	}
}

func (c *client) postJSON(ctx context.Context, address string, body []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes)) // the status alone will do

	if response.StatusCode == http.StatusTooManyRequests {
		return &slack.RateLimitedError{RetryAfter: retryAfter(response)}
	}
	// The answer is JSON, or the bare word "ok", or a bare error code.
	verdict := slack.SlackResponse{Ok: true, Error: string(answer)}
	_ = json.Unmarshal(answer, &verdict)
	if response.StatusCode == http.StatusOK && verdict.Ok {
		return nil
	}
	if errorCode.MatchString(verdict.Error) {
		return slack.SlackErrorResponse{Err: verdict.Error}
	}
	return fmt.Errorf("refused with status %d", response.StatusCode)
}

// retryAfter gives the wait that a rate limit asks for, or a second if it names none.
func retryAfter(response *http.Response) time.Duration {
	seconds, err := strconv.Atoi(response.Header.Get("Retry-After"))
	if err != nil {
		seconds = 1
	}
	return time.Duration(seconds) * time.Second
}

// refusedWith says whether Slack answered with one of these error codes.
func refusedWith(err error, codes ...string) bool {
	refusal, ok := errors.AsType[slack.SlackErrorResponse](err)
	return ok && slices.Contains(codes, refusal.Err)
}

// tokenIsDead says whether no call can succeed with the token any more.
func tokenIsDead(err error) bool {
	return refusedWith(err, "invalid_auth", "account_inactive", "token_revoked", "token_expired")
}

// tokenRejected says whether the call needs another token, or one with more scopes.
func tokenRejected(err error) bool {
	return tokenIsDead(err) || refusedWith(err, "not_authed", "not_allowed_token_type", "missing_scope")
}

// notMember says whether the bot is outside the channel. Slack hides a private channel from such a bot,
// and gives team_access_not_granted for the token of another workspace in the same organisation.
func notMember(err error) bool {
	return refusedWith(err, "not_in_channel", "channel_not_found", "team_access_not_granted")
}

// unreachable says whether a post or an edit will fail until a person changes something.
func unreachable(err error) bool {
	return notMember(err) || tokenRejected(err) || errors.Is(err, errNotInstalled) ||
		refusedWith(err, "is_archived", "no_permission", "restricted_action", "restricted_action_read_only_channel",
			"restricted_action_thread_only_channel", "ekm_access_denied", "posting_to_channel_denied", "messages_tab_disabled")
}

var anyAddress = regexp.MustCompile(`\w+://[^\s"]+`)

// cause describes an error for logs and players. It leaves out URLs: those of replies, files and sockets are secrets.
func cause(err error) string {
	if refusal, ok := errors.AsType[slack.SlackErrorResponse](err); ok {
		return refusal.Err
	}
	return anyAddress.ReplaceAllString(platform.WithoutURL(err).Error(), "(address)")
}
