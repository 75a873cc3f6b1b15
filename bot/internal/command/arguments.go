package command

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
)

// The functions here read what follows each command's name, and give nil if it makes no sense.

func parseStart(in input) Action {
	start := ParseStart(in.from(0))
	start.OrBegin = len(in.args) == 0 || strings.EqualFold(in.from(0), contest.Match.Name)
	return OnGame{Action: start}
}

func parseWord(in input) Action {
	if entries := parseEntries(in.from(0), true); entries != nil {
		return play(entries, in.target)
	}
	return nil
}

func parseQuit(in input) Action {
	switch challenge, rest, isChallenge := cutChallenge(in.args); {
	case isChallenge && len(rest) == 0:
		return OnGame{Action: action.EndContest{Target: challenge}}
	case len(in.args) > 1:
	case in.arg(0) == "":
		return OnGame{Action: action.Quit{Target: in.target}}
	case contest.Formats[in.arg(0)] != nil && contest.Formats[in.arg(0)].Usual > 0 && in.target.Contest == nil:
		return OnGame{Action: action.EndContest{}}
	}
	return nil
}

func parseDaily(in input) Action {
	switch in.arg(0) {
	case "", "start":
		return OnGame{Action: action.Show{Target: action.Target{Contest: contest.Daily}}}
	case "solution":
		return Solution{Daily: true}
	}
	return nil
}

// teamColours stand for the teams' numbers, from 1.
var teamColours = []string{"red", "blue", "green", "yellow", "purple", "orange", "brown", "white"}

func parseBoard(in input) Action {
	if challenge, rest, found := cutChallenge(in.args); found && len(rest) == 0 {
		return OnGame{Action: action.Show{Target: challenge}}
	}
	if in.arg(0) == "team" && in.arg(1) != "" && in.target.Contest == nil {
		number, _ := strconv.Atoi(in.arg(1))
		return OnGame{Action: action.Join{Team: cmp.Or(number, 1+slices.Index(teamColours, in.arg(1)), -1)}}
	}
	switch strings.ToLower(in.from(0)) {
	case "screen":
		return OpenScreen{}
	case "":
		return OnGame{Action: action.Show{Target: in.target}}
	case "touch":
		return OpenBoard{in.target}
	}
	return nil
}

// cutPage reads "[WORD] [PAGE]".
func cutPage(in input) (word string, page int, ok bool) {
	word, number := in.arg(0), in.arg(1)
	if integer.MatchString(word) && number == "" {
		word, number = "", word
	}
	page, err := strconv.Atoi(cmp.Or(number, "1"))
	return word, page, err == nil
}

func parseList(in input) Action {
	switch what, page, ok := cutPage(in); {
	case what == "dictionaries" || what == "dictionary":
		return ListDictionaries{}
	case what == "events" || what == "event":
		return ListEvents{}
	case ok && (what == "" || what == "puzzles"):
		return ListPuzzles{page}
	case ok && (what == "themes" || what == "theme"):
		return ListThemes{page}
	}
	return nil
}

func parseStats(in input) Action {
	if len(in.args) == 1 && in.arg(0) == "community" {
		return CommunityStats{}
	}
	return Stats{in.from(0)}
}

func parseTop(in input) Action {
	if challenge, rest, found := cutChallenge(in.args); found {
		return parseTopChallenge(challenge, rest)
	} else if len(in.args) > 2 {
		return nil
	}
	period, page, ok := cutPage(in)
	switch _, isMonth := leaderboard.Span(period).Month(0); {
	case ok && isMonth:
		return Top{leaderboard.Span(period), page}
	case period == "csv" && len(in.args) == 1:
		return ExportStandings{}
	case ok && period == "week":
		return Top{Page: page}
	case ok && slices.Contains(leaderboard.Spans, leaderboard.Span(period)):
		return Top{leaderboard.Span(period), page}
	}
	return nil
}

func parseUpload(in input) Action {
	prompt := chat.UploadPrompt{Dictionary: in.arg(0) == "dictionary", Theme: in.arg(0) == "theme"}
	kept := len(in.args)
	if prompt.Dictionary || prompt.Theme {
		kept--
	}
	// A path keeps its spacing and its exact characters, so it is cut from the text as it came.
	rest := in.text
	for range len(strings.Fields(rest)) - kept {
		rest = strings.TrimLeftFunc(strings.TrimSpace(rest), func(r rune) bool { return !unicode.IsSpace(r) })
	}
	prompt.Arguments = strings.TrimSpace(rest)
	return PromptUpload{prompt}
}

