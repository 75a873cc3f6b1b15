package slack

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"wordhunt/puzzles/locale"
)

const (
	stateCookie   = "wordhunt_install"
	stateLifetime = 10 * time.Minute
)

// serveInstall sends the browser to Slack's consent page. With no redirect_uri, Slack comes back
// to the first one in the app's settings, so the bot need not know its own public address.
func (a *adapter) serveInstall(w http.ResponseWriter, r *http.Request) {
	nonce := rand.Text()
	setStateCookie(w, r, nonce, int(stateLifetime.Seconds()))
	consent := a.client.base.ResolveReference(&url.URL{Path: "/oauth/v2/authorize", RawQuery: url.Values{
		"client_id": {a.settings.ClientID},
		"scope":     {strings.Join(scopes, ",")},
		"state":     {a.state(nonce, time.Now().Add(stateLifetime).Unix())},
	}.Encode()})
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, consent.String(), http.StatusFound)
}

func (a *adapter) serveOAuth(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if !a.validState(r, query.Get("state")) {
		failInstall(w, http.StatusBadRequest, "slack.install.expired")
		return
	}
	setStateCookie(w, r, "", -1)
	if query.Has("error") || query.Get("code") == "" {
		failInstall(w, http.StatusBadRequest, "slack.install.cancelled")
		return
	}

	// Once Slack has spent the code, the token must be kept even if the browser has left.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), backgroundTimeout)
	defer cancel()
	grant, err := slack.GetOAuthV2ResponseContext(ctx, a.client.http, a.settings.ClientID, a.settings.ClientSecret,
		query.Get("code"), "", slack.OAuthOptionAPIURL(a.client.base.String()))
	if err != nil {
		a.log.Warn("Slack refused an installation: if this persists, check SLACK_CLIENT_ID and SLACK_CLIENT_SECRET", "cause", cause(err))
		failInstall(w, http.StatusBadGateway, "slack.install.unconfirmed")
		return
	}
	granted := install{Workspace: workspace{Enterprise: grant.Enterprise.ID, Team: grant.Team.ID}, Token: grant.AccessToken, At: time.Now().Unix()}
	done := "slack.install.done"
	if grant.IsEnterpriseInstall {
		granted.Workspace.Team, done = "", "slack.install.done_for_organisation"
	}
	if granted.Token == "" || granted.Workspace == (workspace{}) || grant.ExpiresIn > 0 {
		a.log.Error("Slack granted no lasting bot token: the app needs a bot user, and token rotation off")
		failInstall(w, http.StatusBadGateway, "slack.install.no_token")
		return
	}
	if err = a.resolve(ctx, &granted.Workspace); err == nil {
		err = a.installs.save(ctx, granted)
	}
	if err != nil {
		a.log.Error("a Slack token could not be stored", "cause", cause(err))
		failInstall(w, http.StatusInternalServerError, "slack.install.unsaved")
		return
	}
	a.rejected.Delete(granted.Token) // Slack may grant the same token again
	a.log.Info("a Slack workspace installed the app", "community", granted.Workspace.community())
	writePage(w, http.StatusOK, locale.New(done, locale.String("Command", a.command)), a.languageOf(ctx, granted.Workspace.community(), ""))
}

// state binds an installation to the browser that holds nonce, until expiry. Nothing is stored, so
// any replica can check it. The key is the client secret: a passphrase could be guessed from a state.
func (a *adapter) state(nonce string, expiry int64) string {
	mac := hmac.New(sha256.New, []byte(a.settings.ClientSecret))
	fmt.Fprintf(mac, "install:%d:%s", expiry, nonce)
	return strconv.FormatInt(expiry, 10) + "." + hex.EncodeToString(mac.Sum(nil))
}

func (a *adapter) validState(r *http.Request, state string) bool {
	cookie, err := r.Cookie(stateCookie)
	if err != nil {
		return false
	}
	stamp, _, _ := strings.Cut(state, ".")
	expiry, err := strconv.ParseInt(stamp, 10, 64)
	return err == nil && time.Now().Unix() <= expiry && hmac.Equal([]byte(state), []byte(a.state(cookie.Value, expiry)))
}

func setStateCookie(w http.ResponseWriter, r *http.Request, nonce string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: stateCookie, Value: nonce, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https",
	})
}

// failInstall answers in English, since no community has chosen a language before it has installed the bot.
func failInstall(w http.ResponseWriter, status int, messageID string) {
	writePage(w, status, locale.New(messageID), locale.English)
}

func writePage(w http.ResponseWriter, status int, text locale.Text, language string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Security-Policy", "default-src 'none'")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.WriteHeader(status)
	fmt.Fprintf(w, `<!DOCTYPE html><html lang="%s"><meta name="viewport" content="width=device-width"><title>Word Hunt</title><h1>Word Hunt</h1><p>%s</p></html>`,
		html.EscapeString(language), html.EscapeString(text.In(language)))
}
