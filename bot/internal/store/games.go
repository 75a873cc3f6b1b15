package store

import (
	"context"
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
)

// gameColumns read all that a move needs of the game named t, so that it takes one snapshot and one round trip.
// $1 is the community, and $2 the player for whom the game is read.
const gameColumns = `t.id, t.community, contest, starter, version, turn, undos, started_at, active_at, scored_at, ended, trail, hints, last_by,
	COALESCE((SELECT string_agg(m.number || ';' || credit || ';' || day || ';' || m.clearable || ';' || reach || ';' || overruled
			|| ';' || move || ';' || player, '` + "\n" + `')
		FROM moves m WHERE game = t.id), ''), ` + setupColumns + `, ` + historyColumns

const selectGames = `SELECT ` + gameColumns + ` FROM games t WHERE `

func intoGame(g *game.Game) []any {
	return slices.Concat([]any{
		&g.ID, &g.Community, &g.Contest, &g.Starter, &g.Stored.Version, &g.Turn, &g.Undos,
		(*instant)(&g.StartedAt), (*instant)(&g.ActiveAt), (*instant)(&g.ScoredAt), &g.Ended, &g.Trail, intoEach(&g.Hints, intoHint),
		&g.LastBy, intoGameMoves(g),
	}, intoSetup(&g.Setup), intoHistory(&g.History))
}

func scanGame(rows row, g *game.Game) error { return rows.Scan(intoGame(g)...) }

// Game reads a game by its ID. It is nil if the community has none such.
func (s *Store) Game(ctx context.Context, community chat.Community, id int64) (*game.Game, error) {
	return first(list(ctx, s, scanGame, selectGames+`id = $3 AND community = $1`, community, "", id))
}

// Attempt reads the reader's game in a contest. It is nil if the reader has not begun one.
func (s *Store) Attempt(ctx context.Context, reader access.Actor, contestID int64) (*game.Game, error) {
	// A partial index is used only where its own condition is spelled out.
	return first(list(ctx, s, scanGame, selectGames+`contest = $3 AND contest <> 0 AND starter = $2`, reader.Community, reader.User, contestID))
}

// Attempts reads every attempt at a contest.
func (s *Store) Attempts(ctx context.Context, c *contest.Contest) ([]game.Game, error) {
	return list(ctx, s, scanGame, selectGames+`contest = $3 AND contest <> 0`, c.Community, "", c.ID)
}

// LastDailyAttempt reads the reader's newest attempt at one of the recent dailies, or nil.
func (s *Store) LastDailyAttempt(ctx context.Context, reader access.Actor) (*game.Game, error) {
	return first(list(ctx, s, scanGame, selectGames+`id = (
		SELECT g.id FROM (SELECT id, day FROM contests WHERE community = $1 AND `+recentDailies+`) daily
		CROSS JOIN games g WHERE g.contest = daily.id AND g.contest <> 0 AND g.starter = $2 ORDER BY daily.day DESC LIMIT 1)`,
		reader.Community, reader.User))
}

var insertGame = insertOnce("games",
	`id, community, contest, starter, started_at, active_at, scored_at, version, turn, undos, points, ended, trail, hints, `+setupColumns)

// AddGame stores a new game. It is ErrConflict if the game is a player's second attempt at a contest.
func (t *Tx) AddGame(g *game.Game) error {
	return t.claim(insertGame, append([]any{
		g.ID, g.Community, g.Contest, g.Starter, instant(g.StartedAt), instant(g.ActiveAt), 0, 0, 0, 0, 0, false, "", "",
	}, setupValues(g.Setup)...)...)
}

// SaveGame writes what has changed since the game was read. It is ErrConflict if anyone has saved the game
// meanwhile: that is how simultaneous moves have one winner, on any replica.
func (t *Tx) SaveGame(g *game.Game) error {
	err := t.claim(`
		UPDATE games SET version = version + 1, turn = $1, undos = $2, active_at = $3, scored_at = $4, ended = $5, ranked = $6,
			points = $7, trail = $8, hints = $9, started_at = $10, last_by = $11
		WHERE id = $12 AND version = $13`,
		g.Turn, g.Undos, instant(g.ActiveAt), instant(g.ScoredAt), g.Ended, g.Ranked,
		g.ContestPoints(), g.Trail, encodeEach(g.Hints, encodeHint), instant(g.StartedAt), g.LastBy, g.ID, g.Stored.Version)
	if err == nil && len(g.Moves) < g.Stored.Moves {
		err = t.exec(`DELETE FROM moves WHERE game = $1 AND number > $2`, g.ID, len(g.Moves))
	}
	for i := g.Stored.Moves; i < len(g.Moves) && err == nil; i++ {
		if err = t.addMove(g, i+1, g.Moves[i]); err == nil {
			err = t.markActive(g, i)
		}
	}
	for i := g.Stored.Undone; i < len(g.Undone) && err == nil; i++ {
		err = t.addMove(g, -i-1, g.Undone[i])
	}
	return err
}

func (t *Tx) addMove(g *game.Game, number int, m game.Move) error {
	overruled := 0 // a number, since the databases spell a boolean differently in gameColumns' text
	if m.Overruled {
		overruled = 1
	}
	return t.exec(`
		INSERT INTO moves (game, number, community, player, move, points, credit, day, clearable, reach, overruled)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		g.ID, number, g.Community, m.Player, encodeMove(m.Move), m.Points(), m.Credit, m.Day, int(m.Clearable), m.Reach, overruled)
}
