package text

import (
	"strconv"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/play"
	"wordhunt/puzzles/locale"
)

func (w Writer) say(id string) string { return locale.New(id).In(w.Language) }

func (w Writer) button(label, id string) chat.Button { return chat.Button{Label: w.say(label), ID: id} }

func (w Writer) primary(label, id string) chat.Button {
	return chat.Button{Label: w.say(label), ID: id, Primary: true}
}

// buttons returns those that go under a board. Live is whether a press rewrites that board's message.
func (w Writer) buttons(v play.View, live bool) []chat.Button {
	target := v.Target()
	switch {
	case v.Game.Ended && v.IsAttempt() && v.Contest.Serial < v.Contest.Rounds:
		return []chat.Button{w.primary("button.next_round", command.GameButton(action.Target{ID: v.Contest.Parent}, "board", false))}
	case v.Game.Ended && v.IsAttempt():
		return nil
	case v.Game.Ended:
		return []chat.Button{w.primary("button.play_again", command.GameButton(target, "start", false))}
	}
	// Everyone sees a shared board's buttons, so its costs are those of a player who has had no hint.
	var player chat.User
	if v.IsAttempt() {
		player = v.Game.Starter
	}
	options := v.Game.OptionsOf(player, time.Time{})
	buttons := []chat.Button{
		w.primary("button.enter_words", command.FormPrefix+command.GameButton(target, "word", live)),
		w.costing(HintPrice(options), w.button("button.hint", command.GameButton(target, "hint "+strconv.Itoa(v.Game.HintsGiven+1), live))),
	}
	if v.Game.CanUndo {
		buttons = append(buttons, w.costing(UndoPrice(options), w.button("button.undo", command.GameButton(target, "undo", live))))
	}
	return w.withOpenBoard(target, buttons...)
}

// costing adds a price, if there is one, to a button's label.
func (w Writer) costing(price []locale.Text, button chat.Button) chat.Button {
	for _, text := range price {
		button.Label += " (" + text.In(w.Language) + ")"
	}
	return button
}

// HintPrice says in a few words what the next hint would cost. It is empty where that is nothing.
func HintPrice(options game.Options) []locale.Text {
	id := map[game.HintCost]string{game.CostsHalf: "hint.price_half", game.CostsAll: "hint.price_all"}[options.HintCost]
	return when(id != "", id)
}

// UndoPrice is HintPrice for an undo.
func UndoPrice(options game.Options) []locale.Text {
	return when(options.UndoCost > 0, "game.undo_price", locale.Int("Cost", options.UndoCost))
}

// Form asks for words. Straight is whether they are a word-find's.
func (w Writer) Form(open command.OpenForm, straight bool) chat.Reply {
	reply := w.Private(locale.New("form.type_instead"))
	reply.Form = &chat.Form{
		ID: command.GameButton(open.Target, "word", open.Live), MaxLength: command.MaxLength,
		Title: w.say("form.title"), Submit: w.say("form.submit"), Cancel: w.say("form.cancel"),
		Label: w.say("form.words_label"), Placeholder: w.say("form.words_placeholder"),
	}
	if straight {
		reply.Form.Label, reply.Form.Placeholder = w.say("form.lines_label"), w.say("form.lines_placeholder")
	}
	return reply
}

// Help has, on its front page, a button for each kind of game, and on the page of events one for each way to run them.
func (w Writer) Help(help command.Help) chat.Reply {
	lines, page := help.Lines()
	if page == "" && !w.NoButtons {
		lines[0] = locale.New("help.front_press")
	}
	reply := w.Private(lines...)
	switch page {
	case "events":
		reply.Messages[0].Buttons = []chat.Button{
			w.primary("button.match_now", command.AnyTimeButton("start match")),
			w.button("button.about_matches", command.AnyTimeButton("help match")),
			w.button("button.calendar", command.AnyTimeButton("list events")),
			w.button("button.post_daily", command.AnyTimeButton("set daily 09:00")),
		}
	case "":
		reply.Messages[0].Buttons = []chat.Button{
			w.primary("button.themed", command.AnyTimeButton("start theme")),
			w.button("button.all_words", command.AnyTimeButton("start all")),
			w.button("button.hunt", command.AnyTimeButton("start")),
			w.button("button.word_find", command.AnyTimeButton("start find")),
			w.button("button.race", command.AnyTimeButton("start race")),
			w.button("button.match", command.AnyTimeButton("start match")),
			w.button("button.daily", command.AnyTimeButton("daily")),
		}
	}
	return reply
}
