package discord

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

func length(text string) int { return len(utf16.Encode([]rune(text))) }

func (f *fakeDiscord) decode(sent upload) *shown {
	m := &shown{files: sent.files}
	if err := json.Unmarshal(sent.json, m); err != nil {
		f.t.Errorf("message %s: %v", sent.json, err)
	}
	return m
}

// check holds a message to Discord's rules.
func (f *fakeDiscord) check(m *shown) *shown {
	broken := map[string]bool{
		"is too long":                   length(m.Content) > 2000,
		"is empty":                      strings.TrimSpace(m.Content) == "" && len(m.Components)+len(m.files) == 0,
		"leaves a code block open":      strings.Count(m.Content, "```")%2 != 0,
		"may ping":                      m.Mentions.Parse == nil || len(m.Mentions.Parse)+len(m.Mentions.Users)+len(m.Mentions.Roles) > 0,
		"has too many rows":             len(m.Components) > 5,
		"lists other files than it has": len(m.files) != len(m.Attachments),
	}
	for i, file := range m.Attachments {
		if file.ID.String() != strconv.Itoa(i) || length(file.Description) > 1024 {
			broken["has a bad attachment"] = true
		}
	}
	seen := map[string]bool{}
	for _, row := range m.Components {
		if row.Type != 1 || len(row.Components) == 0 || len(row.Components) > 5 {
			broken["has a bad row"] = true
		}
		for _, button := range row.Components {
			isLink := button.Style == 5
			if button.Type != 2 || button.Style == 0 || length(button.Label) > 80 || len(button.CustomID) > 100 || len(button.URL) > 512 ||
				isLink != (button.URL != "") || isLink != (button.CustomID == "") || seen[button.CustomID] {
				broken["has a bad button"] = true
			}
			seen[button.CustomID] = !isLink
		}
	}
	for rule, isBroken := range broken {
		if isBroken {
			f.t.Errorf("a message %s: %.300v", rule, *m)
		}
	}
	return m
}

// form holds a modal to Discord's rules, and gives it as tests expect it.
func (f *fakeDiscord) form(data []byte) string {
	var modal struct {
		CustomID   string `json:"custom_id"`
		Title      string
		Components []struct {
			Type      int
			Label     string
			Component struct {
				Type, Style int
				CustomID    string `json:"custom_id"`
				Label       *string
				Placeholder string
				MaxLength   int `json:"max_length"`
			}
		}
	}
	if err := json.Unmarshal(data, &modal); err != nil || len(modal.Components) != 1 {
		f.t.Errorf("modal %s: %v", data, err)
		return ""
	}
	within := func(text string, most int) bool { return text != "" && length(text) <= most }
	label, input := modal.Components[0], modal.Components[0].Component
	if !within(modal.CustomID, 100) || !within(modal.Title, 45) || label.Type != 18 || !within(label.Label, 45) ||
		input.Type != 4 || input.Style != 1 || !within(input.CustomID, 100) || input.Label != nil || length(input.Placeholder) > 100 || input.MaxLength > 4000 {
		f.t.Errorf("a bad modal: %s", data)
	}
	return fmt.Sprintf("form %s: %s / %s / %s / %d", modal.CustomID, modal.Title, label.Label, input.Placeholder, input.MaxLength)
}
