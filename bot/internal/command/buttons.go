package command

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/typed"
)

// A button's ID is "GAME:TURN:COMMAND", and the daily post's "0:DAY:daily". Buttons outlive releases
// in channels' histories, so those forms stay. These prefixes may go before one.
const (
	// FormPrefix marks a button that opens the form whose ID follows.
	FormPrefix = "form:"
	// livePrefix marks a button or form whose reply rewrites its message.
	livePrefix = "live:"
	// anyTimePrefix goes before one of anyTimeCommands, in place of a game and turn.
	anyTimePrefix = "say:"
)

// anyTimeCommands are those that a button can give whatever the channel is playing.
var anyTimeCommands = []string{
	"start", "start theme", "start find", "start all", "start race", "daily", "board touch",
	"start match", "help match", "list events", "set daily 09:00",
}

// AnyTimeButton is the ID of a button that says one of a few commands.
func AnyTimeButton(text string) string { return anyTimePrefix + text }

// GameButton is the ID of a button that gives "hint NUMBER", "undo", "board", "team NUMBER", "begin" or "start" for a game as it is now.
// With the command "word" it is the ID of a form.
func GameButton(target action.Target, command string, live bool) string {
	id := fmt.Sprintf("%d:%d:%s%s", target.ID, target.Turn, Prefix(target), command)
	if live {
		return livePrefix + id
	}
	return id
}

// Prefix returns what goes before a command to aim it at a target: "daily ", "board challenge 2 ", or nothing for the channel's own game.
func Prefix(target action.Target) string {
	switch {
	case target.Contest == nil:
		return ""
	case target.IsBeside():
		return fmt.Sprintf("board %s %d ", target.Contest.Name, target.Number)
	}
	return target.Contest.Name + " "
}

// DailyButton is the ID of a button that begins a day's daily.
func DailyButton(day dates.Day) string { return fmt.Sprintf("0:%d:daily", day) }

// parseButton reads a button's ID, or a form's with its text.
func parseButton(id, text string) Command {
	if command, found := strings.CutPrefix(id, anyTimePrefix); found {
		if _, rest := cutPrefix(strings.Fields(command)); slices.Contains(anyTimeCommands, command) || strings.Join(rest, " ") == "board touch" {
			return parseText(command)
		}
	}
	id, opensForm := strings.CutPrefix(id, FormPrefix)
	id, live := strings.CutPrefix(id, livePrefix)
	parts := strings.Split(id, ":")
	outdated := unknown(refusal.New("game.outdated_button"))
	if len(parts) != 3 {
		return outdated
	}
	gameID, gameErr := strconv.ParseInt(parts[0], 10, 64)
	turn, turnErr := strconv.Atoi(parts[1])
	target, words := cutPrefix(strings.Fields(parts[2]))
	name, numberText, _ := strings.Cut(cmp.Or(strings.Join(words, " "), parts[2]), " ")
	number, _ := strconv.Atoi(numberText)
	if gameErr != nil || turnErr != nil || (gameID == 0) != (name == "daily") {
		return outdated
	}
	target.ID, target.Turn = gameID, turn
	wholeGame := target
	wholeGame.Turn = action.AnyTurn
	command := Command{Name: name, Plays: true}
	switch name {
	case "daily":
		command.Action = OnGame{Action: action.Show{Target: wholeGame, Day: dates.Day(turn)}}
	case "start":
		command.Action = OnGame{Action: action.Start{Target: wholeGame}}
	case "board":
		command.Action = OnGame{Action: action.Show{Target: wholeGame}}
	case "team":
		command.Name, command.Action = "board", OnGame{Action: action.Join{Target: wholeGame, Team: number}}
	case "begin":
		command.Name, command.Action = "start", OnGame{Action: action.Begin{Target: wholeGame}}
	case "hint":
		command.Action = OnGame{Action: action.Hint{Target: target, Number: number}, Live: live}
	case "undo":
		command.Action = OnGame{Action: action.Undo{Target: target}, Live: live}
	case "word":
		if opensForm {
			return Command{Name: "form", Plays: true, Action: OpenForm{wholeGame, live}}
		}
		command.Action = parseForm(text, wholeGame, live)
	default:
		return outdated
	}
	return command
}

func parseForm(text string, target action.Target, live bool) Action {
	entries := parseEntries(strings.Join(strings.Fields(typed.Tidy(text)), " "), true)
	if entries == nil {
		return Refused{refusal.New("form.not_understood")}
	}
	parsed := play(entries, target)
	if onGame, ok := parsed.(OnGame); ok {
		onGame.Live = live
		return onGame
	}
	return parsed
}
