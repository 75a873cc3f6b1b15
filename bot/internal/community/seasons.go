package community

import (
	"context"
	"errors"
	"slices"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/store"
)

// monthRanking ranks a month by points alone, so that players with equal points share a place and a title.
func (s *Service) monthRanking(ctx context.Context, actor access.Actor, id leaderboard.ID, month dates.Month) ([]leaderboard.Rank, error) {
	ranks, err := s.Ranking(ctx, actor, id, leaderboard.OneMonth(month))
	for i := range ranks {
		ranks[i].Time = 0
	}
	return leaderboard.Ranking(ranks), err
}

// openMonth returns the earliest month in which points can still be earned.
func openMonth(calendar store.Calendar) dates.Month {
	day := dates.DayAt(calendar.Now.Add(-contest.Grace), calendar.Zone)
	for _, daily := range calendar.Recent {
		if !daily.IsOver(calendar.Now) {
			day = min(day, daily.Day)
		}
	}
	return day.Month()
}

// crown gives the titles of every month that is over and has none yet. It is called before titles are read, and before
// a player is muted or erased, so that neither hands a past month to the runner-up.
func (s *Service) crown(ctx context.Context, actor access.Actor) error {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	for err == nil || errors.Is(err, store.ErrConflict) {
		var day dates.Day
		if day, err = s.store.UncrownedDay(ctx, actor.Community, openMonth(calendar)); day == 0 {
			break
		}
		err = s.ranking.Do(ctx, actor.Community, func() error { return s.crownMonth(ctx, actor, day.Month()) })
	}
	return err
}

func (s *Service) crownMonth(ctx context.Context, actor access.Actor, month dates.Month) error {
	var titles []leaderboard.Title
	for _, id := range leaderboard.All {
		ranks, err := s.monthRanking(ctx, actor, id, month)
		if err != nil {
			return err
		}
		for _, winner := range leaderboard.Winners(ranks) {
			titles = append(titles, leaderboard.Title{Month: month, Leaderboard: id, Player: winner, Points: ranks[0].Points})
		}
	}
	return s.store.Write(ctx, func(tx *store.Tx) error { return tx.Crown(actor.Community, month, titles) })
}

// champions returns a month's titles, but for those of players who are muted.
func (s *Service) champions(ctx context.Context, actor access.Actor, month dates.Month) ([]leaderboard.Title, error) {
	if err := s.crown(ctx, actor); err != nil {
		return nil, err
	}
	profile, err := s.Profile(ctx, actor.Community)
	if err != nil {
		return nil, err
	}
	titles, err := s.store.MonthTitles(ctx, actor.Community, month)
	return slices.DeleteFunc(titles, func(title leaderboard.Title) bool { return profile.IsMuted(title.Player, actor.Now) }), err
}
