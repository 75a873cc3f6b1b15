package bot

import (
	"context"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles/locale"
)

func (b *Bot) setEvent(ctx context.Context, request chat.Request, actor access.Actor, a command.SetEvent) ([]locale.Text, error) {
	event, err := b.schedule.Add(ctx, actor, a)
	if err != nil {
		return nil, err
	}
	return append(text.EventSet(event, actor.Now), postingAdvice(ctx, request)...), nil
}

// removeEvent removes an event, or else the upload whose name reads like one.
func (b *Bot) removeEvent(ctx context.Context, actor access.Actor, a command.RemoveEvent) ([]locale.Text, error) {
	switch upload, err := b.store.Puzzle(ctx, actor.Community, typed.Name(a.Name)); {
	case err != nil:
		return nil, err
	case upload != nil:
		removed, err := b.library.Remove(ctx, actor, a.Name, "", nil)
		return text.Removed(removed), err
	}
	removed, err := b.schedule.Remove(ctx, actor, a.Number)
	return text.EventRemoved(removed), err
}
