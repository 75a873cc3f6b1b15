package play

import (
	"context"
	"errors"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

// The functions here run a match's lobby, and choose which round an action is for. From there on a round is played as any contest is.

// Seat is where an action outside a round has left its sender.
type Seat struct {
	// Joined and Left are both false for someone who only started the match.
	Joined, Left bool
	Team         int
}

var errInLobby = refusal.New("match.in_lobby")

// planRounds makes the boards of a new match, of which the first has been made. It returns the write that stores its rounds.
func (s *Service) planRounds(ctx context.Context, actor access.Actor, match *contest.Contest, first *library.Choice, beginsAt time.Time) (write, error) {
	choices, rounds := []*library.Choice{first}, []*contest.Contest{new(*match)}
	for len(rounds) < first.Rounds() {
		choice, err := s.library.NextRound(ctx, choices)
		if err != nil {
			return nil, err
		}
		round := new(*match)
		if round.History, err = s.makeBoard(ctx, actor, choice); err != nil {
			return nil, err
		}
		round.Setup = choice.Setup
		choices, rounds = append(choices, choice), append(rounds, round)
	}
	match.Teams = first.Asked.Teams
	contest.NewTimetable(match, rounds, beginsAt)
	var writes []write
	for i, round := range rounds {
		round.ID, round.Recipe = store.NewID(actor.Now), ""
		writes = append(writes, func(tx *store.Tx) error { return tx.AddContest(round) }, choices[i].Writes())
	}
	return func(tx *store.Tx) error { return tx.Do(writes...) }, nil
}

// findRound returns the actor's attempt at the open round of a channel's match. Outside a round only toLook gets a board: the match's own.
func (s *Service) findRound(ctx context.Context, actor access.Actor, match board, target action.Target, why purpose) (board, error) {
	round, err := s.store.LatestRound(ctx, actor, match.contest, actor.Arrived())
	if target.ID == match.contest.ID {
		target.ID = 0
	}
	switch {
	case err != nil:
		return board{}, err
	case round != nil && !round.IsOver(actor.Arrived()):
		if why == toContinue {
			why = toHint // a member is in every round, and may pass one without a look
		}
		return s.findAttempt(ctx, actor, board{contest: round, slot: match.slot}, target, why)
	case why == toLook && (target.ID == 0 || round != nil):
		return match, nil
	case target.ID != 0 && round == nil:
		return board{}, errOutdated
	}
	timetable, err := s.store.Timetable(ctx, actor, match.contest)
	if err != nil {
		return board{}, err
	}
	switch stage := timetable.StageAt(actor.Arrived()); stage.Phase {
	case contest.Lobby:
		return board{}, errInLobby
	case contest.Over:
		return board{}, refusal.New(match.contest.Format.Refusals.Closed)
	default:
		return board{}, refusal.New("match.between_rounds", locale.Int("Number", stage.Round.Serial), phrase.Elapsed(stage.Round.OpensAt.Sub(actor.Arrived())))
	}
}

// openMatch loads the channel's open match, if it is the one that an action is for.
func (s *Service) openMatch(ctx context.Context, actor access.Actor, target action.Target) (board, contest.Timetable, error) {
	slot, err := s.store.LatestSlot(ctx, actor)
	b := inSlot(slot)
	switch {
	case err != nil:
	case !b.isMatch() || !b.isOpen(actor.Now):
		err = refusal.New("match.not_running")
	case target.ID != 0 && target.ID != b.contest.ID:
		err = errOutdated
	default:
		timetable, err := s.store.Timetable(ctx, actor, b.contest)
		return b, timetable, err
	}
	return b, contest.Timetable{}, err
}

// join puts the actor in the channel's match, or in another of its teams.
func (s *Service) join(ctx context.Context, actor access.Actor, a action.Join) (Outcome, error) {
	b, timetable, err := s.openMatch(ctx, actor, a.Target)
	switch {
	case err != nil:
		return Outcome{}, err
	case a.Team != 0 && b.contest.Teams == 0:
		return Outcome{}, refusal.New("match.no_teams")
	case a.Team < 0 || a.Team > b.contest.Teams:
		return Outcome{}, refusal.New("match.no_such_team", locale.Int("Most", b.contest.Teams))
	case a.Team != 0 && timetable.StageAt(actor.Now).Phase != contest.Lobby:
		return Outcome{}, refusal.New("match.teams_fixed")
	}
	writes := []write{func(tx *store.Tx) error { return tx.Join(b.contest, actor.User, actor.Now) }}
	if a.Team != 0 {
		writes = append(writes, b.holdLobby, func(tx *store.Tx) error { return tx.SetTeam(b.contest, actor.User, a.Team) })
	}
	outcome, err := s.changeMatch(ctx, actor, b, timetable, &Seat{Joined: true}, writes...)
	if err == nil && b.contest.Teams > 0 {
		// The join stands even if the team cannot be read.
		outcome.Seat.Team, _ = s.store.Team(ctx, b.contest, actor.User)
	}
	return outcome, err
}

// holdLobby is the first write of a change that only a lobby allows.
func (b board) holdLobby(tx *store.Tx) error { return tx.HoldLobby(b.contest) }

// leave takes the actor out of a match that is still in its lobby.
func (s *Service) leave(ctx context.Context, actor access.Actor, target action.Target) (Outcome, error) {
	b, timetable, err := s.openMatch(ctx, actor, target)
	if err != nil {
		return Outcome{}, err
	}
	if timetable.StageAt(actor.Now).Phase != contest.Lobby {
		return Outcome{}, refusal.New("match.has_begun")
	}
	return s.changeMatch(ctx, actor, b, timetable, &Seat{Left: true}, b.holdLobby, func(tx *store.Tx) error { return tx.Leave(b.contest, actor.User) })
}

// begin ends a match's lobby, and starts the countdown to its first round.
func (s *Service) begin(ctx context.Context, actor access.Actor, target action.Target) (Outcome, error) {
	b, timetable, err := s.openMatch(ctx, actor, target)
	// Looking ahead refuses the loser of two simultaneous Starts, whose time may be the earlier.
	if err == nil && timetable.IsScheduled() && timetable.StageAt(actor.Now.Add(contest.CountdownTime)).Phase != contest.Lobby {
		err = refusal.New("match.has_begun")
	}
	if err == nil && actor.User != b.contest.Host {
		err = actor.Require(ctx, access.Host, refusal.New("match.may_not_begin"))
	}
	if err != nil {
		return Outcome{}, err
	}
	closedBefore := b.contest.ClosesAt
	timetable.Schedule(0, actor.Now.Add(contest.CountdownTime))
	return s.changeMatch(ctx, actor, b, timetable, &Seat{}, b.holdLobby, func(tx *store.Tx) error { return tx.Reschedule(timetable, 0, closedBefore) })
}

// changeMatch commits a change to a match, and has its message brought up to date. The outcome has no standings.
func (s *Service) changeMatch(ctx context.Context, actor access.Actor, b board, timetable contest.Timetable, seat *Seat, writes ...write) (Outcome, error) {
	s.rememberDeadline(actor, b.contest)
	err := s.store.Commit(ctx, actor, append(writes, func(tx *store.Tx) error { return b.tellChannel(tx, actor) })...)
	if errors.Is(err, store.ErrMatchBegun) {
		return Outcome{}, refusal.New("match.has_begun")
	} else if err != nil {
		return Outcome{}, err
	}
	view := b.quickView(actor)
	view.Contest.AddRounds(timetable.Rounds, actor.Now)
	return Outcome{View: view, Seat: seat}, nil
}

// closeRound closes a round at its deadline, or once all have finished it, and then brings the later rounds forward.
// It returns the round if that is still open.
func (s *Service) closeRound(ctx context.Context, bot access.Actor, round *contest.Contest) (stillOpen *contest.Contest, err error) {
	match, err := s.store.Contest(ctx, bot, round.Parent)
	if match == nil || match.IsOver(bot.Now) {
		return nil, err // the match's own close takes in its rounds
	}
	timetable, err := s.store.Timetable(ctx, bot, match)
	entrants, entrantsErr := s.store.Entrants(ctx, match, bot.Now)
	if err := errors.Join(err, entrantsErr); err != nil {
		return nil, err
	}
	round, closedBefore := timetable.Rounds[round.Serial-1], match.ClosesAt
	isEarly := !round.IsOver(bot.Now)
	if isEarly && (bot.Now.Before(round.OpensAt) || !contest.AllWaiting(entrants)) {
		return round, nil
	}
	round.Close(bot.Now, "")
	if isEarly {
		timetable.Schedule(round.Serial, bot.Now.Add(contest.BreakTime+contest.CountdownTime))
	} else if len(entrants) == 0 {
		match.ClosesAt = round.ClosedAt // nobody has come
	}
	bot.Channel = match.Channel
	return nil, s.store.Commit(ctx, bot,
		func(tx *store.Tx) error { return tx.Reschedule(timetable, round.Serial, closedBefore) },
		func(tx *store.Tx) error {
			attempts, err := tx.CloseContest(round)
			if err == nil && isEarly && !contest.AllFinished(attempts) {
				return store.ErrConflict // a latecomer has just been given the board
			}
			return err
		},
		func(tx *store.Tx) error {
			return tx.AddJob(store.LiveMessageJob(match.Community, match.Channel, match.ID, bot.Now))
		})
}

// matchView describes a match with its standings, and at its end with its feats.
func (s *Service) matchView(ctx context.Context, actor access.Actor, match *contest.Contest, entrants []contest.Entrant) (View, error) {
	timetable, err := s.store.Timetable(ctx, actor, match)
	if err != nil {
		return View{}, err
	}
	view := match.View(actor.Arrived(), entrants)
	view.AddRounds(timetable.Rounds, actor.Arrived())
	opened := timetable.Opened(actor.Arrived())
	if view.Match.Solution != nil && s.givesAway(ctx, actor, opened...) {
		view.Match.Solution = nil
	}
	if !view.Over || view.Match.Solution == nil {
		return View{Contest: view}, nil
	}
	solutions := make([]game.Solution, len(opened))
	for i, round := range opened {
		if solutions[i], err = s.solved(ctx, actor, board{contest: round}); err != nil {
			return View{}, err
		}
	}
	view.Match.Feats = contest.FindFeats(entrants, solutions)
	return View{Contest: view}, nil
}

// lastRound returns the board of a match's latest round in place of the match's own, and any other board as it is.
// It is zero if no round has opened.
func (s *Service) lastRound(ctx context.Context, actor access.Actor, b board) (board, error) {
	if !b.isMatch() {
		return b, nil
	}
	round, err := s.store.LatestRound(ctx, actor, b.contest, actor.Arrived())
	if round == nil {
		return board{}, err
	}
	return board{contest: round, slot: b.slot}, nil
}

// RequireScreen refuses a shared screen to anyone but a host, or whoever started what the channel is playing or played last.
func (s *Service) RequireScreen(ctx context.Context, actor access.Actor) error {
	slot, err := s.store.LatestSlot(ctx, actor)
	if err != nil || slot != nil && inSlot(slot).starter() == actor.User {
		return err
	}
	return actor.Require(ctx, access.Host, refusal.New("touch.screen_not_yours"))
}
