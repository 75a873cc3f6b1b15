package slack

import (
	"cmp"
	"context"
	"strings"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const (
	nameLifetime  = 6 * time.Hour
	lookUpTimeout = 5 * time.Second
	lookUpsAtOnce = 8
)

// mentionedPlayers maps each player whom the public messages mention to the name that the bot has stored, or "".
func mentionedPlayers(messages []chat.Message) map[string]string {
	names := map[string]string{}
	for _, m := range messages {
		for _, block := range m.Blocks {
			line, _ := block.(chat.Line)
			for _, span := range line {
				if m.Public && isMention(span) {
					names[span.Text] = cmp.Or(names[span.Text], span.Name)
				}
			}
		}
	}
	return names
}

// updateNames gives each player their display name from Slack, since a stored name may be only the user name that
// comes with a command. Where everyone has some name it waits briefly, and the look-up goes on for the next message.
func (c *conversation) updateNames(ctx context.Context, names map[string]string) {
	var missing []string
	wait := c.tuning.lookUpWait
	for id, stored := range names {
		if c.cachedName(id) != "" {
			continue
		}
		if missing = append(missing, id); stored == "" {
			wait = lookUpTimeout
		} else {
			c.cacheName(id, stored) // so that the next message does not ask again
		}
	}
	done := make(chan struct{})
	if len(missing) > 0 && c.inBackground(func(ctx context.Context) { defer close(done); c.lookUpNames(ctx, missing) }) {
		platform.ClosesWithin(ctx, done, wait)
	}
	for id, stored := range names {
		if names[id] = cmp.Or(c.cachedName(id), stored); names[id] == "" {
			names[id] = c.translate(ctx, locale.New("slack.unknown_player"))
		}
	}
}

func (c *conversation) lookUpNames(ctx context.Context, users []string) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	api := c.api(ctx)
	var group errgroup.Group
	group.SetLimit(lookUpsAtOnce)
	for _, id := range users {
		group.Go(func() error {
			user, err := api.GetUserInfoContext(ctx, id)
			if err == nil {
				c.cacheName(id, cmp.Or(user.Profile.DisplayName, user.Profile.RealName, user.RealName, user.Name))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		c.log.Warn("Slack did not give a player's name", "cause", cause(err))
	}
}

// cachedName is "" if no name is cached.
func (c *conversation) cachedName(user string) string {
	name, _ := c.names.GetIfPresent(c.nameKey(user))
	return name
}

// cacheName keeps a name without line breaks, or the marks that would reverse the text after it.
func (c *conversation) cacheName(user, name string) {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) })
	c.names.Set(c.nameKey(user), strings.Join(words, " "))
}

func (c *conversation) nameKey(user string) string {
	return string(c.workspace.community()) + "/" + user
}
