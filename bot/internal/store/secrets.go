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
	// ID is, for a round, its match's.
	ID                 int64
	BoardID, ThemeName string
	Starter            chat.User
	// Channel is empty for a contest that is played from any.
	Channel chat.Channel
}

// Secrets are all of a community's.
type Secrets []Secret

// Covering returns the Secrets that share a setup's board or theme, other than the one with its own id.
func (s Secrets) Covering(id int64, setup game.Setup) Secrets {
	return s.keep(func(secret Secret) bool {
		return secret.ID != id && (secret.BoardID != "" && secret.BoardID == setup.BoardID || secret.ThemeName != "" && secret.ThemeName == setup.ThemeName)
	})
}

// StartedBy counts the contests and games that one player has open.
func (s Secrets) StartedBy(player chat.User) int {
	ids := map[int64]bool{}
	for _, secret := range s.keep(func(secret Secret) bool { return secret.Starter == player }) {
		ids[secret.ID] = true
	}
	return len(ids)
}

// Before returns the Secrets that were opened before a game or contest.
func (s Secrets) Before(id int64) Secrets {
	return s.keep(func(secret Secret) bool { return secret.ID < id })
}

func (s Secrets) keep(wanted func(Secret) bool) Secrets {
	return slices.DeleteFunc(slices.Clone(s), func(secret Secret) bool { return !wanted(secret) })
}

// Secrets reads a community's open contests and hosted games.
func (s *Store) Secrets(ctx context.Context, community chat.Community, now time.Time) (Secrets, error) {
	scan := func(rows row, secret *Secret) error {
		return rows.Scan(&secret.ID, &secret.BoardID, &secret.ThemeName, &secret.Starter, &secret.Channel)
	}
	return list(ctx, s, scan, `
		SELECT secrets.id, board_id, theme_name, opener, COALESCE(slots.channel, '') FROM (
			SELECT CASE WHEN parent = 0 THEN id ELSE parent END AS id, board_id, theme_name, host AS opener FROM contests
			 WHERE community = $1 AND closes_at > $2 AND closed_at = 0
			UNION ALL SELECT id, board_id, theme_name, starter FROM games WHERE community = $1 AND hosted AND NOT ended AND contest = 0 AND active_at > $3
		) AS secrets LEFT JOIN slots ON slots.id = secrets.id`,
		community, instant(now), instant(now.Add(-hostedLife)))
}
