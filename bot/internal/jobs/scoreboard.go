package jobs

import (
	"context"
	"errors"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
)

// postAttemptResult posts a result unless the channel's scoreboard shows it. A post that can be edited becomes the scoreboard.
func (t *task) postAttemptResult(ctx context.Context) error {
	view, err := t.Games.AttemptView(ctx, t.actor(), t.Subject)
	if view.Game == nil || err != nil {
		return err
	}
	id := store.ScoreboardID(view.Contest.ID, t.Channel)
	if stored, err := t.Store.Scoreboard(ctx, t.Community, id); err != nil || stored != nil && stored.Message != store.Unseen {
		return err
	}
	message := t.Writer(ctx, t.Community, t.Channel).AttemptResult(view)
	if t.platform.Edit != nil {
		message.Editable, message.Posted = true, func(posted chat.MessageID) {
			t.then = append(t.then, func(tx *store.Tx) error { return tx.AdoptMessage(t.Community, t.Channel, id, posted, t.Now()) })
		}
	}
	_, err = t.postNews(ctx, message)
	return err
}

// updateScoreboard edits the message that a channel's finishers share. While the daily is open, it replaces one that is gone.
func (t *task) updateScoreboard(ctx context.Context) error {
	stored, err := t.Store.Scoreboard(ctx, t.Community, t.Subject)
	if stored == nil || stored.Message == store.Unseen || t.platform.Edit == nil {
		return err
	}
	scoreboard, err := t.Games.Scoreboard(ctx, t.actor(), stored)
	if scoreboard == nil {
		return err
	}
	t.pause = play.EditInterval
	message := t.Writer(ctx, t.Community, t.Channel).Scoreboard(scoreboard)
	editing, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if err := t.platform.Edit(editing, t.Community, t.Channel, stored.Message, message); !errors.Is(err, chat.ErrNotEditable) {
		return err
	}
	replacement := store.Unseen
	if !scoreboard.Contest.Over && scoreboard.Finishers > 0 {
		message.Posted = func(posted chat.MessageID) { replacement = posted }
		_, err := t.postNews(ctx, message)
		if _, limited := errors.AsType[*chat.RetryAfterError](err); limited {
			return err
		}
		// The bot may have lost its right to post. With no message on record, the next finisher's reply is public again.
		t.warn("could not replace a scoreboard", err)
	}
	t.then = append(t.then, func(tx *store.Tx) error { return tx.SetScoreboardMessage(stored.ID, replacement) })
	return nil
}
