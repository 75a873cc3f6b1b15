package slack

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const (
	communityPrefix    = "slack:"
	standaloneLifetime = time.Hour
)

// workspace is where the bot is installed, which in a shared channel need not be where the sender belongs.
// Team is empty in some payloads of an installation on a whole Grid organisation.
type workspace struct {
	Enterprise string `json:"enterprise,omitempty"`
	Team       string `json:"team,omitempty"`
	// standalone is true for a workspace that used the bot before it joined its organisation.
	// It stays a community of its own, and so keeps its games, rankings and token.
	standalone bool
}

// workspaceIn is the reverse of workspace.community.
func workspaceIn(community chat.Community, team string) workspace {
	if id := strings.TrimPrefix(string(community), communityPrefix); id != team {
		return workspace{Enterprise: id, Team: team}
	}
	return workspace{Team: team}
}

func (w workspace) community() chat.Community {
	if w.standalone {
		return chat.Community(communityPrefix + w.Team)
	}
	return chat.Community(communityPrefix + cmp.Or(w.Enterprise, w.Team))
}

// resolveFromCache sets w.standalone, and reports false if that takes the database.
func (a *adapter) resolveFromCache(w *workspace) (known bool) {
	if w.Enterprise == "" || w.Team == "" {
		return true
	}
	w.standalone, known = a.standalone.GetIfPresent(w.Team)
	return known
}

// resolve sets w.standalone. It goes by what is stored, not by the event grid_migration_finished,
// which an app may not subscribe to and a stopped bot would miss.
func (a *adapter) resolve(ctx context.Context, w *workspace) (err error) {
	if a.resolveFromCache(w) {
		return nil
	}
	if w.standalone, err = a.store.HasCommunity(ctx, workspace{Team: w.Team}.community()); err == nil {
		a.standalone.Set(w.Team, w.standalone)
	}
	return err
}

// conversation is a channel, as one workspace's token reaches it.
type conversation struct {
	*adapter
	workspace workspace
	channel   string
	// language is the language of the reply in hand. If it is empty, the channel's is looked up.
	language string
	// retries is how often a call waits out a rate limit and is made again.
	retries int
}

// translate words one of the adapter's own sentences.
func (c *conversation) translate(ctx context.Context, text locale.Text) string {
	return text.In(c.languageCode(ctx))
}

func (c *conversation) languageCode(ctx context.Context) string {
	if c.language != "" {
		return c.language
	}
	return c.languageOf(ctx, c.workspace.community(), chat.Channel(c.channel))
}

// because is an error as the value {{.Cause}} of a message. Slack's own error codes are not translated.
func because(err error) locale.Value {
	switch {
	case errors.Is(err, errNotInstalled):
		return locale.Nested("Cause", locale.New("slack.cause_not_installed"))
	case errors.Is(err, errTokenUnreadable):
		return locale.Nested("Cause", locale.New("slack.cause_token_unreadable"))
	}
	return locale.String("Cause", cause(err))
}
