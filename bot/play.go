package bot

import (
	"context"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/text"
	"wordhunt/puzzles/locale"
)

const (
	// formCheckTime is short, since the platforms cannot open a form late.
	formCheckTime = time.Second
	recordTimeout = 10 * time.Second
)

func (b *Bot) play(ctx context.Context, request chat.Request, actor game.Actor, w text.Writer, action command.OnGame) (chat.Reply, error) {
	outcome, err := b.games.Do(ctx, actor, action.Action)
	switch refusal := game.AsError(err); {
	case refusal != nil && action.Live:
		// The board that was pressed is right above the refusal.
		return chat.Reply{}, &game.Error{Lines: refusal.Lines}
	case refusal != nil && refusal.NoSuchWord:
		return chat.Reply{}, refusal.And(action.Suggestions()...)
	case err != nil:
		return chat.Reply{}, err
	}
	if outcome.Started && outcome.View.Position != nil && !request.TextOnly {
		outcome.Notices = append(outcome.Notices, locale.New("start.press_to_play"))
	}
	reply := w.Outcome(outcome, action.Live)
	if at := slices.IndexFunc(reply.Messages, func(m chat.Message) bool { return m.Public && m.Editable }); at >= 0 {
		reply.Messages[at].Posted = b.recordMessage(ctx, outcome.View.Target.Game)
		if advice := postingAdvice(ctx, request); advice != nil {
			reply.Messages = append(reply.Messages, chat.Message{Blocks: w.Lines(append(advice, locale.New("race.cannot_post"))...)})
		}
	} else if at := slices.IndexFunc(reply.Messages, isNewBoard); at >= 0 && w.TouchBoard && !outcome.View.Private && !outcome.View.Ended {
		// The next move on the touch board edits the channel's newest board.
		reply.Messages[at].Posted = b.recordMessage(ctx, outcome.View.Target.Game)
	}
	return reply, nil
}

func isNewBoard(message chat.Message) bool { return message.Public && !message.Replace }

// recordMessage gives a chat.Message.Posted, by which the scheduler learns which message shows a game.
func (b *Bot) recordMessage(ctx context.Context, gameID int64) func(chat.MessageID) {
	return func(id chat.MessageID) {
		b.recording.Go(func() {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
			defer cancel()
			if err := b.store.SetMessage(ctx, gameID, id); err != nil {
				b.options.Log.Warn("could not store a message's id", "error", err)
			}
		})
	}
}

// openForm refuses a press on another game's board. If the database is slow the form opens anyway, and its words are judged later.
func (b *Bot) openForm(ctx context.Context, actor game.Actor, w text.Writer, action command.OpenForm) (chat.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, formCheckTime)
	defer cancel()
	view, err := b.games.Running(ctx, actor, action.Target)
	if game.AsError(err) != nil {
		return chat.Reply{}, err
	}
	return w.Form(action, view.Straight), nil
}
