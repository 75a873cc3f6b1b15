package touchboard

import (
	"cmp"
	"context"
	"strings"
	"time"

	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/engine"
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

// pageRefusals has the page's own message for each refusal whose message in chat is a rule's, or sends the reader to a command.
var pageRefusals = map[string]string{
	"game.outdated_button": outdated, "daily.outdated_button": outdated, "bot.wrong_channel": "touch.wrong_channel",
	string(game.NoWordLeft): "touch.stuck", contest.Race.Refusals.Closed: "touch.race_closed", countedOnce: "touch.counted",
	"rule.non_existent": "touch.not_a_word", string(engine.NotOnList): "touch.not_a_word", string(engine.NotOnBoard): "touch.not_on_board",
	string(engine.AlreadyFound): "touch.already_found", "rule.path_too_short": "touch.too_short",
	"rule.visited_previously": "touch.letters_taken", "rule.visited_twice": "touch.letter_twice",
	"rule.not_adjacent": "touch.no_diagonals", string(game.NeedsDiagonal): "touch.no_diagonals", "rule.not_straight": "touch.not_straight",
	contest.Race.Refusals.BadLength: "touch.race_length",
	string(game.NotThere):           "touch.drag_it", string(game.SayWhere): "touch.drag_it",
}

const outdated, countedOnce = "touch.outdated", "bot.counted_once"

// refusal words a refusal for the page. Of several lines that the page has its own words for, the last is the most exact.
func (w wording) refusal(refused *refusal.Error) touch.Result {
	lines := refused.Lines
	for _, line := range refused.Lines {
		if id, hasOwn := pageRefusals[line.ID]; hasOwn {
			lines = []locale.Text{locale.New(id)}
		}
	}
	return touch.Result{Refused: refused.Code() != countedOnce, Stale: lines[0].ID == outdated, Lines: w.sayAll(lines...)}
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
			lines = append(append(lines, locale.New("touch.undone", phrase.Word(e.Word))), text.UndoPrice(o.Game.OptionsOf(e.Player, time.Time{}))...)
		case game.CreditKept, game.RankLost:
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
	return locale.New("touch.found", phrase.Word(word.Word), locale.Int("Points", v.Game.Found[len(v.Game.Found)-1].Worth))
}
