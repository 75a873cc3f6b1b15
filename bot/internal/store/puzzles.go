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
	if replaced, err = t.makeRoom("puzzles", "name", community, p.Name, limit); err != nil {
		return false, err
	}
	return replaced, t.exec(`INSERT INTO puzzles (community, name, kind, board, words, theme, notes) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		community, p.Name, p.Rules, joinLines(p.Board.Lines()), joinLines(p.Words), encodeTheme(p.Puzzle), encodeJSON(p.Notes))
}

// RemovePuzzle deletes an upload, and says whether there was one.
func (t *Tx) RemovePuzzle(community chat.Community, name string) (bool, error) {
	return t.remove("puzzles", "name", community, name)
}

// makeRoom deletes the row that a new one replaces, and checks that the new one keeps within the limit.
func (t *Tx) makeRoom(table, keyColumn string, community chat.Community, key string, limit int) (replaced bool, err error) {
	if replaced, err = t.remove(table, keyColumn, community, key); err != nil || replaced {
		return replaced, err
	}
	counts, err := collect(t, scanValue[int], `SELECT COUNT(*) FROM `+table+` WHERE community = $1`, community)
	if err == nil && counts[0] >= limit {
		err = ErrLimit
	}
	return false, err
}

func (t *Tx) remove(table, keyColumn string, community chat.Community, key string) (bool, error) {
	if err := t.lockCommunity(community); err != nil {
		return false, err
	}
	removed, err := t.count(`DELETE FROM `+table+` WHERE community = $1 AND `+keyColumn+` = $2`, community, key)
	return removed > 0, err
}
