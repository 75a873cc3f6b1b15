package slack

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// memberTimeout bounds the look-up of a member other than the sender, for which the channel's queue waits.
const memberTimeout = time.Second

// roleLookup is one call of users.info about a request's sender.
type roleLookup struct {
	done chan struct{}
	// user is nil for someone whom the workspace does not know. It and err are set before done closes.
	user *slack.User
	err  error
	// missed is true if the bot has answered the request without waiting for the look-up.
	missed bool
	// retried is true once the request has been sent again, with the answer at hand.
	retried bool
}

var errRolePending = errors.New("no answer yet")

func (e *exchange) isAdmin(ctx context.Context) (bool, error) {
	user, err := e.sender(ctx)
	return user != nil && administers(user, e.workspace), err
}

// isOwner asks for the organisation's admin where the community is an organisation.
func (e *exchange) isOwner(ctx context.Context) (bool, error) {
	if e.workspace.Enterprise == "" || e.workspace.standalone {
		return e.isAdmin(ctx)
	}
	user, err := e.sender(ctx)
	return user != nil && administersOrganisation(user, e.workspace), err
}

// lookUp describes another member. Slack's user groups are not roles, so a member has none.
func (e *exchange) lookUp(ctx context.Context, id chat.User) (chat.Member, error) {
	ctx, cancel := context.WithTimeout(ctx, memberTimeout)
	defer cancel()
	user, err := e.userInfo(ctx, string(id))
	if err != nil {
		e.log.Warn("Slack did not give a member's role", "cause", cause(err))
		return chat.Member{}, forBot(err)
	}
	return chat.Member{IsAdmin: user != nil && administers(user, e.workspace)}, nil
}

// userInfo calls users.info. It gives nil for someone whom the workspace does not know.
func (e *exchange) userInfo(ctx context.Context, id string) (*slack.User, error) {
	user, err := e.api(ctx).GetUserInfoContext(ctx, id)
	if refusedWith(err, "user_not_found", "user_not_visible") {
		return nil, nil
	}
	return user, err
}

// sender asks Slack afresh for each request, so that a change of role counts at once. The bot calls it while
// the channel's queue waits, so it soon gives up with an error: retryOnceRoleIsKnown then takes over.
// After one such wait, the community does not wait for a while, or the waits would add up.
// An upload has a queue of its own, and waits.
func (e *exchange) sender(ctx context.Context) (*slack.User, error) {
	if e.role == nil {
		e.role = e.lookUpRole()
	}
	wait := e.tuning.lookUpWait
	if e.request.Upload != nil {
		wait = backgroundTimeout
	} else if _, slow := e.slowRoles.GetIfPresent(string(e.request.Community)); slow && !e.role.retried {
		wait = 0
	}
	err := errRolePending
	if !e.role.missed && platform.ClosesWithin(ctx, e.role.done, wait) {
		if err = e.role.err; err == nil {
			return e.role.user, nil
		}
	} else {
		if e.role.missed = true; wait > 0 {
			e.slowRoles.Set(string(e.request.Community), struct{}{})
		}
	}
	return nil, errors.New(e.translate(ctx, locale.New("slack.role_unknown", because(err))))
}

func (e *exchange) lookUpRole() *roleLookup {
	role := &roleLookup{done: make(chan struct{})}
	go func() {
		defer close(role.done)
		ctx, cancel := context.WithTimeout(context.Background(), lookUpTimeout)
		defer cancel()
		role.user, role.err = e.userInfo(ctx, e.user)
	}()
	return role
}

// retryOnceRoleIsKnown reports true if the bot's reply is to be dropped, because it was refused only for want
// of the sender's role. The request then joins the queue again when Slack has answered.
func (e *exchange) retryOnceRoleIsKnown(reply chat.Reply) bool {
	// A refusal is private. A public reply tells of something done, for which the role did not matter.
	if e.role == nil || !e.role.missed || slices.ContainsFunc(reply.Messages, func(m chat.Message) bool { return m.Public }) {
		return false
	}
	e.role.missed, e.role.retried = false, true
	return e.inBackground(func(context.Context) {
		e.acknowledge(nil)
		<-e.role.done
		e.received = time.Now()
		e.dispatch(e.request)
	})
}

// administers checks where the role is held: an outsider's is_admin is about their own workspace.
func administers(user *slack.User, w workspace) bool {
	if administersOrganisation(user, w) {
		return true
	}
	grid := user.Enterprise
	inOrganisation := w.Enterprise != "" && grid.EnterpriseID == w.Enterprise
	member := w.Team != "" && user.TeamID == w.Team || inOrganisation && (w.Team == "" || slices.Contains(grid.Teams, w.Team))
	return isActive(user) && member && (user.IsAdmin || user.IsOwner || user.IsPrimaryOwner)
}

func administersOrganisation(user *slack.User, w workspace) bool {
	grid := user.Enterprise
	return isActive(user) && w.Enterprise != "" && grid.EnterpriseID == w.Enterprise && (grid.IsAdmin || grid.IsOwner || grid.IsPrimaryOwner)
}

func isActive(user *slack.User) bool { return !user.Deleted && !user.IsStranger }
