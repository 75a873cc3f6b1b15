package text

import (
	"strings"
	"unicode"

	"wordhunt/bot/chat"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// leftToRightMark is an invisible left-to-right letter. The adapters drop Unicode's isolates, as they do in users' text.
const leftToRightMark = "\u200e"

// isolateRightToLeft keeps a right-to-left value from moving the rest of its line, whose spans show the parts.
// At the start it would turn the whole line round, and before a number or a name it would draw that to its other side.
// Commands are left as they are, to be copied.
func isolateRightToLeft(line chat.Line, parts []locale.Part) {
	first, previous := -1, -1
	for i, part := range parts {
		if !strings.ContainsFunc(part.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			continue
		}
		if previous < 0 {
			first = i
		} else if span := &line[previous]; (span.Style == chat.Plain || span.Style == chat.Bold) && strings.ContainsFunc(span.Text, engine.IsRightToLeft) {
			if previous == first {
				span.Text = leftToRightMark + span.Text
			}
			if isOwnWords := part.Value == "" && part.Style == locale.Plain; !isOwnWords {
				span.Text += leftToRightMark
			}
		}
		previous = i
	}
}
