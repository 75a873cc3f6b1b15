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
		counter+`INSERT INTO games (id, community, seat, number, version, turn, undos, active_at, ended, hints, forfeits, starter,
				ranked, title, recipe, board, words, base, rules, language, solution, proven, clearable, channel)
			SELECT i, community, 'past' || (i % 1000), i, version, turn, undos, active_at, ended, hints, forfeits, 'player' || (i % 1000),
			ranked, title, recipe, board, words, base, rules, language, solution, proven, clearable, 'past' || (i % 1000) FROM n CROSS JOIN games`,
		`DELETE FROM standings`,
		`INSERT INTO standings SELECT community, FALSE, day, player, SUM(credit), COUNT(*), 0, 0, 0 FROM moves GROUP BY community, day, player`,
		`INSERT INTO standings SELECT community, FALSE, 0, player, SUM(points), SUM(words), 0, 0, 0 FROM standings GROUP BY community, player`,
		`INSERT INTO standings SELECT community, TRUE, day, player, points, words, clears, 0, 60000 FROM standings`,
	)
	if strings.HasPrefix(databaseURL, "postgres") {
		Exec(t, databaseURL, `VACUUM ANALYZE games, moves, standings`, `CHECKPOINT`) // as the server would have, over a year
	}
}
