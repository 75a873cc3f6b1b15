package slack

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"wordhunt/bot/chat"
)

func TestWorkspaceKeepsItsCommunityWhenItJoinsAGrid(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.credentials.played = []chat.Community{"slack:T1"}
		r.start(askingForWords(public)).press("form:7", object{"team": object{"id": "T1", "enterprise_id": "E1"}})
		r.fillForm(object{"Words": "coin"})
		r.settle(2)
		r.say("in a new workspace", object{"enterprise_id": "E1", "team_id": "T2"})
		var got []chat.Community
		for _, request := range r.requests() {
			got = append(got, request.Community)
		}
		if want := []chat.Community{"slack:T1", "slack:T1", "slack:E1"}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestWorkspaceKeepsItsTokenWhenItJoinsAGrid(t *testing.T) {
	r := newRig(t, "http").distributed().start(askingIsAdmin)
	r.install("", "T1")
	got := []string{r.tokenFor("E1", "T1")}
	r.install("E1", "T1")
	got = append(got, r.tokenFor("E1", "T1"))
	r.deliver("events_api", callback(object{"type": "app_uninstalled"}, object{"enterprise_id": "E1"}))
	if got = append(got, r.tokenFor("E1", "T1")); !slices.Equal(got, []string{"T1", "E1T1", ""}) {
		t.Errorf("got the tokens %q", got)
	}
}

func TestCommunityIsNotGuessedWhileTheDatabaseIsDown(t *testing.T) {
	r := newRig(t, "http")
	r.credentials.broken = errors.New("down")
	r.start(echo).say("coin", object{"enterprise_id": "E1"})
	r.expect("respond private: Sorry, something went wrong on my side. Please try again.")
}

func TestInstallsOnTwoReplicasAtOnceKeepBothTokens(t *testing.T) {
	store := &memoryCredentials{sealed: map[chat.Community][]byte{}}
	save := func(team string) {
		if err := newInstalls(store, "key", 1).save(t.Context(), install{Workspace: workspaceIn("slack:E1", team), Token: team}); err != nil {
			t.Error(err)
		}
	}
	store.beforeSwap = func() { save("T2") }
	save("T1")
	for _, team := range []string{"T1", "T2"} {
		if token, err := newInstalls(store, "key", 1).token(t.Context(), workspaceIn("slack:E1", team)); token != team {
			t.Errorf("the token of %s is %q, %v", team, token, err)
		}
	}
}

func TestInstallOnAnOrganisationSaysWhatIsLeftToDo(t *testing.T) {
	r := newRig(t, "http").distributed().start(echo)
	consent, cookie := r.beginInstall()
	r.locked(func() { r.grants["secret-code"] = grantFor("E1", "") })
	if page := r.browse("/slack/oauth?code=secret-code&state="+consent.Query().Get("state"), cookie).Body.String(); !strings.Contains(page, "in none of its workspaces yet") {
		t.Errorf("the page is %s", page)
	}
}
