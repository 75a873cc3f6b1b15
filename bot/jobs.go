package bot

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/jobs"
)

// Run does all that the bot does unprompted, until ctx ends: it sends the daily posts, starts events, closes contests, edits live messages
// and prunes old records. Platforms has each one that is running, named as in a chat.Community.
func (b *Bot) Run(ctx context.Context, platforms map[string]chat.Platform) {
	b.runner(platforms).Run(ctx)
}

func (b *Bot) runner(platforms map[string]chat.Platform) *jobs.Runner {
	return &jobs.Runner{
		Store: b.store, Games: b.games, Communities: b.community, Schedule: b.schedule,
		Writer: b.writer, Platforms: platforms, Now: b.options.Now, Log: b.options.Log,
	}
}

// OldestDueJob returns how long the job that has waited longest has been due. It is 0 if none is.
func (b *Bot) OldestDueJob(ctx context.Context) (time.Duration, error) {
	now := b.options.Now()
	due, err := b.store.OldestDueJob(ctx, now)
	return now.Sub(due), err
}
