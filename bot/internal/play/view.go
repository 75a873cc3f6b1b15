package play

import (
	"context"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/engine"
)

// View is what a player may know of a shared game (Game alone), a contest with its standings (Contest alone), or an attempt (both).
type View struct {
	Game    *game.View
	Contest *contest.View
	// Streak is the player's days in a row, up to an attempt at the daily that has ended.
	Streak int
	// Answers is the solution of a channel's ended game or contest, unless that would spoil another.
	Answers []engine.Move
	// Stuck is whether a running game has no word left. Only ChannelView and OwnView set it.
	Stuck bool
}

// IsZero says whether there is nothing to see.
func (v View) IsZero() bool { return v.Game == nil && v.Contest == nil }

// IsAttempt says whether the view is of one player's private game.
func (v View) IsAttempt() bool { return v.Game != nil && v.Contest != nil }

// IsOver says whether the game, or else the contest, has ended.
func (v View) IsOver() bool {
	return v.Game != nil && v.Game.Ended || v.Contest != nil && v.Contest.Over
}

// NextChange returns when the channel's message must next change although nobody acts, or the zero time.
func (v View) NextChange() time.Time {
	if v.Contest == nil || v.Contest.Match == nil {
		return time.Time{}
	}
	if m := v.Contest.Match; m.Phase != contest.Break {
		return m.Until
	}
	return v.Contest.Match.Opens // chat shows a break and its countdown alike
}

// Target aims an action at the game and its present turn, or else at the contest.
func (v View) Target() (target action.Target) {
	if v.Contest != nil {
		if target.ID = v.Contest.ID; !v.Contest.Format.InChannel {
			target.Contest = v.Contest.Format
		}
		if target.IsBeside() {
			target.Number = v.Contest.Serial
		}
	}
	if v.Game != nil {
		target.ID, target.Turn = v.Game.ID, v.Game.Turn
	}
	return target
}

// Outcome is what an action did.
type Outcome struct {
	View
	Events []game.Event
	// Started is set if the action began a game or a contest.
	Started *Started
	// Seat is set if the action was for a match, but for none of its rounds.
	Seat *Seat
	// Shown is set if the action only asked to see the board.
	Shown bool
}

// RefusedOn is a refusal together with the game that it is about.
type RefusedOn struct {
	Cause error
	View  View
}

func (r *RefusedOn) Error() string { return r.Cause.Error() }
func (r *RefusedOn) Unwrap() error { return r.Cause }

// showing adds the board to an error, if there is one.
func (b board) showing(err error, actor access.Actor) error {
	if err == nil {
		return nil
	}
	return &RefusedOn{err, b.quickView(actor)}
}

// quickView is a View without what takes further reads: a contest's standings, and a streak.
func (b board) quickView(actor access.Actor) (v View) {
	if b.contest != nil {
		v.Contest = b.contest.View(actor.Arrived(), nil)
	}
	if b.game != nil {
		v.Game = b.game.View()
		v.Game.Ended = v.IsOver()
	}
	return v
}

// view describes what was found, whole.
func (s *Service) view(ctx context.Context, actor access.Actor, b board) (View, error) {
	v := b.quickView(actor)
	switch {
	case b.contest == nil:
		if v.IsOver() && s.mayShowAnswers(ctx, actor, b) {
			v.Answers = b.game.Solved().Moves
		}
	case b.game == nil:
		entrants, err := s.store.Entrants(ctx, b.contest, actor.Now)
		if err != nil {
			return View{}, err
		}
		return s.contestView(ctx, actor, b.contest, entrants)
	case v.Game.Ended && b.contest.Day != 0:
		days, err := s.store.PlayerDays(ctx, actor.Community, b.game.Starter, b.contest.Format.Points)
		v.Streak, _ = dates.Streaks(slices.DeleteFunc(days, func(day dates.Day) bool { return day > b.contest.Day }), b.contest.Day)
		return v, err
	}
	return v, nil
}

// fullView is view with all that a page needs to show a game without having followed it.
func (s *Service) fullView(ctx context.Context, actor access.Actor, b board) (View, error) {
	// Loading the dictionary resets the game's session, so it comes before the view that shares that session.
	stuck, err := s.isStuck(ctx, actor, b)
	if err != nil {
		return View{}, err
	}
	v, err := s.view(ctx, actor, b)
	v.Stuck = stuck && !v.IsOver()
	return v, err
}

