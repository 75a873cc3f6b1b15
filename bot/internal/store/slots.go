package store

import (
	"context"
	"math"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
)

// Slot is one of the things that a channel has played, one after another: either a shared Game or a Contest.
type Slot struct {
	// ID is the game's or the contest's.
	ID      int64
	Channel chat.Channel
	// Number counts the channel's slots from 1.
	Number int
	// Message is the newest that shows the slot in its channel, or else Unseen or Uneditable.
	Message chat.MessageID
	Game    *game.Game
	Contest *contest.Contest
}

// Unseen stands for the message of a slot that its channel has not been shown, and Uneditable for one that the bot cannot change.
const (
	Unseen     chat.MessageID = ""
	Uneditable chat.MessageID = "-"
)

// LatestSlot reads what the reader's channel is playing, or played last. It is nil if that is nothing.
func (s *Store) LatestSlot(ctx context.Context, reader access.Actor) (*Slot, error) {
	return s.SlotBefore(ctx, reader, math.MaxInt32)
}

// SlotBefore reads the channel's last slot with a lower number, or nil.
func (s *Store) SlotBefore(ctx context.Context, reader access.Actor, number int) (*Slot, error) {
	return s.slot(ctx, `channel = $3 AND number < $4 ORDER BY number DESC LIMIT 1`, reader.Community, reader.User, reader.Channel, number)
}

// Slot reads the slot of a shared game or a contest, or nil.
func (s *Store) Slot(ctx context.Context, community chat.Community, id int64) (*Slot, error) {
	return s.slot(ctx, `id = $3`, community, "", id)
}

// slot reads one slot with what it holds. It looks for a game first, so that a move in a shared game takes one read.
func (s *Store) slot(ctx context.Context, where string, args ...any) (*Slot, error) {
	read := func(columns, table string, into func(*Slot) []any) (*Slot, error) {
		scan := func(rows row, slot *Slot) error {
			return rows.Scan(append(into(slot), &slot.ID, &slot.Channel, &slot.Number, &slot.Message)...)
		}
		return first(list(ctx, s, scan, `SELECT `+columns+`, slot.id, slot.channel, slot.number, slot.message
			FROM (SELECT * FROM slots WHERE community = $1 AND `+where+`) slot JOIN `+table+` t ON t.id = slot.id`, args...))
	}
	slot, err := read(gameColumns, "games", func(slot *Slot) []any {
		slot.Game = new(game.Game)
		return intoGame(slot.Game)
	})
	if slot != nil || err != nil {
		return slot, err
	}
	return read(contestColumns, "contests", func(slot *Slot) []any {
		slot.Contest = new(contest.Contest)
		return intoContest(slot.Contest)
	})
}

// AddSlot puts a game or a contest in its channel. It is ErrConflict if another has taken that number.
func (t *Tx) AddSlot(community chat.Community, slot Slot) error {
	return t.claim(`INSERT INTO slots (id, community, channel, number, message) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		slot.ID, community, slot.Channel, slot.Number, slot.Message)
}

// SetMessage notes which message shows a slot now.
func (t *Tx) SetMessage(slotID int64, message chat.MessageID) error {
	return t.exec(`UPDATE slots SET message = $2 WHERE id = $1`, slotID, message)
}
