package store

import (
	"context"
	"slices"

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
	// Number counts the channel's slots from 1. Those of contests that leave the channel free count down from -1.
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

// slotQuery reads a slot with its game, and with its contest.
type slotQuery struct{ game, contest string }

func newSlotQuery(where string) slotQuery {
	const columns = `, slot.id, slot.channel, slot.number, slot.message FROM slots slot JOIN `
	where = ` t ON t.id = slot.id WHERE slot.community = $1 AND ` + where
	return slotQuery{`SELECT ` + gameColumns + columns + `games` + where, `SELECT ` + contestColumns + columns + `contests` + where}
}

var (
	slotByID     = newSlotQuery(`slot.id = $3`)
	numberedSlot = newSlotQuery(`slot.channel = $3 AND slot.number = $4`)
	latestSlot   = newSlotQuery(`slot.channel = $3 AND slot.number = (SELECT MAX(number) FROM slots WHERE community = $1 AND channel = $3 AND number > 0)`)
)

// LatestSlot reads what the reader's channel is playing, or played last. It is nil if that is nothing.
func (s *Store) LatestSlot(ctx context.Context, reader access.Actor) (*Slot, error) {
	return s.slot(ctx, latestSlot, reader.Community, reader.User, reader.Channel)
}

// SlotBefore reads the channel's slot before the one with a number, or nil.
func (s *Store) SlotBefore(ctx context.Context, reader access.Actor, number int) (*Slot, error) {
	return s.slot(ctx, numberedSlot, reader.Community, reader.User, reader.Channel, number-1)
}

// SlotBeside reads the slot of the channel's challenge with a number, or nil.
func (s *Store) SlotBeside(ctx context.Context, reader access.Actor, number int) (*Slot, error) {
	return s.slot(ctx, numberedSlot, reader.Community, reader.User, reader.Channel, -number)
}

// ChallengeNumbers reads the numbers of the reader's channel's open challenges, in order, and the last number that was given.
func (s *Store) ChallengeNumbers(ctx context.Context, reader access.Actor) (open []int, last int, err error) {
	_, err = list(ctx, s, func(rows row, isOpen *bool) error {
		err := rows.Scan(&last, isOpen)
		if *isOpen {
			open = append(open, last)
		}
		return err
	}, `SELECT c.serial, c.closed_at = 0 AND c.closes_at > $3 FROM slots JOIN contests c ON c.id = slots.id
		WHERE slots.community = $1 AND slots.channel = $2 AND number < 0 ORDER BY number DESC`, reader.Community, reader.Channel, instant(reader.Now))
	return slices.Compact(slices.Sorted(slices.Values(open))), last, err
}

// Slot reads the slot of a shared game or a contest, or nil.
func (s *Store) Slot(ctx context.Context, community chat.Community, id int64) (*Slot, error) {
	return s.slot(ctx, slotByID, community, "", id)
}

// slot looks for a game first, so that a move in a shared game takes one read.
func (s *Store) slot(ctx context.Context, query slotQuery, args ...any) (*Slot, error) {
	slot, err := first(list(ctx, s, func(rows row, slot *Slot) error {
		slot.Game = new(game.Game)
		return rows.Scan(append(intoGame(slot.Game), &slot.ID, &slot.Channel, &slot.Number, &slot.Message)...)
	}, query.game, args...))
	if slot != nil || err != nil {
		return slot, err
	}
	return first(list(ctx, s, func(rows row, slot *Slot) error {
		slot.Contest = new(contest.Contest)
		return rows.Scan(append(intoContest(slot.Contest), &slot.ID, &slot.Channel, &slot.Number, &slot.Message)...)
	}, query.contest, args...))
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
