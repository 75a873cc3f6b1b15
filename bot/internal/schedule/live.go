package schedule

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
)

const (
	// closeGrace lets the moves that arrived just before a race's close be committed.
	closeGrace = time.Second
	// claimTime is how long a message stays reserved for a replica that has died. A call to a platform ends well within it.
	claimTime   = 15 * time.Second
	sendTimeout = 10 * time.Second
	sendRetry   = 10 * time.Second
)

// UpdateLiveMessages does one round of what is due, and waits for it. A race that it closes is announced in the next round.
func (s *Scheduler) UpdateLiveMessages(ctx context.Context) error {
	var sending errgroup.Group
	return errors.Join(s.beginUpdates(ctx, &sending), sending.Wait())
}

// beginUpdates claims in order, so that the message that has waited longest gets its community's next edit.
func (s *Scheduler) beginUpdates(ctx context.Context, sending *errgroup.Group) error {
	now := s.Now()
	due, err := s.Store.LiveMessagesDue(ctx, now, now.Add(-closeGrace))
	for _, m := range due {
		if ctx.Err() != nil {
			break
		}
		// Shutting down between a claim and its post would lose the post.
		ctx := context.WithoutCancel(ctx)
		send, err := s.claim(ctx, m)
		s.logFailure("could not claim a live message", m.Community, m.Channel, err)
		if send != nil && err == nil {
			sending.Go(func() error {
				s.logFailure("could not update a live message", m.Community, m.Channel, send())
				return nil
			})
		}
	}
	return err
}

// claim gives the call to the platform that is now this replica's to make, if there is one. An announcement makes its own claim.
func (s *Scheduler) claim(ctx context.Context, m store.LiveMessage) (send func() error, err error) {
	now := s.Now()
	platform, served := s.platformOf(m.Community)
	switch {
	case !m.ClosesAt.IsZero() && !now.Before(m.ClosesAt.Add(closeGrace)):
		return nil, s.Games.Settle(ctx, m.Community, m.Game, now)
	case !served:
		return nil, nil
	case !m.AnnounceAt.IsZero() && !now.Before(m.AnnounceAt):
		return func() error { return s.announce(ctx, platform, m) }, nil
	}
	return func() error { return s.edit(ctx, platform, m) }, s.Store.ClaimEdit(ctx, m, now, now.Add(claimTime), platform.EditGap)
}

// announce posts results at most once. If it is not certain that they arrived, the race's last edit shows them too.
func (s *Scheduler) announce(ctx context.Context, platform chat.Platform, m store.LiveMessage) error {
	view, err := s.Games.View(ctx, m.Community, m.Game, s.Now())
	var message chat.Message
	if view != nil && err == nil {
		message = s.Writer(ctx, m.Community, m.Channel).Announcement(*view)
	}
	// A crash between the claim and the post loses the post, so the claim waits until the message is ready.
	if err := s.Store.ClaimAnnouncement(ctx, m, s.Now().Add(claimTime)); err != nil {
		return err
	}
	m.AnnounceAt = time.Time{}
	retry := err != nil
	if view != nil && err == nil {
		sending, cancel := context.WithTimeout(ctx, sendTimeout)
		defer cancel()
		err = platform.Post(sending, m.Community, m.Channel, message)
		m.Announced, retry = err == nil, canRetry(err)
	}
	if retry {
		m.AnnounceAt = s.Now().Add(sendRetry)
	}
	return errors.Join(err, s.Store.FinishAnnouncement(ctx, m, s.Now()))
}

func (s *Scheduler) edit(ctx context.Context, platform chat.Platform, m store.LiveMessage) error {
	wait := play.EditInterval
	err := s.show(ctx, platform, m)
	switch {
	case err == nil:
		m.Shown = m.Changes
	default:
		wait = sendRetry
	}
	m.EditAfter = s.Now().Add(wait)
	return errors.Join(err, s.Store.FinishEdit(ctx, m, s.Now()))
}

// show edits the game's message. Where there is none that can be edited, it posts one.
func (s *Scheduler) show(ctx context.Context, platform chat.Platform, m store.LiveMessage) error {
	view, err := s.Games.View(ctx, m.Community, m.Game, s.Now())
	if view == nil || err != nil || platform.Edit == nil {
		return err
	}
	// Results come first, and a race that has closed but is not settled will have them in a moment.
	raceOver := view.Race != nil && view.Ended
	if raceOver && (!m.ClosesAt.IsZero() || m.Message == "") {
		return nil
	}
	message := s.Writer(ctx, m.Community, m.Channel).Live(*view, m.Announced)
	sending, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	if m.Message != "" && m.Message != tooLong {
		if err := platform.Edit(sending, m.Community, m.Channel, m.Message, message); !errors.Is(err, chat.ErrNotEditable) {
			return err
		}
	}
	if raceOver || m.Message == tooLong && !view.Ended {
		return nil
	}
	posted := tooLong
	message.Editable, message.Posted = true, func(id chat.MessageID) { posted = id }
	if err := platform.Post(sending, m.Community, m.Channel, message); err != nil {
		return err
	}
	return s.Store.SetMessage(ctx, m.Game, posted)
}

// tooLong stands for a board that took several messages, which cannot be edited. It is posted again only when the game ends.
const tooLong chat.MessageID = "-"
