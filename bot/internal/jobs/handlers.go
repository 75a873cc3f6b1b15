package jobs

import (
	"context"
	"errors"
	"reflect"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
)

// handlers do each kind of job. One that returns an error is run again later, and so is one whose replica dies.
var handlers = map[store.JobKind]func(*task, context.Context) error{
	store.Close:          (*task).closeContest,
	store.Results:        (*task).postResults,
	store.AttemptResult:  (*task).postAttemptResult,
	store.LiveMessage:    (*task).updateLiveMessage,
	store.ScoreboardEdit: (*task).updateScoreboard,
	store.DailyTimer:     (*task).queueDailyPost,
	store.DailyPost:      (*task).postDaily,
	store.EventTimer:     (*task).advanceEvent,
	store.EventReminder:  (*task).postEventReminder,
	store.EventMissed:    (*task).postMissedEvent,
}

// repostInterval is the least time between two posts of a board that is too long to edit.
const repostInterval = 15 * time.Second

// actor is the bot itself, in the job's channel.
func (t *task) actor() access.Actor {
	return access.Actor{Community: t.Community, Channel: t.Channel, Now: t.Now(), Received: time.Now(), Reply: access.NoReply}
}

// postNews posts what must not be lost, and so is repeated once even where it might then show twice.
func (t *task) postNews(ctx context.Context, message chat.Message) (arrived bool, err error) {
	if err = t.post(ctx, message, 2); errors.Is(err, errMayHaveArrived) {
		t.warn("gave up on a job", err)
		return false, nil
	}
	return err == nil, err
}

func (t *task) closeContest(ctx context.Context) error {
	stillOpen, err := t.Games.CloseIfOver(ctx, t.actor(), t.Subject)
	if stillOpen != nil {
		t.afterwards(store.CloseJob(stillOpen))
	}
	return err
}

func (t *task) postResults(ctx context.Context) error {
	view, shownIn, err := t.Games.SlotView(ctx, t.actor(), t.Subject)
	if view.Contest == nil || err != nil || shownIn == store.Unseen && view.Contest.Entrants == 0 || view.Contest.Match != nil && (view.Contest.Match.Played == 0 || view.Contest.Entrants == 0) {
		return err
	}
	arrived, err := t.postNews(ctx, t.Writer(ctx, t.Community, t.Channel).Results(view.Contest))
	if arrived {
		t.then = append(t.then, func(tx *store.Tx) error { return tx.MarkAnnounced(t.Subject) })
		t.afterwards(store.LiveMessageJob(t.Community, t.Channel, t.Subject, t.Now()))
	}
	return err
}

// updateLiveMessage edits the message that shows a game or a contest. Where there is none that can be edited, it posts one.
func (t *task) updateLiveMessage(ctx context.Context) error {
	t.pause = play.EditInterval
	view, shownIn, err := t.Games.SlotView(ctx, t.actor(), t.Subject)
	// A contest whose results are about to be counted asks for its last edit then.
	if view.IsZero() || err != nil || t.platform.Edit == nil || view.Contest != nil && view.Contest.Over && !view.Contest.Final {
		return err
	}
	if next := view.NextChange(); !next.IsZero() {
		t.afterwards(store.LiveMessageJob(t.Community, t.Channel, t.Subject, next))
	}
	message := t.Writer(ctx, t.Community, t.Channel).Live(view)
	if shownIn != store.Unseen && shownIn != store.Uneditable {
		editing, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		if err := t.platform.Edit(editing, t.Community, t.Channel, shownIn, message); !errors.Is(err, chat.ErrNotEditable) {
			return err
		}
	}
	if view.IsOver() {
		// An ending is posted only under a board that the channel has seen, and never under a newer one. A contest has its results.
		latest, err := t.Store.LatestSlot(ctx, t.actor())
		if latest == nil || latest.ID != t.Subject || shownIn == store.Unseen || view.Contest != nil {
			return err
		}
	}
	return t.postLiveMessage(ctx, view, message)
}

func (t *task) postLiveMessage(ctx context.Context, shown play.View, message chat.Message) error {
	posted, isRepeat := store.Uneditable, t.Sends > 0
	message.Editable, message.Posted = true, func(id chat.MessageID) { posted = id }
	if err := t.post(ctx, message, 1); err != nil && !errors.Is(err, errMayHaveArrived) {
		return err
	}
	t.then = append(t.then, func(tx *store.Tx) error { return tx.SetMessage(t.Subject, posted) })
	if posted == store.Uneditable {
		t.pause = repostInterval
	}
	// The post may be behind: a move in chat may have overtaken it, or the platform may have kept an earlier one under the same nonce.
	now, _, err := t.Games.SlotView(ctx, t.actor(), t.Subject)
	if err != nil || !reflect.DeepEqual(now.Game, shown.Game) || isRepeat && posted != store.Uneditable {
		t.afterwards(store.LiveMessageJob(t.Community, t.Channel, t.Subject, t.Now()))
	}
	return nil
}

func (t *task) queueDailyPost(ctx context.Context) error {
	next, err := t.Communities.QueueDailyPost(ctx, t.actor())
	if !next.IsZero() {
		t.afterwards(store.DailyTimerJob(t.Community, next))
	}
	return err
}

func (t *task) postDaily(ctx context.Context) error {
	post, err := t.Communities.DailyPost(ctx, t.actor(), dates.Day(t.Subject))
	if post == nil || err != nil {
		return err
	}
	t.then = append(t.then, func(tx *store.Tx) error { return tx.MarkDailyPosted(t.Community, post.Day) })
	_, err = t.postNews(ctx, t.Writer(ctx, t.Community, t.Channel).DailyPost(post))
	return err
}
