package bot

import (
	"context"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/puzzles/locale"
)

const (
	// formCheckTime is short, since the platforms cannot open a form late.
	formCheckTime = time.Second
	recordTimeout = 10 * time.Second
)

func (b *Bot) play(ctx context.Context, request chat.Request, actor access.Actor, w text.Writer, onGame command.OnGame) (chat.Reply, error) {
	outcome, err := b.games.Do(ctx, actor, onGame.Action)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := w.Outcome(outcome, onGame.Live)
	if outcome.IsAttempt() && !outcome.Shown && len(text.Result(outcome.View)) > 0 {
		reply.Messages = b.shareResult(ctx, request, actor, outcome.Contest.ID, reply.Messages)
		return reply, nil
	}
	if at := slices.IndexFunc(reply.Messages, func(m chat.Message) bool { return m.Public && m.Editable }); at >= 0 {
		reply.Messages[at].Posted = b.recordMessage(ctx, outcome.Target().ID)
		if advice := postingAdvice(ctx, request); advice != nil {
			reply.Messages = append(reply.Messages, chat.Message{Blocks: w.Lines(append(advice, locale.New("race.cannot_post"))...)})
		}
	} else if at := slices.IndexFunc(reply.Messages, isNewPost); at >= 0 && w.TouchBoard && !outcome.IsAttempt() && !outcome.IsOver() {
		// The next move on the touch board edits the channel's newest board.
		reply.Messages[at].Posted = b.recordMessage(ctx, outcome.Target().ID)
	}
	return reply, nil
}

func isNewPost(message chat.Message) bool { return message.Public && !message.Replace }

// recordMessage gives a chat.Message.Posted, by which the jobs learn which message shows a game.
func (b *Bot) recordMessage(ctx context.Context, slotID int64) func(chat.MessageID) {
	return b.record(ctx, func() {}, func(tx *store.Tx, id chat.MessageID) error { return tx.SetMessage(slotID, id) })
}

// record gives a chat.Message.Posted that saves the message's id in the background, and then calls done.
func (b *Bot) record(ctx context.Context, done func(), save func(*store.Tx, chat.MessageID) error) func(chat.MessageID) {
	return func(id chat.MessageID) {
		b.recording.Go(func() {
			defer done()
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
			defer cancel()
			if err := b.store.Write(ctx, func(tx *store.Tx) error { return save(tx, id) }); err != nil {
				b.options.Log.Warn("could not store a message's id", "error", err)
			}
		})
	}
}

// openForm opens the form for words, but refuses a press on another game's board. If the database is slow the form opens anyway, and its words are judged later.
func (b *Bot) openForm(ctx context.Context, actor access.Actor, w text.Writer, open command.OpenForm) (chat.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, formCheckTime)
	defer cancel()
	view, err := b.games.Running(ctx, actor, open.Target)
	if refusal.From(err) != nil {
		return chat.Reply{}, err
	}
	return w.Form(open, view.Game != nil && view.Game.Rules.Straight()), nil
}
