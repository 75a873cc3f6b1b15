package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
)

const maxDeadlines = 10_000

type channelKey struct {
	community chat.Community
	channel   chat.Channel
}

// HasOpenContest says, without asking the database, whether this replica knows of a contest that is open in the channel.
func (s *Service) HasOpenContest(community chat.Community, channel chat.Channel, now time.Time) bool {
	closesAt, seen := s.deadlines.GetIfPresent(channelKey{community, channel})
	return seen && now.Before(closesAt)
}

// rememberDeadline updates what HasOpenContest knows of the actor's channel. The contest is nil for a shared game.
func (s *Service) rememberDeadline(actor access.Actor, c *contest.Contest) {
	if key := (channelKey{actor.Community, actor.Channel}); c == nil {
		s.deadlines.Invalidate(key)
	} else if c.Format.InChannel {
		s.deadlines.Set(key, c.EndsAt())
	}
}

// findAttempt adds the actor's attempt to a channel's open contest, and begins one if need be.
func (s *Service) findAttempt(ctx context.Context, actor access.Actor, b board, target action.Target, why purpose) (board, error) {
	attempt, err := s.store.Attempt(ctx, actor, b.contest.ID)
	switch refusals := b.contest.Format.Refusals; {
	case err != nil:
		return board{}, err
	case attempt == nil && target.ID != 0 && target.ID != b.contest.ID, attempt != nil && !target.Matches(attempt):
		return board{}, errOutdated
	case attempt == nil && why == toContinue:
		return board{}, refusal.New(refusals.NotBegun)
	case attempt == nil:
		return s.beginAttempt(ctx, actor, b)
	case attempt.Ended && why != toLook:
		return board{}, refusal.New(refusals.Finished, phrase.Elapsed(b.contest.ClosesAt.Sub(actor.Arrived())), phrase.Wait(b.contest.ClosesAt.Sub(actor.Arrived())))
	}
	b.game = attempt
	return b, nil
}

// beginAttempt enters the actor in a contest. That is committed by itself, since a refused first move shows the board too.
func (s *Service) beginAttempt(ctx context.Context, actor access.Actor, b board) (board, error) {
	actor.RequestID = "" // it can happen only once
	b.game, b.justBegun = b.contest.NewAttempt(store.NewID(actor.Now), actor.User, actor.Now), true
	enter := func(tx *store.Tx) error {
		return tx.Do(
			func(tx *store.Tx) error {
				if b.contest.Parent == 0 {
					return nil
				}
				return tx.Join(b.contest, actor.User, actor.Now)
			},
			func(tx *store.Tx) error { return tx.HoldOpen(b.contest.ID, false) },
			func(tx *store.Tx) error { return tx.AddGame(b.game) },
			func(tx *store.Tx) error { return b.tellChannel(tx, actor) })
	}
	// The mark outlasts "forget me" and the contest, so that a second look at the board is not ranked.
	err := s.store.Commit(ctx, actor, enter, func(tx *store.Tx) error {
		return tx.CountRequest(actor.Community, b.contest.EntryMark(actor.User), b.contest.ClosesAt)
	})
	if errors.Is(err, store.ErrDuplicate) {
		b.game.Ranked = false
		err = s.store.Commit(ctx, actor, enter)
	}
	return b, err
}

// endContest closes the channel's contest early.
func (s *Service) endContest(ctx context.Context, actor access.Actor, target action.Target) (Outcome, error) {
	b, err := s.aimedSlot(ctx, actor, target)
	if err == nil && target.IsBeside() {
		err = s.requireEndable(ctx, actor, b, target)
	}
	c := b.contest
	switch {
	case err != nil:
		return Outcome{}, err
	case c == nil || c.IsOver(actor.Now):
		return Outcome{}, refusal.New("race.not_running")
	case target.ID != 0 && target.ID != c.ID:
		return Outcome{}, errOutdated
	}
	entrants, err := s.store.Entrants(ctx, c, actor.Now)
	if err == nil && !c.MayEnd(actor.User, entrants, actor.Now) {
		err = actor.Require(ctx, access.Host, refusal.New(c.Format.Refusals.MayNotEnd))
	}
	if err == nil {
		entrants, err = s.closeContest(ctx, actor, c)
	}
	if err != nil {
		return Outcome{}, err
	}
	if actor.User == c.Host && !slices.ContainsFunc(entrants, func(e contest.Entrant) bool { return !e.ScoredAt.IsZero() }) {
		s.limits.CountLeft(actor)
	}
	view, err := s.contestView(ctx, actor, c, entrants)
	return Outcome{View: view, Events: []game.Event{game.Ended{Player: actor.User}}}, err
}

// CloseIfOver closes a contest whose deadline has passed. It returns the contest if it is still open, since a deadline may move.
func (s *Service) CloseIfOver(ctx context.Context, bot access.Actor, id int64) (stillOpen *contest.Contest, err error) {
	return store.Retry(func() (*contest.Contest, error) { return s.tryToClose(ctx, bot, id) })
}

// tryToClose is one attempt at CloseIfOver.
func (s *Service) tryToClose(ctx context.Context, bot access.Actor, id int64) (stillOpen *contest.Contest, err error) {
	c, err := s.store.Contest(ctx, bot, id)
	switch {
	case c == nil || !c.ClosedAt.IsZero():
		return nil, err
	case c.Parent != 0:
		return s.closeRound(ctx, bot, c)
	case !c.IsOver(bot.Now):
		return c, nil
	}
	bot.Channel = c.Channel
	_, err = s.closeContest(ctx, bot, c)
	return nil, err
}

// closeContest makes a contest's results final, and counts its win. Unless the actor's reply gives the results, a job posts them.
func (s *Service) closeContest(ctx context.Context, actor access.Actor, c *contest.Contest) (entrants []contest.Entrant, err error) {
	c.Close(actor.Now, actor.User)
	c.Announced = actor.Reply != access.NoReply
	s.rememberDeadline(actor, c)
	err = s.store.Commit(ctx, actor, func(tx *store.Tx) (err error) {
		if entrants, err = tx.CloseContest(c); err != nil || c.Channel == "" {
			return err
		}
		c.Decide(entrants)
		if err := cmp.Or(tx.SaveResults(c, entrants), tx.AddToStandings(c.Community, c.Wins(entrants))); err != nil {
			return err
		}
		if !c.Announced {
			if err := tx.AddJob(store.ResultsJob(c, actor.Now)); err != nil {
				return err
			}
		}
		return tx.AddJob(store.LiveMessageJob(c.Community, c.Channel, c.ID, actor.Now))
	})
	return entrants, err
}
