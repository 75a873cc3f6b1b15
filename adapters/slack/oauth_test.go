package slack

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

type memoryCredentials struct {
	mu     sync.Mutex
	sealed map[chat.Community][]byte
	reads  int
	broken error
	// played lists the communities that have stored something besides a token.
	played []chat.Community
	// beforeSwap runs once, between a read and the swap that follows it.
	beforeSwap func()
}

func (m *memoryCredentials) SwapCredential(_ context.Context, community chat.Community, old, sealed []byte) (bool, error) {
	if interrupt := m.beforeSwap; interrupt != nil {
		m.beforeSwap = nil
		interrupt()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if !bytes.Equal(m.sealed[community], old) {
		return false, nil
	}
	m.sealed[community] = sealed
	return true, nil
}

func (m *memoryCredentials) Credential(_ context.Context, community chat.Community) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.reads++
	return m.sealed[community], m.broken
}

func (m *memoryCredentials) HasCommunity(_ context.Context, community chat.Community) (bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.sealed[community] != nil || slices.Contains(m.played, community), m.broken
}

func (r *rig) distributed() *rig {
	r.settings.BotToken, r.settings.ClientID, r.settings.ClientSecret = "", "1.2", clientSecret
	r.settings.SecretKey = "secret-passphrase"
	return r
}

func (r *rig) browse(path string, cookies ...*http.Cookie) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header.Set("X-Forwarded-Proto", "https")
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	response := httptest.NewRecorder()
	r.server.Config.Handler.ServeHTTP(response, request)
	return response
}

func (r *rig) beginInstall() (consent *url.URL, cookie *http.Cookie) {
	response := r.browse("/slack/install")
	consent, _ = url.Parse(response.Header().Get("Location"))
	cookie, err := http.ParseSetCookie(response.Header().Get("Set-Cookie"))
	if err != nil {
		r.t.Fatal(err)
	}
	return consent, cookie
}

func (r *rig) endInstall(state string, cookie *http.Cookie, grant object) (status int) {
	r.locked(func() { r.grants["secret-code"] = grant })
	return r.browse("/slack/oauth?code=secret-code&state="+state, cookie).Code
}

func (r *rig) install(enterprise, team string) {
	r.t.Helper()
	consent, cookie := r.beginInstall()
	if status := r.endInstall(consent.Query().Get("state"), cookie, grantFor(enterprise, team)); status != http.StatusOK {
		r.t.Fatalf("installing gave status %d", status)
	}
}

func grantFor(enterprise, team string) object {
	return object{
		"access_token": "xoxb-secret-" + enterprise + team, "is_enterprise_install": team == "",
		"team": object{"id": team}, "enterprise": object{"id": enterprise},
	}
}

// tokenFor gives the end of the token with which the adapter asks about a workspace's user, or "".
func (r *rig) tokenFor(enterprise, team string) string {
	before := len(r.callsTo("users.info"))
	r.say("set", object{"enterprise_id": enterprise, "team_id": team})
	if calls := r.callsTo("users.info"); len(calls) > before {
		return strings.TrimPrefix(calls[before].token, "xoxb-secret-")
	}
	return ""
}

func TestInstallBegunOnOneReplicaEndsOnAnother(t *testing.T) {
	first, second := newRig(t, "http").distributed(), newRig(t, "socket").distributed()
	second.credentials = first.credentials
	first.start(askingIsAdmin)
	second.start(askingIsAdmin)

	consent, cookie := first.beginInstall()
	query := consent.Query()
	if !strings.HasPrefix(consent.String(), first.URL+"/oauth/v2/authorize?") || query.Get("client_id") != "1.2" || query.Get("scope") != strings.Join(scopes, ",") {
		t.Errorf("the consent page is %v", consent)
	}
	if !cookie.HttpOnly || !cookie.Secure || cookie.SameSite != http.SameSiteLaxMode || strings.Contains(consent.String(), cookie.Value) {
		t.Errorf("the cookie is %v", cookie)
	}
	if status := second.endInstall(query.Get("state"), cookie, grantFor("", "T1")); status != http.StatusOK {
		t.Fatalf("got status %d", status)
	}
	second.install("", "T2")
	if got := []string{first.tokenFor("", "T1"), first.tokenFor("", "T2"), first.tokenFor("", "T3")}; !slices.Equal(got, []string{"T1", "T2", ""}) {
		t.Errorf("got the tokens %q", got)
	}
	if sealed := first.credentials.sealed["slack:T1"]; len(sealed) == 0 || bytes.Contains(sealed, []byte("xoxb")) {
		t.Errorf("stored %q", sealed)
	}
}

