package schedule

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

const (
	postTimeout = 30 * time.Second
	postRetry   = 5 * time.Minute
	postsAtOnce = 4
)

// SendDailyPosts sends those that are due, and waits for them.
func (s *Scheduler) SendDailyPosts(ctx context.Context) error {
	due, err := s.Store.PostsDue(ctx, s.Now())
	var sending errgroup.Group
	sending.SetLimit(postsAtOnce)
	for _, settings := range due {
		if platform, served := s.platformOf(settings.Community); served && ctx.Err() == nil {
			sending.Go(func() error {
				// Shutting down between the claim and the post would lose it.
				err := s.sendDailyPost(context.WithoutCancel(ctx), settings.Community, platform)
				s.logFailure("could not send a daily post", settings.Community, settings.PostChannel, err)
				return nil
			})
		}
	}
	return errors.Join(err, sending.Wait())
}

func (s *Scheduler) sendDailyPost(ctx context.Context, community chat.Community, platform chat.Platform) error {
	calendar, err := s.Store.Calendar(ctx, community, s.Now())
	if err != nil || calendar.PostChannel == "" || calendar.PostDue.After(calendar.Now) {
		return err
	}
	if due := nextPost(calendar); due.After(calendar.Now) {
		return s.Store.ReschedulePost(ctx, calendar.Settings, calendar.PostedDay, due)
	}
	message, err := s.dailyPost(ctx, calendar)
	if err != nil {
		return err
	}
	claimed := calendar.Settings
	claimed.PostedDay, claimed.PostDue = calendar.Today, postTime(calendar, calendar.Today+1)
	if err := s.Store.ReschedulePost(ctx, calendar.Settings, claimed.PostedDay, claimed.PostDue); err != nil {
		return err
	}
	posting, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	switch err = platform.Post(posting, community, calendar.PostChannel, message); {
	case canRetry(err):
		return errors.Join(err, s.Store.ReschedulePost(ctx, claimed, calendar.PostedDay, calendar.Now.Add(postRetry)))
	}
	return err
}

func postTime(calendar *game.Calendar, day game.Day) time.Time {
	return day.At(max(calendar.PostMinute, game.EarliestPost), calendar.Zone)
}

// nextPost is in the past if today's post is late.
func nextPost(calendar *game.Calendar) time.Time {
	due := postTime(calendar, max(calendar.Today, calendar.PostedDay+1))
	if yesterday := calendar.Board(calendar.Today - 1); calendar.IsOpen(yesterday) && due.Before(yesterday.ClosesAt()) {
		return yesterday.ClosesAt()
	}
	return due
}

func (s *Scheduler) dailyPost(ctx context.Context, calendar *game.Calendar) (chat.Message, error) {
	ranks, err := s.Community.DailyRanks(ctx, calendar.Community, calendar.Today-1, calendar.Today-1)
	if err != nil {
		return chat.Message{}, err
	}
	played, err := s.Store.PlayedDays(ctx, calendar.Community)
	streak, _ := game.Streaks(played, calendar.Today)
	return s.Writer(ctx, calendar.Community, calendar.PostChannel).DailyPost(calendar, streak, ranks), err
}
