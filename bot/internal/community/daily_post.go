package community

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/store"
)

// EarliestPost is the minute after midnight at which yesterday's attempts have closed.
const EarliestPost = int(contest.Grace / time.Minute)

// DailyPost is what the invitation to a day's daily tells.
type DailyPost struct {
	Day    dates.Day
	Serial int
	// Streak is the community's days in a row.
	Streak int
	// Yesterday has that day's ranks and solution. It is nil if nobody opened its board.
	Yesterday *contest.View
	// Champions has last month's titles, in a month's first post.
	Champions []leaderboard.Title
}

// SetDailyPost has the daily posted in the actor's channel, at a minute after local midnight.
// It returns the new settings, and the other channel that had the post until now, if one did.
func (s *Service) SetDailyPost(ctx context.Context, actor access.Actor, minute int) (settings store.Settings, movedFrom chat.Channel, err error) {
	if err := actor.RequireGameChannel(); err != nil {
		return settings, "", err
	}
	settings, err = s.change(ctx, actor, func(settings *store.Settings) {
		if settings.PostChannel != actor.Channel {
			movedFrom = settings.PostChannel
		}
		settings.PostChannel, settings.PostMinute = actor.Channel, max(minute, EarliestPost)
	}, restartTimer(actor), func(tx *store.Tx) error { return tx.HurryJobs(actor.Community, store.DailyPost) })
	return settings, movedFrom, err
}

// StopDailyPost turns the daily post off.
func (s *Service) StopDailyPost(ctx context.Context, actor access.Actor) error {
	_, err := s.change(ctx, actor, func(settings *store.Settings) { settings.PostChannel = "" })
	return err
}

// restartTimer has the time of the next daily post worked out again.
func restartTimer(actor access.Actor) func(*store.Tx) error {
	return func(tx *store.Tx) error { return tx.AddJob(store.DailyTimerJob(actor.Community, actor.Now)) }
}

// QueueDailyPost queues today's post if its time has come. It returns when the next is due, or the zero time if the post is off.
func (s *Service) QueueDailyPost(ctx context.Context, bot access.Actor) (next time.Time, err error) {
	calendar, err := s.store.Calendar(ctx, bot.Community, bot.Now)
	if err != nil || calendar.PostChannel == "" {
		return time.Time{}, err
	}
	postTime := func(day dates.Day) time.Time { return day.At(max(calendar.PostMinute, EarliestPost), calendar.Zone) }
	due := postTime(max(calendar.Today, calendar.PostedDay+1))
	if yesterday := calendar.Daily(calendar.Today - 1); yesterday != nil && due.Before(yesterday.ClosesAt) {
		due = yesterday.ClosesAt // the post has its solution
	}
	if due.After(bot.Now) {
		return due, nil
	}
	return postTime(calendar.Today + 1), s.store.Write(ctx, func(tx *store.Tx) error {
		return tx.AddJob(store.DailyPostJob(bot.Community, calendar.PostChannel, calendar.Today, bot.Now, calendar.EndOfToday()))
	})
}

// DailyPost gathers a day's post. It returns nil if that day is over or has had its post, or if the post no longer goes to the actor's channel.
func (s *Service) DailyPost(ctx context.Context, bot access.Actor, day dates.Day) (*DailyPost, error) {
	calendar, err := s.store.Calendar(ctx, bot.Community, bot.Now)
	if err != nil || calendar.Today != day || calendar.PostedDay >= day || calendar.PostChannel != bot.Channel {
		return nil, err
	}
	played, err := s.store.PlayedDays(ctx, bot.Community)
	if err != nil {
		return nil, err
	}
	post := &DailyPost{Day: day, Serial: calendar.Serial}
	post.Streak, _ = dates.Streaks(played, day)
	if calendar.PostedDay < day.Month().First() {
		if post.Champions, err = s.champions(ctx, bot, day.Month().Previous()); err != nil {
			return nil, err
		}
	}
	if yesterday := calendar.Daily(day - 1); yesterday != nil {
		post.Yesterday = yesterday.View(bot.Now, nil)
		post.Yesterday.Ranks, err = s.Ranking(ctx, bot, leaderboard.Daily, leaderboard.OneDay(day-1))
		if solution := post.Yesterday.Solution; solution != nil && err == nil {
			solution.Finders, err = s.store.Finders(ctx, yesterday, bot.Now)
		}
	}
	return post, err
}
