package store

import (
	"context"
	"errors"

	"wordhunt/bot/chat"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// ErrLimit means that the community has as many of a kind as it may.
var ErrLimit = errors.New("the community's limit is reached")

// Puzzle is a named puzzle, with what its reader warned of.
type Puzzle struct {
	engine.Puzzle
	Name  string
	Notes []locale.Text
}

const selectPuzzles = `SELECT name, kind, board, words, theme, notes FROM puzzles WHERE community = $1`

func scanPuzzle(rows row, p *Puzzle) error {
	return rows.Scan(&p.Name, &p.Rules, intoBoard(&p.Board), intoLines(&p.Words), intoTheme(&p.Puzzle), intoJSON(&p.Notes))
}

// Puzzle reads an upload. It is nil if there is none of that name.
func (s *Store) Puzzle(ctx context.Context, community chat.Community, name string) (*Puzzle, error) {
	return first(list(ctx, s, scanPuzzle, selectPuzzles+` AND name = $2`, community, name))
}

// Puzzles lists a community's uploads, in no order.
func (s *Store) Puzzles(ctx context.Context, community chat.Community) ([]Puzzle, error) {
	return list(ctx, s, scanPuzzle, selectPuzzles, community)
}

// SavePuzzle stores an upload, and says whether it replaced one. It is ErrLimit if the community would have more than limit.
func (t *Tx) SavePuzzle(community chat.Community, p Puzzle, limit int) (replaced bool, err error) {
	return t.saveLimited("puzzles", "name", "kind, board, words, theme, notes", limit,
		community, p.Name, p.Rules, joinLines(p.Board.Lines()), joinLines(p.Words), encodeTheme(p.Puzzle), encodeJSON(p.Notes))
}

// RemovePuzzle deletes an upload, and says whether there was one.
func (t *Tx) RemovePuzzle(community chat.Community, name string) (bool, error) {
	return t.remove("puzzles", "name", community, name)
}

// saveLimited inserts a row, and says whether it replaced one with that key. It is ErrLimit if the community would have more than limit.
func (t *Tx) saveLimited(table, keyColumn, columns string, limit int, community chat.Community, key string, values ...any) (bool, error) {
	replaced, err := t.remove(table, keyColumn, community, key)
	if err != nil {
		return false, err
	}
	if count, err := firstOrZero(collect(t, scanValue[int], `SELECT COUNT(*) FROM `+table+` WHERE community = $1`, community)); err != nil {
		return false, err
	} else if !replaced && count >= limit {
		return false, ErrLimit
	}
	return replaced, t.exec(insertOnce(table, "community, "+keyColumn+", "+columns), append([]any{community, key}, values...)...)
}

// remove locks the community, deletes its row with a key, and says whether there was one.
func (t *Tx) remove(table, keyColumn string, community chat.Community, key string) (bool, error) {
	if err := t.lockCommunity(community); err != nil {
		return false, err
	}
	removed, err := t.tx.Count(`DELETE FROM `+table+` WHERE community = $1 AND `+keyColumn+` = $2`, community, key)
	return removed > 0, err
}
