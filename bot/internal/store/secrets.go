package store

import (
	"context"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

// hostedLife is how long a hosted game that stands still keeps its answers secret. Anyone could have ended it long before.
const hostedLife = time.Hour

// Secret is an open contest or hosted game, whose answers nothing else in its community may show.
type Secret struct {
	ID                 int64
	BoardID, ThemeName string
}

// Secrets are all of a community's.
type Secrets []Secret

// Cover says whether a setup shares its board or its theme with a Secret other than the one with its own id.
func (s Secrets) Cover(id int64, setup game.Setup) bool {
	return slices.ContainsFunc(s, func(secret Secret) bool {
		return secret.ID != id && (secret.BoardID != "" && secret.BoardID == setup.BoardID || secret.ThemeName != "" && secret.ThemeName == setup.ThemeName)
	})
}

// Secrets reads a community's open contests and hosted games.
func (s *Store) Secrets(ctx context.Context, community chat.Community, now time.Time) (Secrets, error) {
	return list(ctx, s, func(rows row, secret *Secret) error { return rows.Scan(&secret.ID, &secret.BoardID, &secret.ThemeName) }, `
		SELECT id, board_id, theme_name FROM contests WHERE community = $1 AND closes_at > $2 AND closed_at = 0
		UNION ALL SELECT id, board_id, theme_name FROM games WHERE community = $1 AND hosted AND NOT ended AND contest = 0 AND active_at > $3`,
		community, instant(now), instant(now.Add(-hostedLife)))
}
