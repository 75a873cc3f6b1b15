package text

import (
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/puzzles/locale"
)

// withOpenBoard adds the button that asks for a link, if the touch board is on.
// The button cannot be the link itself, since everyone who sees a message would get the same one.
func (w Writer) withOpenBoard(target action.Target, buttons ...chat.Button) []chat.Button {
	if !w.TouchBoard {
		return buttons
	}
	return append(buttons, w.button("touch.open_board", command.AnyTimeButton(command.Prefix(target)+"board touch")))
}

// ScreenLink gives the sender alone an address of the shared screen.
func (w Writer) ScreenLink(url string) chat.Reply {
	reply := w.Private(locale.New("touch.screen_link"))
	reply.Messages[0].Buttons = []chat.Button{{Label: w.say("touch.open_screen"), URL: url, Primary: true}}
	return reply
}

// Link gives the sender alone an address of the touch board, with any advice on why the bot cannot post its moves.
func (w Writer) Link(url string, advice []locale.Text) chat.Reply {
	reply := w.Private(slices.Concat([]locale.Text{locale.New("touch.link")}, advice, when(len(advice) > 0, "touch.cannot_post"))...)
	reply.Messages[0].Buttons = []chat.Button{{Label: w.say("touch.open_link"), URL: url, Primary: true}}
	return reply
}
