package text

import (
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

// Link gives the sender alone an address of the touch board.
func (w Writer) Link(url string) chat.Reply {
	reply := w.Private(locale.New("touch.link"))
	reply.Messages[0].Buttons = []chat.Button{{Label: w.say("touch.open_link"), URL: url, Primary: true}}
	return reply
}
