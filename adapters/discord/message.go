package discord

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const maxContent = 2000

// noPings goes with every message and every edit.
var noPings = &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}

// message is the body of a response, follow-up, edit or post. discordgo's four types for these
// cannot carry a picture's description.
type message struct {
	// Content is nil only in an edit that leaves the text alone.
	Content         *string                           `json:"content,omitempty"`
	Flags           discordgo.MessageFlags            `json:"flags,omitempty"`
	Components      []component                       `json:"components,omitzero"`
	Attachments     []attachment                      `json:"attachments,omitzero"`
	AllowedMentions *discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Nonce           string                            `json:"nonce,omitempty"`
	EnforceNonce    bool                              `json:"enforce_nonce,omitempty"`

	// replace and posted are the chat.Message's, if all of it fits in this one.
	replace bool
	posted  func(chat.MessageID)
}

// newMessage takes text that is already marked up.
func newMessage(content string, public bool) message {
	m := message{Content: &content, AllowedMentions: noPings}
	if !public {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return m
}

// sentence makes a private message of one of the adapter's own sentences.
func sentence(text locale.Text, language string) message {
	var content strings.Builder
	for _, part := range text.Parts(language) {
		span := chat.Span{Text: part.Text}
		if part.Style == locale.Code {
			span.Style = chat.Code
		}
		content.WriteString(markup(span))
	}
	return newMessage(content.String(), false)
}

func (m message) isPublic() bool { return m.Flags&discordgo.MessageFlagsEphemeral == 0 }

// asEdit makes m stand in place of all that a message had. Discord keeps whatever an edit leaves out.
func (m message) asEdit() message {
	m.Flags = 0 // an edit cannot change who sees a message
	m.Components = append([]component{}, m.Components...)
	m.Attachments = append([]attachment{}, m.Attachments...)
	return m
}

// reportPosted tells the bot which id the message has in the channel, if the bot asked and the id is known.
func (m message) reportPosted(id chat.MessageID) {
	if m.posted != nil && m.isPublic() && id != "" {
		m.posted(id)
	}
}

// messageID reads Discord's answer to a call that made a message. It is empty if the answer names none.
func messageID(answer []byte) chat.MessageID {
	var made struct {
		ID          chat.MessageID `json:"id"`
		Interaction struct {
			MessageID chat.MessageID `json:"response_message_id"`
		} `json:"interaction"`
	}
	if json.Unmarshal(answer, &made) == nil && made.Interaction.MessageID != "" {
		return made.Interaction.MessageID
	}
	return made.ID
}

// render gives as many of Discord's messages as it takes, with the buttons and the files under the last.
func render(whole chat.Message) []message {
	blocks := slices.Clone(whole.Blocks)
	for i, block := range blocks {
		if line, ok := block.(chat.Line); ok {
			blocks[i] = normalizeLine(line)
		}
	}
	var parts []message
	for _, text := range platform.Split(blocks, maxContent, markup) {
		parts = append(parts, newMessage(text, whole.Public))
	}
	for rows := range slices.Chunk(buttonRows(whole.Buttons), maxRows) {
		if len(parts) == 0 || parts[len(parts)-1].Components != nil {
			parts = append(parts, newMessage("", whole.Public))
		}
		parts[len(parts)-1].Components = rows
	}
	if attachments := attachmentsOf(whole); attachments != nil {
		if len(parts) == 0 {
			parts = append(parts, newMessage("", whole.Public))
		}
		parts[len(parts)-1].Attachments = attachments
	}
	if len(parts) == 1 {
		parts[0].replace, parts[0].posted = whole.Replace, whole.Posted
	}
	return parts
}
