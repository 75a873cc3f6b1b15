package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/internal/game"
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
var anyTimeCommands = []string{"start", "start theme", "start find", "start race", "daily", "board touch", "daily board touch"}

// AnyTimeButton is the ID of a button that says one of a few commands.
func AnyTimeButton(text string) string { return anyTimePrefix + text }

// GameButton is the ID of a button that gives "hint", "undo", "board" or "start" for a game as it is now.
// With the command "word" it is the ID of a form.
func GameButton(target game.Target, command string, live bool) string {
	if target.Daily {
		command = "daily " + command
	}
	id := fmt.Sprintf("%d:%d:%s", target.Game, target.Turn, command)
	if live {
		return livePrefix + id
	}
	return id
}

// DailyButton is the ID of a button that begins a day's daily.
func DailyButton(day game.Day) string { return fmt.Sprintf("0:%d:daily", day) }

// parseButton takes the text of a form too.
func parseButton(id, text string) Command {
	if command, found := strings.CutPrefix(id, anyTimePrefix); found && slices.Contains(anyTimeCommands, command) {
		return parseText(command)
	}
	id, opensForm := strings.CutPrefix(id, FormPrefix)
	id, live := strings.CutPrefix(id, livePrefix)
	parts := strings.Split(id, ":")
	outdated := unknown(game.Outdated(false))
	if len(parts) != 3 {
		return outdated
	}
	gameID, gameErr := strconv.ParseInt(parts[0], 10, 64)
	turn, turnErr := strconv.Atoi(parts[1])
	name, daily := strings.CutPrefix(parts[2], "daily ")
	if gameErr != nil || turnErr != nil || (gameID == 0) != (name == "daily") {
		return outdated
	}
	target, wholeGame := game.Target{Daily: daily, Game: gameID, Turn: turn}, game.Target{Daily: daily, Game: gameID, Turn: game.AnyTurn}
	var action Action
	switch name {
	case "daily":
		action = OnGame{Action: game.OpenDaily{Day: game.Day(turn)}}
	case "start":
		action = OnGame{Action: game.Start{Again: gameID}}
	case "board":
		action = OnGame{Action: game.Show{Target: wholeGame}}
	case "hint":
		action = OnGame{Action: game.AskHint{Target: target}, Live: live}
	case "undo":
		action = OnGame{Action: game.Undo{Target: target}, Live: live}
	case "word":
		if opensForm {
			return Command{Name: "form", Action: OpenForm{wholeGame, live}}
		}
		action = parseForm(text, wholeGame, live)
	default:
		return outdated
	}
	return Command{Name: name, Action: action}
}

func parseForm(text string, target game.Target, live bool) Action {
	entries := parseEntries(strings.Join(strings.Fields(typed.Tidy(text)), " "), true)
	if entries == nil {
		return Refused{game.Refuse("form.not_understood")}
	}
	action := play(entries, target)
	if onGame, ok := action.(OnGame); ok {
		onGame.Live = live
		return onGame
	}
	return action
}
