package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

// LiveMessage is what the bot still owes a channel for one game: an edit, a race's close, or its results.
type LiveMessage struct {
	Game      int64
	Community chat.Community
	Channel   chat.Channel
	// Message is empty while there is none that can be edited.
	Message chat.MessageID
	// Changes counts the game's changes, and Shown those that the message has.
	Changes, Shown int
	// ClosesAt is zero once a race is settled, and AnnounceAt while no results are waiting to be posted.
	EditAfter, ClosesAt, AnnounceAt time.Time
	// Announced is set only if the results certainly reached the channel.
	Announced bool

	busyUntil time.Time
}

// OpenRace begins a race's live message. The first edit waits until the message has had time to arrive.
func (t *Tx) OpenRace(race *game.Game, firstEdit time.Time) error {
	return t.exec(`INSERT INTO live_messages (game, community, channel, edit_after, closes_at) VALUES ($1, $2, $3, $4, $5)`,
		race.ID, race.Community, race.Channel, instant(firstEdit), instant(race.ClosesAt))
}

// TouchRace notes a change in a race's standings. It is ErrConflict after CloseRace, so that results stay final.
func (t *Tx) TouchRace(race int64) error {
	return t.claim(`UPDATE live_messages SET changes = changes + 1 WHERE game = $1 AND closes_at > 0`, race)
}

// CloseRace stops a race's copies from changing. Announced is whether a reply is about to give the results.
func (t *Tx) CloseRace(race int64, announced bool) error {
	return t.exec(`UPDATE live_messages SET changes = changes + 1, closes_at = 0, announced = $2 WHERE game = $1`, race, announced)
}

// Announce asks for a game's results to be posted in the actor's channel.
func (t *Tx) Announce(actor game.Actor, gameID int64) error {
	return t.exec(`
		INSERT INTO live_messages (game, community, channel, announce_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (game) DO UPDATE SET announce_at = excluded.announce_at`, gameID, actor.Community, actor.Channel, instant(actor.Now))
}

// TouchMessage asks for a game's message in its channel to be brought up to date, or posted.
func (t *Tx) TouchMessage(g *game.Game) error {
	return t.exec(`
		INSERT INTO live_messages (game, community, channel, changes) VALUES ($1, $2, $3, 1)
		ON CONFLICT (game) DO UPDATE SET changes = live_messages.changes + 1`, g.ID, g.Community, g.Channel)
}

// SetMessage notes which message shows a game now.
func (s *Store) SetMessage(ctx context.Context, gameID int64, message chat.MessageID) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`
			INSERT INTO live_messages (game, community, channel, message) SELECT id, community, channel, CAST($2 AS TEXT) FROM games WHERE id = $1
			ON CONFLICT (game) DO UPDATE SET message = excluded.message`, gameID, message)
	})
}

// LiveMessagesDue lists those with something to do now, the longest waiting first. Races count if they closed by closedBy.
func (s *Store) LiveMessagesDue(ctx context.Context, now, closedBy time.Time) ([]LiveMessage, error) {
	scan := func(rows row, m *LiveMessage) error {
		return rows.Scan(&m.Game, &m.Community, &m.Channel, &m.Message, &m.Changes, &m.Shown,
			(*instant)(&m.EditAfter), (*instant)(&m.ClosesAt), (*instant)(&m.AnnounceAt), &m.Announced, (*instant)(&m.busyUntil))
	}
	return list(ctx, s, scan, `
		SELECT game, community, channel, message, changes, shown, edit_after, closes_at, announce_at, announced, busy_until FROM live_messages
		WHERE busy_until <= $1 AND (changes > shown AND edit_after <= $1 OR announce_at BETWEEN 1 AND $1) OR closes_at BETWEEN 1 AND $2
		ORDER BY edit_after`, instant(now), instant(closedBy))
}

// ClaimEdit reserves a message for this replica, and the community's next edit. It is ErrConflict if either is taken.
func (s *Store) ClaimEdit(ctx context.Context, m LiveMessage, now, until time.Time, gap time.Duration) error {
	return s.Write(ctx, func(t *Tx) error {
		err := t.claim(`UPDATE live_messages SET busy_until = $1 WHERE game = $2 AND busy_until = $3`, instant(until), m.Game, instant(m.busyUntil))
		if err != nil || gap == 0 {
			return err
		}
		return t.claim(`
			INSERT INTO communities (community, edit_after) VALUES ($1, $2)
			ON CONFLICT (community) DO UPDATE SET edit_after = excluded.edit_after WHERE communities.edit_after <= $3`,
			m.Community, instant(now.Add(gap)), instant(now))
	})
}

// FinishEdit gives up the claim, and stores the message's Shown and EditAfter.
func (s *Store) FinishEdit(ctx context.Context, m LiveMessage, now time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`UPDATE live_messages SET shown = $1, edit_after = $2, busy_until = $3 WHERE game = $4`,
			m.Shown, instant(m.EditAfter), instant(now), m.Game)
	})
}

// ClaimAnnouncement takes the results off the list before they are posted, so that no replica posts them again.
// It is ErrConflict if another has them.
func (s *Store) ClaimAnnouncement(ctx context.Context, m LiveMessage, until time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.claim(`UPDATE live_messages SET announce_at = 0, busy_until = $1 WHERE game = $2 AND announce_at = $3 AND busy_until = $4`,
			instant(until), m.Game, instant(m.AnnounceAt), instant(m.busyUntil))
	})
}

// FinishAnnouncement gives up the claim, and stores the message's Announced and AnnounceAt.
func (s *Store) FinishAnnouncement(ctx context.Context, m LiveMessage, now time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`UPDATE live_messages SET announced = $1, announce_at = $2, busy_until = $3 WHERE game = $4`,
			m.Announced, instant(m.AnnounceAt), instant(now), m.Game)
	})
}

// PruneLiveMessages forgets the messages of ended games that are up to date, and of games that have stood still since idleSince.
func (s *Store) PruneLiveMessages(ctx context.Context, now, idleSince time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`
			DELETE FROM live_messages WHERE closes_at = 0 AND busy_until <= $1 AND announce_at < $2 AND NOT EXISTS (
				SELECT 1 FROM games WHERE id = game AND active_at >= $2 AND (NOT ended OR changes > shown OR announce_at > 0))`,
			instant(now), instant(idleSince))
	})
}
