package slack

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/adapters/internal/platform"
	"wordhunt/config"
	"wordhunt/docs"
)

const (
	botTokenCheck diagnosis.Subject = "Slack bot token"
	scopesCheck   diagnosis.Subject = "Slack scopes"
	appTokenCheck diagnosis.Subject = "Slack app token"
	addressCheck  diagnosis.Subject = "Slack address"
	appCheck      diagnosis.Subject = "Slack app"
)

// appIDInToken finds the app's id in an app-level token. Slack does not promise that form, so a token without it passes.
var appIDInToken = regexp.MustCompile(`^xapp-\d+-(A[A-Z0-9]+)-`)

// NewAppURL gives the link that creates the Slack app from the manifest, with the named slash command.
func NewAppURL(command string) string {
	var manifest bytes.Buffer
	_ = json.Compact(&manifest, bytes.Replace(docs.SlackManifest, []byte(`"/hunt"`), []byte(`"/`+command+`"`), 1)) // a test reads the result
	return "https://api.slack.com/apps?new_app=1&manifest_json=" + strings.ReplaceAll(url.QueryEscape(manifest.String()), "+", "%20")
}

// Diagnose checks the Slack settings against Slack. It posts nothing, and opens no socket, which would take a share of the commands.
func Diagnose(ctx context.Context, c config.Config) []diagnosis.Finding {
	a, err := newAdapter(platform.Host{Config: c, Log: slog.New(slog.DiscardHandler)}, standardTuning())
	if err != nil {
		return []diagnosis.Finding{diagnosis.Subject("Slack settings").Found(diagnosis.Fault, "%v", err)}
	}
	defer a.client.http.CloseIdleConnections()

	findings, botID := a.diagnoseBotToken(ctx)
	if a.settings.AppToken != "" {
		findings = append(findings, a.diagnoseAppToken(ctx, botID))
	}
	if a.settings.SigningSecret != "" {
		findings = append(findings, a.diagnoseAddress(ctx, c.PublicURL),
			diagnosis.Subject("Slack signing secret").Found(diagnosis.Unknown, "Slack has no call to test it: if commands fail, copy it again from the app's Basic Information page"))
	}
	return append(findings, appCheck.Found(diagnosis.Unknown,
		"Slack does not show a bot its commands, delivery settings or channels: type “%s help” in Slack, and /invite the bot where it should post", a.command))
}

func (a *adapter) failedCall(subject diagnosis.Subject, token string, err error) diagnosis.Finding {
	if tokenRejected(err) {
		return subject.Found(diagnosis.Fault, "%s", a.rejectionAdvice(token, err))
	}
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return subject.Found(diagnosis.Unknown, "Slack asks for a wait of %v: try again after that", limited.RetryAfter)
	}
	return subject.Found(diagnosis.Fault, "the call to Slack failed (%s): check this machine's network, and try again", cause(err))
}

// diagnoseBotToken checks the token and its scopes. It gives the bot's id too, if Slack told it.
func (a *adapter) diagnoseBotToken(ctx context.Context) (findings []diagnosis.Finding, botID string) {
	if a.settings.BotToken == "" {
		return []diagnosis.Finding{botTokenCheck.Found(diagnosis.Unknown,
			"each workspace grants its own, and only an install tests SLACK_CLIENT_ID and SLACK_CLIENT_SECRET: open %s at the bot's public address", installPath)}, ""
	}
	identity, err := a.webAPI(a.settings.BotToken, "").AuthTestContext(ctx)
	if err != nil {
		return []diagnosis.Finding{a.failedCall(botTokenCheck, a.settings.BotToken, err)}, ""
	}
	return []diagnosis.Finding{
		botTokenCheck.Found(diagnosis.OK, "accepted, for the workspace %q", identity.Team),
		diagnoseScopes(identity.Header.Get("X-OAuth-Scopes")),
	}, identity.BotID
}

func diagnoseScopes(granted string) diagnosis.Finding {
	if granted == "" {
		return scopesCheck.Found(diagnosis.Unknown, "Slack did not list them: the app needs %s", strings.Join(scopes, ", "))
	}
	if missing := missingScopes(granted); len(missing) > 0 {
		return scopesCheck.Found(diagnosis.Fault, "the app lacks %s: add that on its OAuth & Permissions page, and reinstall it", strings.Join(missing, ", "))
	}
	return scopesCheck.Found(diagnosis.OK, "the app has all that it needs")
}

// diagnoseAppToken asks for a socket's address, and leaves it unused.
func (a *adapter) diagnoseAppToken(ctx context.Context, botID string) diagnosis.Finding {
	token := a.settings.AppToken
	if _, _, err := a.webAPI(token, "", slack.OptionAppLevelToken(token)).StartSocketModeContext(ctx); err != nil {
		return a.failedCall(appTokenCheck, token, err)
	}
	if named := appIDInToken.FindStringSubmatch(token); named != nil && botID != "" {
		bot, err := a.webAPI(a.settings.BotToken, "").GetBotInfoContext(ctx, slack.GetBotInfoParameters{Bot: botID})
		switch {
		case err == nil && bot.AppID == named[1]:
			return appTokenCheck.Found(diagnosis.OK, "accepted for Socket Mode, and from the same app as the bot token")
		case err == nil && bot.AppID != "":
			return appTokenCheck.Found(diagnosis.Fault, "SLACK_APP_TOKEN and SLACK_BOT_TOKEN belong to different apps: copy both from one")
		}
	}
	return appTokenCheck.Found(diagnosis.OK, "accepted for Socket Mode; whether it is from the bot token's app was not checked")
}

// diagnoseAddress sends the challenge with which Slack tests a Request URL, signed as Slack would sign it.
func (a *adapter) diagnoseAddress(ctx context.Context, publicURL string) diagnosis.Finding {
	if publicURL == "" {
		return addressCheck.Found(diagnosis.Unknown, "without HUNT_PUBLIC_URL it is not known: the app's Request URLs must lead to the bot's %s", eventsPath)
	}
	address, challenge, stamp := publicURL+eventsPath, rand.Text(), strconv.FormatInt(time.Now().Unix(), 10)
	body := fmt.Sprintf(`{"type":"url_verification","challenge":%q}`, challenge)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(body))
	if err != nil {
		return addressCheck.Unreached(address, err)
	}
	signature := hmac.New(sha256.New, []byte(a.settings.SigningSecret))
	fmt.Fprintf(signature, "v0:%s:%s", stamp, body)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Slack-Request-Timestamp", stamp)
	request.Header.Set("X-Slack-Signature", fmt.Sprintf("v0=%x", signature.Sum(nil)))

	switch answer, err := diagnosis.Fetch(request); {
	case err != nil:
		return addressCheck.Unreached(address, err)
	case answer.Body == challenge:
		return addressCheck.Found(diagnosis.OK, "%s answers a signed request: give Slack that as each Request URL", address)
	case strings.TrimSpace(answer.Body) == badSignature:
		return addressCheck.Found(diagnosis.Fault, "the bot at %s refuses this SLACK_SIGNING_SECRET: restart it with these settings, and check its clock", address)
	default:
		return addressCheck.Found(diagnosis.Warning, "something else answers at %s (status %d): have the proxy pass /slack/ to the bot, unless Slack uses another address", address, answer.Status)
	}
}
