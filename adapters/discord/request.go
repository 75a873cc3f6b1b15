package discord

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

var unknownCommand = locale.New("discord.unknown_command")

// request turns an interaction into the bot's terms. If the bot cannot take it, refusal says why.
func (a *adapter) request(in *interaction, received time.Time) (request chat.Request, refusal *locale.Text) {
	request = chat.Request{
		ID:        in.ID,
		Community: in.community(),
		Channel:   chat.Channel(in.ChannelID),
		User:      chat.User(in.User.ID),
		UserName:  cmp.Or(in.Member.Nickname, in.User.GlobalName, in.User.Username),
		Received:  received,
	}
	if in.isInThread() {
		request.Parent = in.Channel.ParentID
	}
	if in.GuildID != "" {
		request.ChannelName = in.Channel.Name
		sender := in.Member.inServer(in.GuildID)
		request.Roles = sender.Roles
		request.IsAdmin = func(context.Context) (bool, error) { return sender.IsAdmin, nil }
		request.LookUp = func(ctx context.Context, id chat.User) (chat.Member, error) { return a.lookUp(ctx, in, id) }
		request.CanPost = func(ctx context.Context) bool { return a.postingAdvice(ctx, in) == nil }
		request.CheckPosting = func(ctx context.Context) string {
			if advice := a.postingAdvice(ctx, in); advice != nil {
				return advice.In(a.languageOf(ctx, in))
			}
			return ""
		}
	}

	known := false
	switch {
	case in.Type == discordgo.InteractionMessageComponent:
		request.Button, known = in.Data.CustomID, in.Data.CustomID != ""
	case in.Type == discordgo.InteractionModalSubmit:
		if known = in.Data.CustomID != "" && len(in.Data.Fields) == 1; known {
			request.Button, request.Text = in.Data.CustomID, in.Data.Fields[0].Input.Value
		}
	case in.Data.Name == a.names.play:
		request.Text, known = in.Data.Options.text(textOption)
		known = known || len(in.Data.Options) == 0
	case in.Data.Name == a.names.upload:
		request.Upload, refusal = a.upload(in)
		return request, refusal
	}
	if !known {
		return request, &unknownCommand
	}
	// Some clients still mention a member who has a nickname as <@!USER>.
	request.Text = strings.ReplaceAll(request.Text, "<@!", "<@")
	return request, nil
}

func (a *adapter) upload(in *interaction) (_ *chat.Upload, refusal *locale.Text) {
	if in.GuildID == "" {
		return nil, new(locale.New("discord.no_uploads_here"))
	}
	if len(in.Data.Options) != 1 {
		return nil, &unknownCommand
	}
	subcommand := in.Data.Options[0]
	if !slices.Contains([]string{puzzleSubcommand, dictionarySubcommand, themeSubcommand}, subcommand.Name) {
		return nil, &unknownCommand
	}
	upload := &chat.Upload{Dictionary: subcommand.Name == dictionarySubcommand, Theme: subcommand.Name == themeSubcommand}
	upload.Name, _ = subcommand.Options.text(nameOption)
	upload.Language, _ = subcommand.Options.text(languageOption)
	for _, option := range []string{fileOption, wordsOption} {
		id, given := subcommand.Options.text(option)
		if !given && option == wordsOption {
			continue
		}
		file, found := in.Data.Resolved.Attachments[id]
		if !found {
			return nil, new(locale.New("discord.missing_file"))
		}
		upload.Files = append(upload.Files, chat.File{
			Name: file.name(),
			Open: func(ctx context.Context) (io.ReadCloser, error) {
				return a.download(ctx, file.URL, a.languageOf(ctx, in))
			},
		})
	}
	return upload, nil
}

// uploadAdvice answers a typed "upload", since on Discord files come by a command of their own.
func (a *adapter) uploadAdvice(in *interaction, prompt chat.UploadPrompt) locale.Text {
	id, subcommand := "discord.upload_puzzle", puzzleSubcommand
	switch {
	case in.GuildID == "":
		return locale.New("discord.no_uploads_here")
	case prompt.Dictionary:
		id, subcommand = "discord.upload_dictionary", dictionarySubcommand
	case prompt.Theme:
		id, subcommand = "discord.upload_theme", themeSubcommand
	}
	return locale.New(id, locale.String("Command", "/"+a.names.upload+" "+subcommand))
}

func (a *adapter) languageOf(ctx context.Context, in *interaction) string {
	return a.channelLanguage(ctx, in.community(), chat.Channel(in.ChannelID))
}
