package store

import (
	"context"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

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

// BoardHistory is what a game that is about to start would be read with.
func (s *Store) BoardHistory(ctx context.Context, reader game.Actor, boardID string) (game.Loaded, error) {
	scan := func(rows row, l *game.Loaded) error { return rows.Scan(&l.Timezone, &l.BoardPlayed, &l.Spoiled) }
	found, err := list(ctx, s, scan, `
		SELECT COALESCE((SELECT timezone FROM communities WHERE community = $1), ''),
			EXISTS (SELECT 1 FROM played_boards WHERE community = $1 AND digest = $2),
			EXISTS (SELECT 1 FROM spoilers WHERE community = $1 AND board_id = $2 AND player = $3)`, reader.Community, boardID, reader.User)
	if err != nil {
		return game.Loaded{}, err
	}
	return found[0], nil
}
