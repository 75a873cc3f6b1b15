package play

import (
	"context"
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/store"
)

// These keep a scoreboard within one message, however many have finished.
const (
	scoreboardBest   = 10
	scoreboardLatest = 20
)

// Scoreboard is what a channel may know of those who have finished a daily in it.
type Scoreboard struct {
	Contest   *contest.View
	Finishers int
	// Best has the first attempts in order, and Latest the last of the other players to finish, newest first.
	Best   []View
	Latest []chat.User
}

// Scoreboard describes a stored scoreboard as it stands. It is nil if its daily has been erased.
func (s *Service) Scoreboard(ctx context.Context, bot access.Actor, stored *store.Scoreboard) (*Scoreboard, error) {
	daily, err := s.store.Contest(ctx, bot, stored.Contest)
	if daily == nil {
		return nil, err
	}
	finishers, err := s.store.Finishers(ctx, bot.Community, stored, bot.Now)
	if err != nil {
		return nil, err
	}
	scoreboard := &Scoreboard{Contest: daily.View(bot.Now, nil), Finishers: len(finishers)}
	best := min(scoreboardBest, len(finishers))
	for _, finisher := range finishers[:best] {
		attempt, err := s.AttemptView(ctx, bot, finisher.GameID)
		if err != nil {
			return nil, err
		}
		if attempt.Game != nil {
			scoreboard.Best = append(scoreboard.Best, attempt)
		}
	}
	others := finishers[best:]
	slices.SortStableFunc(others, func(a, b store.Finisher) int { return b.EndedAt.Compare(a.EndedAt) })
	for _, finisher := range others[:min(scoreboardLatest, len(others))] {
		scoreboard.Latest = append(scoreboard.Latest, finisher.Player)
	}
	return scoreboard, nil
}
