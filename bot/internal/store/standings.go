package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

// AddToStandings adds each change to its day and to all time.
func (t *Tx) AddToStandings(community chat.Community, changes []game.Standing) error {
	for _, c := range changes {
		err := t.exec(`
			INSERT INTO standings (community, daily, day, player, points, words, clears, wins, millis)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9), ($1, $2, 0, $4, $5, $6, $7, $8, $9)
			ON CONFLICT (community, daily, day, player) DO UPDATE SET
				points = standings.points + excluded.points, words = standings.words + excluded.words, clears = standings.clears + excluded.clears,
				wins = standings.wins + excluded.wins, millis = standings.millis + excluded.millis`,
			community, c.Daily, c.Day, c.Player, c.Points, c.Words, c.Clears, c.Wins, c.Time.Milliseconds())
		if err == nil && c.Daily {
			// The community's streak is kept apart, since it outlasts players who are forgotten.
			err = t.exec(`UPDATE dailies SET played = TRUE WHERE community = $1 AND day = $2 AND NOT played`, community, c.Day)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func scanStanding(rows row, s *game.Standing) error {
	err := rows.Scan(&s.Player, &s.Daily, &s.Day, &s.Points, &s.Words, &s.Clears, &s.Wins, &s.Time)
	s.Time *= time.Millisecond
	return err
}

// Totals gives each player's sums for the days from first to last, in no order. Their Day is the first.
func (s *Store) Totals(ctx context.Context, community chat.Community, daily bool, first, last game.Day) ([]game.Standing, error) {
	// Grouping by an expression keeps SQLite from walking standings_by_player, which holds every day there has been.
	return list(ctx, s, scanStanding, `
		SELECT player || '', CAST($2 AS BOOLEAN), CAST($3 AS BIGINT), CAST(SUM(points) AS BIGINT), CAST(SUM(words) AS BIGINT),
			CAST(SUM(clears) AS BIGINT), CAST(SUM(wins) AS BIGINT), CAST(SUM(millis) AS BIGINT)
		FROM standings WHERE community = $1 AND daily = $2 AND day BETWEEN $3 AND $4 GROUP BY 1`, community, daily, first, last)
}

// Record reads one player's standings.
func (s *Store) Record(ctx context.Context, community chat.Community, player chat.User) (game.Record, error) {
	standings, err := list(ctx, s, scanStanding, `
		SELECT player, daily, day, points, words, clears, wins, millis FROM standings
		WHERE community = $1 AND player = $2 AND (daily OR day = 0) ORDER BY daily, day`, community, player)
	var record game.Record
	for _, standing := range standings {
		switch {
		case !standing.Daily:
			record.Channels = standing
		case standing.Day == game.AllTime:
			record.Daily = standing
		default:
			record.Days = append(record.Days, standing.Day)
		}
	}
	return record, err
}
