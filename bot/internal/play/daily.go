package play

import (
	"context"
	"slices"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

func (s *Service) openDaily(ctx context.Context, actor game.Actor, expected game.Day) (game.Outcome, error) {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return game.Outcome{}, err
	}
	if expected != 0 && expected != calendar.Today {
		return game.Outcome{}, game.Outdated(true)
	}
	attempt, err := s.find(ctx, actor, game.Target{Daily: true}, toLook)
	if err != nil {
		return game.Outcome{}, err
	}
	return game.Outcome{View: attempt.View(actor.Arrived()), Shown: true, Notices: attempt.Welcome(actor.Now)}, nil
}

// findAttempt gives the actor's open attempt at the daily, and begins today's if need be.
func (s *Service) findAttempt(ctx context.Context, actor game.Actor, target game.Target, why purpose) (*game.Game, error) {
	latest, err := s.store.LatestGame(ctx, actor, game.DailySeat(actor.User))
	switch {
	case err != nil:
		return nil, err
	case target.Game != 0 && (!target.Matches(latest) || latest.Ended):
		return nil, game.Outdated(true)
	case latest != nil && !latest.IsOver(actor.Arrived()):
		return latest, nil
	}
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	switch {
	case err != nil:
		return nil, err
	case latest != nil && game.Day(latest.Number) >= calendar.Today:
		return nil, game.Refuse("daily.had_attempt", locale.Int("Score", latest.DailyScore()), locale.Int("Best", game.Points(latest.Solution)),
			game.Wait(calendar.EndOfToday().Sub(actor.Now)))
	case why != toLook && latest != nil && !latest.Ended:
		// The command was meant for the old board, and must not land on one that the player has not seen.
		return nil, game.Refuse("daily.attempt_closed", game.Day(latest.Number).Date(), game.InPoints(latest.DailyScore()))
	case why == toContinue:
		return nil, game.Refuse("daily.not_begun")
	}
	return s.beginAttempt(ctx, actor, calendar)
}

func (s *Service) beginAttempt(ctx context.Context, actor game.Actor, calendar *game.Calendar) (*game.Game, error) {
	actor.RequestID = "" // a player has only one attempt to begin
	board, err := s.todaysBoard(ctx, actor, calendar)
	if err != nil {
		return nil, err
	}
	record, err := s.store.Record(ctx, actor.Community, actor.User)
	if err != nil {
		return nil, err
	}
	attempt := &game.Game{
		Setup: board.Setup, Mode: game.Daily, Community: actor.Community, Seat: game.DailySeat(actor.User), Number: int(board.Day),
		Starter: actor.User, Serial: calendar.Serial, StartedAt: actor.Now, ActiveAt: actor.Now, ClosesAt: board.ClosesAt(),
		Loaded: game.Loaded{Timezone: calendar.Timezone},
	}
	attempt.Streak, _ = game.Streaks(record.Days, board.Day)
	attempt.Ranked = true
	return attempt, s.addPrivate(ctx, actor, attempt, game.Digest(append(board.Puzzle.Board.Lines(), string(actor.User))))
}

// todaysBoard makes the board if this is the day's first attempt.
func (s *Service) todaysBoard(ctx context.Context, actor game.Actor, calendar *game.Calendar) (*game.DailyBoard, error) {
	if board := calendar.Board(calendar.Today); board != nil {
		return board, nil
	}
	choice, err := s.library.MakeDaily(ctx, actor, calendar)
	if err != nil {
		return nil, err
	}
	board := &game.DailyBoard{Setup: choice.Setup, Day: calendar.Today, EndsAt: calendar.EndOfToday()}
	board.BoardID = ""
	return board, s.commit(ctx, actor,
		func(tx *store.Tx) error { return tx.AddDaily(actor.Community, *board) },
		func(tx *store.Tx) error { return tx.MarkPlayed(actor.Community, choice.BoardID) },
		choice.Keep())
}

// DailySolution shows the last daily that has closed, solved.
func (s *Service) DailySolution(ctx context.Context, actor game.Actor) (game.Report, error) {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return game.Report{}, err
	}
	if at := slices.IndexFunc(calendar.Recent, func(board game.DailyBoard) bool { return !calendar.IsOpen(&board) }); at >= 0 {
		return calendar.Recent[at].Solved("daily.solution"), nil
	}
	ends := calendar.EndOfToday()
	if len(calendar.Recent) > 0 {
		ends = calendar.Recent[len(calendar.Recent)-1].EndsAt
	}
	return game.Report{}, game.Refuse("daily.none_closed", game.Wait(ends.Add(game.Grace).Sub(actor.Now)))
}
