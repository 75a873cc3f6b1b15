package testdb

import (
	"fmt"
	"strings"
	"testing"
)

// AddHistory copies the database's one game, with its moves, to give a community a long past: 1,000 players
// in 1,000 channels over a year. The standings are filled for the daily and for channel games alike.
func AddHistory(t testing.TB, databaseURL string, games int) {
	t.Helper()
	counter := fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, games)
	Exec(t, databaseURL,
		counter+`INSERT INTO moves SELECT i, number, community, 'player' || (i % 1000), move, points, credit, day - i % 367, clearable, reach, overruled
			FROM n CROSS JOIN moves`,
		counter+`INSERT INTO games SELECT i, community, contest, 'player' || (i % 1000), version, turn, undos, started_at, active_at, scored_at, ended,
			points, trail, hints, kind, title, recipe, board, words, theme, base, rules, language, solution, proven, clearable, board_id, ranked,
			hosted, show_clues, theme_name, won FROM n CROSS JOIN games`,
		counter+`INSERT INTO slots SELECT i, community, 'past' || (i % 1000), i, message FROM n CROSS JOIN slots`,
		`DELETE FROM standings`,
		`INSERT INTO standings SELECT community, 'channels', day, player, SUM(credit), COUNT(*), 0, 0 FROM moves GROUP BY community, day, player`,
		`INSERT INTO standings SELECT community, 'channels', 0, player, SUM(points), SUM(words), 0, 0 FROM standings GROUP BY community, player`,
		`INSERT INTO standings SELECT community, 'daily', day, player, points, words, clears, 60000 FROM standings`,
	)
	if strings.HasPrefix(databaseURL, "postgres") {
		Exec(t, databaseURL, `VACUUM ANALYZE games, slots, moves, standings`, `CHECKPOINT`) // as the server would have, over a year
	}
}
