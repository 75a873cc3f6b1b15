package text

import (
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/puzzles/locale"
)

// wordsShown keeps a live board within one message.
const wordsShown = 40

// Outcome words what an action did. Live is whether the reply rewrites the message that was pressed.
func (w Writer) Outcome(o game.Outcome, live bool) chat.Reply {
	var message chat.Message
	switch v := o.View; {
	case v.Race != nil:
		message = w.raceOutcome(o)
	case o.Shown:
		message = w.Status(v, o.Notices...)
	case live:
		message = w.liveBoard(o)
		message.Replace = true
	default:
		message = w.gameMessage(v, slices.Concat(w.Lines(o.Played...), w.Lines(o.Events...), w.scoreAfterUndo(o), w.board(v), w.Lines(o.Notices...)))
	}
	if o.Replaced != nil {
		message.Blocks = slices.Concat(w.Lines(o.Replaced.Ending...), []chat.Block{chat.Line{}}, message.Blocks)
	}

	reply := w.Reply(message)
	if o.Secret {
		// Platforms show the command with a public first message.
		reply = w.Reply(chat.Message{Blocks: w.Lines(locale.New("start.kept_secret"))}, message)
	}
	if len(o.View.Result) > 0 && !o.Shown {
		reply.Messages = append(reply.Messages, w.Announcement(o.View))
	}
	if o.Refusal != nil {
		reply.Messages = append(reply.Messages, w.Refusal(o.Refusal))
	}
	return reply
}

func (w Writer) scoreAfterUndo(o game.Outcome) []chat.Block {
	if !o.Undone {
		return nil
	}
	return w.Lines(game.CurrentScore(o.View.Score))
}

// board is the code block, and what is still to find.
func (w Writer) board(v game.View) []chat.Block {
	if v.Position == nil {
		return nil
	}
	return append([]chat.Block{chat.PositionGrid(v.Board, v.Position)}, w.Lines(v.Goal...)...)
}

// gameMessage is for everyone who shares the game. It adds the ending, if the game has one.
func (w Writer) gameMessage(v game.View, blocks []chat.Block) chat.Message {
	message := chat.Message{Public: !v.Private, Blocks: append(blocks, w.Lines(v.Ending...)...), Buttons: w.buttons(v, true)}
	if v.Ended {
		message.Picture = w.picture(v.Board, v.Moves())
	}
	return message
}

// Status is the game at a glance, for the sender alone.
func (w Writer) Status(v game.View, notices ...locale.Text) chat.Message {
	if v.Race != nil {
		message := w.Live(v, false)
		message.Public = false
		return message
	}
	blocks := slices.Concat(w.heading(v.Heading), w.board(v), w.Lines(game.CurrentScore(v.Score)), w.Lines(v.Best...), w.Lines(notices...))
	if v.Ended {
		blocks = append(blocks, w.Line(locale.New("game.has_ended")))
	}
	// A press on a private copy of a shared board must answer the channel, so it rewrites nothing.
	return chat.Message{Blocks: blocks, Buttons: w.buttons(v, v.Private)}
}

// WithPicture is the Status for everyone who shares the game, with a picture for the caller to fill in.
func (w Writer) WithPicture(v game.View) chat.Message {
	return chat.Message{Public: !v.Private, Blocks: w.Status(v).Blocks, Buttons: w.buttons(v, true), Picture: &chat.Picture{}}
}

// Live is the channel's message for a game as it stands. Announced is whether a race's results have a message of their own.
func (w Writer) Live(v game.View, announced bool) chat.Message {
	switch {
	case v.Race == nil:
		return w.liveBoard(game.Outcome{View: v})
	case !v.Ended:
		return w.runningRace(v, []locale.Text{v.Race.Headline}, nil)
	case announced:
		return chat.Message{Public: true, Blocks: w.Lines(v.Race.Headline, locale.New("race.over_see_below"))}
	}
	return w.Announcement(v)
}

// liveBoard has the whole game in one message, since each press rewrites it.
func (w Writer) liveBoard(o game.Outcome) chat.Message {
	v := o.View
	// The four lines are the last word's whatever was pressed, so only bonus words are taken from Played.
	lines := slices.DeleteFunc(slices.Clone(o.Played), func(line locale.Text) bool { return line.ID != "rule.bonus_word" })
	if o.Undone || len(v.Found) == 0 {
		lines = append(lines, game.CurrentScore(v.Score))
	} else if lines = append(lines, v.LastWord...); !v.Private {
		lines = append(lines, locale.New("game.found_by", game.Player(v.Found[len(v.Found)-1].Player)))
	}
	// A shared game's ending lists the words by their finders.
	if !v.Ended || v.Private {
		var words []string
		for _, found := range v.Found {
			words = append(words, found.Word)
		}
		lines = slices.Concat(lines, listed("game.words_so_far", words), listed("game.bonus_words", v.Bonus))
	}
	if !v.Ended {
		lines = append(lines, v.Best...)
	}
	// A hint stays until the board changes. Just after it was asked for, the Events have it.
	if v.Hint != nil && len(o.Events) == 0 {
		lines = append(lines, locale.New("hint.for_you", locale.Nested("Hint", v.Hint.Text)))
	}
	return w.gameMessage(v, slices.Concat(w.heading(v.Heading), w.board(v), w.Lines(slices.Concat(lines, o.Events, o.Notices)...)))
}

func listed(id string, words []string) []locale.Text {
	if len(words) == 0 {
		return nil
	}
	return []locale.Text{locale.New(id, locale.List("Words", words, wordsShown))}
}
