package community

import (
	"context"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/store"
)

// Stats is one player's record.
type Stats struct {
	Player chat.User
	// Totals are of all time.
	Totals map[leaderboard.ID]leaderboard.Standing
	// Dailies counts the days on which the player found a word in the daily. Streak and Longest are runs of such days.
	Dailies, Streak, Longest int
	// BestDays has the first day with the most points on each leaderboard. FastestClear is of the daily, and zero if there is none.
	BestDays     map[leaderboard.ID]leaderboard.Standing
	FastestClear leaderboard.Standing
	// Week has the points of the last seven days on each leaderboard, today's last.
	Week   map[leaderboard.ID][weekDays]int
	Titles []leaderboard.Title
}

// Stats returns the record of the sender, or of the player whom FindPlayer takes who to be.
func (s *Service) Stats(ctx context.Context, actor access.Actor, who string) (stats Stats, err error) {
	if stats.Player = actor.User; who != "" {
		if stats.Player, err = s.FindPlayer(ctx, actor, who); err != nil {
			return stats, err
		}
	}
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return stats, err
	}
	standings, err := s.store.PlayerStandings(ctx, actor.Community, stats.Player)
	if err != nil {
		return stats, err
	}
	stats.sumUp(standings, calendar.Today)
	if err := s.crown(ctx, actor); err != nil {
		return stats, err
	}
	stats.Titles, err = s.store.PlayerTitles(ctx, actor.Community, stats.Player)
	return stats, err
}

// sumUp fills in all that follows from a player's standings, which are in the order of their days.
func (s *Stats) sumUp(standings []leaderboard.Standing, today dates.Day) {
	s.Totals, s.BestDays = map[leaderboard.ID]leaderboard.Standing{}, map[leaderboard.ID]leaderboard.Standing{}
	s.Week = map[leaderboard.ID][weekDays]int{}
	var dailies []dates.Day
	for _, standing := range standings {
		id := standing.Leaderboard
		if leaderboard.OneDay(standing.Day) == leaderboard.Forever {
			s.Totals[id] = standing
			continue
		}
		if standing.Points > s.BestDays[id].Points {
			s.BestDays[id] = standing
		}
		if age := int(today - standing.Day); age >= 0 && age < weekDays {
			week := s.Week[id]
			week[weekDays-1-age] = standing.Points
			s.Week[id] = week
		}
		if id != leaderboard.Daily {
			continue
		}
		dailies = append(dailies, standing.Day)
		if standing.Clears > 0 && standing.Time > 0 && (s.FastestClear.Time == 0 || standing.Time < s.FastestClear.Time) {
			s.FastestClear = standing
		}
	}
	s.Dailies = len(dailies)
	s.Streak, s.Longest = dates.Streaks(dailies, today)
}

const activityDays = 14

// Turnout counts those who found a word in any game, and how many of them had played on an earlier day.
type Turnout struct{ Players, Returned int }

// Activity is how many have played lately.
type Activity struct {
	// Days begins with the day First, and ends with today.
	First dates.Day
	Days  [activityDays]Turnout
	// Total counts each player once.
	Total Turnout
}

// Activity counts the players of the last 14 days, in the community's time zone.
func (s *Service) Activity(ctx context.Context, actor access.Actor) (activity Activity, err error) {
	settings, err := s.store.Settings(ctx, actor.Community)
	if err != nil {
		return activity, err
	}
	today := dates.DayAt(actor.Now, dates.Zone(settings.Timezone))
	activity.First = today - activityDays + 1
	var visits []store.Visit
	err = s.ranking.Do(ctx, actor.Community, func() (err error) {
		visits, err = s.store.Visits(ctx, actor.Community, activity.First, today)
		return err
	})
	played, returned := map[chat.User]bool{}, map[chat.User]bool{}
	for _, visit := range visits {
		day := &activity.Days[visit.Day-activity.First]
		day.Players++
		played[visit.Player] = true
		if visit.IsReturn {
			day.Returned++
			returned[visit.Player] = true
		}
	}
	activity.Total = Turnout{len(played), len(returned)}
	return activity, err
}
