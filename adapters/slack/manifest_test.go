package slack

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

type manifest struct {
	Features struct {
		Home struct {
			Messages bool  `json:"messages_tab_enabled"`
			ReadOnly *bool `json:"messages_tab_read_only_enabled"`
		} `json:"app_home"`
		Commands []struct {
			Command, URL string
			Escape       bool `json:"should_escape"`
		} `json:"slash_commands"`
	}
	OAuth struct {
		Redirects []string `json:"redirect_urls"`
		Scopes    struct{ Bot []string }
	} `json:"oauth_config"`
	Settings struct {
		Events struct {
			URL string   `json:"request_url"`
			Bot []string `json:"bot_events"`
		} `json:"event_subscriptions"`
		Interactivity struct {
			URL     string `json:"request_url"`
			Enabled bool   `json:"is_enabled"`
		}
		Socket   bool `json:"socket_mode_enabled"`
		Rotation bool `json:"token_rotation_enabled"`
	}
}

func TestManifestsHoldWhatTheCodeNeeds(t *testing.T) {
	const host = "https://hunt.example.com"
	for file, c := range map[string]struct {
		url       string
		redirects []string
	}{
		"slack-manifest.json":      {},
		"slack-manifest-http.json": {host + eventsPath, []string{host + oauthPath}},
	} {
		data, err := os.ReadFile("../../docs/" + file)
		if err != nil {
			t.Fatal(err)
		}
		var m manifest
		if err := json.Unmarshal(data, &m); err != nil || len(m.Features.Commands) != 1 {
			t.Fatalf("%s: %v, with %d commands", file, err, len(m.Features.Commands))
		}
		home, command, settings := m.Features.Home, m.Features.Commands[0], m.Settings
		for need, held := range map[string]bool{
			"exactly the scopes":          slices.Equal(m.OAuth.Scopes.Bot, scopes),
			"exactly the events":          slices.Equal(settings.Events.Bot, []string{eventUninstalled, eventMessage + ".im", eventRevoked}),
			"a writable Messages tab":     home.Messages && home.ReadOnly != nil && !*home.ReadOnly,
			"/hunt with ids for mentions": command.Command == "/hunt" && command.Escape,
			"interactivity":               settings.Interactivity.Enabled,
			"lasting tokens":              !settings.Rotation,
			"its transport":               settings.Socket == (c.url == ""),
			"the routes": command.URL == c.url && settings.Events.URL == c.url && settings.Interactivity.URL == c.url &&
				slices.Equal(m.OAuth.Redirects, c.redirects),
		} {
			if !held {
				t.Errorf("%s lacks %s", file, need)
			}
		}
	}
}
