package touchboard

import (
	"cmp"
	"context"
	"strings"
	"time"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/puzzles/locale"
)

// wording turns the game's views into the page's, for the holder of a link.
type wording struct {
	text.Writer
	link store.Link
}

func (s *Service) wording(ctx context.Context, link store.Link) wording {
	return wording{s.Writer(ctx, link.Community, link.Channel), link}
}

func (w wording) say(message locale.Text) string {
	var line strings.Builder
	for _, span := range w.Line(message) {
		line.WriteString(cmp.Or(span.Name, span.Text))
	}
	return line.String()
}

func (w wording) sayAll(messages ...locale.Text) (lines []string) {
	for _, message := range messages {
		lines = append(lines, w.say(message))
	}
	return lines
}

// outcome tells the sender of an action what it did. The page's view shows the rest.
func (w wording) outcome(o play.Outcome) touch.Result {
	var lines []locale.Text
	for _, event := range o.Events {
		switch e := event.(type) {
		case game.WordFound:
			lines = append(lines, found(o.View, e))
		case game.Hinted:
			lines = append(lines, text.HintCost(o.View, e))
		case game.Undone:
			lines = append(append(lines, locale.New("touch.undone", phrase.Word(o.Game.Forms.Written(e.Word)))), text.UndoPrice(o.Game.OptionsOf(e.Player, time.Time{}))...)
		case game.CreditKept, game.RankLost, game.KeyFound:
			lines = append(lines, text.Notice(o.View, e))
		}
	}
	return touch.Result{Lines: w.sayAll(lines...)}
}

// found is such as "coin +16".
func found(v play.View, word game.WordFound) locale.Text {
	if word.Bonus {
		return locale.New("touch.bonus", phrase.Word(word.Word))
	}
	return locale.New("touch.found", phrase.Word(v.Game.Forms.Written(word.Word)), locale.Int("Points", v.Game.Found[len(v.Game.Found)-1].Worth))
}
