package bot

import (
	"context"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/schedule"
)

// Run sends the daily posts, closes races, edits live messages and prunes old records, until ctx ends.
// Platforms has each one that is running, named as in a chat.Community.
func (b *Bot) Run(ctx context.Context, platforms map[string]chat.Platform) {
	b.scheduler(platforms).Run(ctx)
}

func (b *Bot) scheduler(platforms map[string]chat.Platform) *schedule.Scheduler {
	return &schedule.Scheduler{
		Store: b.store, Games: b.games, Community: b.community, Writer: b.writer,
		Platforms: platforms, Now: b.options.Now, Log: b.options.Log,
	}
}
