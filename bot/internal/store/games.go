package store

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

// selectGame gives all that a move needs in one statement: that is one snapshot, and one round trip.
// $1 is the community, $2 the player for whom the game is read, and $3 a line break.
const selectGame = `
	SELECT id, community, channel, seat, number, kind, mode, race, starter, serial, streak, started_at, closes_at,
		title, recipe, board, words, theme, base, rules, language, solution, proven, clearable, board_id, ranked, hosted, show_clues,
		version, turn, undos, active_at, scored_at, ended, trail, hints, forfeits,
		COALESCE((SELECT timezone FROM communities WHERE community = $1), ''),
		EXISTS (SELECT 1 FROM played_boards WHERE community = $1 AND digest = games.board_id),
		EXISTS (SELECT 1 FROM spoilers s WHERE s.community = $1 AND s.board_id = games.board_id AND player = $2 AND game <> games.id),
		COALESCE((SELECT string_agg(m.number || ';' || credit || ';' || day || ';' || m.clearable || ';' || reach || ';' || overruled
				|| ';' || move || ';' || player, $3)
			FROM moves m WHERE game = games.id), '')
	FROM games WHERE community = $1 `

func scanGame(rows row, g *game.Game) error {
	return rows.Scan(&g.ID, &g.Community, &g.Channel, &g.Seat, &g.Number, intoKind(&g.Kind), intoMode(&g.Mode), &g.Race, &g.Starter,
		&g.Serial, &g.Streak, (*instant)(&g.StartedAt), (*instant)(&g.ClosesAt),
		&g.Name, &g.Recipe, intoBoard(&g.Puzzle.Board), intoLines(&g.Puzzle.Words), intoTheme(&g.Puzzle),
		&g.Lexicon.Base, &g.Lexicon.Rules, &g.Lexicon.Language, intoEach(&g.Solution, intoMove), &g.Proven, &g.Clearable,
		&g.BoardID, &g.Ranked, &g.Hosted, &g.ShowClues,
		&g.Version, &g.Turn, &g.Undos, (*instant)(&g.ActiveAt), (*instant)(&g.ScoredAt), &g.Ended, &g.Trail,
		intoEach(&g.Hints, intoHint), intoLines(&g.Forfeits), &g.Timezone, &g.BoardPlayed, &g.Spoiled, intoGameMoves(g))
}

// LatestGame is a seat's last game, running or ended, or nil.
func (s *Store) LatestGame(ctx context.Context, reader game.Actor, seat game.Seat) (*game.Game, error) {
	return s.GameBefore(ctx, reader, seat, math.MaxInt32)
}

// GameBefore is a seat's last game with a lower number, or nil.
func (s *Store) GameBefore(ctx context.Context, reader game.Actor, seat game.Seat, number int) (*game.Game, error) {
	return first(list(ctx, s, scanGame, selectGame+`AND seat = $4 AND number < $5 ORDER BY number DESC LIMIT 1`,
		reader.Community, reader.User, "\n", seat, number))
}

// LatestInMode is the last game of a mode in the reader's channel, or nil.
func (s *Store) LatestInMode(ctx context.Context, reader game.Actor, mode game.Mode) (*game.Game, error) {
	return first(list(ctx, s, scanGame, selectGame+`AND seat = $4 AND mode = $5 ORDER BY number DESC LIMIT 1`,
		reader.Community, reader.User, "\n", game.ChannelSeat(reader.Channel), game.ModeName(mode)))
}

// Game is nil if the community has no game with that id.
func (s *Store) Game(ctx context.Context, community chat.Community, id int64) (*game.Game, error) {
	return first(list(ctx, s, scanGame, selectGame+`AND id = $4`, community, "", "\n", id))
}

