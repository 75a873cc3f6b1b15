package slack

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode/utf8"
)

// shown is a message as a player sees it, with styles written as Markdown, a live mention as {ID}, a channel as {#ID},
// and a link to a profile as [NAME](ID).
type shown struct {
	// Route is "ack", "respond" or "replace" and then "public" or "private", or "post", "update" or "file" and then the channel.
	Route   string
	Text    string
	Buttons []string
}

func (s shown) String() string {
	if len(s.Buttons) > 0 {
		return fmt.Sprintf("%s: %s %v", s.Route, s.Text, s.Buttons)
	}
	return s.Route + ": " + s.Text
}

type node struct {
	Type, Value, URL string
	Format, Fallback string
	Timestamp        int64
	Text, Style      json.RawMessage
	Action           string              `json:"action_id"`
	User             string              `json:"user_id"`
	Channel          string              `json:"channel_id"`
	Alt              string              `json:"alt_text"`
	File             struct{ ID string } `json:"slack_file"`
	Elements         []node
}

var (
	parsedBySlack = regexp.MustCompile("[<>`]|[@#]\\w|://")
	dateToken     = regexp.MustCompile(`<!date\^(\d+)\^({\w+})\|([^<>|]+)>`)
	channelLink   = regexp.MustCompile(`<(#\w+)>`)
	liveAt        = regexp.MustCompile("@($|[^\u200b])")
	profileLink   = regexp.MustCompile("<https://app.slack.com/team/(\\w+)\\|@\u200b([^<>|]+)>")
)

// readMessage gives what a message shows, and the rules of Slack's that it breaks.
func readMessage(route string, body []byte) (s shown, faults []string) {
	var m struct {
		Type        string `json:"response_type"`
		Text        string
		Blocks      []node
		UnfurlLinks *bool `json:"unfurl_links"`
		UnfurlMedia *bool `json:"unfurl_media"`
	}
	fault := func(broken bool, rule string) {
		if broken {
			faults = append(faults, rule)
		}
	}
	fault(json.Unmarshal(body, &m) != nil, "unreadable JSON")
	fault(len(m.Blocks) == 0 || len(m.Blocks) > 50, "no blocks, or over 50")
	fault(m.Text == "" || len(m.Text) > 4000, "no fallback text, or a long one")
	fault(parsedBySlack.MatchString(channelLink.ReplaceAllString(m.Text, "")), "markup in the fallback text")
	s.Route = route
	if route == "ack" || route == "respond" || route == "replace" {
		fault(m.UnfurlLinks == nil || *m.UnfurlLinks || m.UnfurlMedia == nil || *m.UnfurlMedia, "links that Slack would fetch")
		audience := map[string]string{"in_channel": " public", "ephemeral": " private"}[m.Type]
		fault(audience == "", "no response_type")
		s.Route += audience
	}

	var paragraphs []string
	for _, block := range m.Blocks {
		switch block.Type {
		case "rich_text":
			for _, part := range block.Elements {
				fault(len(part.Elements) == 0, "an empty section")
				paragraphs = append(paragraphs, readSection(part, fault))
			}
		case "section":
			var text struct {
				Text     string
				Verbatim bool
			}
			_ = json.Unmarshal(block.Text, &text)
			named := dateToken.ReplaceAllString(profileLink.ReplaceAllString(text.Text, "[$2]($1)"), "$2($1|$3)")
			named = channelLink.ReplaceAllString(named, "{$1}")
			fault(!text.Verbatim || len(text.Text) > 3000 || strings.ContainsAny(named, "<>") || liveAt.MatchString(named), "mrkdwn that is long or could ping")
			paragraphs = append(paragraphs, html.UnescapeString(named))
		case "actions":
			actions := map[string]bool{}
			for _, button := range block.Elements {
				var label struct{ Text string }
				_ = json.Unmarshal(button.Text, &label)
				fault(actions[button.Action], "a repeated action_id")
				actions[button.Action] = true
				fault((button.Value == "") == (button.URL == ""), "a button with both a value and a link, or neither")
				s.Buttons = append(s.Buttons, label.Text+"="+button.Value+button.URL+string(button.Style))
			}
		case "image":
			fault(block.File.ID == "", "an image without a file")
			paragraphs = append(paragraphs, "image of "+block.Alt)
		default:
			fault(true, "a block of type "+block.Type)
		}
	}
	s.Text = strings.Join(paragraphs, "\n")
	return s, faults
}

func readSection(section node, fault func(bool, string)) string {
	var out strings.Builder
	for _, element := range section.Elements {
		var text string
		var style struct{ Bold, Code bool }
		_, _ = json.Unmarshal(element.Text, &text), json.Unmarshal(element.Style, &style)
		switch {
		case element.Type == "user":
			text = "{" + element.User + "}"
		case element.Type == "channel":
			text = "{#" + element.Channel + "}"
		case element.Type == "date":
			text = fmt.Sprintf("%s(%d|%s)", element.Format, element.Timestamp, element.Fallback)
		case element.Type != "text" || text == "" || utf8.RuneCountInString(text) > 3000:
			fault(true, "an element that is no text, empty or too long")
		case style.Bold:
			text = "**" + text + "**"
		case style.Code:
			text = "`" + text + "`"
		}
		out.WriteString(text)
	}
	if section.Type == "rich_text_preformatted" {
		return "```\n" + out.String() + "\n```"
	}
	return out.String()
}

// show is called with the lock held.
func (f *fake) show(route string, body []byte) {
	s, faults := readMessage(route, body)
	for _, rule := range faults {
		f.t.Errorf("%s has %s: %.300s", route, rule, body)
	}
	f.shown = append(f.shown, s)
}
