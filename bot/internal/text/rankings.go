package text

import (
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/puzzles/locale"
)

// Table is one whole ranking under its title.
type Table struct {
	Title locale.Text
	Ranks []leaderboard.Rank
	// above goes before the Ranks.
	above []locale.Text
	// line words one of the Ranks, and empty is the id of the message for none at all.
	line  func(leaderboard.Rank) locale.Text
	empty string
}

// rankLine is such as "#1 Ann – 25 points". The unit is the id of a message with a Count.
func rankLine(r leaderboard.Rank, unit string) locale.Text {
	return locale.New("top.rank", locale.Int("Place", r.Place), phrase.Player(r.Player), phrase.Amount("Amount", unit, r.Points))
}

func pointsLine(r leaderboard.Rank) locale.Text { return rankLine(r, "unit.points") }
func winsLine(r leaderboard.Rank) locale.Text   { return rankLine(r, "unit.wins") }

// timedLine is a pointsLine with the time, if there is one.
func timedLine(r leaderboard.Rank) locale.Text {
	if r.Time == 0 {
		return pointsLine(r)
	}
	return locale.New("top.timed_rank", locale.Int("Place", r.Place), phrase.Player(r.Player), phrase.Points(r.Points), phrase.Elapsed(r.Time))
}

// Tables puts a community's rankings under their titles.
func Tables(r community.Rankings) []Table {
	if r.Span == leaderboard.Today {
		title := locale.New("bot.heading", locale.Nested("Text", dailyTitle(r.Today, r.Serial)))
		return []Table{{Title: title, Ranks: r.Ranks[leaderboard.Daily], line: timedLine, empty: "top.try_daily"}}
	}
	during := locale.Nested("Period", locale.New(either(r.Span == leaderboard.Week, "top.last_week", "top.all_time")))
	tryDaily, tryStart := "top.try_daily", "top.try_start"
	if month, isMonth := r.Span.Month(r.Today); isMonth {
		during = locale.String("Period", month.String())
		if month != r.Today.Month() {
			tryDaily, tryStart = "season.nobody", "season.nobody"
		}
	}
	tables := []Table{
		{Title: locale.New("top.daily", during), Ranks: r.Ranks[leaderboard.Daily], line: pointsLine, empty: tryDaily},
		{Title: locale.New("top.channels", during), Ranks: r.Ranks[leaderboard.Channels], line: pointsLine, empty: tryStart},
	}
	if wins := r.Ranks[leaderboard.Races]; len(wins) > 0 {
		tables = append(tables, Table{Title: locale.New("top.races", during), Ranks: wins, line: winsLine})
	}
	return tables
}

// ContestTable puts a channel's last contest of a format under its title. It is nil if the channel has had none.
func ContestTable(format *contest.Format, c *contest.View) Table {
	ids := formats[format].channel
	table := Table{Title: locale.New(ids.lastTitle), empty: ids.tryOne}
	if c == nil {
		return table
	}
	if table.Title = locale.New(ids.lastTitle, numberOf(c)); !c.Over {
		table.Title, table.empty = locale.New(ids.runningTitle, numberOf(c)), "race.nobody_yet"
	}
	table.Ranks, table.line = c.Ranks, func(r leaderboard.Rank) locale.Text { return ids.line(c, r) }
	if c.Match != nil && len(c.Ranks) > 0 {
		table.above = teamStandings(c.Match)
	}
	return table
}

// Top shows the channel one page of a span's tables.
func (w Writer) Top(tables []Table, span leaderboard.Span, page int, reader chat.User) (chat.Reply, error) {
	var lines []locale.Text
	pages := 1
	for _, table := range tables {
		if pages = max(pages, leaderboard.Pages(table.Ranks)); page > leaderboard.Pages(table.Ranks) {
			continue
		}
		lines = slices.Concat(lines, []locale.Text{table.Title}, table.above, when(len(table.Ranks) == 0, table.empty))
		for _, rank := range leaderboard.Page(table.Ranks, page, reader) {
			lines = append(lines, table.line(rank))
		}
	}
	next, err := turnPage(strings.TrimSpace("top "+string(span)), page, pages)
	return w.Reply(chat.Message{Public: true, Blocks: w.Lines(append(lines, next...)...)}), err
}
