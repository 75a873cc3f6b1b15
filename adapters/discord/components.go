package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

// Discord's limits.
const (
	maxButtonLabel = 80
	buttonsPerRow  = 5
	maxRows        = 5
	maxFormTitle   = 45
	maxFormLabel   = 45
	maxPlaceholder = 100
	maxFormInput   = 4000
)

// labelComponent holds a form's field. It is newer than discordgo.
const labelComponent discordgo.ComponentType = 18

// component is a row, a button, a label or a text field. discordgo has no label, and its other
// components are encoded again at each level of nesting, which would slow every move.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Buttons     []component             `json:"components,omitempty"`
	Field       *component              `json:"component,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	URL         string                  `json:"url,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
}

// buttonRows leaves out a button whose id came before, since Discord would refuse the whole message.
func buttonRows(buttons []chat.Button) []component {
	var distinct, rows []component
	for _, button := range buttons {
		isRepeat := func(earlier component) bool { return earlier.CustomID == button.ID }
		if button.URL != "" || !slices.ContainsFunc(distinct, isRepeat) {
			distinct = append(distinct, newButton(button))
		}
	}
	for row := range slices.Chunk(distinct, buttonsPerRow) {
		rows = append(rows, component{Type: discordgo.ActionsRowComponent, Buttons: row})
	}
	return rows
}

func newButton(button chat.Button) component {
	c := component{Type: discordgo.ButtonComponent, Label: platform.Shorten(button.Label, maxButtonLabel)}
	switch {
	case button.URL != "":
		c.Style, c.URL = int(discordgo.LinkButton), button.URL
	case button.Primary:
		c.Style, c.CustomID = int(discordgo.PrimaryButton), button.ID
	default:
		c.Style, c.CustomID = int(discordgo.SecondaryButton), button.ID
	}
	return c
}

// modal is a form. Discord words its Submit and Cancel buttons itself.
type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func newModal(form chat.Form) modal {
	field := component{
		Type:        discordgo.TextInputComponent,
		Style:       int(discordgo.TextInputShort),
		CustomID:    textOption,
		Placeholder: platform.Shorten(form.Placeholder, maxPlaceholder),
		MaxLength:   min(form.MaxLength, maxFormInput),
	}
	return modal{
		CustomID:   form.ID,
		Title:      platform.Shorten(form.Title, maxFormTitle),
		Components: []component{{Type: labelComponent, Label: platform.Shorten(form.Label, maxFormLabel), Field: &field}},
	}
}
