package discord

import (
	"fmt"
	"net/http"
	"testing"

	"wordhunt/bot/chat"
)

func TestARequestHasTheSendersRolesAndAThreadsChannel(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		r.start()
		for where, want := range map[string]string{
			inServer: `[10] ""`,
			inDM:     `[] ""`,
			inServer + `, "member": {"roles": ["5", "6"]}`:                        `[5 6 10] ""`,
			inServer + `, "channel": {"type": 0, "parent_id": "2"}`:               `[10] ""`,
			inServer + `, "channel": {"type": 0, "parent_id": null}`:              `[10] ""`,
			inServer + `, "channel": {"type": 11, "parent_id": "19"}`:             `[10] "19"`,
			inServer + `, "channel": {"id": "20", "type": 12, "parent_id": "19"}`: `[10] "19"`,
		} {
			for _, what := range []string{typed("top"), `"type": 3, "data": {"custom_id": "hint"}`} {
				r.answerTo(r.send(where, what))
				if q := r.request(); fmt.Sprintf("%v %q", q.Roles, q.Parent) != want || (q.LookUp == nil) != (where == inDM) {
					t.Errorf("%s: got %v %q, want %s", where, q.Roles, q.Parent, want)
				}
			}
		}
	})
}

func TestAHostsUploadReachesTheBotWithTheirRolesAndUnfetched(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).answering(chat.Private("Hosts only."))
	for _, kind := range []string{puzzleSubcommand, themeSubcommand} {
		r.expect(r.send(inServer, `"member": {"roles": ["5"]}`, uploaded(kind, r.url+"/files/a")), "(private) Hosts only.")
		if q := r.request(); q.Upload == nil || fmt.Sprint(q.Roles) != "[5 10]" || r.count(getFile) != 0 {
			t.Errorf("the bot heard %+v, after %d downloads", q, r.count(getFile))
		}
	}
}

func TestLookUp(t *testing.T) {
	t.Parallel()
	const (
		resolved = `"data": {"resolved": {"members": {"40": {"roles": ["7"], "permissions": "32"}, "41": {"roles": [], "permissions": "2048"}}}}`
		failed   = "{false []} false"
	)
	holding := func(roles string) script { return instead(answer(http.StatusOK, `{"roles": [`+roles+`]}`)) }
	guild := func(everyone string) script {
		return instead(answer(http.StatusOK, `{"owner_id": "50", "roles": [{"id": "10", "permissions": "`+everyone+`"},
			{"id": "5", "permissions": "8192"}, {"id": "6", "permissions": "32"}, {"id": "7", "permissions": "8"}]}`))
	}
	for _, test := range []struct {
		name          string
		user          chat.User
		member, guild script
		want          string // the member, and whether the look-up succeeded
	}{
		{"the sender", "30", nil, nil, "{false [10]} true"},
		{"a resolved admin", "40", nil, nil, "{true [7 10]} true"},
		{"a resolved member", "41", nil, nil, "{false [10]} true"},
		{"no id", "ann/b", nil, nil, "{false []} true"},
		{"a moderator", "42", holding(`"5"`), guild("2048"), "{false [5 10]} true"},
		{"Manage Server", "42", holding(`"5", "6"`), guild("2048"), "{true [5 6 10]} true"},
		{"Administrator", "42", holding(`"7"`), guild("2048"), "{true [7 10]} true"},
		{"everyone manages", "42", holding(""), guild("32"), "{true [10]} true"},
		{"the owner", "50", holding(""), guild("2048"), "{true [10]} true"},
		{"has left", "42", refuse(http.StatusNotFound, 10007), nil, "{false []} true"},
		{"the bot is no member", "42", refuse(http.StatusNotFound, 10004), nil, failed},
		{"no such route", "42", refuse(http.StatusNotFound, 0), nil, failed},
		{"no roles", "42", holding(`"6"`), refuse(http.StatusInternalServerError, 0), failed},
		{"no answer", "42", stall, nil, failed},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, overGateway).start()
			r.next(getMember, test.member)
			r.next(getGuild, test.guild)
			r.send(inServer, typed("ban"), resolved)
			member, err := r.request().LookUp(t.Context(), test.user)
			if got := fmt.Sprint(member, err == nil); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
			if test.member == nil && r.count(getMember) != 0 {
				t.Error("Discord was asked needlessly")
			}
		})
	}
}
