package community

import (
	"context"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/puzzles/locale"
)

const (
	// RanksPerPage fits a phone's screen.
	RanksPerPage = 10
	weekDays     = 7
)

// Period is what a ranking covers. Its value is the word after "top".
type Period string

// The periods.
const (
	Week     Period = ""
	AllTime  Period = "all"
	Today    Period = "today"
	LastRace Period = "race"
)

// Table is one whole ranking.
type Table struct {
	Title locale.Text
	Ranks []game.Rank
	// Line words one of the Ranks.
	Line func(game.Rank) locale.Text
	// Empty stands in for no ranks at all.
	Empty locale.Text
}

func pointsLine(rank game.Rank) locale.Text { return rank.Line("unit.points") }
func winsLine(rank game.Rank) locale.Text   { return rank.Line("unit.wins") }

// Tables gives the rankings of a period other than LastRace.
func (s *Service) Tables(ctx context.Context, actor game.Actor, period Period) (tables []Table, err error) {
	err = s.ranking.Do(ctx, actor.Community, func() (err error) {
		tables, err = s.tables(ctx, actor, period)
		return err
	})
	return tables, err
}

func (s *Service) tables(ctx context.Context, actor game.Actor, period Period) ([]Table, error) {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return nil, err
	}
	// A change of time zone can leave points on a date that is still to come.
	first, last, when := game.DayAt(actor.Now, calendar.Zone)-weekDays+1, calendar.Today+2, locale.New("top.last_week")
	switch period {
	case Today:
		ranks, err := s.DailyRanks(ctx, actor.Community, calendar.Today, calendar.Today)
		title := locale.New("bot.heading", locale.Nested("Text", game.DailyTitle(calendar.Today, calendar.Serial)))
		return []Table{{title, ranks, game.Rank.TimedLine, locale.New("top.try_daily")}}, err
	case AllTime:
		first, last, when = game.AllTime, game.AllTime, locale.New("top.all_time")
	}
	daily, err := s.DailyRanks(ctx, actor.Community, first, last)
	if err != nil {
		return nil, err
	}
	totals, err := s.store.Totals(ctx, actor.Community, false, first, last)
	points, wins := make([]game.Rank, len(totals)), make([]game.Rank, len(totals))
	for i, total := range totals {
		points[i], wins[i] = game.Rank{Player: total.Player, Points: total.Points}, game.Rank{Player: total.Player, Points: total.Wins}
	}
	during := locale.Nested("Period", when)
	tables := []Table{
		{locale.New("top.daily", during), daily, pointsLine, locale.New("top.try_daily")},
		{locale.New("top.channels", during), game.Ranking(points), pointsLine, locale.New("top.try_start")},
	}
	if wins = game.Ranking(wins); len(wins) > 0 {
		tables = append(tables, Table{Title: locale.New("top.races", during), Ranks: wins, Line: winsLine})
	}
	return tables, err
}

// DailyRanks ranks the daily's players over the days from first to last.
func (s *Service) DailyRanks(ctx context.Context, community chat.Community, first, last game.Day) ([]game.Rank, error) {
	totals, err := s.store.Totals(ctx, community, true, first, last)
	ranks := make([]game.Rank, len(totals))
	for i, total := range totals {
		ranks[i] = game.Rank{Player: total.Player, Points: total.Points, Time: total.Time}
	}
	return game.Ranking(ranks), err
}

// RaceTable ranks a channel's last race, which is nil if it has had none.
func RaceTable(race *game.View) Table {
	table := Table{Title: locale.New("top.last_race"), Line: game.Rank.TimedLine, Empty: locale.New("top.try_race")}
	if race != nil {
		table.Ranks = race.Race.Ranks
	}
	if race != nil && !race.Ended {
		table.Title, table.Empty = locale.New("top.running_race"), locale.New("race.nobody_yet")
	}
	return table
}

// Pages is how many pages the table fills. An empty one has 1.
func (t Table) Pages() int { return max(1, (len(t.Ranks)+RanksPerPage-1)/RanksPerPage) }

// Page gives a page's ranks, and with them the reader's own wherever that stands.
func (t Table) Page(number int, reader chat.User) []game.Rank {
	var shown []game.Rank
	for i, rank := range t.Ranks {
		if i/RanksPerPage == number-1 || rank.Player == reader {
			shown = append(shown, rank)
		}
	}
	return shown
}

// PageLines words one page of a period's tables.
func PageLines(tables []Table, period Period, number int, reader chat.User) ([]locale.Text, error) {
	pages := slices.MaxFunc(tables, func(a, b Table) int { return a.Pages() - b.Pages() }).Pages()
	if number < 1 || number > pages {
		return nil, game.NoSuchPage(pages)
	}
	var lines []locale.Text
	for _, table := range tables {
		if number > table.Pages() {
			continue
		}
		if lines = append(lines, table.Title); len(table.Ranks) == 0 {
			lines = append(lines, table.Empty)
		}
		for _, rank := range table.Page(number, reader) {
			lines = append(lines, table.Line(rank))
		}
	}
	return append(lines, game.NextPage(strings.TrimSpace("top "+string(period)), number, pages)...), nil
}

// Stats gives the record of the sender, or of the player whom FindPlayer takes who to be.
func (s *Service) Stats(ctx context.Context, actor game.Actor, who string) (lines []locale.Text, err error) {
	player, heading := actor.User, locale.New("top.your_record")
	if who != "" {
		if player, err = s.FindPlayer(ctx, actor, who); err != nil {
			return nil, err
		}
		heading = locale.New("top.record_of", game.Player(player))
	}
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return nil, err
	}
	record, err := s.store.Record(ctx, actor.Community, player)
	streak, longest := game.Streaks(record.Days, calendar.Today)
	words := func(n int) locale.Value { return game.Amount("Words", "unit.words", n) }
	lines = []locale.Text{
		heading,
		locale.New("top.daily_record", game.InPoints(record.Daily.Points), words(record.Daily.Words),
			locale.Int("Played", len(record.Days)), locale.Int("Cleared", record.Daily.Clears)),
		locale.New("top.streak", game.Amount("Streak", "unit.days", streak), locale.Int("Longest", longest)),
		locale.New("top.channel_record", game.InPoints(record.Channels.Points), words(record.Channels.Words)),
	}
	if record.Channels.Wins > 0 {
		lines = append(lines, locale.New("top.race_record", locale.Int("Wins", record.Channels.Wins)))
	}
	return append(lines, locale.New("top.see_help")), err
}
