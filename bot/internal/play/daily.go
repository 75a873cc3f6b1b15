package play

import (
	"context"
	"slices"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

// The functions here choose which day's contest an action is for. From there on the daily is played as any contest is.

var errOutdatedDaily = refusal.New("daily.outdated_button")

// requireToday refuses a button that was made for another day's daily. The day 0 stands for any.
func (s *Service) requireToday(ctx context.Context, actor access.Actor, day dates.Day) error {
	if day == 0 {
		return nil
	}
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err == nil && day != calendar.Today {
		return errOutdatedDaily
	}
	return err
}

func (s *Service) lastDailyAttempt(ctx context.Context, actor access.Actor) (board, error) {
	attempt, err := s.store.LastDailyAttempt(ctx, actor)
	return s.withContest(ctx, actor, attempt, err)
}

// findDaily returns the actor's open attempt at the daily, and begins today's if need be.
func (s *Service) findDaily(ctx context.Context, actor access.Actor, target action.Target, why purpose) (board, error) {
	last, err := s.lastDailyAttempt(ctx, actor)
	switch {
	case err != nil:
		return board{}, err
	case target.ID != 0 && (!target.Matches(last.game) || last.game.Ended):
		return board{}, errOutdatedDaily
	case last.isOpen(actor.Arrived()):
		return last, nil
	}
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	switch {
	case err != nil:
		return board{}, err
	case last.game != nil && last.contest.Day >= calendar.Today:
		return board{}, refusal.New(contest.Daily.Refusals.Finished, locale.Int("Score", last.game.ContestPoints()),
			locale.Int("Best", game.Points(last.game.Best)), phrase.Wait(calendar.EndOfToday().Sub(actor.Now)))
	case last.game != nil && !last.game.Ended && why != toLook:
		// The command was meant for the old board, and must not land on one that the player has not seen.
		return board{}, refusal.New(contest.Daily.Refusals.Closed, phrase.Date(last.contest.Day), phrase.Points(last.game.ContestPoints()))
	case why == toContinue:
		return board{}, refusal.New(contest.Daily.Refusals.NotBegun)
	}
	today, err := s.todaysDaily(ctx, actor, calendar)
	if err != nil {
		return board{}, err
	}
	return s.beginAttempt(ctx, actor, board{contest: today})
}

// todaysDaily returns today's contest, and opens it if this is the day's first attempt.
func (s *Service) todaysDaily(ctx context.Context, actor access.Actor, calendar store.Calendar) (*contest.Contest, error) {
	if daily := calendar.Daily(calendar.Today); daily != nil {
		return daily, nil
	}
	choice, err := s.library.MakeDaily(ctx, actor, calendar)
	if err != nil {
		return nil, err
	}
	daily := &contest.Contest{
		Setup: choice.Setup, ID: store.NewID(actor.Now), Format: contest.Daily, Community: actor.Community, Day: calendar.Today, Serial: calendar.Serial,
		OpensAt: actor.Now, ClosesAt: calendar.EndOfToday().Add(contest.Grace), History: game.History{Zone: calendar.Zone},
	}
	daily.BoardID, actor.RequestID = "", ""
	return daily, s.store.Commit(ctx, actor,
		func(tx *store.Tx) error { return tx.AddContest(daily) },
		func(tx *store.Tx) error { return tx.MarkPlayed(actor.Community, choice.BoardID) },
		choice.Writes())
}

// DailySolution returns the last daily that has closed, with its solution.
func (s *Service) DailySolution(ctx context.Context, actor access.Actor) (*contest.View, error) {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(calendar.Recent, func(daily contest.Contest) bool { return daily.IsOver(actor.Now) }); at >= 0 {
		view := calendar.Recent[at].View(actor.Now, nil)
		view.Solution.Finders, err = s.store.Finders(ctx, &calendar.Recent[at], actor.Now)
		return view, err
	}
	closes := calendar.EndOfToday().Add(contest.Grace)
	if len(calendar.Recent) > 0 {
		closes = calendar.Recent[len(calendar.Recent)-1].ClosesAt
	}
	return nil, refusal.New("daily.none_closed", phrase.Wait(closes.Sub(actor.Now)))
}
