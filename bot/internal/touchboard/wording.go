package touchboard

import (
	"cmp"
	"context"
	"strings"

	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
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

// pageRefusals has the page's own message for each refusal whose message in chat sends the reader to a command.
var pageRefusals = map[string]string{
	"game.outdated_button": "touch.outdated", "daily.outdated_button": "touch.outdated", "bot.wrong_channel": "touch.wrong_channel",
	string(game.NoWordLeft): "touch.stuck", contest.Race.Refusals.Closed: "touch.race_closed",
}

func (w wording) refusal(refused *refusal.Error) touch.Result {
	lines := refused.Lines
	if id, hasOwn := pageRefusals[refused.Code()]; hasOwn {
		lines = []locale.Text{locale.New(id)}
	}
	return touch.Result{Refused: refused.Code() != "bot.counted_once", Lines: w.sayAll(lines...)}
}

// outcome tells the sender of an action what it did. The page's view shows the rest.
func (w wording) outcome(o play.Outcome) (result touch.Result) {
	var lines, notes []locale.Text
	for _, event := range o.Events {
		switch e := event.(type) {
		case game.WordFound:
			lines, result.Turn = text.Found([]game.WordFound{e}, o.Game.Score), o.Game.Turn
		case game.Hinted:
			lines = append(lines, text.HintCost(o.View, e))
		case game.Undone:
			lines = append(lines, text.Undone(o.View, e))
		case game.ClearLost:
			notes = append(notes, locale.New("touch.clear_lost"))
		case game.BestLowered:
			notes = append(notes, locale.New("touch.best_lowered", locale.Int("Now", e.Now), locale.Int("Before", e.Before)))
		case game.Stuck:
			notes = append(notes, locale.New("touch.stuck"))
		case game.CreditKept, game.RankLost:
			notes = append(notes, text.Notice(o.View, e))
		}
	}
	result.Lines, result.Notes = w.sayAll(lines...), w.sayAll(notes...)
	return result
}
