package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/engine"
)

const selectDailies = `SELECT day, ends_at, kind, board, theme, base, rules, language, solution FROM dailies WHERE community = $1 `

func scanDaily(rows row, d *game.DailyBoard) error {
	d.Proven, d.Clearable = true, engine.Yes // as every generated board is
	return rows.Scan(&d.Day, (*instant)(&d.EndsAt), intoKind(&d.Kind), intoBoard(&d.Puzzle.Board), intoTheme(&d.Puzzle),
		&d.Lexicon.Base, &d.Lexicon.Rules, &d.Lexicon.Language, intoEach(&d.Solution, intoMove))
}

// Calendar reads where a community stands in its run of dailies.
func (s *Store) Calendar(ctx context.Context, community chat.Community, now time.Time) (*game.Calendar, error) {
	settings, err := s.Settings(ctx, community)
	if err != nil {
		return nil, err
	}
	recent, err := list(ctx, s, scanDaily, selectDailies+`ORDER BY day DESC LIMIT 3`, community)
	if err != nil {
		return nil, err
	}
	firstDay, err := list(ctx, s, scanValue[game.Day], `SELECT COALESCE(MIN(day), 0) FROM dailies WHERE community = $1`, community)
	if err != nil {
		return nil, err
	}
	return game.NewCalendar(settings, recent, firstDay[0], now), nil
}

// Daily is nil if nobody opened that day's board.
func (s *Store) Daily(ctx context.Context, community chat.Community, day game.Day) (*game.DailyBoard, error) {
	return first(list(ctx, s, scanDaily, selectDailies+`AND day = $2`, community, day))
}

// AddDaily is ErrConflict if the community has a board for that day.
func (t *Tx) AddDaily(community chat.Community, d game.DailyBoard) error {
	return t.claim(`
		INSERT INTO dailies (community, day, ends_at, played, kind, board, theme, base, rules, language, solution)
		VALUES ($1, $2, $3, FALSE, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING`,
		community, d.Day, instant(d.EndsAt), game.KindName(d.Kind), joinLines(d.Puzzle.Board.Lines()), encodeTheme(d.Puzzle),
		d.Lexicon.Base, d.Lexicon.Rules, d.Lexicon.Language, encodeEach(d.Solution, encodeMove))
}

// MoveDailyEnd stores a board's new EndsAt, and moves the deadline of its attempts.
func (t *Tx) MoveDailyEnd(community chat.Community, d game.DailyBoard) error {
	if err := t.exec(`UPDATE dailies SET ends_at = $1 WHERE community = $2 AND day = $3`, instant(d.EndsAt), community, d.Day); err != nil {
		return err
	}
	return t.exec(`UPDATE games SET closes_at = $1 WHERE community = $2 AND mode = $3 AND number = $4`,
		instant(d.ClosesAt()), community, game.ModeName(game.Daily), d.Day)
}

// PlayedDays lists, in order, the days on which anyone found a word in the daily.
func (s *Store) PlayedDays(ctx context.Context, community chat.Community) ([]game.Day, error) {
	return list(ctx, s, scanValue[game.Day], `SELECT day FROM dailies WHERE community = $1 AND played ORDER BY day`, community)
}
