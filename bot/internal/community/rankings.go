package community

import (
	"context"
	"slices"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/leaderboard"
)

const weekDays = 7

// Rankings are a community's leaderboards, each ranked for one span of time.
type Rankings struct {
	Span  leaderboard.Span
	Ranks map[leaderboard.ID][]leaderboard.Rank
	// Today is the present daily's date, and Serial its number.
	Today  dates.Day
	Serial int
}

// Rankings ranks the community's players over a span of time.
func (s *Service) Rankings(ctx context.Context, actor access.Actor, span leaderboard.Span) (Rankings, error) {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return Rankings{}, err
	}
	period, ids := leaderboard.Forever, leaderboard.All
	switch span {
	case leaderboard.Week:
		// A change of time zone can leave points on a date that is still to come.
		period = leaderboard.Period{First: dates.DayAt(actor.Now, calendar.Zone) - weekDays + 1, Last: calendar.Today + 2}
	case leaderboard.Today:
		period, ids = leaderboard.OneDay(calendar.Today), []leaderboard.ID{leaderboard.Daily}
	}
	rank := func(id leaderboard.ID) ([]leaderboard.Rank, error) { return s.Ranking(ctx, actor, id, period) }
	if month, isMonth := span.Month(calendar.Today); isMonth {
		rank = func(id leaderboard.ID) ([]leaderboard.Rank, error) { return s.monthRanking(ctx, actor, id, month) }
	}
	rankings := Rankings{Span: span, Ranks: map[leaderboard.ID][]leaderboard.Rank{}, Today: calendar.Today, Serial: calendar.Serial}
	return rankings, s.ranking.Do(ctx, actor.Community, func() (err error) {
		for i := 0; i < len(ids) && err == nil; i++ {
			rankings.Ranks[ids[i]], err = rank(ids[i])
		}
		return err
	})
}

// Ranking ranks the players of one leaderboard for a period, and leaves out those who are muted.
func (s *Service) Ranking(ctx context.Context, actor access.Actor, id leaderboard.ID, period leaderboard.Period) ([]leaderboard.Rank, error) {
	profile, err := s.Profile(ctx, actor.Community)
	if err != nil {
		return nil, err
	}
	totals, err := s.store.Totals(ctx, actor.Community, id, period)
	totals = slices.DeleteFunc(totals, func(total leaderboard.Standing) bool { return profile.IsMuted(total.Player, actor.Now) })
	ranks := make([]leaderboard.Rank, len(totals))
	for i, total := range totals {
		ranks[i] = leaderboard.Rank{Player: total.Player, Points: total.Points, Time: total.Time}
	}
	return leaderboard.Ranking(ranks), err
}
