package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
)

// setupColumns are in both games and contests, in the order of intoSetup and setupValues.
const setupColumns = `kind, title, recipe, board, words, theme, base, rules, language, solution, proven, clearable, board_id, ranked, hosted, show_clues,
	theme_name`

// historyColumns read a game.History for the row named t. $1 is the community, and $2 the player for whom it is read.
const historyColumns = `COALESCE((SELECT timezone FROM communities WHERE community = $1), ''),
	EXISTS (SELECT 1 FROM played_boards WHERE community = $1 AND digest = t.board_id),
	EXISTS (SELECT 1 FROM spoilers s WHERE s.community = $1 AND s.board_id = t.board_id AND player = $2 AND game <> t.id)`

func intoSetup(s *game.Setup) []any {
	return []any{
		&s.Puzzle.Rules, &s.Name, &s.Recipe, intoBoard(&s.Puzzle.Board), intoLines(&s.Puzzle.Words), intoTheme(&s.Puzzle),
		&s.Dictionary.Base, &s.Dictionary.Rules, &s.Dictionary.Language, intoEach(&s.Best, intoMove), &s.Proven, &s.Clearable,
		&s.BoardID, &s.Ranked, &s.Hosted, &s.ShowClues, &s.ThemeName,
	}
}

func setupValues(s game.Setup) []any {
	return []any{
		s.Puzzle.Rules, s.Name, s.Recipe, joinLines(s.Puzzle.Board.Lines()), joinLines(s.Puzzle.Words), encodeTheme(s.Puzzle),
		s.Dictionary.Base, s.Dictionary.Rules, s.Dictionary.Language, encodeEach(s.Best, encodeMove), s.Proven, int(s.Clearable),
		s.BoardID, s.Ranked, s.Hosted, s.ShowClues, s.ThemeName,
	}
}

func intoHistory(h *game.History) []any { return []any{intoZone(&h.Zone), &h.BoardPlayed, &h.Spoiled} }

// insertOnce writes an INSERT with a parameter for each column, which changes nothing if the row's key is taken.
func insertOnce(table, columns string) string {
	parameters := make([]string, strings.Count(columns, ",")+1)
	for i := range parameters {
		parameters[i] = fmt.Sprint("$", i+1)
	}
	return fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO NOTHING`, table, columns, strings.Join(parameters, ", "))
}

// NewID makes an id for a game or a contest. Ids rise with time, so that running games' moves share a few pages however large the tables grow.
func NewID(now time.Time) int64 { return now.UnixMilli()<<20 | rand.Int64N(1<<20) }

// BoardHistory reads what the community knows of a board on which a game is about to start.
func (s *Store) BoardHistory(ctx context.Context, reader access.Actor, boardID string) (game.History, error) {
	scan := func(rows row, h *game.History) error { return rows.Scan(intoHistory(h)...) }
	return firstOrZero(list(ctx, s, scan, `SELECT `+historyColumns+` FROM (SELECT CAST($3 AS TEXT) AS board_id, -1 AS id) t`,
		reader.Community, reader.User, boardID))
}

const markPlayed = `INSERT INTO played_boards (community, digest) VALUES ($1, $2) ON CONFLICT DO NOTHING`

// MarkPlayed notes that the community has played a board, after which it is ranked no more.
func (t *Tx) MarkPlayed(community chat.Community, boardID string) error {
	return t.exec(markPlayed, community, boardID)
}

// ClaimFirstPlay is MarkPlayed, but ErrConflict if another game came first.
func (t *Tx) ClaimFirstPlay(community chat.Community, boardID string) error {
	return t.claim(markPlayed, community, boardID)
}

// AddSpoiler notes that a player knows answers of a board. That costs the player the board's rank in every game but the given one.
func (t *Tx) AddSpoiler(community chat.Community, boardID string, player chat.User, inGame int64) error {
	return t.exec(`INSERT INTO spoilers (community, board_id, player, game) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		community, boardID, player, inGame)
}
