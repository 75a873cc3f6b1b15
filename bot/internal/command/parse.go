package command

import (
	"strings"
	"unicode/utf8"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles/locale"
)

// MaxLength is the most characters in a command or a form.
const MaxLength = 1000

// input is what a row's parser gets.
type input struct {
	// args are the words after the command's name, in the case in which they were typed.
	args []string
	// text is the whole command exactly as it came.
	text   string
	target action.Target
}

// arg is an argument in lower case, or "" past the last.
func (in input) arg(i int) string {
	if i >= len(in.args) {
		return ""
	}
	return strings.ToLower(in.args[i])
}

// from joins the arguments from the i-th on.
func (in input) from(i int) string { return strings.Join(in.args[min(i, len(in.args)):], " ") }

// Parse reads a request.
func Parse(request chat.Request) Command {
	switch {
	case request.Upload != nil:
		return Command{Name: "upload", Admin: true, Action: Upload{request.Upload}}
	case utf8.RuneCountInString(request.Text) > MaxLength:
		return unknown(refusal.New("bot.too_long"))
	case request.Button != "":
		return parseButton(request.Button, request.Text)
	}
	return parseText(request.Text)
}

func unknown(why *refusal.Error) Command { return Command{Name: "unknown", Action: Refused{why}} }

func parseText(text string) Command {
	words := strings.Fields(typed.Tidy(text))
	// Someone who pastes a whole example types the slash command twice.
	if len(words) > 1 && strings.HasPrefix(words[0], "/") {
		words = words[1:]
	}
	if len(words) == 0 {
		return rowNamed("help").read(input{})
	}
	in := input{text: text}
	if len(words) > 1 && strings.EqualFold(words[0], "daily") {
		switch next := rowOf(words[1]); {
		case next == nil || next.playing:
			in.target.Contest, words = contest.Daily, words[1:]
		case next.name == "help":
			words = []string{"help", "daily"}
		}
	}
	if in.args = words[1:]; rowOf(words[0]) != nil {
		return rowOf(words[0]).read(in)
	}
	return parseBare(words, in.target)
}

func rowOf(word string) *row { return rowNamed(strings.ToLower(typed.TrimPunctuation(word))) }

func (r *row) read(in input) Command {
	command := Command{Name: r.name, Admin: r.admin}
	if len(in.args) <= r.maxArgs {
		command.Action = r.parse(in)
	}
	if command.Action == nil {
		command.Action = Refused{refusal.New("bot.misuse").And(r.usageLines()...)}
	}
	return command
}

// parseBare reads text that starts with no command: moves, words, or a mistake.
func parseBare(words []string, target action.Target) Command {
	entries := parseEntries(strings.Join(words, " "), false)
	if entries == nil {
		return unknown(&refusal.Error{Lines: unknownCommand(words[0])})
	}
	parsed := play(entries, target)
	onGame, isOnGame := parsed.(OnGame)
	if !isOnGame || entries[0].word == "" {
		return Command{Name: "move", Action: parsed}
	}
	onGame.Bare = words
	return Command{Name: "word", Action: onGame}
}

func unknownCommand(word string) []locale.Text {
	return []locale.Text{
		locale.New("bot.unknown_command", phrase.Typed(word)),
		locale.New("bot.nearest_command", locale.String("Command", nearestRow(typed.TrimPunctuation(word)).name)),
	}
}

func nearestRow(word string) *row {
	names := make([]string, len(table))
	for i, r := range table {
		names[i] = r.name
	}
	return rowNamed(typed.Nearest(word, names, 1)[0])
}

// Suggestions returns the commands that may have been meant by bare words of which the first is not on the board. Several words get the nearest command,
// and a single one gets it only if it is a slip of the finger away.
func (a OnGame) Suggestions() []locale.Text {
	switch len(a.Bare) {
	case 0:
		return nil
	case 1:
	default:
		return unknownCommand(a.Bare[0])
	}
	word := strings.ToLower(typed.TrimPunctuation(a.Bare[0]))
	nearest := nearestRow(word)
	if typed.Distance(word, nearest.name) > 1 {
		return nil
	}
	name := nearest.name
	if nearest.playing || name == "solution" {
		name = Prefix(a.Action.Aim()) + name
	}
	return []locale.Text{locale.New("bot.did_you_mean", locale.String("Command", name))}
}
