package bot

import (
	"context"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
)

// OpenLink makes a Bot a touch.Host: it gives the session of the player for whom a touch board's link acts.
// The error is a *touch.BadLinkError if the link is unknown, expired or voided.
func (b *Bot) OpenLink(ctx context.Context, secret string) (touch.Session, error) {
	return b.touch.OpenLink(ctx, secret)
}

func (b *Bot) openBoard(ctx context.Context, actor game.Actor, w text.Writer, daily bool) (chat.Reply, error) {
	if b.options.PublicURL == "" {
		return chat.Reply{}, game.Refuse("touch.off")
	}
	path, err := b.touch.NewLink(ctx, actor, daily)
	return w.Link(b.options.PublicURL + path), err
}
