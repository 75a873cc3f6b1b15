package slack

import (
	"context"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const (
	eventMessage     = "message"
	eventUninstalled = "app_uninstalled"
	eventRevoked     = "tokens_revoked"
)

type eventCallback struct {
	Type       string `json:"type"`
	Challenge  string `json:"challenge"`
	ID         string `json:"event_id"`
	Time       int64  `json:"event_time"`
	Team       string `json:"team_id"`
	Enterprise string `json:"enterprise_id"`
	// Authorizations names the installation. In a shared channel the two fields above may be an outsider's.
	Authorizations []struct {
		Team       string `json:"team_id"`
		Enterprise string `json:"enterprise_id"`
		User       string `json:"user_id"`
		IsBot      bool   `json:"is_bot"`
		OrgWide    bool   `json:"is_enterprise_install"`
	}
	Event struct {
		Type, Subtype, Channel, User, Text string

		ChannelType string `json:"channel_type"`
		Bot         string `json:"bot_id"`
		Files       []sharedFile
		Tokens      struct{ Bot []string }
	}
}

func (c *eventCallback) workspace() workspace {
	w := workspace{Enterprise: c.Enterprise, Team: c.Team}
	if len(c.Authorizations) > 0 {
		installation := c.Authorizations[0]
		if w = (workspace{Enterprise: installation.Enterprise, Team: installation.Team}); installation.OrgWide {
			w.Team = ""
		}
	}
	if w.Team == w.Enterprise {
		w.Team = ""
	}
	return w
}

// receiveEvent does not skip a retry, which may be the only copy to arrive. The bot knows repeats by their id.
func (a *adapter) receiveEvent(in delivery, c *eventCallback) bool {
	switch event := c.Event; {
	case event.Type == eventUninstalled, event.Type == eventRevoked && len(event.Tokens.Bot) > 0:
		return a.inBackground(func(ctx context.Context) { a.uninstall(ctx, in, c.workspace(), c.Time) })
	case event.Type == eventMessage && event.ChannelType == "im" && a.fromPerson(c):
		return a.receiveDirectMessage(in, c)
	}
	return a.ignore(in)
}

// fromPerson leaves out edits, and the bot's own messages and pictures, which it must not answer.
func (a *adapter) fromPerson(c *eventCallback) bool {
	event := c.Event
	if self := a.self.Load(); self != nil && *self == event.User {
		return false
	}
	for _, installation := range c.Authorizations {
		if installation.IsBot && installation.User == event.User {
			return false
		}
	}
	return event.Bot == "" && event.User != "" && (event.Subtype == "" || event.Subtype == "file_share")
}

// uninstall acks only once the token is gone, so that Slack tries again after a failure.
func (a *adapter) uninstall(ctx context.Context, in delivery, from workspace, removedAt int64) {
	if a.installs == nil {
		a.log.Error("the Slack app was uninstalled: install it again and renew SLACK_BOT_TOKEN")
		_ = in.ack(nil)
		return
	}
	err := a.resolve(ctx, &from)
	if err == nil {
		err = a.installs.drop(ctx, from, removedAt)
	}
	if err != nil {
		a.log.Error("a Slack token could not be dropped", "community", from.community(), "cause", cause(err))
		return
	}
	a.log.Info("a Slack workspace removed the app", "community", from.community())
	_ = in.ack(nil)
}

func (a *adapter) receiveDirectMessage(in delivery, c *eventCallback) bool {
	e := a.newExchange(in, c.workspace(), c.Event.Channel, c.Event.User)
	e.isDM = true
	return e.start(func() bool {
		switch upload, files := uploadFromText(c.Event.Text), c.Event.Files; {
		case len(files) == 0 && strings.HasPrefix(c.Event.Text, a.command):
			return a.ignore(in) // the echo of a command that has had its answer
		case len(files) == 0:
			return e.refuse(locale.New("slack.dm_help", locale.String("Command", a.command)))
		case upload.Dictionary && len(files) > 1:
			return e.refuse(locale.New("slack.one_dictionary"))
		case upload.Theme && len(files) > 1:
			return e.refuse(locale.New("slack.one_theme"))
		case len(files) > 2:
			return e.refuse(locale.New("slack.one_puzzle"))
		default:
			return e.dispatchUpload(c.ID, upload, files)
		}
	})
}

// uploadFromText reads "dictionary [LANGUAGE]" or "theme". Any other message is a remark that came with a puzzle.
func uploadFromText(text string) chat.Upload {
	words := strings.FieldsFunc(decodeText(text), func(r rune) bool { return strings.ContainsRune(" \t\n`*\"'.,:!()", r) })
	if len(words) > 0 && strings.EqualFold(words[0], "upload") {
		words = slices.Delete(words, 0, 1)
	}
	if len(words) > 0 && strings.EqualFold(words[0], "dictionary") {
		return chat.Upload{Dictionary: true, Language: strings.Join(words[1:], " ")}
	}
	return chat.Upload{Theme: len(words) > 0 && strings.EqualFold(words[0], "theme")}
}
