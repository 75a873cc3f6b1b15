package community

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

// csvHeader is for programs, so it is never translated, and new columns go at its end.
var csvHeader = []string{"player", "name", "daily_points", "daily_words", "daily_clears", "channel_points", "channel_words", "channel_clears", "race_wins"}

// formulaStart also looks after a semicolon, at which spreadsheets in many countries start a new cell.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

func asText(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }

// StandingsFile gives every player's sums of all time, as CSV.
func (s *Service) StandingsFile(ctx context.Context, actor game.Actor) (file *chat.Attachment, err error) {
	err = s.ranking.Do(ctx, actor.Community, func() (err error) {
		file, err = s.standingsFile(ctx, actor)
		return err
	})
	return file, err
}

func (s *Service) standingsFile(ctx context.Context, actor game.Actor) (*chat.Attachment, error) {
	records := map[chat.User]game.Record{}
	for _, daily := range []bool{true, false} {
		totals, err := s.store.Totals(ctx, actor.Community, daily, game.AllTime, game.AllTime)
		if err != nil {
			return nil, err
		}
		for _, total := range totals {
			record := records[total.Player]
			if daily {
				record.Daily = total
			} else {
				record.Channels = total
			}
			records[total.Player] = record
		}
	}
	names, err := s.store.PlayerNames(ctx, actor.Community)
	if err != nil {
		return nil, err
	}

	points := func(player chat.User) int { return records[player].Daily.Points + records[player].Channels.Points }
	rows := [][]string{csvHeader}
	for _, player := range slices.SortedFunc(maps.Keys(records), func(a, b chat.User) int { return cmp.Or(points(b)-points(a), cmp.Compare(a, b)) }) {
		row, r := []string{asText(string(player)), asText(names[player])}, records[player]
		for _, n := range []int{r.Daily.Points, r.Daily.Words, r.Daily.Clears, r.Channels.Points, r.Channels.Words, r.Channels.Clears, r.Channels.Wins} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	file := bytes.NewBufferString("\ufeff") // without this mark, Excel garbles accented names
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return nil, err
	}
	return &chat.Attachment{Name: "standings.csv", ContentType: "text/csv; charset=utf-8", Content: file.Bytes()}, nil
}
