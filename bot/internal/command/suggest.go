package command

import (
	"slices"
	"strings"

	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles/locale"
)

// otherWords has the command for each word by which other bots know it.
var otherWords = map[string]string{
	"mute": "ban", "timeout": "ban", "kick": "ban", "unmute": "allow", "unban": "allow", "stop": "quit", "cancel": "quit",
	"leaderboard": "top", "rankings": "top", "settings": "set", "race": "start race", "match": "start match",
	"team": "board team 2", "challenge": "board challenge", "events": "list events", "leave": "quit", "theme": "start theme", "all": "start all", "join": "board",
}

// likelyCommand returns the command that a word stands for or is a slip of the finger away from, or "" if there is none.
func likelyCommand(word string) string {
	word = strings.ToLower(typed.TrimPunctuation(word))
	if command, known := otherWords[word]; known {
		return command
	}
	if at := slices.IndexFunc(table, func(r row) bool { return typed.Distance(word, r.name) <= 1 }); at >= 0 {
		return table[at].name
	}
	return ""
}

// unknownCommand says that the first of some words is no command, and names the likely one.
func unknownCommand(words []string) []locale.Text {
	advice := locale.New("bot.see_help")
	if command := likelyCommand(words[0]); command != "" {
		if len(words) > 1 && isPlayer(words[1]) {
			command += " @…"
		}
		advice = locale.New("bot.nearest_command", locale.String("Command", command))
	}
	return []locale.Text{locale.New("bot.unknown_command", phrase.Typed(words[0])), advice}
}

// Suggestions returns the command that may have been meant by bare words of which the first is not on the board.
func (a OnGame) Suggestions() []locale.Text {
	if len(a.Bare) == 0 {
		return nil
	}
	command := likelyCommand(a.Bare[0])
	switch r := rowNamed(command); {
	case command == "":
		return nil
	case len(a.Bare) > 1:
		return unknownCommand(a.Bare)
	case r != nil && (r.playing || command == "solution"):
		command = Prefix(a.Action.Aim()) + command
	}
	return []locale.Text{locale.New("bot.did_you_mean", locale.String("Command", command))}
}

// startWords has what to type after "start" for each word that names no puzzle, but says what is wanted.
var startWords = [][2]string{
	{"race", "race"}, {"match", "match"}, {"challenge", "challenge 7d"}, {"theme", "theme"}, {"find", "find"}, {"wordsearch", "find"}, {"hunt", "5x5"}, {"all", "all"}, {"allwords", "all"}, {"boggle", "all"},
	{"hosted", "+hosted"}, {"easy", "find +easy"}, {"hard", "8x8"}, {"big", "8x8"}, {"small", "4x4"},
}

// likelyStart returns the command that a name which is no puzzle's may stand for, or "".
func likelyStart(args []string) string {
	for _, word := range startWords {
		if typed.Distance(strings.ToLower(args[0]), word[0]) <= 1 {
			return "start " + word[1]
		}
	}
	return ""
}