func TestInstallNeedsItsStateAndALastingToken(t *testing.T) {
	r := newRig(t, "http").distributed().start(echo)
	consent, cookie := r.beginInstall()
	state := consent.Query().Get("state")
	_, otherBrowser := r.beginInstall()
	_, signature, _ := strings.Cut(state, ".")
	good := grantFor("", "T1")
	for name, c := range map[string]struct {
		state  string
		cookie *http.Cookie
		grant  object
		status int
	}{
		"no state":         {"", cookie, good, http.StatusBadRequest},
		"no cookie":        {state, &http.Cookie{Name: "other"}, good, http.StatusBadRequest},
		"another browser":  {state, otherBrowser, good, http.StatusBadRequest},
		"expired":          {r.adapter.state(cookie.Value, time.Now().Unix()-1), cookie, good, http.StatusBadRequest},
		"a later expiry":   {fmt.Sprint(time.Now().Add(time.Hour).Unix(), ".", signature), cookie, good, http.StatusBadRequest},
		"cancelled":        {state + "&error=access_denied", cookie, good, http.StatusBadRequest},
		"a spent code":     {state, cookie, nil, http.StatusBadGateway},
		"no bot token":     {state, cookie, object{"team": object{"id": "T1"}}, http.StatusBadGateway},
		"a rotating token": {state, cookie, with(grantFor("", "T1"), []object{{"expires_in": 43200}}), http.StatusBadGateway},
	} {
		if status := r.endInstall(c.state, c.cookie, c.grant); status != c.status || len(r.credentials.sealed) > 0 {
			t.Errorf("%s: got status %d and %d tokens", name, status, len(r.credentials.sealed))
		}
	}
}

func TestTokenIsDroppedWithTheApp(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.distributed().start(askingIsAdmin)
		for _, c := range []struct {
			event object
			kept  bool
		}{
			{object{"type": "app_uninstalled"}, false},
			{object{"type": "tokens_revoked", "tokens": object{"bot": []string{"UBOT"}}}, false},
			{object{"type": "tokens_revoked", "tokens": object{"oauth": []string{"U1"}}}, true},
		} {
			r.install("", "T1")
			r.install("", "T2")
			r.deliver("events_api", callback(c.event))
			sealed, _ := r.credentials.Credential(t.Context(), "slack:T1")
			if sealed != nil != c.kept || r.tokenFor("", "T2") != "T2" {
				t.Errorf("after %v the token is %q, or another workspace's is gone", c.event, sealed)
			}
		}
	})
}

func TestLateNewsOfARemovalSparesANewerInstall(t *testing.T) {
	r := newRig(t, "http").distributed().start(askingIsAdmin)
	r.install("", "T1")
	for _, c := range []struct {
		removed time.Duration
		token   string
	}{{-time.Minute, "T1"}, {0, ""}} {
		r.deliver("events_api", callback(object{"type": "app_uninstalled"}, object{"event_time": time.Now().Add(c.removed).Unix()}))
		if got := r.tokenFor("", "T1"); got != c.token {
			t.Errorf("after a removal at %v the token is %q", c.removed, got)
		}
	}
}

