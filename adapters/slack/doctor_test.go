package slack

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/config"
)

// diagnoses checks that a subject has a finding with the status and the text, and that no finding has a secret.
func (r *rig) diagnoses(publicURL string, subject diagnosis.Subject, status diagnosis.Status, text string) {
	r.t.Helper()
	findings := Diagnose(r.t.Context(), config.Config{Command: "hunt", Slack: r.settings, PublicURL: publicURL})
	found := slices.ContainsFunc(findings, func(f diagnosis.Finding) bool {
		return f.Subject == string(subject) && f.Status == status && strings.Contains(f.Text, text)
	})
	if !found || strings.Contains(fmt.Sprint(findings), "secret-") {
		r.t.Errorf("want %s with status %d and %q, and no secret; got %v", subject, status, text, findings)
	}
}

func granting(scopes ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-OAuth-Scopes", strings.Join(scopes, ","))
		writeJSON(w, object{"team": "one", "bot_id": "B1"})
	}
}

func TestDiagnosisChecksTokensWithoutOpeningASocket(t *testing.T) {
	t.Parallel()
	r := newRig(t, "socket")
	r.diagnoses("", appTokenCheck, diagnosis.OK, "accepted")
	r.diagnoses("", scopesCheck, diagnosis.Unknown, "chat:write")
	for _, test := range []struct {
		method  string
		answer  http.HandlerFunc
		subject diagnosis.Subject
		status  diagnosis.Status
		text    string
	}{
		{"auth.test", granting(scopes...), scopesCheck, diagnosis.OK, ""},
		{"auth.test", granting(scopes[1:]...), scopesCheck, diagnosis.Fault, "lacks chat:write:"},
		{"auth.test", refusal("invalid_auth"), botTokenCheck, diagnosis.Fault, "SLACK_BOT_TOKEN was rejected"},
		{"auth.test", rateLimit("30"), botTokenCheck, diagnosis.Unknown, "30s"},
		{"auth.test", hangUp, botTokenCheck, diagnosis.Fault, "network"},
		{"apps.connections.open", refusal("missing_scope"), appTokenCheck, diagnosis.Fault, "connections:write"},
	} {
		r.script(test.method, test.answer)
		r.diagnoses("", test.subject, test.status, test.text)
	}

	r.settings.AppToken = "xapp-1-A1-secret-app"
	for app, status := range map[string]diagnosis.Status{"A1": diagnosis.OK, "A2": diagnosis.Fault} {
		r.script("auth.test", granting(scopes...))
		r.script("apps.connections.open", func(w http.ResponseWriter, _ *http.Request) {
			writeJSON(w, object{"url": r.URL + "/link/secret-ticket"})
		})
		r.script("bots.info", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, object{"bot": object{"app_id": app}}) })
		r.diagnoses("", appTokenCheck, status, map[string]string{"A1": "the same app", "A2": "different apps"}[app])
	}
	if len(r.callsTo("link")) > 0 {
		t.Error("a socket was opened")
	}

	r.settings.BotToken = appToken
	r.diagnoses("", "Slack settings", diagnosis.Fault, "must start with xoxb-")
}

func TestDiagnosisSignsARequestToThePublicAddress(t *testing.T) {
	t.Parallel()
	r := newRig(t, "http")
	r.launch(nil)
	r.diagnoses("", addressCheck, diagnosis.Unknown, "HUNT_PUBLIC_URL")
	r.diagnoses(r.server.URL, addressCheck, diagnosis.OK, "answers a signed request")
	r.diagnoses(r.server.URL+"/elsewhere", addressCheck, diagnosis.Warning, "status 404")
	r.settings.SigningSecret = "secret-other"
	r.diagnoses(r.server.URL, addressCheck, diagnosis.Fault, "refuses this SLACK_SIGNING_SECRET")
}

func TestTheNewAppLinkHoldsTheManifest(t *testing.T) {
	link, err := url.Parse(NewAppURL("words"))
	if err != nil {
		t.Fatal(err)
	}
	var m manifest
	if err := json.Unmarshal([]byte(link.Query().Get("manifest_json")), &m); err != nil {
		t.Fatal(err)
	}
	if m.Features.Commands[0].Command != "/words" || !slices.Equal(m.OAuth.Scopes.Bot, scopes) || !m.Settings.Socket {
		t.Errorf("the link holds %+v", m)
	}
}
