package discord

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"wordhunt/puzzles/locale"
)

type registered struct {
	Name, Description      string
	Type                   int
	Required, Autocomplete bool
	Options                []registered
	Contexts               []int
	Translations           map[string]string `json:"description_localizations"`
	InDMs                  *bool             `json:"dm_permission"`
	Permissions            *string           `json:"default_member_permissions"`
}

// outline is NAME:TYPE, with ! if required and the options in brackets.
func (c registered) outline(t *testing.T) string {
	for discordLocale, text := range c.Translations {
		if text == "" || length(text) > 100 {
			t.Errorf("the description of %s in %s must have 1 to 100 characters: %q", c.Name, discordLocale, text)
		}
	}
	if c.Description == "" || length(c.Description) > 100 || c.InDMs != nil || len(c.Name) > 32 || c.Autocomplete || c.Permissions != nil {
		t.Errorf("unfit for Discord, or hidden from HUNT_ADMINS: %+v", c)
	}
	text := fmt.Sprint(c.Name, ":", c.Type)
	if c.Contexts != nil {
		text = fmt.Sprint(c.Name, c.Contexts)
	}
	if c.Required {
		text += "!"
	}
	var inner []string
	for _, option := range c.Options {
		inner = append(inner, option.outline(t))
	}
	if inner != nil {
		text += "(" + strings.Join(inner, " ") + ")"
	}
	return text
}

func TestCommandsAreRegisteredInOneCall(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("w", 24)
	for play, upload := range map[string]string{"hunt": "puzzles", "words": "words-puzzles", long: long + "-puzzles"} {
		r := newRig(t, overGateway)
		r.settings.Command = play
		r.settings.Discord.Token = "Bot " + botToken // as some guides have it
		r.start().stop()

		var commands []registered
		if err := json.Unmarshal(r.commands, &commands); err != nil || len(commands) != 2 || r.count(putCommands) != 1 {
			t.Fatalf("%d calls, the last with %s: %v", r.count(putCommands), r.commands, err)
		}
		got := []string{commands[0].outline(t), commands[1].outline(t)}
		want := []string{play + "[0 1](text:3!)", upload + "[0](upload:1(file:11! words:11 name:3) dictionary:1(file:11! name:3 language:3) theme:1(file:11! name:3))"}
		if !slices.Equal(got, want) {
			t.Errorf("got  %q\nwant %q", got, want)
		}
		r.awaitLog("https://discord.com/oauth2/authorize?client_id=" + appID + "&scope=bot+applications.commands&permissions=274877942784")
	}
}

func TestDescriptionsAreTranslated(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	var commands []registered
	if err := json.Unmarshal(r.commands, &commands); err != nil {
		t.Fatal(err)
	}
	play := commands[0]
	if play.Description != "Play Word Hunt" || play.Translations["en-GB"] != "" {
		t.Errorf("in English: %+v", play)
	}
	for discordLocale, code := range map[string]string{"es-ES": "es", "es-419": "es", "fr": "fr", "pt-BR": "pt"} {
		if !slices.Contains(locale.Codes(), code) {
			continue
		}
		if got, want := play.Translations[discordLocale], locale.New("discord.menu.play_translated").In(code); got != want {
			t.Errorf("%s: got %q, want %q", discordLocale, got, want)
		}
		if got := play.Options[0].Translations[discordLocale]; !strings.Contains(got, "start") {
			t.Errorf("%s: %q does not keep the English command", discordLocale, got)
		}
	}
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	t.Parallel()
	const launch = `{"id":"3","name":"launch","type":4,"handler":2}`
	r := newRig(t, overGateway)
	r.next(putCommands, refuse(http.StatusBadRequest, 50240))
	r.next(getCommands, instead(answer(http.StatusOK, `[{"id":"2","name":"old","type":1},`+launch+`]`)))
	r.start().stop()
	var commands []json.RawMessage
	if err := json.Unmarshal(r.commands, &commands); err != nil || len(commands) != 3 || string(commands[2]) != launch {
		t.Errorf("registered %s: %v", r.commands, err)
	}
}

func TestRefusedCommandsBlameTheSettingOnlyForTheirName(t *testing.T) {
	t.Parallel()
	refuseField := func(field string) script {
		const body = `{"code": 50035, "message": "Invalid Form Body", "errors": {"0": {%q: {"_errors": [{"code": "BAD", "message": "not like that"}]}}}}`
		return instead(answer(http.StatusBadRequest, fmt.Sprintf(body, field)))
	}
	r := newRig(t, overGateway)
	r.next(putCommands, refuseField("name"))
	wantError(t, r.launch().result(), "HUNT_COMMAND")

	r = newRig(t, overGateway)
	r.next(putCommands, refuseField("description"))
	r.launch().awaitLog("not like that")
	r.await("readiness", r.adapter.Ready)
	r.expect(r.send(inServer, typed("alive")), "alive")
	if strings.Contains(r.logs.String(), "HUNT_COMMAND") || r.count(putCommands) != 1 {
		t.Errorf("%d tries; log:\n%s", r.count(putCommands), &r.logs)
	}
}
