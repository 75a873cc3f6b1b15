package touchboard

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/touch"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// pageMessages has the page's own message for each refusal or note whose message in chat is a rule's, or makes no sense without its commands.
var pageMessages = map[string]string{
	"game.outdated_button": outdated, "daily.outdated_button": outdated, "bot.wrong_channel": "touch.wrong_channel",
	string(game.NoWordLeft): "touch.stuck", contest.Race.Refusals.Closed: "touch.race_closed", countedOnce: "touch.counted",
	"rule.non_existent": "touch.not_a_word", string(engine.NotOnList): "touch.not_a_word", string(engine.NotOnBoard): "touch.not_on_board",
	string(engine.AlreadyFound): "touch.already_found", "rule.path_too_short": "touch.too_short",
	"rule.visited_previously": "touch.letters_taken", "rule.visited_twice": "touch.letter_twice",
	"rule.not_adjacent": "touch.no_diagonals", string(game.NeedsDiagonal): "touch.no_diagonals", "rule.not_straight": "touch.not_straight",
	contest.Race.Refusals.BadLength: "touch.race_length",
	string(game.NotThere):           "touch.drag_it", string(game.SayWhere): "touch.drag_it",
	"match.between_rounds": "touch.round_over", contest.Match.Refusals.Closed: "touch.match_closed", contest.Match.Refusals.BadLength: "touch.round_length",
	"start.easy_needs_find": "touch.easy_needs_find", "start.hard_needs_theme": "touch.hard_needs_theme", "start.easy_or_hard": "touch.easy_or_hard",
	"start.no_clues": "touch.no_clues", "start.secret": "touch.secret",
	"library.no_such_theme": "touch.no_such_theme", "library.see_list": "touch.no_such_puzzle", "race.not_joined": "touch.not_joined",
}

const outdated, countedOnce = "touch.outdated", "bot.counted_once"

// refusal words a refusal for the page. Of several lines that the page has its own words for, the last is the most exact.
func (w wording) refusal(refused *refusal.Error) touch.Result {
	lines := refused.Lines
	for _, line := range refused.Lines {
		if _, hasOwn := pageMessages[line.ID]; hasOwn {
			lines = []locale.Text{line}
		}
	}
	return touch.Result{Refused: refused.Code() != countedOnce, Stale: pageMessages[lines[0].ID] == outdated, Lines: w.reword(lines...)}
}

// reword says chat's messages on the page: in the page's own words if it has any, and otherwise without their advice on commands.
func (w wording) reword(messages ...locale.Text) (lines []string) {
	for _, message := range messages {
		message.ID = cmp.Or(pageMessages[message.ID], message.ID)
		if strings.HasPrefix(message.ID, "touch.") {
			lines = append(lines, w.say(message))
		} else {
			lines = append(lines, cmp.Or(w.withoutCommands(message), w.say(message)))
		}
	}
	return lines
}

var sentenceEnd = regexp.MustCompile(`[.?!]( |$)`)

// withoutCommands words a message, leaving out each sentence that names a chat command.
func (w wording) withoutCommands(message locale.Text) string {
	var kept, sentence string
	hasCommand := false
	endSentence := func() {
		if !hasCommand {
			kept += sentence
		}
		sentence, hasCommand = "", false
	}
	spans := w.Line(message)
	for i, part := range message.Parts(w.Language) {
		rest := cmp.Or(spans[i].Name, spans[i].Text)
		hasCommand = hasCommand || part.Style == locale.Command
		// Only the message's own words end a sentence: a value may have any punctuation.
		for part.Value == "" && part.Style == locale.Plain {
			end := sentenceEnd.FindStringIndex(rest)
			if end == nil {
				break
			}
			sentence, rest = sentence+rest[:end[1]], rest[end[1]:]
			endSentence()
		}
		sentence += rest
	}
	endSentence()
	return strings.TrimSpace(kept)
}

// explainRepeat replaces the rules' refusal of a typed word that has been found. They may know only that its letters are gone.
func explainRepeat(err error, word string) error {
	_, byEngine := errors.AsType[engine.Refusal](err)
	_, byGame := errors.AsType[game.Refusal](err)
	if on, ok := errors.AsType[*play.RefusedOn](err); ok && (byEngine || byGame) && on.View.Game != nil && on.View.Game.HasFound(word) {
		return engine.Refusal{Code: engine.AlreadyFound, Word: word}
	}
	return err
}