// isStuck says whether a board is a running game with no word left. It loads the dictionary only if that may be so.
func (s *Service) isStuck(ctx context.Context, actor access.Actor, b board) (bool, error) {
	if b.game == nil || b.game.Ended || !b.game.MayBeStuck() {
		return false, nil
	}
	if err := s.loadDictionary(ctx, b.game); err != nil {
		return false, err
	}
	return b.game.IsStuck(s.searches.For(ctx, actor)), nil
}

// contestView describes a contest with its standings. It leaves the solution out unless that is known to give nothing else away.
func (s *Service) contestView(ctx context.Context, actor access.Actor, c *contest.Contest, entrants []contest.Entrant) (View, error) {
	if c.Format.Round != nil {
		return s.matchView(ctx, actor, c, entrants)
	}
	view := c.View(actor.Arrived(), entrants)
	if view.Solution == nil || s.givesAway(ctx, actor, c) {
		view.Solution = nil
		return View{Contest: view}, nil
	}
	// The results stand even if the finders cannot be read.
	view.Solution.Finders, _ = s.store.Finders(ctx, c, actor.Now)
	return View{Contest: view, Answers: view.Solution.Moves}, nil
}

// givesAway says whether the solution of any of some contests may show answers of another that is open, or of a hosted game.
func (s *Service) givesAway(ctx context.Context, actor access.Actor, contests ...*contest.Contest) bool {
	secrets, err := s.store.Secrets(ctx, actor.Community, actor.Now)
	return err != nil || slices.ContainsFunc(contests, func(c *contest.Contest) bool { return len(secrets.Covering(c.MatchID(), c.Setup)) > 0 })
}

// ChannelView describes what the actor's channel is playing, or played last, as everyone may see it.
func (s *Service) ChannelView(ctx context.Context, actor access.Actor) (View, error) {
	slot, err := s.store.LatestSlot(ctx, actor)
	if slot == nil {
		return View{}, err
	}
	return s.fullView(ctx, actor, inSlot(slot))
}

// SlotView describes a channel's game or contest by its ID, and says which message shows it. It is zero if that has been erased.
func (s *Service) SlotView(ctx context.Context, actor access.Actor, id int64) (View, chat.MessageID, error) {
	slot, err := s.store.Slot(ctx, actor.Community, id)
	if slot == nil {
		return View{}, store.Unseen, err
	}
	view, err := s.view(ctx, actor, inSlot(slot))
	return view, slot.Message, err
}

// AttemptView describes an attempt by its ID. It is zero if that has been erased.
func (s *Service) AttemptView(ctx context.Context, actor access.Actor, id int64) (View, error) {
	attempt, err := s.store.Game(ctx, actor.Community, id)
	b, err := s.withContest(ctx, actor, attempt, err)
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, actor, b)
}

// OwnView describes what the actor has last played, running or ended: in a contest that is played from any channel, if the
// target names one, and otherwise in the channel. It is zero if that is nothing, and changes nothing.
func (s *Service) OwnView(ctx context.Context, actor access.Actor, target action.Target) (View, error) {
	b, err := s.latest(ctx, actor, target)
	if err != nil {
		return View{}, err
	}
	return s.fullView(ctx, actor, b)
}

// RepeatView is OwnView for the game to which an action went when it was first delivered.
func (s *Service) RepeatView(ctx context.Context, actor access.Actor, a action.Action) (View, error) {
	target := a.Aim()
	if _, isMove := a.(action.Play); isMove && target == (action.Target{}) {
		slot, slotErr := s.store.LatestSlot(ctx, actor)
		attempt, err := s.store.LastDailyAttempt(ctx, actor)
		if slotErr == nil && err == nil && attempt != nil && inSlot(slot).isQuiet(attempt.ActiveAt) {
			target.Contest = contest.Daily
		}
	}
	return s.OwnView(ctx, actor, target)
}

// Running describes a running game that the sender can move in. It changes nothing.
func (s *Service) Running(ctx context.Context, actor access.Actor, target action.Target) (View, error) {
	b, err := s.find(ctx, actor, target, toContinue)
	return b.quickView(actor), err
}

// LatestContest describes the channel's open contest of a format, or its last. It is nil if the channel has had none.
func (s *Service) LatestContest(ctx context.Context, actor access.Actor, format *contest.Format) (*contest.View, error) {
	c, err := s.store.LatestContest(ctx, actor, format)
	if c == nil {
		return nil, err
	}
	view, err := s.view(ctx, actor, board{contest: c})
	return view.Contest, err
}