func parseShow(in input) Action {
	if len(in.args) == 0 {
		return nil
	}
	if in.arg(0) == "theme" {
		return Show{in.from(0), in.from(1)}
	}
	return Show{Name: in.from(0)}
}

func parseRemove(in input) Action {
	switch {
	case len(in.args) == 0 || in.arg(0) == "dictionary" && len(in.args) == 1:
		return nil
	case in.arg(0) == "dictionary":
		return RemoveDictionary{in.from(1)}
	case in.arg(0) == "event":
		return parseRemoveEvent(in)
	case in.arg(0) == "theme":
		return Remove{Name: in.from(0), Theme: in.from(1)}
	case slices.Contains([]string{"word", "allow", "ban"}, in.arg(0)):
		return Remove{Name: in.from(0), Words: in.args[1:]}
	}
	return Remove{Name: in.from(0)}
}

func parseRule(allowed bool) func(input) Action {
	return func(in input) Action {
		if len(in.args) == 0 {
			return ListRules{allowed}
		}
		if isPlayer(in.args[0]) {
			return parseMute(in, allowed)
		}
		var words []string
		for word := range strings.FieldsSeq(strings.ReplaceAll(in.from(0), ",", " ")) {
			words = append(words, typed.TrimPunctuation(word))
		}
		if words == nil {
			return nil
		}
		return AddRules{allowed, words}
	}
}

func parseSet(in input) Action {
	switch value := in.from(1); {
	case len(in.args) == 0:
		return ShowSettings{}
	case in.arg(0) == "event" || in.arg(0) == "events":
		return parseSetEvent(in.args[1:])
	case in.arg(0) == "theme":
		return parseSetColumns(value)
	case value == "":
	case in.arg(0) == "timezone":
		return SetTimezone{value}
	case in.arg(0) == "dictionary":
		return SetDictionary{value}
	case in.arg(0) == "language" && len(in.args) == 3 && in.arg(2) == "here":
		return SetLanguage{in.args[1], true}
	case in.arg(0) == "language":
		return SetLanguage{Name: value}
	case in.arg(0) == "hosts" || in.arg(0) == "host":
		return parseSetHosts(value)
	case in.arg(0) == "channels" || in.arg(0) == "channel":
		return parseSetChannels(value)
	case in.arg(0) == "typed" && len(in.args) == 2 && slices.Contains([]string{"hosts", "all", "anyone"}, in.arg(1)):
		return SetTyped{in.arg(1) == "hosts"}
	case in.arg(0) == "coarse" && len(in.args) == 2 && slices.Contains([]string{"on", "off"}, in.arg(1)):
		return SetCoarse{in.arg(1) == "off"}
	case in.arg(0) == "daily":
		return parseSetDaily(strings.ToLower(value))
	}
	return nil
}

var themeColumns = regexp.MustCompile(`(?i)^(.+) columns? (\d{1,4})(?:[ ,]+(\d{1,4}))?$`)

// parseSetColumns reads "NAME columns 2 3", or "NAME columns 2" for words without clues.
func parseSetColumns(value string) Action {
	parts := themeColumns.FindStringSubmatch(value)
	if parts == nil {
		return Refused{refusal.New("library.how_to_set_columns")}
	}
	word, _ := strconv.Atoi(parts[2])
	clue, _ := strconv.Atoi(parts[3]) // 0 if it is missing
	return SetColumns{parts[1], word, clue}
}

var dailyKinds = map[string]contest.DailyKind{
	"hunt": contest.DailyKind(engine.Hunt), "theme": contest.DailyKind(engine.Themed), "all": contest.DailyKind(engine.AllWords), "mix": contest.Mix,
}

func parseSetDaily(value string) Action {
	if value == "off" {
		return StopDailyPost{}
	}
	if kind, isKind := dailyKinds[value]; isKind {
		return SetDailyKind{kind}
	}
	if minute, isTime := parseClock(strings.ReplaceAll(value, " ", "")); isTime {
		return SetDailyPost{minute}
	}
	return Refused{refusal.New("set.not_a_time", phrase.Typed(value))}
}

func parseForget(in input) Action {
	confirmed := len(in.args) > 1 && in.arg(len(in.args)-1) == "confirm"
	if confirmed {
		in.args = in.args[:len(in.args)-1]
	}
	switch in.arg(0) {
	case "":
		return nil
	case "me":
		return Forget{Confirmed: confirmed && len(in.args) == 1}
	case "everything":
		return Forget{Everything: true, Confirmed: confirmed && len(in.args) == 1}
	}
	return Forget{Player: in.from(0), Confirmed: confirmed}
}
