package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
)

// ScoreboardID names the message in which a channel lists those who have finished a daily there.
func ScoreboardID(contestID int64, channel chat.Channel) int64 {
	digest := sha256.Sum256(fmt.Append(nil, contestID, " ", channel))
	return int64(binary.BigEndian.Uint64(digest[:]) >> 1)
}

// Scoreboard is a channel's list of a daily's finishers.
type Scoreboard struct {
	ID, Contest int64
	Channel     chat.Channel
	// Message is Unseen while there is none that the bot can edit.
	Message chat.MessageID
}

// Scoreboard reads a scoreboard. It is nil if nobody has finished there.
func (s *Store) Scoreboard(ctx context.Context, community chat.Community, id int64) (*Scoreboard, error) {
	return first(list(ctx, s, func(rows row, b *Scoreboard) error { return rows.Scan(&b.ID, &b.Contest, &b.Channel, &b.Message) },
		`SELECT id, contest, channel, message FROM scoreboards WHERE community = $1 AND id = $2`, community, id))
}

// AddFinisher puts an attempt that has ended on a channel's scoreboard, and asks for that to be brought up to date.
func (t *Tx) AddFinisher(attempt *game.Game, channel chat.Channel, now time.Time) error {
	id := ScoreboardID(attempt.Contest, channel)
	err := t.exec(`INSERT INTO scoreboards (id, community, channel, contest, message) VALUES ($1, $2, $3, $4, '') ON CONFLICT DO NOTHING`,
		id, attempt.Community, channel, attempt.Contest)
	if err == nil {
		err = t.exec(`UPDATE games SET scoreboard = $2 WHERE id = $1`, attempt.ID, id)
	}
	if err != nil {
		return err
	}
	return t.AddJob(ScoreboardJob(attempt.Community, channel, id, now))
}

// AdoptMessage makes a message the scoreboard's unless that has one, and asks for it to be brought up to date.
func (t *Tx) AdoptMessage(community chat.Community, channel chat.Channel, scoreboardID int64, message chat.MessageID, now time.Time) error {
	if err := t.exec(`UPDATE scoreboards SET message = $2 WHERE id = $1 AND message = ''`, scoreboardID, message); err != nil {
		return err
	}
	return t.AddJob(ScoreboardJob(community, channel, scoreboardID, now))
}

// SetScoreboardMessage notes which message shows a scoreboard now.
func (t *Tx) SetScoreboardMessage(id int64, message chat.MessageID) error {
	return t.exec(`UPDATE scoreboards SET message = $2 WHERE id = $1`, id, message)
}

// Finisher is an attempt on a scoreboard.
type Finisher struct {
	GameID  int64
	Player  chat.User
	EndedAt time.Time
}

// Finishers lists those on a scoreboard who are not muted: the ranked first, by their points and then by the shorter time.
func (s *Store) Finishers(ctx context.Context, community chat.Community, b *Scoreboard, now time.Time) ([]Finisher, error) {
	return list(ctx, s, func(rows row, f *Finisher) error { return rows.Scan(&f.GameID, &f.Player, (*instant)(&f.EndedAt)) }, `
		SELECT id, starter, active_at FROM games WHERE contest = $3 AND contest <> 0 AND scoreboard = $4 AND starter NOT IN `+mutedPlayers+`
		ORDER BY ranked DESC, points DESC, CASE WHEN points > 0 THEN scored_at - started_at ELSE 0 END, id`, community, instant(now), b.Contest, b.ID)
}

// refreshScoreboardsNaming asks for the recent dailies' scoreboards that list a player to be brought up to date.
func (t *Tx) refreshScoreboardsNaming(community chat.Community, player chat.User, now time.Time) error {
	naming, err := collect(t, func(rows row, b *Scoreboard) error { return rows.Scan(&b.ID, &b.Channel) }, `
		SELECT id, channel FROM scoreboards WHERE id IN (
			SELECT scoreboard FROM games WHERE starter = $2 AND contest <> 0 AND contest IN (SELECT id FROM contests WHERE community = $1 AND `+recentDailies+`))`,
		community, player)
	for i := 0; i < len(naming) && err == nil; i++ {
		err = t.AddJob(ScoreboardJob(community, naming[i].Channel, naming[i].ID, now))
	}
	return err
}
