package bot

import (
	"context"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
)

// OpenLink makes a Bot a touch.Host: it gives the session of the player for whom a touch board's link acts.
// The error is a *touch.BadLinkError if the link is unknown, expired or voided.
func (b *Bot) OpenLink(ctx context.Context, secret string) (touch.Session, error) {
	return b.touch.OpenLink(ctx, secret)
}

func (b *Bot) openScreen(ctx context.Context, request chat.Request, actor access.Actor, w text.Writer) (chat.Reply, error) {
	if b.options.PublicURL == "" {
		return chat.Reply{}, refusal.New("touch.off")
	}
	if err := b.games.RequireScreen(ctx, actor); err != nil {
		return chat.Reply{}, err
	}
	path, err := b.touch.NewScreenLink(ctx, actor, request.ChannelName)
	return w.ScreenLink(b.options.PublicURL + path), err
}

func (b *Bot) openBoard(ctx context.Context, request chat.Request, actor access.Actor, w text.Writer, target action.Target) (chat.Reply, error) {
	if b.options.PublicURL == "" {
		return chat.Reply{}, refusal.New("touch.off")
	}
	path, err := b.touch.NewLink(ctx, actor, request.ChannelName, target)
	return w.Link(b.options.PublicURL+path, postingAdvice(ctx, request)), err
}
