package command

import (
	"cmp"
	"slices"
	"strings"

	"wordhunt/puzzles/locale"
)

const frontPage = ""

// screenLines is how many lines of help a phone shows at once.
const screenLines = 12

// helpPages each fit a phone's screen. They have the ids of their title and rules.
var helpPages = map[string][]string{
	frontPage:   {"help.front_title"},
	"hunt":      {"help.hunt_title", "help.hunt_rules"},
	"teams":     {"help.teams_title", "help.teams_rules"},
	"files":     {"help.files_title"},
	"more":      {"help.more_title", "help.more_rules"},
	"find":      {"help.find_title", "help.find_rules"},
	"theme":     {"help.theme_title", "help.theme_rules"},
	"all":       {"help.all_title", "help.all_rules"},
	"race":      {"help.race_title", "help.race_rules"},
	"match":     {"help.match_title", "help.match_rules"},
	"challenge": {"help.challenge_title", "help.challenge_rules"},
	"daily":     {"help.daily_title", "help.daily_rules"},
	"top":       {"help.top_title", "help.top_finder", "help.top_hints", "help.top_unranked", "help.top_alone"},
	"admin":     {"help.admin_title", "help.admin_rules"},
	"safety":    {"help.safety_title", "help.safety_rules"},
	"events":    {"help.events_title", "help.events_rules", "help.events_matches"},
	"settings":  {"help.settings_title"},
}

// helpLinks has the ids of the lines that end a page, and lead to others.
var helpLinks = map[string][]string{
	frontPage: {"help.see_games", "help.see_contests", "help.see_others"},
	"match":   {"help.see_teams"},
	"admin":   {"help.see_admin"},
}

// helpAliases has other names for pages.
var helpAliases = map[string]string{
	"event": "events", "calendar": "events", "team": "teams", "themes": "theme", "races": "race", "matches": "match", "challenges": "challenge",
	"rules": "hunt", "rankings": "top", "worksheets": "files",
}

// Lines gives the help that was asked for, and the name of its page or command. The front page's is empty.
func (h Help) Lines() (lines []locale.Text, page string) {
	page = cmp.Or(helpAliases[h.Topic], h.Topic)
	if _, isPage := helpPages[page]; !isPage {
		if r := rowNamed(page); r != nil && len(r.usages) > 0 {
			return r.usageLines(), page
		}
		page = frontPage
	}
	for _, id := range helpPages[page] {
		lines = append(lines, locale.New(id))
	}
	for _, r := range table {
		for _, u := range r.usages {
			if u.page == page {
				lines = append(lines, locale.New(u.id))
			}
		}
	}
	for _, id := range helpLinks[page] {
		lines = append(lines, locale.New(id))
	}
	return lines, page
}

// HasUnknownTopic says whether help was asked for on something that has none, as in "help desk".
func (h Help) HasUnknownTopic() bool {
	_, page := h.Lines()
	return h.Topic != "" && page == frontPage
}

// usageLines has each example that starts with the command's name, once, or the first that fit a screen.
func (r *row) usageLines() []locale.Text {
	var lines []locale.Text
	var examples []string
	for _, u := range r.usages {
		line := locale.New(u.id)
		if example := line.Parts(locale.English)[0].Text; strings.HasPrefix(example, r.name) && !slices.Contains(examples, example) {
			lines, examples = append(lines, line), append(examples, example)
		}
	}
	if len(lines) > screenLines {
		return append(lines[:screenLines-1], locale.New("help.see_rest"))
	}
	return lines
}
