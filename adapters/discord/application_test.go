package discord

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"wordhunt/adapters/internal/platform"
	"wordhunt/config"
)

func TestWrongSettingsAreNamed(t *testing.T) {
	for _, test := range []struct {
		variable string
		spoil    func(*config.Config)
	}{
		{"DISCORD_TOKEN", func(c *config.Config) { c.Discord.Token = "secret token\n2" }},
		{"DISCORD_TOKEN", func(c *config.Config) { c.Discord.Token = " " }},
		{"DISCORD_PUBLIC_KEY", func(c *config.Config) { c.Discord.PublicKey = "abcd" }},
		{"DISCORD_PUBLIC_KEY", func(c *config.Config) { c.Discord.PublicKey = strings.Repeat("x", 64) }},
		{"DISCORD_API_URL", func(c *config.Config) { c.Discord.APIURL = "localhost" }},
		{"HUNT_COMMAND", func(c *config.Config) { c.Command = "Hunt" }},
		{"HUNT_COMMAND", func(c *config.Config) { c.Command = strings.Repeat("a", 25) }},
	} {
		settings := config.Config{Command: "hunt", Discord: config.Discord{Token: botToken, APIURL: "http://127.0.0.1"}}
		test.spoil(&settings)
		_, err := New(platform.Host{Config: settings})
		wantError(t, err, test.variable)
	}
}

func TestARejectedTokenStopsTheBotAtOnce(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		r.settings.Discord.Token = "secret.but.wrong"
		wantError(t, r.launch().result(), "DISCORD_TOKEN")
		if calls := r.count(getApplication); calls != 1 {
			t.Errorf("%d calls with a bad token", calls)
		}
	})
}

func TestAnOutageAtStartIsWaitedOut(t *testing.T) {
	inBothModes(t, func(_ *testing.T, r *rig) {
		r.timing.resend /= 10
		outage := []script{refuse(http.StatusForbidden, 0), rateLimit(0.001), instead(answer(http.StatusBadGateway, "<html>"))}
		for _, route := range []string{getApplication, putCommands, getGateway} {
			r.next(route, append(slices.Repeat([]script{hangUp}, 2*maxTries), outage...)...)
		}
		r.start().expect(r.send(inServer, typed("alive")), "alive")
		r.awaitLog("could not reach Discord")
	})
}

func TestCommandsAreServedWhileTheirRegistrationWaits(t *testing.T) {
	inBothModes(t, func(_ *testing.T, r *rig) {
		r.next(putCommands, rateLimit(3600))
		r.launch().await("readiness", r.adapter.Ready)
		r.awaitLog("retry_in=1h")
		r.expect(r.send(inServer, typed("alive")), "alive")
		r.stop()
	})
}

func TestSettingsAreCheckedAgainstDiscords(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		mode     mode
		route    string
		answer   script
		variable string
	}{
		{overHTTP, getApplication, instead(answer(http.StatusOK, `{"id": "900", "verify_key": "00ff"}`)), "DISCORD_PUBLIC_KEY"},
		{overGateway, getApplication, instead(answer(http.StatusOK, `{}`)), "DISCORD_API_URL"},
		{overGateway, getGateway, refuse(http.StatusUnauthorized, 0), "DISCORD_TOKEN"},
	} {
		r := newRig(t, test.mode)
		r.next(test.route, test.answer)
		wantError(t, r.launch().result(), test.variable)
	}

	r := newRig(t, overGateway)
	r.next(getApplication, instead(answer(http.StatusOK, `{"id": "900", "interactions_endpoint_url": "https://bot.example"}`)))
	r.start().awaitLog("clear the Interactions Endpoint URL")
}
