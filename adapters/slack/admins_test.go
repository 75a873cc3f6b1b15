package slack

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"wordhunt/bot/chat"
)

func askingIsAdmin(ctx context.Context, request chat.Request) chat.Reply {
	return chat.Private(fmt.Sprint(request.IsAdmin(ctx)))
}

func TestAdminsHoldTheirRoleInTheInstallingWorkspace(t *testing.T) {
	inGrid := func(id string, admin bool, teams ...string) object {
		return object{"enterprise_id": id, "is_admin": admin, "teams": teams}
	}
	for _, c := range []struct {
		name, enterprise, team string
		user                   object
		want                   bool
	}{
		{"admin", "", "T1", object{"team_id": "T1", "is_admin": true}, true},
		{"owner", "", "T1", object{"team_id": "T1", "is_owner": true}, true},
		{"member", "", "T1", object{"team_id": "T1"}, false},
		{"deactivated admin", "", "T1", object{"team_id": "T1", "is_admin": true, "deleted": true}, false},
		{"outsider who is an admin at home", "", "T1", object{"team_id": "T9", "is_admin": true}, false},
		{"stranger", "", "T1", object{"team_id": "T1", "is_admin": true, "is_stranger": true}, false},
		{"unknown to the workspace", "", "T1", nil, false},
		{"admin of the organisation", "E1", "T1", object{"team_id": "T2", "enterprise_user": inGrid("E1", true)}, true},
		{"admin of another organisation", "E1", "T1", object{"is_admin": true, "enterprise_user": inGrid("E9", true)}, false},
		{"admin in several workspaces", "E1", "T1", object{"team_id": "T2", "is_admin": true, "enterprise_user": inGrid("E1", false, "T1", "T2")}, true},
		{"admin of a sibling workspace", "E1", "T1", object{"team_id": "T2", "is_admin": true, "enterprise_user": inGrid("E1", false, "T2")}, false},
		{"outsider with no team, installed on a whole Grid", "E1", "", object{"is_admin": true}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t, "http")
			r.users["U1"] = c.user
			r.start(askingIsAdmin).say("set", object{"enterprise_id": c.enterprise, "team_id": c.team})
			r.expect(fmt.Sprint("ack private: ", c.want, " <nil>"))
		})
	}
}

func TestOnlyItsOwnAdminOwnsAnOrganisation(t *testing.T) {
	r := newRig(t, "http")
	r.credentials.played = []chat.Community{"slack:TOLD"}
	r.users["U1"] = object{"team_id": "T1", "is_admin": true, "enterprise_user": object{"enterprise_id": "E1", "teams": []string{"T1", "TOLD"}}}
	r.users["U2"] = object{"team_id": "T2", "enterprise_user": object{"enterprise_id": "E1", "is_admin": true}}
	r.start(func(ctx context.Context, request chat.Request) chat.Reply {
		return chat.Private(request.Text + ": " + fmt.Sprint(request.IsOwner(ctx)))
	})
	r.say("no Grid")
	r.say("workspace admin", object{"enterprise_id": "E1"})
	r.say("org admin", object{"enterprise_id": "E1", "user_id": "U2"})
	r.say("a community of its own", object{"enterprise_id": "E1", "team_id": "TOLD"})
	r.expect("ack private: no Grid: true <nil>", "ack private: workspace admin: false <nil>",
		"ack private: org admin: true <nil>", "ack private: a community of its own: true <nil>")
}

func TestLookUpSaysWhetherAnotherMemberIsAnAdmin(t *testing.T) {
	r := newRig(t, "http")
	r.users["U1"] = object{"team_id": "T1"}
	r.users["U2"] = object{"team_id": "T1", "is_admin": true}
	r.users["U3"] = object{"team_id": "T9", "is_admin": true}
	r.start(func(ctx context.Context, request chat.Request) chat.Reply {
		return chat.Private(fmt.Sprint(request.LookUp(ctx, chat.User(request.Text))))
	})
	for _, user := range []string{"U2", "U1", "U3", "U4"} {
		r.say(user)
	}
	r.script("users.info", refusal("missing_scope"))
	r.say("U2")
	const no = "ack private: {false []} <nil>"
	r.expect("ack private: {true []} <nil>", no, no, no, "ack private: {false []} missing_scope")
}

func TestFailedRoleCheckRefuses(t *testing.T) {
	r := newRig(t, "http")
	r.script("users.info", refusal("missing_scope"))
	r.start(askingIsAdmin).say("set")
	r.expect("ack private: false asking Slack for a user's role: missing_scope")
}

func TestSlowRoleCheckHoldsUpNobody(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		release := make(chan struct{})
		r.tuning.lookUpWait = time.Millisecond
		r.script("users.info", func(w http.ResponseWriter, _ *http.Request) {
			<-release
			writeJSON(w, object{"user": object{"team_id": "T1", "is_admin": true}})
		})
		r.start(func(ctx context.Context, request chat.Request) chat.Reply {
			if request.Text == "set" {
				return askingIsAdmin(ctx, request)
			}
			return echo(ctx, request)
		})
		r.say("set")
		r.say("a move", object{"user_id": "U2", "trigger_id": "other"})
		close(release)
		r.expect("ack private: a move", "respond private: true <nil>")
		if heard := r.requests(); len(heard) != 3 || heard[2].ID != heard[0].ID || len(r.callsTo("users.info")) != 1 {
			t.Errorf("the bot heard %+v", heard)
		}
	})
}

func TestAfterOneSlowRoleCheckNoOtherIsWaitedFor(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	r := newRig(t, "http")
	r.tuning.lookUpWait = time.Hour
	r.script("users.info", func(http.ResponseWriter, *http.Request) { <-release })
	r.start(func(ctx context.Context, request chat.Request) chat.Reply {
		if request.Text == "impatient" {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, time.Millisecond)
			defer cancel()
		}
		_, err := request.IsAdmin(ctx)
		return chat.Reply{Messages: []chat.Message{public(err.Error())}}
	})
	r.say("impatient")
	r.say("next", object{"trigger_id": "other"})
	const noAnswer = "ack public: asking Slack for a user's role: no answer yet"
	r.expect(noAnswer, noAnswer)
}

func TestWhatWasDoneWithoutTheRoleIsNotDoneAgain(t *testing.T) {
	release := make(chan struct{})
	r := newRig(t, "http")
	r.tuning.lookUpWait = time.Millisecond
	r.script("users.info", func(http.ResponseWriter, *http.Request) { <-release })
	r.start(func(ctx context.Context, request chat.Request) chat.Reply {
		_, err := request.IsAdmin(ctx)
		return chat.Reply{Messages: []chat.Message{public(fmt.Sprint("done despite ", err))}}
	}).say("quit")
	close(release)
	r.expect("ack public: done despite asking Slack for a user's role: no answer yet")
}
