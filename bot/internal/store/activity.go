package store

import (
	"context"
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
)

// markActive notes that the finder of a game's i-th word has played on that day. Only their first word of the day in the game costs a write.
func (t *Tx) markActive(g *game.Game, i int) error {
	m := g.Moves[i]
	if m.Player == "" || slices.ContainsFunc(g.Moves[:i], func(earlier game.Move) bool { return earlier.Player == m.Player && earlier.Day == m.Day }) {
		return nil
	}
	return t.exec(`INSERT INTO activity (community, player, day) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.Community, m.Player, m.Day)
}

// Visit is a day on which a player found a word in any game, ranked or not.
type Visit struct {
	Player chat.User
	Day    dates.Day
	// IsReturn is whether they had played on an earlier day.
	IsReturn bool
}

// Visits lists a community's visits from the first day to the last, in no order.
func (s *Store) Visits(ctx context.Context, community chat.Community, first, last dates.Day) ([]Visit, error) {
	return list(ctx, s, func(rows row, v *Visit) error { return rows.Scan(&v.Player, &v.Day, &v.IsReturn) }, `
		SELECT player, day, EXISTS (SELECT 1 FROM activity WHERE community = a.community AND player = a.player AND day < a.day)
		FROM activity a WHERE community = $1 AND day BETWEEN $2 AND $3`, community, first, last)
}
