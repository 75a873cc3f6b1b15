package store

import (
	"context"
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/leaderboard"
)

// UncrownedDay returns the first day before a month that has standings and whose own month has not been crowned, or 0.
func (s *Store) UncrownedDay(ctx context.Context, community chat.Community, before dates.Month) (dates.Day, error) {
	crowned, err := firstOrZero(list(ctx, s, scanValue[dates.Month], `SELECT crowned_month FROM communities WHERE community = $1`, community))
	if err != nil || crowned >= before.Previous() {
		return 0, err
	}
	var days []dates.Day
	for _, id := range leaderboard.All {
		earliest, err := list(ctx, s, scanValue[dates.Day], `
			SELECT day FROM standings WHERE community = $1 AND leaderboard = $2 AND day > $3 AND day < $4 ORDER BY day LIMIT 1`,
			community, id, crowned.Last(), before.First())
		if err != nil {
			return 0, err
		}
		days = append(days, earliest...)
	}
	slices.Sort(days)
	return firstOrZero(days, nil)
}

// Crown stores a month's titles. It is ErrConflict if that month, or a later one, has been crowned.
func (t *Tx) Crown(community chat.Community, month dates.Month, titles []leaderboard.Title) error {
	err := t.claim(`
		INSERT INTO communities (community, crowned_month) VALUES ($1, $2)
		ON CONFLICT (community) DO UPDATE SET crowned_month = excluded.crowned_month WHERE communities.crowned_month < $2`, community, month.First())
	for i := 0; i < len(titles) && err == nil; i++ {
		// A player who has been erased since the month was ranked has no standings, and gets no row.
		err = t.exec(`
			INSERT INTO titles (community, month, leaderboard, player, points)
			SELECT community, CAST($2 AS BIGINT), leaderboard, player, CAST($5 AS BIGINT) FROM standings
			WHERE community = $1 AND leaderboard = $3 AND day = 0 AND player = $4`,
			community, month.First(), titles[i].Leaderboard, titles[i].Player, titles[i].Points)
	}
	return err
}

const selectTitles = `SELECT month, leaderboard, player, points FROM titles WHERE community = $1 AND `

func scanTitle(rows row, t *leaderboard.Title) error {
	return rows.Scan(&t.Month, &t.Leaderboard, &t.Player, &t.Points)
}

// MonthTitles lists a month's titles, in the order of their players' ids.
func (s *Store) MonthTitles(ctx context.Context, community chat.Community, month dates.Month) ([]leaderboard.Title, error) {
	return list(ctx, s, scanTitle, selectTitles+`month = $2 ORDER BY player`, community, month.First())
}

// PlayerTitles lists a player's titles, oldest first.
func (s *Store) PlayerTitles(ctx context.Context, community chat.Community, player chat.User) ([]leaderboard.Title, error) {
	return list(ctx, s, scanTitle, selectTitles+`player = $2 ORDER BY month`, community, player)
}
