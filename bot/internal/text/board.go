package text

import (
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/play"
	"wordhunt/puzzles/locale"
)

// Outcome words what an action did. Live is whether the reply rewrites the message that was pressed.
func (w Writer) Outcome(o play.Outcome, live bool) chat.Reply {
	var message chat.Message
	var s story
	switch {
	case o.Shown:
		return w.Reply(w.Status(o.View, welcome(o.View)...))
	case o.Game == nil:
		message = w.contestOutcome(o)
	case live:
		s = tell(o)
		message = w.liveBoard(o.View, s)
		message.Replace = true
	default:
		s = tell(o)
		message = w.newBoard(o, s)
	}
	if o.Started != nil && o.Started.Replaced != nil {
		message.Blocks = slices.Concat(w.Lines(Ending(play.View{Game: o.Started.Replaced})...), []chat.Block{chat.Line{}}, message.Blocks)
	}

	reply := w.Reply(message)
	if o.Started != nil && o.Started.Secret {
		// Platforms show the command with a public first message.
		reply = w.Reply(chat.Message{Blocks: w.Lines(locale.New("start.kept_secret"))}, message)
	}
	if o.Started != nil && len(o.Started.LeftOut) > 0 {
		leftOut := locale.New("challenge.left_out", locale.Int("Number", len(o.Started.LeftOut)), locale.List("Words", o.Started.LeftOut, foundShown))
		reply.Messages = append(reply.Messages, chat.Message{Blocks: w.Lines(leftOut)})
	}
	if o.Game != nil && len(Result(o.View)) > 0 {
		reply.Messages = append(reply.Messages, w.AttemptResult(o.View))
	}
	if s.stopped != nil {
		reply.Messages = append(reply.Messages, w.Refusal(s.stopped, play.View{}))
	}
	return reply
}

// newBoard answers a command with what happened, and with the board unless the game's style does without it.
func (w Writer) newBoard(o play.Outcome, s story) chat.Message {
	g, style := o.Game, kinds[o.Game.Rules].style
	above := append(style.announce(o.View, s.found), s.happened...)
	if s.undone {
		above = append(above, currentScore(g))
	}
	below := slices.Concat(s.notices, when(o.Started != nil && !w.NoButtons, "start.press_to_play"))
	if !style.needsBoard(g, s.found) {
		return chat.Message{Public: !o.IsAttempt(), Blocks: w.Lines(append(above, below...)...)}
	}
	return w.gameMessage(o.View, slices.Concat(w.Lines(above...), w.board(g), w.Lines(below...)))
}

// welcome is what a player should know on asking for the board of an attempt.
func welcome(v play.View) (lines []locale.Text) {
	if !v.IsAttempt() || v.IsOver() {
		return nil
	}
	if v.Game.Turn == 0 {
		lines = kinds[v.Game.Rules].introduce(v.Game, prefix(v))
	}
	return append(lines, formatOf(v).welcome(v)...)
}

// board is the code block, and what is still to find. The game may be nil.
func (w Writer) board(v *game.View) []chat.Block {
	if v == nil {
		return nil
	}
	goal := slices.Concat(when(v.Theme != "", "game.theme", locale.String("Title", v.Theme)), when(v.KeyWord != "", "game.key_word", written(v.Forms, v.KeyWord)),
		when(v.HasKeyWord && v.KeyWord == "" && !v.Ended, "game.has_key_word"), kinds[v.Rules].goal(v), when(!v.Ended && v.FreeHints > 0, "hint.free_left", locale.Count(v.FreeHints)))
	return append([]chat.Block{chat.PositionGrid(v.Board, v.Position)}, w.Lines(goal...)...)
}

// gameMessage is for everyone who shares the game. It adds the ending, if the game has one.
func (w Writer) gameMessage(v play.View, blocks []chat.Block) chat.Message {
	message := chat.Message{Public: !v.IsAttempt(), Blocks: append(blocks, w.Lines(Ending(v)...)...), Buttons: w.buttons(v, true)}
	if v.Game.Ended {
		message.Picture = w.picture(v.Game.Board, v.Game.Forms.AsWritten(Pictured(v.Game.Rules, v.Game.Moves())))
	}
	return message
}

// Status is a game or a contest at a glance, for the sender alone.
func (w Writer) Status(v play.View, notices ...locale.Text) chat.Message {
	g := v.Game
	if g == nil {
		message := w.standing(v.Contest)
		message.Public = false
		return message
	}
	below := slices.Concat([]locale.Text{currentScore(g)}, Best(g), notices, when(g.Ended, "game.has_ended"))
	// A press on a private copy of a shared board must answer the channel, so it rewrites nothing.
	return chat.Message{Blocks: slices.Concat(w.heading(Heading(v)), w.board(g), w.Lines(below...)), Buttons: w.buttons(v, v.IsAttempt())}
}

// WithPicture is the Status for everyone who shares the game, with a picture for the caller to fill in.
func (w Writer) WithPicture(v play.View) chat.Message {
	return chat.Message{Public: !v.IsAttempt(), Blocks: w.Status(v).Blocks, Buttons: w.buttons(v, true), Picture: &chat.Picture{}}
}

// Live is the channel's message for a shared game or a contest as it stands.
func (w Writer) Live(v play.View) chat.Message {
	switch {
	case v.Game != nil && v.Game.Trail == "" && !v.Game.Ended:
		// A game that an event or the touch board has started needs its introduction too.
		return w.liveBoard(v, story{notices: kinds[v.Game.Rules].introduce(v.Game, prefix(v))})
	case v.Game != nil:
		return w.liveBoard(v, story{})
	case v.Contest.Announced:
		return chat.Message{Public: true, Blocks: w.Lines(headline(v.Contest), locale.New(formatOf(v).channel.seeBelow))}
	}
	return w.standing(v.Contest)
}

// liveBoard has the whole game in one message, since each press rewrites it.
func (w Writer) liveBoard(v play.View, s story) chat.Message {
	g := v.Game
	lines := kinds[g.Rules].recap(v, s)
	if !g.Ended {
		lines = append(lines, Best(g)...)
	}
	// A hint stays until the board changes. Just after it was asked for, the story has it.
	if g.Hint != nil && len(s.happened) == 0 {
		lines = append(lines, locale.New("hint.for_you", hintClause(v)))
	}
	return w.gameMessage(v, slices.Concat(w.heading(Heading(v)), w.board(g), w.Lines(slices.Concat(lines, s.happened, s.notices)...)))
}
