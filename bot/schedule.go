package bot

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/schedule"
)

// Poster sends a public message that no command asked for. It is tried again only if the error wraps chat.ErrNotPosted.
type Poster func(ctx context.Context, community chat.Community, channel chat.Channel, message chat.Message) error

// Platform is how the bot reaches a platform's channels unasked.
type Platform struct {
	Post Poster
	// Edit rewrites a message whose id went to chat.Message.Posted. It is nil if the platform cannot.
	Edit func(ctx context.Context, community chat.Community, channel chat.Channel, id chat.MessageID, message chat.Message) error
	// EditGap is the least time between two edits in one community.
	EditGap time.Duration
}

// Run sends the daily posts, closes races, edits live messages and prunes old records, until ctx ends.
// Platforms has each one that is running, named as in a chat.Community.
func (b *Bot) Run(ctx context.Context, platforms map[string]Platform) {
	b.scheduler(platforms).Run(ctx)
}

// RunSchedule is Run for platforms that cannot edit.
func (b *Bot) RunSchedule(ctx context.Context, posters map[string]Poster) {
	platforms := map[string]Platform{}
	for name, post := range posters {
		platforms[name] = Platform{Post: post}
	}
	b.Run(ctx, platforms)
}

func (b *Bot) scheduler(platforms map[string]Platform) *schedule.Scheduler {
	s := &schedule.Scheduler{
		Store: b.store, Games: b.games, Community: b.community, Writer: b.writer,
		Platforms: map[string]schedule.Platform{}, Now: b.options.Now, Log: b.options.Log,
	}
	for name, platform := range platforms {
		if platform.Post != nil {
			s.Platforms[name] = schedule.Platform{Post: platform.Post, Edit: platform.Edit, EditGap: platform.EditGap}
		}
	}
	return s
}
