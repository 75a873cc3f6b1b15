package text

import (
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/puzzles/locale"
)

// Stats words a player's record. Own is whether the reader asked for their own.
func Stats(s community.Stats, own bool) []locale.Text {
	daily, channels, wins := s.Totals[leaderboard.Daily], s.Totals[leaderboard.Channels], s.Totals[leaderboard.Races].Points
	words := func(n int) locale.Value { return phrase.Amount("Words", "unit.words", n) }
	best := func(id string, day leaderboard.Standing) []locale.Text {
		return when(day.Day != 0, id, phrase.Points(day.Points), phrase.Elapsed(day.Time), phrase.Date(day.Day))
	}
	week := func(id string, of leaderboard.ID) []locale.Text {
		points, played := s.Week[of]
		return when(played, id, locale.String("Scores", dayByDay(points[:])))
	}
	lines := slices.Concat(
		[]locale.Text{
			locale.New(either(own, "top.your_record", "top.record_of"), phrase.Player(s.Player)),
			locale.New("top.daily_record", phrase.Points(daily.Points), words(daily.Words), locale.Int("Played", s.Dailies), locale.Int("Cleared", daily.Clears)),
			locale.New("top.streak", phrase.Amount("Streak", "unit.days", s.Streak), locale.Int("Longest", s.Longest)),
		},
		best("stats.best_daily", s.BestDays[leaderboard.Daily]), best("stats.fastest_clear", s.FastestClear), week("stats.week", leaderboard.Daily),
		[]locale.Text{locale.New("top.channel_record", phrase.Points(channels.Points), words(channels.Words))},
		best("stats.best_day", s.BestDays[leaderboard.Channels]), week("stats.week", leaderboard.Channels),
		when(wins > 0, "top.race_record", locale.Int("Wins", wins)))
	if n := len(s.Titles); n > 0 {
		lines = append(lines, locale.New("stats.titles", locale.Int("Titles", n), monthValue(s.Titles[n-1].Month)))
	}
	return append(lines, locale.New("top.see_help"))
}

// dayByDay is such as "– · 120 · 96".
func dayByDay(points []int) string {
	days := make([]string, len(points))
	for i, n := range points {
		days[i] = either(n > 0, strconv.Itoa(n), "–")
	}
	return strings.Join(days, " · ")
}

func monthValue(month dates.Month) locale.Value { return locale.String("Month", month.String()) }

// crowns has, for each leaderboard, the ids of the line that names its champions and of its unit.
var crowns = map[leaderboard.ID]struct{ line, unit string }{
	leaderboard.Daily:    {"season.daily", "unit.points"},
	leaderboard.Channels: {"season.channels", "unit.points"},
	leaderboard.Races:    {"season.races", "unit.wins"},
}

// championsShown bounds the names of those who share a title.
const championsShown = 5

// champions crowns the holders of one month's titles.
func champions(titles []leaderboard.Title) (lines []locale.Text) {
	if len(titles) == 0 {
		return nil
	}
	lines = append(lines, locale.New("season.champions", monthValue(titles[0].Month)))
	for _, id := range leaderboard.All {
		var players []chat.User
		var points int
		for _, title := range titles {
			if title.Leaderboard == id {
				players, points = append(players, title.Player), title.Points
			}
		}
		more := len(players) - championsShown
		lines = append(lines, when(len(players) > 0, crowns[id].line, phrase.Players(players[:min(championsShown, len(players))]),
			locale.Nested("More", when(more > 0, "season.more", locale.Int("Others", more))...), phrase.Amount("Amount", crowns[id].unit, points))...)
	}
	return lines
}

// barLength is that of the busiest day's bar.
const barLength = 8

// Activity words how many have played on each of the last days, and how many came back.
func Activity(a community.Activity) []locale.Text {
	counts := func(t community.Turnout) locale.Value {
		return locale.Nested("Turnout", locale.New("stats.turnout", locale.Int("Played", t.Players), locale.Int("Returned", t.Returned)))
	}
	lines := []locale.Text{locale.New("stats.community", locale.Int("Days", len(a.Days)), counts(a.Total))}
	most := slices.MaxFunc(a.Days[:], func(a, b community.Turnout) int { return a.Players - b.Players }).Players
	for i, day := range a.Days {
		date := locale.String("Date", (a.First + dates.Day(i)).String()) // of one width, so that the bars line up
		if day.Players == 0 {
			lines = append(lines, locale.New("stats.quiet_day", date))
			continue
		}
		bar := strings.Repeat("▇", (day.Players*barLength+most-1)/most)
		lines = append(lines, locale.New("stats.day", date, locale.String("Bar", bar), counts(day)))
	}
	return append(lines, locale.New("stats.community_key"))
}
