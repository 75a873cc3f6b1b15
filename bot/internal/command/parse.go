package command

import (
	"strings"
	"unicode/utf8"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/typed"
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
		return rowNamed("upload").command(Upload{request.Upload})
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
	if target, rest := cutPrefix(words); target.Contest != nil && len(rest) > 0 {
		switch next := rowOf(rest[0]); {
		case next == nil || next.playing:
			in.target, words = target, rest
		case next.name == "help":
			words = []string{"help", target.Contest.Name}
		}
	}
	if in.args = words[1:]; rowOf(words[0]) != nil {
		command := rowOf(words[0]).read(in)
		command.AsWords = asWords(words, in.target)
		return command
	}
	return parseBare(words, in.target)
}

// asWords returns nil unless text that starts with a command's name is several words and nothing else, or a phrase and its cell.
func asWords(words []string, target action.Target) *Command {
	text := strings.Join(words, " ")
	entries := splitWords(text)
	if move := splitMove(text); move.wordAndCell() != nil && writtenWord.MatchString(move.col) {
		entries = []typedMove{move}
	} else if len(entries) < 2 {
		return nil
	}
	onGame, isOnGame := play(entries, target).(OnGame)
	if !isOnGame {
		return nil
	}
	moves := onGame.Action.(action.Play)
	moves.Doubtful = true
	return &Command{Name: "word", Plays: true, Action: OnGame{Action: moves}}
}

func rowOf(word string) *row { return rowNamed(strings.ToLower(typed.TrimPunctuation(word))) }

func (r *row) read(in input) Command {
	if len(in.args) <= r.maxArgs {
		if parsed := r.parse(in); parsed != nil {
			return r.command(parsed)
		}
	}
	return r.command(Refused{refusal.New("bot.misuse").And(r.usageLines()...)})
}

// command gives an action its row's name and rights, but for the actions that need others.
func (r *row) command(parsed Action) Command {
	command := Command{Name: r.name, Needs: r.needs, Plays: r.inChannel, AlwaysAllowed: r.alwaysAllowed, Action: parsed}
	var ofDictionary bool
	switch a := parsed.(type) {
	case Upload:
		ofDictionary = a.Dictionary
	case PromptUpload:
		ofDictionary = a.Dictionary
	case ExportStandings, ExportChallenge, CommunityStats, ThemeWorksheets:
		command.Needs, command.Plays = access.Host, false
	case RemoveDictionary, SetTimezone, SetDictionary, SetLanguage, SetDailyKind, SetHosts, SetChannels, SetTyped, SetCoarse:
		command.Needs = access.Admin
	}
	if ofDictionary {
		command.Needs = access.Admin
	}
	return command
}

// parseBare reads text that starts with no command: moves, words, or a mistake.
func parseBare(words []string, target action.Target) Command {
	entries := parseEntries(strings.Join(words, " "), false)
	if entries == nil {
		return unknown(&refusal.Error{Lines: unknownCommand(words)})
	}
	parsed := play(entries, target)
	onGame, isOnGame := parsed.(OnGame)
	if !isOnGame || entries[0].word == "" {
		return Command{Name: "move", Plays: true, Action: parsed}
	}
	onGame.Bare = words
	return Command{Name: "word", Plays: true, Action: onGame}
}
