package command

import (
	"math"
	"slices"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
)

// row is a line of the one table from which parsing, help and usage messages are all made.
type row struct {
	name string
	// parse gives nil if the words after the name make no sense.
	parse func(input) Action
	// maxArgs is how many words may follow the name.
	maxArgs int
	needs   access.Right
	// inChannel commands are kept to the game channels. A muted player may still use the alwaysAllowed ones.
	inChannel, alwaysAllowed bool
	// playing commands act on a game, and "daily" may go before them.
	playing bool
	usages  []usage
}

// usage is a line of a help page: the id of a message that starts with an example.
type usage struct{ page, id string }

const anyNumber = math.MaxInt

// table has every first word. They are reserved for good: puzzles.Reserved keeps generators from planting
// them, and a new one would stop being playable as a typed word. So a new command goes under one of these.
var table = []row{
	{name: "start", parse: parseStart, inChannel: true, maxArgs: anyNumber, usages: []usage{
		{frontPage, "help.front_theme"}, {frontPage, "help.front_all"}, {frontPage, "help.start"}, {frontPage, "help.start_find"},
		{"hunt", "help.start"}, {"hunt", "help.start_size"}, {"hunt", "help.start_name"},
		{"race", "help.start_race"}, {"match", "help.start_match"}, {"challenge", "help.start_challenge"},
		{"more", "help.start_hosted"}, {"daily", "help.start_date"},
		{"find", "help.start_find"}, {"find", "help.start_find_words"}, {"find", "help.start_find_easy"},
		{"find", "help.find_word"}, {"find", "help.find_direction"}, {"find", "help.find_ends"},
		{"theme", "help.start_theme"}, {"theme", "help.start_theme_name"}, {"theme", "help.start_theme_words"}, {"theme", "help.start_theme_clues"},
		{"theme", "help.start_theme_hard"},
		{"all", "help.start_all"}, {"all", "help.start_all_size"}, {"all", "help.start_all_name"}, {"all", "help.all_words"},
		{"race", "help.start_race_any"}, {"match", "help.start_match_any"}, {"match", "help.start_match_begin"}, {"teams", "help.start_teams"},
	}},
	{name: "word", parse: parseWord, inChannel: true, maxArgs: anyNumber, playing: true, usages: []usage{
		{frontPage, "help.bare_word"}, {"hunt", "help.bare_word"}, {"hunt", "help.path"}, {"more", "help.word"},
	}},
	{name: "hint", parse: func(in input) Action { return OnGame{Action: action.Hint{Target: in.target}} }, playing: true, inChannel: true,
		usages: []usage{{frontPage, "help.hint"}}},
	{name: "undo", parse: func(in input) Action { return OnGame{Action: action.Undo{Target: in.target}} }, playing: true, inChannel: true,
		usages: []usage{{"hunt", "help.undo"}}},
	{name: "quit", parse: parseQuit, maxArgs: 2, playing: true, usages: []usage{
		{frontPage, "help.quit"}, {"race", "help.quit_race"}, {"match", "help.quit_match"}, {"challenge", "help.quit_challenge"},
	}},
	{name: "daily", parse: parseDaily, inChannel: true, maxArgs: 1, usages: []usage{
		{frontPage, "help.daily"}, {"daily", "help.daily_begin"}, {"daily", "help.daily_word"}, {"daily", "help.daily_solution"},
	}},
	{name: "list", parse: parseList, maxArgs: 2, usages: []usage{
		{"more", "help.list"}, {"theme", "help.list_themes"}, {"more", "help.list_dictionaries"}, {"events", "help.list_events"},
	}},
	{name: "board", parse: parseBoard, inChannel: true, maxArgs: 2, playing: true, usages: []usage{
		{"more", "help.board"}, {"more", "touch.help"}, {"teams", "help.board_team"},
		{"match", "help.board_screen"}, {"teams", "help.board_screen"}, {"challenge", "help.board_challenge"},
	}},
	{name: "picture", parse: parsePicture, inChannel: true, maxArgs: anyNumber, playing: true, usages: []usage{
		{"more", "help.picture"}, {"more", "help.picture_pdf"}, {"theme", "help.picture_pdf_theme"}, {"files", "help.picture_pdf_theme"},
	}},
	{name: "solution", parse: func(input) Action { return Solution{} }, usages: []usage{{"more", "help.solution"}}},
	{name: "top", parse: parseTop, inChannel: true, maxArgs: 3, usages: []usage{
		{"top", "help.top"}, {"top", "help.top_month"},
		{"top", "help.top_all"}, {"top", "help.top_today"}, {"race", "help.top_race"}, {"match", "help.top_match"},
		{"challenge", "help.top_challenge"}, {"challenge", "help.top_challenge_csv"},
		{"admin", "help.top_csv"},
	}},
	{name: "stats", parse: parseStats, maxArgs: anyNumber, usages: []usage{{"top", "help.stats"}, {"admin", "help.stats_community"}}},
	{name: "help", parse: func(in input) Action { return Help{in.arg(0)} }, alwaysAllowed: true, maxArgs: anyNumber},
	{name: "upload", parse: parseUpload, maxArgs: anyNumber, needs: access.Host, usages: []usage{
		{"files", "help.upload"}, {"files", "help.upload_theme"}, {"files", "help.upload_dictionary"},
	}},
	{name: "show", parse: parseShow, maxArgs: anyNumber, needs: access.Host, usages: []usage{{"files", "help.show"}}},
	{name: "remove", parse: parseRemove, maxArgs: anyNumber, needs: access.Host, usages: []usage{
		{"files", "help.remove"}, {"files", "help.remove_theme"}, {"files", "help.remove_dictionary"},
		{"admin", "help.remove_word"}, {"events", "help.remove_event"},
	}},
	{name: "allow", parse: parseRule(true), maxArgs: anyNumber, needs: access.Host, usages: []usage{{"admin", "help.allow"}, {"safety", "help.unmute"}}},
	{name: "ban", parse: parseRule(false), maxArgs: anyNumber, needs: access.Host, usages: []usage{{"admin", "help.ban"}, {"safety", "help.mute"}}},
	{name: "set", parse: parseSet, maxArgs: anyNumber, needs: access.Host, usages: []usage{
		{"admin", "help.set"}, {"files", "help.set_theme"}, {"settings", "help.set_language"}, {"settings", "help.set_language_here"}, {"settings", "help.set_timezone"},
		{"settings", "help.set_dictionary"}, {"settings", "help.set_daily"}, {"settings", "help.set_daily_kind"},
		{"safety", "help.set_hosts"}, {"safety", "help.set_channels"}, {"safety", "help.set_typed"}, {"safety", "help.set_coarse"},
		{"events", "help.set_event"}, {"events", "help.set_event_days"}, {"events", "help.set_event_date"}, {"events", "help.set_daily"},
	}},
	{name: "forget", parse: parseForget, alwaysAllowed: true, maxArgs: anyNumber, usages: []usage{
		{"more", "help.forget_me"}, {"admin", "help.forget_player"}, {"admin", "help.forget_everything"},
	}},
}

// rowNamed is nil if no command has that name.
func rowNamed(name string) *row {
	if at := slices.IndexFunc(table, func(r row) bool { return r.name == name }); at >= 0 {
		return &table[at]
	}
	return nil
}
