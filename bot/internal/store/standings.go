package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/leaderboard"
)

// AddToStandings adds each change to its day and to all time.
func (t *Tx) AddToStandings(community chat.Community, changes []leaderboard.Standing) error {
	for _, c := range changes {
		err := t.exec(`
			INSERT INTO standings (community, leaderboard, day, player, points, words, clears, millis)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8), ($1, $2, 0, $4, $5, $6, $7, $8)
			ON CONFLICT (community, leaderboard, day, player) DO UPDATE SET
				points = standings.points + excluded.points, words = standings.words + excluded.words,
				clears = standings.clears + excluded.clears, millis = standings.millis + excluded.millis`,
			community, c.Leaderboard, c.Day, c.Player, c.Points, c.Words, c.Clears, c.Time.Milliseconds())
		if err != nil {
			return err
		}
	}
	return nil
}

func scanStanding(rows row, s *leaderboard.Standing) error {
	err := rows.Scan(&s.Player, &s.Leaderboard, &s.Day, &s.Points, &s.Words, &s.Clears, &s.Time)
	s.Time *= time.Millisecond
	return err
}

// Totals reads each player's sums on a leaderboard for a period, in no order.
func (s *Store) Totals(ctx context.Context, community chat.Community, id leaderboard.ID, period leaderboard.Period) ([]leaderboard.Standing, error) {
	// Grouping by an expression keeps SQLite from walking standings_by_player, which holds every day there has been.
	return list(ctx, s, scanStanding, `
		SELECT player || '', CAST($2 AS TEXT), 0, CAST(SUM(points) AS BIGINT), CAST(SUM(words) AS BIGINT),
			CAST(SUM(clears) AS BIGINT), CAST(SUM(millis) AS BIGINT)
		FROM standings WHERE community = $1 AND leaderboard = $2 AND day BETWEEN $3 AND $4 GROUP BY 1`, community, id, period.First, period.Last)
}

// PlayerStandings reads all of one player's standings in the order of their days, and so with those of all time first.
func (s *Store) PlayerStandings(ctx context.Context, community chat.Community, player chat.User) ([]leaderboard.Standing, error) {
	return list(ctx, s, scanStanding, `
		SELECT player, leaderboard, day, points, words, clears, millis FROM standings WHERE community = $1 AND player = $2 ORDER BY day`, community, player)
}

// PlayerDays lists, in order, the days on which a player found a word that a leaderboard counts.
func (s *Store) PlayerDays(ctx context.Context, community chat.Community, player chat.User, id leaderboard.ID) ([]dates.Day, error) {
	return list(ctx, s, scanValue[dates.Day], `
		SELECT day FROM standings WHERE community = $1 AND player = $2 AND leaderboard = $3 AND day > 0 ORDER BY day`, community, player, id)
}
