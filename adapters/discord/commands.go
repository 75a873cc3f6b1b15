package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"wordhunt/puzzles/locale"
)

const (
	textOption     = "text"
	fileOption     = "file"
	wordsOption    = "words"
	nameOption     = "name"
	languageOption = "language"

	puzzleSubcommand     = "upload"
	dictionarySubcommand = "dictionary"
	themeSubcommand      = "theme"

	// Where a command can be used, and how the application is installed.
	inServers, inBotDMs = 0, 1
	serverInstall       = 0
	// entryPointCommand is the type of the command that Discord adds when Activities are turned on.
	entryPointCommand = 4
)

// validCommand leaves room for "-puzzles" within Discord's 32 characters.
var validCommand = regexp.MustCompile(`^[-_\p{L}\p{N}]{1,24}$`)

type commandNames struct{ play, upload string }

func nameCommands(play string) (commandNames, error) {
	if !validCommand.MatchString(play) || play != strings.ToLower(play) {
		return commandNames{}, errors.New("HUNT_COMMAND must be 1 to 24 lower-case letters, digits, hyphens or underscores for Discord")
	}
	if play == "hunt" {
		return commandNames{play, "puzzles"}, nil
	}
	return commandNames{play, play + "-puzzles"}, nil
}

// command adds the fields that discordgo's type lacks.
type command struct {
	discordgo.ApplicationCommand
	Contexts         []int `json:"contexts"`
	IntegrationTypes []int `json:"integration_types"`
}

type commandOption = discordgo.ApplicationCommandOption

// commands gives the bot's own commands, in a list that can also hold one of Discord's.
func (names commandNames) commands() []any {
	const (
		subcommand = discordgo.ApplicationCommandOptionSubCommand
		text       = discordgo.ApplicationCommandOptionString
		file       = discordgo.ApplicationCommandOptionAttachment
	)
	name := newOption(text, nameOption, "discord.menu.name")

	// With one required option and no other, clients put whatever is typed or pasted into it.
	play := discordgo.ApplicationCommand{
		Name:                     names.play,
		Description:              locale.New("discord.menu.play").String(),
		DescriptionLocalizations: new(translations("discord.menu.play_translated")),
		Options:                  []*commandOption{required(newOption(text, textOption, "discord.menu.text"))},
	}
	// Default member permissions would hide this command from hosts and HUNT_ADMINS.
	upload := discordgo.ApplicationCommand{
		Name:                     names.upload,
		Description:              locale.New("discord.menu.uploads").String(),
		DescriptionLocalizations: new(translations("discord.menu.uploads")),
		Options: []*commandOption{
			newOption(subcommand, puzzleSubcommand, "discord.menu.puzzle",
				required(newOption(file, fileOption, "discord.menu.puzzle_file")),
				newOption(file, wordsOption, "discord.menu.puzzle_words"),
				name),
			newOption(subcommand, dictionarySubcommand, "discord.menu.dictionary",
				required(newOption(file, fileOption, "discord.menu.dictionary_file")),
				name,
				newOption(text, languageOption, "discord.menu.dictionary_language")),
			newOption(subcommand, themeSubcommand, "discord.menu.theme",
				required(newOption(file, fileOption, "discord.menu.theme_file")),
				name),
		},
	}
	return []any{
		command{play, []int{inServers, inBotDMs}, []int{serverInstall}},
		command{upload, []int{inServers}, []int{serverInstall}},
	}
}

func newOption(kind discordgo.ApplicationCommandOptionType, name, descriptionID string, inner ...*commandOption) *commandOption {
	return &commandOption{
		Type: kind, Name: name, Options: inner,
		Description: locale.New(descriptionID).String(), DescriptionLocalizations: translations(descriptionID),
	}
}

func required(option *commandOption) *commandOption {
	option.Required = true
	return option
}

// translations gives a message for each of Discord's locales whose language the catalogue has, English aside.
func translations(id string) map[discordgo.Locale]string {
	texts := map[discordgo.Locale]string{}
	for _, code := range locale.Codes() {
		for discordLocale := range discordgo.Locales {
			if language, _, _ := strings.Cut(string(discordLocale), "-"); language == code && code != locale.English {
				texts[discordLocale] = locale.New(id).In(code)
			}
		}
	}
	return texts
}

// registerCommands replaces the application's commands with the bot's.
func (a *adapter) registerCommands(ctx context.Context, appID string) error {
	return a.keepTrying(ctx, "register the Discord commands", func(ctx context.Context) error {
		err := a.overwriteCommands(ctx, appID)
		switch failure := asAPIError(err); {
		case failure.code != discordgo.ErrCodeInvalidFormBody:
			return err
		case refusesName(failure):
			return fatalError(fmt.Sprintf("Discord refused the commands' names, so try another HUNT_COMMAND: %v", err))
		}
		// No setting and no retry can fix this, and the commands of an earlier run still work.
		a.log.Error("Discord refused the commands, and keeps those that it had", "error", err)
		return nil
	})
}

// overwriteCommands keeps an Entry Point command, which Discord does not let a bulk overwrite remove.
func (a *adapter) overwriteCommands(ctx context.Context, appID string) error {
	commands := a.names.commands()
	endpoint := discordgo.EndpointApplicationGlobalCommands(appID)
	_, err := a.callAsBot(ctx, apiCall{method: http.MethodPut, endpoint: endpoint, payload: commands})
	if asAPIError(err).code != codeEntryPointMissing {
		return err
	}
	existing, err := get[[]json.RawMessage](ctx, a, endpoint+"?with_localizations=true")
	if err != nil {
		return err
	}
	for _, encoded := range existing {
		var command struct {
			Type int `json:"type"`
		}
		if json.Unmarshal(encoded, &command) == nil && command.Type == entryPointCommand {
			commands = append(commands, encoded)
		}
	}
	_, err = a.callAsBot(ctx, apiCall{method: http.MethodPut, endpoint: endpoint, payload: commands})
	return err
}

// refusesName reports whether Discord found fault with the name of one of the two commands.
func refusesName(failure apiError) bool {
	var faults map[string]struct{ Name any } // by the command's index
	return json.Unmarshal(failure.fields, &faults) == nil && (faults["0"].Name != nil || faults["1"].Name != nil)
}
