package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"path"
	"strings"

	"github.com/bwmarrin/discordgo"

	"wordhunt/bot/chat"
)

// interaction is what the bot needs of a command, a press or a submitted form. discordgo's own type
// lacks the channel, cannot read a form's Label, and has accessors that panic on a value of the wrong type.
type interaction struct {
	ID        string                    `json:"id"`
	AppID     string                    `json:"application_id"`
	Type      discordgo.InteractionType `json:"type"`
	Token     string                    `json:"token"`
	GuildID   string                    `json:"guild_id"`
	ChannelID string                    `json:"channel_id"`
	Channel   struct {
		ID   string                `json:"id"`
		Type discordgo.ChannelType `json:"type"`
		Name string                `json:"name"`
		// ParentID is a thread's channel, or a channel's category.
		ParentID chat.Channel `json:"parent_id"`
		Thread   struct {
			Locked bool `json:"locked"`
		} `json:"thread_metadata"`
	} `json:"channel"`
	AppPermissions permissions `json:"app_permissions"`
	Member         member      `json:"member"`
	User           user        `json:"user"`
	// Pressed is the message whose button was pressed, or opened the form. A command has none.
	Pressed struct {
		ID    chat.MessageID         `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name     string  `json:"name"`
		Options  options `json:"options"`
		CustomID string  `json:"custom_id"`
		Fields   []struct {
			Input struct {
				Value string `json:"value"`
			} `json:"component"`
		} `json:"components"`
		Resolved struct {
			Attachments map[string]uploadedFile `json:"attachments"`
			Members     map[chat.User]member    `json:"members"`
		} `json:"resolved"`
	} `json:"data"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
}

type options []struct {
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value"`
	Options options         `json:"options"`
}

// text gives an option's value, if it was given and is a string.
func (given options) text(name string) (value string, ok bool) {
	for _, option := range given {
		if option.Name == name {
			err := json.Unmarshal(option.Value, &value)
			return value, err == nil
		}
	}
	return "", false
}

type uploadedFile struct {
	Filename string `json:"filename"`
	Title    string `json:"title"`
	URL      string `json:"url"`
}

// name gives the name that the sender's file had. Discord mangles one that is not ASCII, and keeps it as the title.
func (f uploadedFile) name() string {
	if f.Title == "" {
		return f.Filename
	}
	extension := path.Ext(f.Filename)
	return strings.TrimSuffix(f.Title, extension) + extension
}

// decodeInteraction accepts a ping, or an interaction that the bot can answer.
func decodeInteraction(raw []byte) (*interaction, error) {
	in := new(interaction)
	if err := json.Unmarshal(raw, in); err != nil {
		return nil, err
	}
	in.ChannelID = cmp.Or(in.ChannelID, in.Channel.ID)
	if in.Member.User.ID != "" {
		in.User = in.Member.User
	}
	switch in.Type {
	case discordgo.InteractionPing:
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
		if in.ID == "" || in.Token == "" || in.ChannelID == "" || in.User.ID == "" {
			return nil, errors.New("its id, token, channel or user is missing")
		}
	default:
		return nil, errors.New("it is not a command, a press or a form")
	}
	return in, nil
}

// community is the server, or else the direct message's own channel.
func (in *interaction) community() chat.Community {
	return chat.Community("discord:" + cmp.Or(in.GuildID, in.ChannelID))
}

func (in *interaction) isInThread() bool {
	return (&discordgo.Channel{Type: in.Channel.Type}).IsThread()
}

func (in *interaction) pressedIsPublic() bool {
	return in.Pressed.Flags&discordgo.MessageFlagsEphemeral == 0
}
