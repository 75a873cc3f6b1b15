package bot

import (
	"context"
	"fmt"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/picture"
	"wordhunt/engine"
)

// picturesPerSecond paces the pictures that endings carry unasked: under heavy load the moves come first.
const picturesPerSecond = 20

// illustrator draws the pictures that a message can do without, as long as there is time to.
func (b *Bot) illustrator(language string) func(*engine.Board, []engine.Move) *chat.Picture {
	return func(board *engine.Board, moves []engine.Move) *chat.Picture {
		if !b.pictures.Allow() {
			return nil
		}
		png, alt, err := picture.Draw(language, board, moves)
		if err != nil {
			b.options.Log.Warn("could not draw a board", "error", err)
			return nil
		}
		return &chat.Picture{PNG: png, Alt: alt, Optional: true}
	}
}

func (b *Bot) picture(ctx context.Context, actor access.Actor, w text.Writer, target action.Target) (chat.Reply, error) {
	outcome, err := b.games.Do(ctx, actor, action.Show{Target: target})
	if err != nil {
		return chat.Reply{}, err
	}
	view := outcome.Game
	if view == nil {
		return w.Outcome(outcome, false), nil // the results have the picture
	}
	message := w.WithPicture(outcome.View)
	err = b.searches.Do(ctx, actor.Community, func() (err error) {
		if message.Picture.PNG, message.Picture.Alt, err = picture.Draw(w.Language, view.Board, view.Forms.AsWritten(text.Pictured(view.Rules, view.Moves()))); err != nil {
			return fmt.Errorf("drawing the board: %w", err)
		}
		return nil
	})
	return w.Reply(message), err
}