// AddGame gives the game its ID. It is ErrConflict if the seat has a game of that number.
func (t *Tx) AddGame(g *game.Game) error {
	// Ids rise with time, so that running games' moves share a few pages however large the tables grow.
	g.ID = g.StartedAt.UnixMilli()<<20 | rand.Int64N(1<<20)
	return t.claim(`
		INSERT INTO games (id, community, channel, seat, number, kind, mode, race, starter, serial, streak, started_at, closes_at,
			title, recipe, board, words, theme, base, rules, language, solution, proven, clearable, board_id, ranked, hosted, show_clues,
			active_at, version, turn, undos, ended, hints, forfeits)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28,
			$12, 0, 0, 0, FALSE, '', '') ON CONFLICT DO NOTHING`,
		g.ID, g.Community, g.Channel, g.Seat, g.Number, game.KindName(g.Kind), game.ModeName(g.Mode), g.Race, g.Starter,
		g.Serial, g.Streak, instant(g.StartedAt), instant(g.ClosesAt),
		g.Name, g.Recipe, joinLines(g.Puzzle.Board.Lines()), joinLines(g.Puzzle.Words), encodeTheme(g.Puzzle),
		g.Lexicon.Base, g.Lexicon.Rules, g.Lexicon.Language, encodeEach(g.Solution, encodeMove), g.Proven, int(g.Clearable),
		g.BoardID, g.Ranked, g.Hosted, g.ShowClues)
}

// SaveGame writes what has changed since the game was read. It is ErrConflict if anyone has saved the game
// meanwhile: that is how simultaneous moves have one winner, on any replica.
func (t *Tx) SaveGame(g *game.Game) error {
	err := t.claim(`
		UPDATE games SET version = version + 1, turn = $1, undos = $2, active_at = $3, scored_at = $4, ended = $5, ranked = $6,
			points = $7, trail = $8, hints = $9
		WHERE id = $10 AND version = $11`,
		g.Turn, g.Undos, instant(g.ActiveAt), instant(g.ScoredAt), g.Ended, g.Ranked,
		g.Rank(), g.Trail, encodeEach(g.Hints, encodeHint), g.ID, g.Version)
	if err == nil && len(g.Moves) < g.StoredMoves {
		err = t.exec(`DELETE FROM moves WHERE game = $1 AND number > $2`, g.ID, len(g.Moves))
	}
	for i := g.StoredMoves; i < len(g.Moves) && err == nil; i++ {
		err = t.addMove(g, i+1, g.Moves[i])
	}
	for i := g.StoredUndone; i < len(g.Undone) && err == nil; i++ {
		err = t.addMove(g, -i-1, g.Undone[i])
	}
	return err
}

func (t *Tx) addMove(g *game.Game, number int, m game.Move) error {
	overruled := 0 // a number, since the databases spell a boolean differently in selectGame's text
	if m.Overruled {
		overruled = 1
	}
	return t.exec(`
		INSERT INTO moves (game, number, community, player, move, points, credit, day, clearable, reach, overruled)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		g.ID, number, g.Community, m.Player, encodeMove(m.Move), m.Points(), m.Credit, m.Day, int(m.Clearable), m.Reach, overruled)
}

// The partial index is used only where its own condition is spelled out.
const selectRacers = `SELECT starter, points, started_at, scored_at, ended, ranked FROM games WHERE race = $1 AND race > 0`

func scanRacer(rows row, r *game.Racer) error {
	var startedAt, scoredAt time.Time
	err := rows.Scan(&r.Player, &r.Points, (*instant)(&startedAt), (*instant)(&scoredAt), &r.Finished, &r.Ranked)
	r.Time = game.TimeTaken(startedAt, scoredAt)
	return err
}

// Racers lists those who have a copy of a race.
func (s *Store) Racers(ctx context.Context, race int64) ([]game.Racer, error) {
	return list(ctx, s, scanRacer, selectRacers, race)
}

// Racers lists those who have a copy of a race. After CloseRace the list is final.
func (t *Tx) Racers(race int64) ([]game.Racer, error) {
	return collect(t, scanRacer, selectRacers, race)
}