func TestGridInstalls(t *testing.T) {
	r := newRig(t, "http").distributed().start(askingIsAdmin)
	expect := func(want ...string) {
		t.Helper()
		if got := []string{r.tokenFor("E1", "T1"), r.tokenFor("E1", "T2")}; !slices.Equal(got, want) {
			t.Errorf("got the tokens %q, want %q", got, want)
		}
	}
	uninstall := func(changes object) {
		r.deliver("events_api", callback(object{"type": "app_uninstalled"}, object{"enterprise_id": "E1"}, changes))
	}
	r.install("E1", "T1")
	r.install("E1", "T2")
	expect("E1T1", "E1T2")

	for _, code := range []string{"channel_not_found", "team_access_not_granted", "account_inactive"} {
		r.script("chat.postMessage", refusal(code))
		var id chat.MessageID
		m := public("daily")
		m.Posted = func(posted chat.MessageID) { id = posted }
		err := errors.Join(r.adapter.Post(t.Context(), "slack:E1", memberChannel, m), r.adapter.Edit(t.Context(), "slack:E1", memberChannel, id, m))
		if updates := r.callsTo("chat.update"); err != nil || updates[len(updates)-1].token != "xoxb-secret-E1T2" {
			t.Errorf("after %s, the post and its edit did not go by the workspace that has the channel: %v", code, err)
		}
	}

	r.install("E1", "")
	uninstall(object{"team_id": "T1"})
	expect("E1", "E1T2")
	uninstall(object{"team_id": "E1"})
	uninstall(object{"team_id": "T2"})
	expect("", "")
	if err := r.adapter.Post(t.Context(), "slack:E1", memberChannel, public("daily")); !errors.Is(err, chat.ErrNotPosted) {
		t.Errorf("with no installation: %v", err)
	}
}

func TestARevokedTokenStopsOnlyItsOwnWorkspace(t *testing.T) {
	r := newRig(t, "http").distributed().start(echo)
	r.install("", "T1")
	r.install("", "T2")
	r.script("chat.postMessage", refusal("token_revoked"))
	for _, community := range []chat.Community{"slack:T1", "slack:T1", "slack:T2"} {
		if err := r.adapter.Post(t.Context(), community, memberChannel, public("daily")); errors.Is(err, chat.ErrNotPosted) != (community == "slack:T1") {
			t.Errorf("in %s: %v", community, err)
		}
	}
	if calls := len(r.callsTo("chat.postMessage")); calls != 2 || !r.adapter.Ready() || strings.Count(r.logs(), "install the app again") != 1 {
		t.Errorf("%d calls, ready %v, log:\n%s", calls, r.adapter.Ready(), r.logs())
	}
	r.install("", "T1")
	if err := r.adapter.Post(t.Context(), "slack:T1", memberChannel, public("daily")); err != nil {
		t.Errorf("after installing again: %v", err)
	}
}

func TestSealedTokenOpensOnlyWithItsKeyAndCommunity(t *testing.T) {
	store := &memoryCredentials{sealed: map[chat.Community][]byte{}}
	own, other, one := newInstalls(store, "first key", 1), newInstalls(store, "second key", 1), workspace{Team: "T1"}
	if err := own.save(t.Context(), install{Workspace: one, Token: "old"}); err != nil {
		t.Fatal(err)
	}
	store.sealed["slack:T2"] = store.sealed["slack:T1"]
	if _, err := own.token(t.Context(), workspace{Team: "T2"}); !errors.Is(err, errWrongKey) {
		t.Errorf("under another community: %v", err)
	}
	if _, err := other.token(t.Context(), one); !errors.Is(err, errWrongKey) {
		t.Errorf("under another key: %v", err)
	}
	if err := other.save(t.Context(), install{Workspace: one, Token: "new"}); err != nil {
		t.Fatal(err)
	}
	if token, err := other.token(t.Context(), one); token != "new" {
		t.Errorf("after installing again: %q, %v", token, err)
	}
}

func TestMoveReadsNoToken(t *testing.T) {
	r := newRig(t, "http").distributed().start(answering(ranking(true, "U1")))
	r.say("coin")
	r.expect("ack public: [ann](U1) 16")
	if r.credentials.reads > 0 {
		t.Errorf("%d reads", r.credentials.reads)
	}
}

func TestFailingDatabase(t *testing.T) {
	r := newRig(t, "socket").distributed()
	r.credentials.broken = errors.New("db.internal is down")
	r.start(askingIsAdmin).say("set")
	consent, cookie := r.beginInstall()
	if status := r.endInstall(consent.Query().Get("state"), cookie, grantFor("", "T1")); status != http.StatusInternalServerError {
		t.Errorf("installing gave status %d", status)
	}
	id := r.send("events_api", callback(object{"type": "app_uninstalled"}))
	eventually(t, "failed drop", func() bool { return strings.Contains(r.logs(), "could not be dropped") })
	r.expect("ack private: false asking Slack for a user's role: the workspace's token could not be read")
	if r.acks[id] > 0 {
		t.Error("an uninstall that failed was acked, so Slack will not send it again")
	}
}
