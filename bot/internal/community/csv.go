package community

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
)

// csvHeader is for programs, so it is never translated, and new columns go at its end.
var csvHeader = []string{"player", "name", "daily_points", "daily_words", "daily_clears", "channel_points", "channel_words", "channel_clears", "race_wins"}

// formulaStart also looks after a semicolon, at which spreadsheets in many countries start a new cell.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

func asText(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }

// StandingsFile gives every player's sums of all time, as CSV.
func (s *Service) StandingsFile(ctx context.Context, actor access.Actor) (file *chat.Attachment, err error) {
	err = s.ranking.Do(ctx, actor.Community, func() (err error) {
		file, err = s.standingsFile(ctx, actor)
		return err
	})
	return file, err
}

func (s *Service) standingsFile(ctx context.Context, actor access.Actor) (*chat.Attachment, error) {
	totals := map[chat.User]map[leaderboard.ID]leaderboard.Standing{}
	for _, id := range leaderboard.All {
		standings, err := s.store.Totals(ctx, actor.Community, id, leaderboard.Forever)
		if err != nil {
			return nil, err
		}
		for _, standing := range standings {
			if totals[standing.Player] == nil {
				totals[standing.Player] = map[leaderboard.ID]leaderboard.Standing{}
			}
			totals[standing.Player][id] = standing
		}
	}
	names, err := s.store.PlayerNames(ctx, actor.Community)
	if err != nil {
		return nil, err
	}

	points := func(player chat.User) int {
		return totals[player][leaderboard.Daily].Points + totals[player][leaderboard.Channels].Points
	}
	rows := [][]string{csvHeader}
	for _, player := range slices.SortedFunc(maps.Keys(totals), func(a, b chat.User) int { return cmp.Or(points(b)-points(a), cmp.Compare(a, b)) }) {
		row := []string{asText(string(player)), asText(names[player])}
		daily, channels, races := totals[player][leaderboard.Daily], totals[player][leaderboard.Channels], totals[player][leaderboard.Races]
		for _, n := range []int{daily.Points, daily.Words, daily.Clears, channels.Points, channels.Words, channels.Clears, races.Points} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	return csvFile("standings.csv", rows)
}

var reportHeader = []string{"player", "name", "points", "seconds", "hints", "finished", "found_count", "missed_count", "found", "missed"}

// ReportFile gives a challenge's report as CSV.
func (s *Service) ReportFile(ctx context.Context, actor access.Actor, report contest.Report) (*chat.Attachment, error) {
	names, err := s.store.PlayerNames(ctx, actor.Community)
	if err != nil {
		return nil, err
	}
	rows := [][]string{reportHeader}
	for _, r := range report.Rows {
		rows = append(rows, []string{
			asText(string(r.Player)), asText(names[r.Player]), strconv.Itoa(r.Points), strconv.Itoa(int(r.Time.Seconds())), strconv.Itoa(r.Hints),
			strconv.FormatBool(r.Finished), strconv.Itoa(len(r.Found)), strconv.Itoa(len(r.Missed)), asText(strings.Join(r.Found, ", ")), asText(strings.Join(r.Missed, ", ")),
		})
	}
	return csvFile(fmt.Sprintf("challenge-%d.csv", report.Serial), rows)
}

func csvFile(name string, rows [][]string) (*chat.Attachment, error) {
	file := bytes.NewBufferString("\ufeff") // without this mark, Excel garbles accented names
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return nil, err
	}
	return &chat.Attachment{Name: name, ContentType: "text/csv; charset=utf-8", Content: file.Bytes()}, nil
}
