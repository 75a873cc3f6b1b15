package discord

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"wordhunt/adapters/internal/diagnosis"
)

// wantFinding checks that a subject has a finding with the status and the text.
func wantFinding(t *testing.T, findings []diagnosis.Finding, subject diagnosis.Subject, status diagnosis.Status, text string) {
	t.Helper()
	found := slices.ContainsFunc(findings, func(f diagnosis.Finding) bool {
		return f.Subject == string(subject) && f.Status == status && strings.Contains(f.Text, text)
	})
	if !found || strings.Contains(fmt.Sprint(findings), "secret") {
		t.Errorf("want %s with status %d and %q, and no secret; got %v", subject, status, text, findings)
	}
}

func answerOK(body string) script { return instead(answer(http.StatusOK, body)) }

func TestDiagnosisOfAGoodSetUpOnlyReads(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway)
	r.next(getCommands, answerOK(`[{"name": "hunt"}, {"name": "puzzles"}]`))
	findings := Diagnose(t.Context(), r.settings)
	for _, subject := range []diagnosis.Subject{tokenCheck, installCheck, serversCheck, commandsCheck, deliveryCheck} {
		wantFinding(t, findings, subject, diagnosis.OK, "")
	}
	if slices.ContainsFunc(findings, func(f diagnosis.Finding) bool { return f.Status > diagnosis.Unknown }) {
		t.Errorf("got %v", findings)
	}
	for route := range r.calls {
		if !strings.HasPrefix(route, "GET ") {
			t.Errorf("called %s", route)
		}
	}
}

func TestDiagnosisNamesEachFaultAndItsCure(t *testing.T) {
	t.Parallel()
	stranger := httptest.NewServer(answer(http.StatusUnauthorized, "log in"))
	defer stranger.Close()
	proxy := httptest.NewServer(answer(http.StatusBadGateway, ""))
	defer proxy.Close()
	app := func(fields string) script { return answerOK(`{"id": "900", ` + fields + `}`) }
	endpoint := func(origin string) script {
		return app(`"interactions_endpoint_url": "` + origin + interactionsPath + `?key=secret"`)
	}
	for _, test := range []struct {
		mode    mode
		route   string
		answer  script
		subject diagnosis.Subject
		status  diagnosis.Status
		text    string
	}{
		{overGateway, getApplication, refuse(http.StatusUnauthorized, 0), tokenCheck, diagnosis.Fault, "reset it on the Bot page"},
		{overGateway, getApplication, answerOK(`{}`), tokenCheck, diagnosis.Fault, "DISCORD_API_URL"},
		{overGateway, getApplication, hangUp, tokenCheck, diagnosis.Fault, "network"},
		{overGateway, getApplication, rateLimit(30), tokenCheck, diagnosis.Unknown, "30s"},
		{overGateway, getApplication, app(`"bot_require_code_grant": true`), installCheck, diagnosis.Fault, "Code Grant"},
		{overGateway, getApplication, app(`"integration_types_config": {"1": {}}`), installCheck, diagnosis.Fault, "Guild Install"},
		{overGateway, getApplication, app(`"integration_types_config": {"0": {"oauth2_install_params": {"scopes": ["applications.commands"]}}}`), installCheck, diagnosis.Warning, "scope bot"},
		{overGateway, getGuilds, answerOK(`[]`), serversCheck, diagnosis.Fault, inviteURL(appID)},
		{overGateway, getGuilds, answerOK(`[{"name": "one", "permissions": "3072"}]`), permissionsCheck, diagnosis.Warning, "lacks Send Messages in Threads, Attach Files:"},
		{overGateway, getCommands, answerOK(`[{"name": "hunt"}]`), commandsCheck, diagnosis.Warning, "/puzzles is not registered"},
		{overGateway, getGateway, answerOK(`{"session_start_limit": {"total": 1000, "remaining": 0, "reset_after": 3600000}}`), deliveryCheck, diagnosis.Fault, "wait 1h"},
		{overGateway, getApplication, endpoint(stranger.URL), deliveryCheck, diagnosis.Fault, "clear the Interactions Endpoint URL"},
		{overHTTP, getApplication, nil, deliveryCheck, diagnosis.Fault, "set the Interactions Endpoint URL"},
		{overHTTP, getApplication, app(`"verify_key": "00ff"`), deliveryCheck, diagnosis.Fault, "DISCORD_PUBLIC_KEY is not the key"},
		{overHTTP, getApplication, endpoint(stranger.URL), deliveryCheck, diagnosis.Fault, "something else answers"},
		{overHTTP, getApplication, endpoint(proxy.URL), deliveryCheck, diagnosis.Unanswered, "502"},
	} {
		r := newRig(t, test.mode)
		r.next(test.route, test.answer)
		wantFinding(t, Diagnose(t.Context(), r.settings), test.subject, test.status, test.text)
	}

	r := newRig(t, overHTTP).start()
	r.next(getApplication, endpoint(r.endpoint.URL))
	wantFinding(t, Diagnose(t.Context(), r.settings), deliveryCheck, diagnosis.OK, "by HTTP")
}
